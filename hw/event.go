package hw

import "time"

// EventKind says what changed, and so what an Event's Code and Value mean.
type EventKind uint8

// For a switch of any kind, Value is 1 when closed and 0 when open.
const (
	// PinEvent is a debounced GPIO switch. Code is its BCM number.
	PinEvent EventKind = iota
	// KeyEvent is a key. Code is its USB HID usage, which is SDL's scancode.
	// Value is 2 for an auto-repeat, which only text mode heeds.
	KeyEvent
	// TextEvent is a typed character. Code is the rune.
	TextEvent
	// PadButtonEvent and PadAxisEvent come from a pad that SDL has a mapping
	// for. Code is SDL's number for the button or axis; an axis's Value runs
	// from -32768 to 32767.
	PadButtonEvent
	PadAxisEvent
	// JoyButtonEvent, JoyAxisEvent and JoyHatEvent come from an unmapped
	// joystick. Code is the index; a hat's Value has bits 1, 2, 4 and 8 for
	// up, right, down and left.
	JoyButtonEvent
	JoyAxisEvent
	JoyHatEvent
	// PlugEvent is a pad or joystick arriving. Code has its USB vendor in the
	// high half and its product in the low. Value is 1 if SDL has a mapping.
	PlugEvent
	// UnplugEvent is one leaving. Events from it may still follow.
	UnplugEvent
)

// Event is one raw change on one device, before any binding.
type Event struct {
	// At is when the change was seen, with Go's monotonic reading.
	At   time.Time
	Kind EventKind
	// Unit tells pads and joysticks apart. A replugged one gets a new number.
	Unit  int32
	Code  int32
	Value int32
}
