package config

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"picab/hw/textfile"
)

// maxTypos is how far a name may be from the one suggested for it.
const maxTypos = 2

// quote shows the owner's text in a message, cut short and with nothing unprintable.
func quote(text string) string {
	const longest = 32
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "..."
	}
	return strconv.Quote(text)
}

func unknownTable(fields []field, table string) *Error {
	var tables []string
	for _, f := range fields {
		if f.table != "" && !slices.Contains(tables, f.table) {
			tables = append(tables, f.table)
		}
	}
	fault := &Error{Problem: "unknown table " + quote(table), Remedy: "the tables are [" + strings.Join(tables, "], [") + "]"}
	if near, ok := nearest(table, tables); ok {
		fault.Remedy = fmt.Sprintf("did you mean [%s]?", near)
	}
	return fault
}

func unknownKey(fields []field, table, key string) *Error {
	var here, elsewhere []string
	for _, f := range fields {
		if fold(f.table) == fold(table) {
			here = append(here, f.key)
		} else {
			elsewhere = append(elsewhere, f.key)
		}
	}
	if len(here) == 0 {
		return unknownTable(fields, table)
	}
	fault := &Error{Problem: "unknown key " + quote(key), Remedy: "the keys here are " + strings.Join(here, ", ")}
	near, ok := nearest(key, slices.Concat(here, elsewhere))
	switch {
	case ok && slices.Contains(here, near):
		fault.Remedy = fmt.Sprintf("did you mean %s?", near)
	case ok:
		home := fields[slices.IndexFunc(fields, func(f field) bool { return f.key == near })].table
		fault.Remedy = fmt.Sprintf("%s belongs under [%s]", near, home)
		if home == "" {
			fault.Remedy = near + " belongs at the top, before any table"
		}
	case table == "":
		fault.Remedy = "settings go under a table, and " + unknownTable(fields, key).Remedy
	}
	return fault
}

// nearest returns the first of the likeliest names that word was meant to be.
func nearest(word string, names []string) (string, bool) {
	folded := make([]string, len(names))
	for i, name := range names {
		folded[i] = fold(name)
	}
	if i := textfile.Nearest(fold(word), folded, maxTypos); i >= 0 {
		return names[i], true
	}
	return "", false
}
