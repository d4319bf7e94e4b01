package controls

import (
	"testing"

	"picab/hw"
)

func character(r rune) hw.Event { return hw.Event{Kind: hw.TextEvent, Code: r} }

func typed(runes ...rune) hw.Input {
	var in hw.Input
	copy(in.Typed[:], runes)
	return in
}

func TestTextModeSuspendsKeyBindings(t *testing.T) {
	r := newRig(t, Desktop)
	r.expect(nothing, character('d'))
	r.SetTextMode(true)
	r.expect(typed('d', '5', 'é'), keyOf('D'), character('d'), keyOf('5'), character('5'), character('é'), keyAt(keyF2))
	r.expect(nothing, character('\n'), character(0), character(hw.KeyUp), character(-1))
}

func TestEditingKeysRepeat(t *testing.T) {
	r := newRig(t, Desktop)
	r.SetTextMode(true)
	for code, want := range map[int32]rune{
		42: hw.KeyBackspace, 76: hw.KeyDelete, 40: hw.KeyEnter, 88: hw.KeyEnter,
		82: hw.KeyUp, 81: hw.KeyDown, 80: hw.KeyLeft, 79: hw.KeyRight, 74: hw.KeyHome, 77: hw.KeyEnd,
	} {
		r.expect(typed(want, want), keyAt(code), with(keyAt(code), keyRepeated), released(keyAt(code)))
	}
}

func TestTheKeyThatOpenedTextModeTypesNothing(t *testing.T) {
	r := newRig(t, Desktop)
	space, enter := keyAt(keySpace), keyAt(keyEnter)
	r.expect(hw.Press(hw.Start, hw.Jump), enter, space, released(space), space)
	r.SetTextMode(true)
	r.expect(nothing, character(' '), with(space, keyRepeated), character(' '), with(enter, keyRepeated))
	r.expect(typed(' '), released(space), space, character(' '))
}

func TestAKeyHeldOutOfTextModeDoesNothing(t *testing.T) {
	r := newRig(t, Desktop)
	left := keyAt(keyLeft)
	r.SetTextMode(true)
	r.feed(left)
	r.SetTextMode(false)
	r.expect(nothing, with(left, keyRepeated))
	r.expect(hw.Press(hw.Left), released(left), left)
}

func TestTextModeEndsAfterWhatWasTyped(t *testing.T) {
	for e, button := range map[hw.Event]hw.Button{
		keyAt(keyEscape): hw.Escape, pin(jumpPin): hw.Jump, padButton(gamepad, padWest): hw.Lane2, raw(hw.JoyHatEvent, 0, hatUp): hw.Up,
	} {
		r := newRig(t, Desktop)
		r.SetTextMode(true)
		for _, c := range "hello" {
			r.Feed(character(c))
		}
		r.tap(e, character('!'), keyOf('D'))
		r.expect(typed('h', 'e', 'l', 'l'))
		r.SetTextMode(true)
		r.expect(typed('o'))
		r.expect(hw.Press(button))
		r.expect(hw.Press(hw.Lane1), keyOf('D'), character('d'))
	}
}

func TestACoinDoesNotEndTextMode(t *testing.T) {
	r := newRig(t, Desktop)
	r.SetTextMode(true)
	r.tap(pin(coinPin))
	r.expect(hw.Press(hw.Coin))
	r.expect(typed('a'), character('a'))
}
