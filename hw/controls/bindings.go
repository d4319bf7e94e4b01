package controls

import "picab/hw"

// Binding makes one switch, or one direction of an axis or a hat, work a button.
type Binding struct {
	// Kind and Code are those of the events that it answers.
	Kind hw.EventKind
	Code int32
	// Direction is -1 or 1 for an axis, the direction's bit for a hat, and
	// otherwise 0.
	Direction int32
	// Second puts the binding in the device's second set of controls, such as
	// player 2's half of the panel or of the keyboard.
	Second bool
	Button hw.Button
	// Label is what is printed on the key or button; see hw.Legend.
	Label string
}

// Config is all that a Mapper knows about the controls.
type Config struct {
	Bindings []Binding
	// KeysArePanel says that the keys come from an arcade keyboard encoder,
	// whose player sees a panel and cannot type.
	KeysArePanel bool
}

// Layout names a set of key bindings, as picab.toml spells it.
type Layout string

// Desktop suits a real keyboard, and MAME an arcade keyboard encoder.
const (
	Desktop Layout = "desktop"
	MAME    Layout = "mame"
)

// Standard returns the bindings of a keyboard layout, of mapped pads and of
// unmapped joysticks. Pins are for the caller to add.
func Standard(layout Layout) Config {
	config := Config{KeysArePanel: layout == MAME}
	keys := desktopKeys
	if layout == MAME {
		keys = mameKeys
	}
	for _, group := range [][]Binding{keys, sharedKeys, padBindings, joystickBindings} {
		config.Bindings = append(config.Bindings, group...)
	}
	return config
}

// USB HID usages.
const (
	keyA          = 4
	key1          = 30
	keyEnter      = 40
	keyEscape     = 41
	keyBackspace  = 42
	keyTab        = 43
	keySpace      = 44
	keyF2         = 59
	keyHome       = 74
	keyDelete     = 76
	keyEnd        = 77
	keyRight      = 79
	keyLeft       = 80
	keyDown       = 81
	keyUp         = 82
	keyPadEnter   = 88
	keyLeftCtrl   = 224
	keyLeftShift  = 225
	keyLeftAlt    = 226
	scancodeCount = 512
)

// SDL's numbers for a mapped pad's buttons, and any stick's axes and hat bits.
const (
	padSouth         = 0
	padEast          = 1
	padWest          = 2
	padStart         = 6
	padLeftShoulder  = 9
	padRightShoulder = 10
	padUp            = 11
	padDown          = 12
	padLeft          = 13
	padRight         = 14

	axisX = 0
	axisY = 1

	hatUp    = 1
	hatRight = 2
	hatDown  = 4
	hatLeft  = 8
)

// usage returns the HID usage of a capital letter or a digit from 1 to 9.
func usage(character rune) int32 {
	if character >= 'A' {
		return keyA + character - 'A'
	}
	return key1 + character - '1'
}

func key(code int32, label string, button hw.Button) Binding {
	return Binding{Kind: hw.KeyEvent, Code: code, Button: button, Label: label}
}

func letter(character rune, button hw.Button) Binding {
	return key(usage(character), string(character), button)
}

func second(b Binding) Binding {
	b.Second = true
	return b
}

var sharedKeys = []Binding{
	key(keyUp, "", hw.Up), key(keyDown, "", hw.Down), key(keyLeft, "", hw.Left), key(keyRight, "", hw.Right),
	key(keyEnter, "ENTER", hw.Start), key(keyPadEnter, "ENTER", hw.Start), letter('1', hw.Start),
	letter('5', hw.Coin), key(keyF2, "F2", hw.Service), key(keyEscape, "ESC", hw.Escape),
}

var desktopKeys = []Binding{
	key(keySpace, "SPACE", hw.Jump),
	letter('D', hw.Lane1), letter('F', hw.Lane2), letter('J', hw.Lane3), letter('K', hw.Lane4),
	second(letter('T', hw.Up)), second(letter('G', hw.Left)), second(letter('B', hw.Down)), second(letter('H', hw.Right)),
	second(letter('Y', hw.Jump)),
}

var mameKeys = []Binding{
	letter('Z', hw.Jump),
	key(keyLeftCtrl, "CTRL", hw.Lane1), key(keyLeftAlt, "ALT", hw.Lane2),
	key(keySpace, "SPACE", hw.Lane3), key(keyLeftShift, "SHIFT", hw.Lane4),
	// A Picade's start and coin.
	letter('O', hw.Start), letter('I', hw.Coin),
	second(letter('R', hw.Up)), second(letter('D', hw.Left)), second(letter('F', hw.Down)), second(letter('G', hw.Right)),
	second(letter('E', hw.Jump)),
	second(letter('A', hw.Lane1)), second(letter('S', hw.Lane2)), second(letter('Q', hw.Lane3)), second(letter('W', hw.Lane4)),
	second(letter('2', hw.Start)), second(letter('6', hw.Coin)),
}

// spareEncoderKeys are the keys of an encoder's other buttons. Unlike the rest
// of the unbound keys, they are no sign of a real keyboard.
var spareEncoderKeys = []int32{
	usage('X'), usage('C'), usage('V'), usage('J'), usage('K'), usage('L'), usage('P'),
	usage('3'), usage('4'), usage('7'), usage('8'), keyTab,
}

var padBindings = []Binding{
	{Kind: hw.PadButtonEvent, Code: padUp, Button: hw.Up},
	{Kind: hw.PadButtonEvent, Code: padDown, Button: hw.Down},
	{Kind: hw.PadButtonEvent, Code: padLeft, Button: hw.Left},
	{Kind: hw.PadButtonEvent, Code: padRight, Button: hw.Right},
	{Kind: hw.PadAxisEvent, Code: axisY, Direction: -1, Button: hw.Up},
	{Kind: hw.PadAxisEvent, Code: axisY, Direction: 1, Button: hw.Down},
	{Kind: hw.PadAxisEvent, Code: axisX, Direction: -1, Button: hw.Left},
	{Kind: hw.PadAxisEvent, Code: axisX, Direction: 1, Button: hw.Right},
	{Kind: hw.PadButtonEvent, Code: padSouth, Button: hw.Jump, Label: "A"},
	{Kind: hw.PadButtonEvent, Code: padLeftShoulder, Button: hw.Lane1, Label: "LB"},
	{Kind: hw.PadButtonEvent, Code: padWest, Button: hw.Lane2, Label: "X"},
	{Kind: hw.PadButtonEvent, Code: padEast, Button: hw.Lane3, Label: "B"},
	{Kind: hw.PadButtonEvent, Code: padRightShoulder, Button: hw.Lane4, Label: "RB"},
	{Kind: hw.PadButtonEvent, Code: padStart, Button: hw.Start, Label: "START"},
}

// An encoder's stick is a hat on one board and two axes on the next.
var joystickBindings = []Binding{
	{Kind: hw.JoyHatEvent, Direction: hatUp, Button: hw.Up},
	{Kind: hw.JoyHatEvent, Direction: hatDown, Button: hw.Down},
	{Kind: hw.JoyHatEvent, Direction: hatLeft, Button: hw.Left},
	{Kind: hw.JoyHatEvent, Direction: hatRight, Button: hw.Right},
	{Kind: hw.JoyAxisEvent, Code: axisY, Direction: -1, Button: hw.Up},
	{Kind: hw.JoyAxisEvent, Code: axisY, Direction: 1, Button: hw.Down},
	{Kind: hw.JoyAxisEvent, Code: axisX, Direction: -1, Button: hw.Left},
	{Kind: hw.JoyAxisEvent, Code: axisX, Direction: 1, Button: hw.Right},
	{Kind: hw.JoyButtonEvent, Code: 0, Button: hw.Lane1},
	{Kind: hw.JoyButtonEvent, Code: 1, Button: hw.Lane2},
	{Kind: hw.JoyButtonEvent, Code: 2, Button: hw.Lane3},
	{Kind: hw.JoyButtonEvent, Code: 3, Button: hw.Lane4},
	{Kind: hw.JoyButtonEvent, Code: 4, Button: hw.Jump},
}
