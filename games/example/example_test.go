package example

import (
	"fmt"
	"testing"

	"picab/games"
	"picab/games/cabinet"
	"picab/games/internal/gametest"
)

func TestContract(t *testing.T) {
	gametest.Contract(t, &Info, games.Start{Seed: 1, Mode: games.Classic, Difficulty: games.Normal})
}

// Listed in a cabinet, the game gets the whole lobby.
func Example() {
	c := cabinet.New(cabinet.Config{Games: []games.Info{Info}})
	visitor, last := c.Bot(1), ""
	for last != "topten" {
		if c.Screen() != last {
			last = c.Screen()
			fmt.Print(last, " ")
		}
		c.Tick(visitor.Next(), cabinet.Status{})
	}
	// Output: attract select howto countdown play results initials topten
}
