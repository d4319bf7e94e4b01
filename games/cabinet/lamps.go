package cabinet

import (
	"slices"

	"picab/games"
	"picab/hw"
)

// lampTicks is the least time that a lamp stays lit outside a game, which keeps it under three flashes a second.
const lampTicks = games.Second * 2 / 5

// dance is attract mode's steps, with lane 1 on the right of each.
var dance = [...]uint8{
	0b0001, 0b0010, 0b0100, 0b1000, 0b0100, 0b0010, 0b0001, 0b0000,
	0b0001, 0b0011, 0b0111, 0b1111, 0b1110, 0b1100, 0b1000, 0b0000,
	0b0101, 0b1010, 0b0101, 0b1010, 0b1001, 0b0110, 0b1001, 0b0110,
	0b1111, 0b1111, 0b0000, 0b0000,
}

// answers has the lamps that each button lights in a menu.
var answers = [hw.ButtonCount]uint8{
	hw.Up: 0b0110, hw.Down: 0b1001, hw.Left: 0b0011, hw.Right: 0b1100,
	hw.Lane1: 0b0001, hw.Lane2: 0b0010, hw.Lane3: 0b0100, hw.Lane4: 0b1000,
	hw.Jump: 0b1111, hw.Start: 0b1111, hw.Coin: 0b1111,
}

// darkScreens are the shutdown, and those where the lamps would give a code away.
var darkScreens = []string{"service-farewell", "service-unlock", "service-new-code", "wizard"}

// lamps has the ticks that each lamp has still to be lit in answer to a press.
type lamps [hw.LaneCount]int

func (l *lamps) answer(pressed hw.Buttons) (lit uint8) {
	var asked uint8
	for button, answer := range answers {
		if pressed.Has(hw.Button(button)) {
			asked |= answer
		}
	}
	for lane := range l {
		if l[lane] = max(l[lane]-1, 0); asked&(1<<lane) != 0 {
			l[lane] = lampTicks
		}
		if l[lane] > 0 {
			lit |= 1 << lane
		}
	}
	return lit
}

// lightLamps leaves the lamps to a game or to the lamp test, and works them on every other screen.
// The presses were made on the screen named before.
func (c *Cabinet) lightLamps(pressed hw.Buttons, before string) {
	if slices.Contains(darkScreens, before) {
		pressed = 0
	}
	answer := c.lamps.answer(pressed)
	switch name := c.Screen(); {
	case name == "play", name == "service-lamps":
	case name == "attract":
		c.out.Lamps = answer | dance[c.age/lampTicks%len(dance)]
	case slices.Contains(darkScreens, name):
		c.out.Lamps = 0
	default:
		c.out.Lamps = answer
	}
}
