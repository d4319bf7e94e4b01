package config

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"picab/hw"
	"picab/hw/controls"
)

// field is one key of picab.toml. This one list drives reading, writing and
// suggestions, so a new setting is one new entry.
type field struct {
	table, key string
	// about is the comment above the key in a file that the menu writes.
	about string
	// A field has either wires or a value.
	wires wires
	value
}

// value reads and writes a setting that is not a list of pins or controls.
type value struct {
	// set is given the text of each item, with quotes removed, and reports
	// whether the whole is one of those that takes describes.
	set   func(items []string) bool
	many  bool
	takes string
	get   func() string
}

func (f field) name() string { return strings.TrimPrefix(f.table+"."+f.key, ".") }

// text is the field's value as TOML.
func (f field) text() string {
	if f.wires != nil {
		return f.wires.text()
	}
	return f.get()
}

const (
	gpioTable     = "gpio"
	keyboardTable = "keyboard"
	gamepadTable  = "gamepad"
	joystickTable = "joystick"
	secondSet     = ".player2"
)

// fields returns the keys of s, in the order in which they are written.
func (s *Settings) fields() []field {
	version := value{
		takes: "this picab reads version 1, so update picab or write 1",
		set:   func(items []string) bool { n, ok := wholeNumber(items[0]); return ok && n == formatVersion },
		get:   func() string { return strconv.Itoa(formatVersion) },
	}
	fields := slices.Concat([]field{{key: "version", value: version}}, s.GPIO.fields(), s.Keyboard.fields(), s.options())
	for i := range s.Pads {
		fields = append(fields, s.Pads[i].fields()...)
	}
	return fields
}

// buttonFields returns a table of buttons for each player.
func buttonFields(table, about string, wiresOf func(player int, button hw.Button) wires) (first, second []field) {
	for button := range hw.Button(hw.ButtonCount) {
		first = append(first, field{table: table, key: button.String(), wires: wiresOf(0, button)})
		if button <= hw.Coin {
			second = append(second, field{table: table + secondSet, key: button.String(), wires: wiresOf(1, button)})
		}
	}
	first[0].about = about
	return first, second
}

func (g *GPIO) fields() []field {
	first, second := buttonFields(gpioTable,
		`A pin is a BCM number such as 17, a header position such as "pin 11", a list such as [5, 20], or "none".`,
		func(player int, button hw.Button) wires { return g.pins(&g.Buttons[player][button]) })
	var lamps []field
	for lamp := range g.Lamps {
		lamps = append(lamps, field{table: gpioTable, key: fmt.Sprintf("lamp%d", lamp+1), wires: g.pins(&g.Lamps[lamp])})
	}
	lamps[0].about = "Pins driven high to light each lane's lamp, through a transistor. 10, 9, 25 and 11 suit."
	return slices.Concat([]field{{
		table: gpioTable, key: "preset", value: choice(&g.Preset, presetNames...),
		about: `The wiring that the keys below amend: "standard", "picade", "mk-arcade" or "none".`,
	}}, first, lamps, []field{{
		table: gpioTable, key: "ground", wires: g.pins(&g.Ground), about: "Pins driven low, as extra grounds.",
	}, {
		table: gpioTable, key: "reserved", wires: g.pins(&g.Reserved), about: "Pins of other hardware, which picab must never touch.",
	}}, second)
}

func (k *Keyboard) fields() []field {
	first, second := buttonFields(keyboardTable,
		`A key is named as on a US keyboard: "W", "Space", "LeftCtrl", a list, or "none".`,
		func(player int, button hw.Button) wires { return keyWires(&k.Keys[player][button]) })
	return slices.Concat([]field{{
		table: keyboardTable, key: "layout", value: choice(&k.Layout, controls.Desktop, controls.MAME),
		about: `The keys that those below amend: "desktop", or "mame" for a keyboard encoder such as an I-PAC.`,
	}}, first, second)
}

func (p *Pad) table() string {
	if p.Type.Mapped {
		return gamepadTable + "." + p.Type.Model.String()
	}
	return joystickTable + "." + p.Type.Model.String()
}

func (p *Pad) fields() []field {
	first, second := buttonFields(p.table(), "For every unit with this USB ID: "+padExamples(p.Type)+".",
		func(player int, button hw.Button) wires { return padWires(&p.Controls[player][button], p) })
	return append(first, second...)
}

func (s *Settings) options() []field {
	option := func(table, key string, v value, about string) field {
		return field{table: table, key: key, value: v, about: about}
	}
	return []field{
		option("display", "mode", s.Display.modeValue(), `The mode to prefer: "720p", "1080p" or a size such as "1024x768".`),
		option("display", "late_input", onOrOff(&s.Display.LateInput), "Reads the controls just before each refresh. Try false if motion stutters."),
		option("display", "double_buffer", onOrOff(&s.Display.DoubleBuffer), "With late_input off, shows each frame a refresh sooner, but may halve the frame rate."),
		option("display", "rotation", s.Display.rotationValue(), "Turns the picture clockwise: 0, 90, 180 or 270."),
		option("display", "overscan", number(&s.Display.Overscan, MaxOverscan, "%"),
			fmt.Sprintf("The margin at each edge, 0 to %d percent, for a TV that crops the picture.", MaxOverscan)),
		option("display", "reduced_shake", onOrOff(&s.Display.ReducedShake), "Keeps the picture from shaking."),
		option("sound", "volume", number(&s.Sound.Volume, MaxVolume, "%"), fmt.Sprintf("0 to %d.", MaxVolume)),
		option("sound", "card", s.Sound.cardValue(), `"auto", or a name from /proc/asound/cards.`),
		option("sound", "attract", onOrOff(&s.Sound.Attract), "Whether attract mode makes sound."),
		option("games", "hidden", s.Games.hiddenValue(), `Games to leave out of the lobby, such as ["gems"].`),
		option("games", "lanes_offset", number(&s.Games.LanesOffset, MaxLanesOffset, "ms"),
			fmt.Sprintf("How late the TV shows a frame, 0 to %d ms. Lane Cat allows for it.", MaxLanesOffset)),
		option("games", "catcher_all_levels", onOrOff(&s.Games.CatcherAllLevels), "Opens every level of Buckeye Catcher."),
		option("coins", "per_credit", number(&s.Coins.PerCredit, MaxCoinsPerCredit, ""),
			fmt.Sprintf("Coins for one credit, up to %d. 0 is free play.", MaxCoinsPerCredit)),
		option("service", "code", s.Service.codeValue(), `The buttons that open the service menu, or "none". To reset it, write "ask".`),
	}
}
