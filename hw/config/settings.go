// Package config reads picab.toml, the owner's settings.
package config

import (
	"slices"

	"picab/hw"
	"picab/hw/controls"
	"picab/hw/gpio"
)

// FileName is the settings file's name in the data folder.
const FileName = "picab.toml"

// formatVersion is that of a file that gives none.
const formatVersion = 1

// Settings is all of picab.toml, with defaults for what the file leaves out.
type Settings struct {
	GPIO     GPIO
	Keyboard Keyboard
	Display  Display
	Sound    Sound
}

// GPIO has BCM numbers. An empty list is unwired.
type GPIO struct {
	// Buttons is indexed by player and then by hw.Button. Any of a button's pins works it.
	Buttons [2][hw.ButtonCount][]int
	Lamps   [hw.LaneCount][]int
	Ground  []int
}

// Keyboard is the [keyboard] table.
type Keyboard struct {
	Layout controls.Layout
}

// Display is the [display] table.
type Display struct {
	// Width and Height are the mode to prefer on a console.
	Width, Height int
	DoubleBuffer  bool
}

// Sound is the [sound] table.
type Sound struct {
	// Volume is a percentage.
	Volume int
	// Card is an ALSA card's ID or number, or empty to have one chosen.
	Card string
}

// Default returns the settings of a cabinet with no picab.toml. They drive no pin.
func Default() Settings {
	return Settings{
		GPIO: GPIO{Buttons: [2][hw.ButtonCount][]int{{
			hw.Up: {17}, hw.Down: {27}, hw.Left: {22}, hw.Right: {23}, hw.Jump: {24},
			hw.Lane1: {5}, hw.Lane2: {6}, hw.Lane3: {13}, hw.Lane4: {26},
			hw.Start: {16}, hw.Coin: {12}, hw.Service: {4},
		}}},
		Keyboard: Keyboard{Layout: controls.Desktop},
		Display:  Display{Width: 1280, Height: 720, DoubleBuffer: true},
		Sound:    Sound{Volume: 80},
	}
}

// Wiring returns what the panel should do with each pin.
func (s Settings) Wiring() gpio.Wiring {
	return gpio.Wiring{
		Switches: slices.Concat(slices.Concat(s.GPIO.Buttons[0][:]...), slices.Concat(s.GPIO.Buttons[1][:]...)),
		Grounds:  s.GPIO.Ground,
		Lamps:    s.GPIO.Lamps,
	}
}

// Controls returns the bindings of every kind of device.
func (s Settings) Controls() controls.Config {
	config := controls.Standard(s.Keyboard.Layout)
	for player, buttons := range s.GPIO.Buttons {
		for button, pins := range buttons {
			for _, pin := range pins {
				config.Bindings = append(config.Bindings, controls.Binding{
					Kind: hw.PinEvent, Code: int32(pin), Second: player == 1, Button: hw.Button(button),
				})
			}
		}
	}
	return config
}
