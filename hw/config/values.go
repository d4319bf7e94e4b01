package config

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"picab/hw"
)

var separators = strings.NewReplacer(" ", "", "\t", "", "_", "", "-", "")

// fold makes spellings that differ in case, spacing or dashes the same.
func fold(text string) string { return separators.Replace(strings.ToLower(text)) }

// wholeNumber reads "17", "017" and "17.0" as 17.
func wholeNumber(text string) (int, bool) {
	digits, fraction, _ := strings.Cut(strings.TrimSpace(text), ".")
	n, err := strconv.ParseInt(digits, 10, 32)
	return int(n), err == nil && strings.Trim(fraction, "0") == ""
}

// listed joins words as a sentence does, with the conjunction before the last.
func listed(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

func each[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

func tomlList(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

func isNone(items []string) bool {
	return len(items) == 0 || len(items) == 1 && fold(items[0]) == unwired
}

func single(takes string, set func(text string) bool, get func() string) value {
	return value{takes: takes, set: func(items []string) bool { return set(items[0]) }, get: get}
}

func onOrOff(setting *bool) value {
	return single("write true or false", func(text string) bool {
		*setting = slices.Contains([]string{"true", "yes", "on", "1"}, fold(text))
		return *setting || slices.Contains([]string{"false", "no", "off", "0"}, fold(text))
	}, func() string { return strconv.FormatBool(*setting) })
}

// number lets the unit follow the digits.
func number(setting *int, most int, unit string) value {
	return single(fmt.Sprintf("write a whole number from 0 to %d", most), func(text string) (ok bool) {
		*setting, ok = wholeNumber(strings.TrimSuffix(strings.ToLower(text), unit))
		return ok && 0 <= *setting && *setting <= most
	}, func() string { return strconv.Itoa(*setting) })
}

func choice[T ~string](setting *T, names ...T) value {
	quoted := func(name T) string { return strconv.Quote(string(name)) }
	return single("write "+listed(each(names, quoted), "or"), func(text string) bool {
		index := slices.IndexFunc(names, func(name T) bool { return fold(string(name)) == fold(text) })
		*setting = names[max(index, 0)]
		return index >= 0
	}, func() string { return quoted(*setting) })
}

// A mode holds the whole picture, and is one that any Pi can drive at 60 Hz.
const minWidth, minHeight, maxWidth, maxHeight = 640, 360, 1920, 1200

var namedModes = map[string][2]int{"720p": {1280, 720}, "1080p": {1920, 1080}}

func (d *Display) modeValue() value {
	return single(`write "720p", "1080p" or a size from "640x360" to "1920x1200"`, d.setMode, func() string { return strconv.Quote(d.mode()) })
}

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

func (d *Display) rotationValue() value {
	const quarterTurn = 90
	degrees := number(&d.Rotation, 3*quarterTurn, "°")
	return value{
		takes: "write 0, 90, 180 or 270, in degrees clockwise", get: degrees.get,
		set: func(items []string) bool { return degrees.set(items) && d.Rotation%quarterTurn == 0 },
	}
}

const automaticCard = "auto"

var cardID = regexp.MustCompile(`^[A-Za-z0-9_-]{0,31}$`)

// cardValue keeps the letter case, which matters to ALSA.
func (s *Sound) cardValue() value {
	return single(`write "auto" or a name from /proc/asound/cards, such as "vc4hdmi0"`, func(text string) bool {
		if s.Card = text; fold(text) == automaticCard {
			s.Card = ""
		}
		return cardID.MatchString(text)
	}, func() string { return strconv.Quote(cmp.Or(s.Card, automaticCard)) })
}

var gameID = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,31}$`)

func (g *Games) hiddenValue() value {
	return value{
		many: true, takes: `write a list of games' IDs, such as ["gems", "catcher"]`,
		set: func(items []string) bool {
			if g.Hidden = nil; !isNone(items) {
				g.Hidden = each(items, strings.ToLower)
			}
			return !slices.ContainsFunc(g.Hidden, func(id string) bool { return id == unwired || !gameID.MatchString(id) })
		},
		get: func() string { return tomlList(each(g.Hidden, strconv.Quote)) },
	}
}

const askForCode = "ask"

func (s *Service) codeValue() value {
	return value{
		many: true, set: s.setCode,
		takes: fmt.Sprintf(`write "ask", "none", or a list of %d to %d buttons from up to lane4, such as ["up", "up", "jump"]`, minCode, maxCode),
		get: func() string {
			switch {
			case len(s.Code) > 0:
				return tomlList(each(s.Code, func(b hw.Button) string { return strconv.Quote(b.String()) }))
			case s.Offered:
				return strconv.Quote(unwired)
			}
			return strconv.Quote(askForCode)
		},
	}
}

func (s *Service) setCode(items []string) bool {
	reset := len(items) == 1 && (fold(items[0]) == askForCode || items[0] == "")
	if *s = (Service{Offered: !reset}); reset || isNone(items) {
		return true
	}
	for _, item := range items {
		for button := hw.Up; button <= hw.Lane4; button++ {
			if button.String() == fold(item) {
				s.Code = append(s.Code, button)
			}
		}
	}
	return len(s.Code) == len(items) && minCode <= len(items) && len(items) <= maxCode
}
