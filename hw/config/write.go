package config

import (
	"fmt"
	"regexp"
	"strings"
)

const fileHeader = `# The settings of a picab cabinet. Edit them here, or in the service menu, which rewrites this file.
# A key with # before it shows its default. After an edit: picab config check, then restart picab.
`

var modelInTable = regexp.MustCompile(`[0-9a-f]{4}:[0-9a-f]{4}`)

// TOML returns a picab.toml that gives exactly these settings, with every key
// and with pins as BCM numbers.
func (s Settings) TOML() string {
	return s.write(func(f field) string { return f.key + " = " + f.text() + "\n" })
}

// commented returns a picab.toml that explains itself. It comments out the
// defaults, other than those to spell out, so that a later change of preset or
// layout takes effect.
func (s Settings) commented(spellOut func(field) bool) string {
	amended := defaults(s.GPIO.Preset, s.Keyboard.Layout)
	amended.GPIO.Preset, amended.Keyboard.Layout = standardPreset, Default().Keyboard.Layout
	for _, pad := range s.Pads {
		amended.Pads = append(amended.Pads, standardPad(pad.Type))
	}
	usual := amended.texts()
	return fileHeader + s.write(func(f field) string {
		line := f.key + " = " + f.text() + "\n"
		if f.table != "" && f.text() == usual[f.name()] && !spellOut(f) {
			line = "# " + line
		}
		if f.about != "" {
			line = "## " + f.about + "\n" + line
		}
		return line
	})
}

// file is the picab.toml that the service menu writes.
func (s Settings) file() string { return s.commented(func(field) bool { return false }) }

func (s Settings) write(line func(field) string) string {
	var out strings.Builder
	table := ""
	for _, f := range s.fields() {
		if f.table != table {
			table = f.table
			fmt.Fprintf(&out, "\n[%s]\n", modelInTable.ReplaceAllString(table, `"$0"`))
		}
		out.WriteString(line(f))
	}
	return out.String()
}

// texts has each field's value by its name.
func (s Settings) texts() map[string]string {
	texts := map[string]string{}
	for _, f := range s.fields() {
		texts[f.name()] = f.text()
	}
	return texts
}

// merge returns the owner's edits to base together with the menu's. Where the
// two cannot both hold, the menu's win.
func merge(base, owner, menu Settings) Settings {
	union := menu.Clone()
	for _, pad := range owner.Pads {
		union.ownPad(pad.Type)
	}
	base, menu, owner = base.withPadsOf(union), menu.withPadsOf(union), owner.withPadsOf(union)
	was, edited := base.texts(), owner.texts()
	merged, fault := parse(menu.write(func(f field) string {
		if f.text() == was[f.name()] {
			return f.key + " = " + edited[f.name()] + "\n"
		}
		return f.key + " = " + f.text() + "\n"
	}))
	if fault != nil {
		return menu
	}
	return merged
}

func (s Settings) withPadsOf(other Settings) Settings {
	for _, pad := range other.Pads {
		s.ownPad(pad.Type)
	}
	return s
}
