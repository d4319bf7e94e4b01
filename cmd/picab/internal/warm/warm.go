// Package warm builds, ahead of need, the fonts, art and sounds that are
// otherwise built in the middle of the first frame to use them.
package warm

import (
	"sync"

	"picab/games"
	"picab/games/cabinet"
	"picab/hw"
	"picab/render"
)

// Start sets every core to work, and returns a function that waits for the end.
func Start(catalogue []games.Info) (wait func()) {
	var group sync.WaitGroup
	for i := range catalogue {
		group.Go(func() { open(catalogue[i : i+1]) })
	}
	group.Go(render.PrepareFonts)
	return group.Wait
}

// open goes from attract mode into a game, on a cabinet of its own, which
// stores nothing and contains the game's panics.
func open(game []games.Info) {
	c, canvas := cabinet.New(cabinet.Config{Games: game}), render.NewScreen()
	for _, in := range []hw.Input{{}, hw.Press(hw.Jump), hw.Press(hw.Jump), hw.Press(hw.Jump), {}} {
		c.Tick(in, cabinet.Status{})
		c.Draw(canvas)
	}
}
