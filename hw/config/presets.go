package config

import "picab/hw"

const (
	standardPreset = "standard"
	picadePreset   = "picade"
	mkArcadePreset = "mk-arcade"
	noPreset       = "none"

	// picadePowerPin cuts a Picade's power when it goes low.
	picadePowerPin = 4
)

var presetNames = []string{standardPreset, picadePreset, mkArcadePreset, noPreset}

// presetWiring has no lamps and no grounds: only the owner names a pin to drive.
// On other makers' boards, buttons 1 to 4 are the lanes and button 5 is jump.
func presetWiring(name string) GPIO {
	wiring := GPIO{Preset: name}
	switch name {
	case standardPreset:
		wiring.Buttons[0] = [hw.ButtonCount][]int{
			hw.Up: {17}, hw.Down: {27}, hw.Left: {22}, hw.Right: {23}, hw.Jump: {24},
			hw.Lane1: {5}, hw.Lane2: {6}, hw.Lane3: {13}, hw.Lane4: {26},
			hw.Start: {16}, hw.Coin: {12}, hw.Service: {4},
		}
	case picadePreset:
		const powerButton, led = 17, 13
		wiring.Buttons[0] = [hw.ButtonCount][]int{
			hw.Up: {12}, hw.Down: {6}, hw.Left: {20}, hw.Right: {16}, hw.Jump: {9},
			hw.Lane1: {5}, hw.Lane2: {11}, hw.Lane3: {8}, hw.Lane4: {25},
			hw.Start: {24, 27}, hw.Coin: {23}, hw.Escape: {22},
		}
		wiring.Reserved = []int{picadePowerPin, led, powerButton}
	case mkArcadePreset:
		wiring.Buttons = [2][hw.ButtonCount][]int{{
			hw.Up: {4}, hw.Down: {17}, hw.Left: {27}, hw.Right: {22}, hw.Jump: {15},
			hw.Lane1: {25}, hw.Lane2: {24}, hw.Lane3: {23}, hw.Lane4: {18},
			hw.Start: {10}, hw.Coin: {9},
		}, {
			hw.Up: {11}, hw.Down: {5}, hw.Left: {6}, hw.Right: {13}, hw.Jump: {7},
			hw.Lane1: {21}, hw.Lane2: {20}, hw.Lane3: {16}, hw.Lane4: {12},
			hw.Start: {19}, hw.Coin: {26},
		}}
	}
	return wiring
}
