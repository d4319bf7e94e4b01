package controls

import (
	"slices"
	"strconv"
	"strings"

	"picab/hw"
)

// keyRuns names the keys by USB HID usage, as on a US keyboard: each run
// starts at its usage. The names are Linux's, without KEY_.
var keyRuns = map[int32]string{
	4: "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0 " +
		"Enter Esc Backspace Tab Space Minus Equal LeftBrace RightBrace Backslash",
	51: "Semicolon Apostrophe Grave Comma Dot Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 " +
		"SysRq ScrollLock Pause Insert Home PageUp Delete End PageDown Right Left Down Up " +
		"NumLock KPSlash KPAsterisk KPMinus KPPlus KPEnter KP1 KP2 KP3 KP4 KP5 KP6 KP7 KP8 KP9 KP0 KPDot",
	224: "LeftCtrl LeftShift LeftAlt LeftMeta RightCtrl RightShift RightAlt RightMeta",
}

// keyNames is indexed by usage, and empty for a key that goes by its number.
var keyNames = func() (names [scancodeCount]string) {
	for first, run := range keyRuns {
		copy(names[first:], strings.Fields(run))
	}
	return names
}()

const numberedKey = "scancode"

var keyAliases = map[string]string{
	"escape": "esc", "return": "enter", "spacebar": "space", "period": "dot", "del": "delete",
	"ctrl": "leftctrl", "lctrl": "leftctrl", "rctrl": "rightctrl", "alt": "leftalt", "lalt": "leftalt", "ralt": "rightalt",
	"shift": "leftshift", "lshift": "leftshift", "rshift": "rightshift",
	"-": "minus", "=": "equal", "[": "leftbrace", "]": "rightbrace", `\`: "backslash", ";": "semicolon",
	"'": "apostrophe", "`": "grave", ",": "comma", ".": "dot", "/": "slash",
}

var keyLabels = map[string]string{
	"Up": "", "Down": "", "Left": "", "Right": "", "KPEnter": "ENTER", "Backspace": "BKSP",
	"LeftCtrl": "CTRL", "LeftAlt": "ALT", "LeftShift": "SHIFT", "RightCtrl": "RCTRL", "RightAlt": "RALT",
	"RightShift": "RSHIFT", "LeftMeta": "META", "RightMeta": "RMETA", "PageUp": "PGUP", "PageDown": "PGDN", "CapsLock": "CAPS",
	"Minus": "-", "Equal": "=", "LeftBrace": "[", "RightBrace": "]", "Backslash": `\`, "Semicolon": ";",
	"Apostrophe": "'", "Grave": "`", "Comma": ",", "Dot": ".", "Slash": "/",
	"KPSlash": "KP/", "KPAsterisk": "KP*", "KPMinus": "KP-", "KPPlus": "KP+",
}

func keyName(code int32) string {
	if name := nameOr(keyNames[:], code, ""); name != "" {
		return name
	}
	return numberedKey + " " + strconv.Itoa(int(code))
}

func keyLabel(code int32) string {
	const longest = 6
	name := nameOr(keyNames[:], code, "")
	if label, special := keyLabels[name]; special {
		return label
	}
	if name == "" {
		return "#" + strconv.Itoa(int(code))
	}
	return strings.ToUpper(name[:min(len(name), longest)])
}

// ParseKey returns the key that Source.Name or Linux calls name, in any case
// or spacing.
func ParseKey(name string) (Source, bool) {
	name = strings.TrimPrefix(strings.ToLower(strings.TrimSpace(name)), "key_")
	if len(name) > 1 {
		name = strings.NewReplacer(" ", "", "_", "", "-", "").Replace(name)
	}
	if alias, ok := keyAliases[name]; ok {
		name = alias
	}
	code := slices.IndexFunc(keyNames[:], func(known string) bool { return known != "" && strings.EqualFold(known, name) })
	if number, ok := strings.CutPrefix(name, numberedKey); ok {
		code, _ = strconv.Atoi(number) // A failure is out of range too.
	}
	if code <= 0 || code >= scancodeCount {
		return Source{}, false
	}
	return Source{Kind: hw.KeyEvent, Code: int32(code)}, true
}
