package config

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"picab/hw"
	"picab/hw/controls"
)

// field is one key of picab.toml. This one list drives reading, writing and
// suggestions, so a new setting is one new entry.
type field struct {
	table, key string
	// A field has either pins, or set and get.
	pins *[]int
	// set is given the value's text, with quotes removed, and reports whether
	// it is one of those that takes describes.
	set   func(text string) bool
	takes string
	get   func() string
}

func (f field) name() string { return strings.TrimPrefix(f.table+"."+f.key, ".") }

const (
	gpioTable    = "gpio"
	player2Table = "gpio.player2"
	maxVolume    = 100
)

// fields returns the keys of s, in the order in which they are written.
func (s *Settings) fields() []field {
	fields := []field{{
		key: "version", takes: "this picab reads version 1, so update picab or write 1",
		set: func(text string) bool { n, ok := wholeNumber(text); return ok && n == formatVersion },
		get: func() string { return strconv.Itoa(formatVersion) },
	}}
	for button := hw.Up; button <= hw.Service; button++ {
		fields = append(fields, field{table: gpioTable, key: button.String(), pins: &s.GPIO.Buttons[0][button]})
	}
	for lamp := range s.GPIO.Lamps {
		fields = append(fields, field{table: gpioTable, key: fmt.Sprintf("lamp%d", lamp+1), pins: &s.GPIO.Lamps[lamp]})
	}
	fields = append(fields, field{table: gpioTable, key: "ground", pins: &s.GPIO.Ground})
	for button := hw.Up; button <= hw.Coin; button++ {
		fields = append(fields, field{table: player2Table, key: button.String(), pins: &s.GPIO.Buttons[1][button]})
	}
	return append(fields,
		field{
			table: "keyboard", key: "layout", takes: `write "desktop" or "mame"`,
			set: s.Keyboard.setLayout, get: func() string { return strconv.Quote(string(s.Keyboard.Layout)) },
		},
		field{
			table: "display", key: "mode", takes: `write "720p", "1080p" or a size from "640x360" to "1920x1200"`,
			set: s.Display.setMode, get: func() string { return strconv.Quote(s.Display.mode()) },
		},
		field{
			table: "display", key: "double_buffer", takes: "write true or false",
			set: setBool(&s.Display.DoubleBuffer), get: func() string { return strconv.FormatBool(s.Display.DoubleBuffer) },
		},
		field{
			table: "sound", key: "volume", takes: "write a whole number from 0 to 100",
			set: s.Sound.setVolume, get: func() string { return strconv.Itoa(s.Sound.Volume) },
		},
		field{
			table: "sound", key: "card", takes: `write "auto" or a name from /proc/asound/cards, such as "vc4hdmi0"`,
			set: s.Sound.setCard, get: func() string { return strconv.Quote(s.Sound.card()) },
		},
	)
}

var separators = strings.NewReplacer(" ", "", "\t", "", "_", "", "-", "")

// fold makes spellings that differ in case, spacing or dashes the same.
func fold(text string) string { return separators.Replace(strings.ToLower(text)) }

// wholeNumber reads "17", "017" and "17.0" as 17.
func wholeNumber(text string) (int, bool) {
	digits, fraction, _ := strings.Cut(strings.TrimSpace(text), ".")
	n, err := strconv.ParseInt(digits, 10, 32)
	return int(n), err == nil && strings.Trim(fraction, "0") == ""
}

func setBool(value *bool) func(string) bool {
	return func(text string) bool {
		switch fold(text) {
		case "true", "yes", "on", "1":
			*value = true
		case "false", "no", "off", "0":
			*value = false
		default:
			return false
		}
		return true
	}
}

func (k *Keyboard) setLayout(text string) bool {
	k.Layout = controls.Layout(fold(text))
	return k.Layout == controls.Desktop || k.Layout == controls.MAME
}

// A mode holds the whole picture, and is one that any Pi can drive at 60 Hz.
const minWidth, minHeight, maxWidth, maxHeight = 640, 360, 1920, 1200

var namedModes = map[string][2]int{"720p": {1280, 720}, "1080p": {1920, 1080}}

func (d *Display) setMode(text string) bool {
	text = strings.ReplaceAll(fold(text), "×", "x")
	if size, ok := namedModes[text]; ok {
		d.Width, d.Height = size[0], size[1]
		return true
	}
	width, height, _ := strings.Cut(text, "x")
	var widthOK, heightOK bool
	d.Width, widthOK = wholeNumber(width)
	d.Height, heightOK = wholeNumber(height)
	return widthOK && heightOK && minWidth <= d.Width && d.Width <= maxWidth && minHeight <= d.Height && d.Height <= maxHeight
}

func (d *Display) mode() string {
	for name, size := range namedModes {
		if size == [2]int{d.Width, d.Height} {
			return name
		}
	}
	return fmt.Sprintf("%dx%d", d.Width, d.Height)
}

func (s *Sound) setVolume(text string) bool {
	var ok bool
	s.Volume, ok = wholeNumber(strings.TrimSuffix(text, "%"))
	return ok && 0 <= s.Volume && s.Volume <= maxVolume
}

const automaticCard = "auto"

var cardID = regexp.MustCompile(`^[A-Za-z0-9_-]{0,31}$`)

// setCard keeps the letter case, which matters to ALSA.
func (s *Sound) setCard(text string) bool {
	s.Card = text
	if fold(text) == automaticCard {
		s.Card = ""
	}
	return cardID.MatchString(text)
}

func (s *Sound) card() string {
	if s.Card == "" {
		return automaticCard
	}
	return s.Card
}

// TOML returns a picab.toml that gives exactly these settings, with every key
// and with pins as BCM numbers.
func (s Settings) TOML() string {
	var out strings.Builder
	table := ""
	for _, f := range s.fields() {
		if f.table != table {
			table = f.table
			fmt.Fprintf(&out, "\n[%s]\n", table)
		}
		if f.pins != nil {
			fmt.Fprintf(&out, "%s = %s\n", f.key, formatPins(*f.pins))
		} else {
			fmt.Fprintf(&out, "%s = %s\n", f.key, f.get())
		}
	}
	return out.String()
}
