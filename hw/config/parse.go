package config

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	// Only this level of go-toml gives the line of every key and value.
	"github.com/pelletier/go-toml/v2/unstable"

	"picab/hw/gpio"
)

// reader applies one file to the default settings.
type reader struct {
	toml   unstable.Parser
	fields []field
	// line is that of the offset counted.
	line    int
	counted uint32
	// keyLines has the line on which each field was set.
	keyLines map[string]int
	pinUses  map[int]pinUse
}

type pinUse struct {
	field string
	line  int
}

func parse(text string) (Settings, *Error) {
	settings := Default()
	r := reader{line: 1, fields: settings.fields(), keyLines: map[string]int{}, pinUses: map[int]pinUse{}}
	r.toml.Reset([]byte(forgive(text)))
	table := ""
	for r.toml.NextExpression() {
		node := r.toml.Expression()
		var fault *Error
		if node.Kind == unstable.KeyValue {
			fault = r.assign(table, node)
		} else {
			table, fault = r.heading(node)
		}
		if fault != nil {
			return Settings{}, fault
		}
	}
	if err := r.toml.Error(); err != nil {
		return Settings{}, r.syntaxError(err)
	}
	r.yieldDefaultPins()
	return settings, nil
}

var (
	straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'")
	codeFence      = regexp.MustCompile("(?m)^[ \t]*```\\w*[ \t]*$")
	bareValue      = regexp.MustCompile(`(?m)^([ \t]*[\w.-]+[ \t]*=[ \t]*)(\w[\w %.-]*?)([ \t]*(?:#.*)?)$`)
)

// forgive mends slips that have only one meaning: a Markdown fence pasted with
// an example, a word processor's quotes, and none at all, as in up = GPIO17 or
// double_buffer = True. No setting tells a number from the same one in quotes.
func forgive(text string) string {
	text = codeFence.ReplaceAllString(text, "")
	return bareValue.ReplaceAllString(straightQuotes.Replace(text), `$1"$2"$3`)
}

// lineAt returns the line of an offset. Offsets come in order, so each line is
// counted once; an earlier one gets the line last returned.
func (r *reader) lineAt(offset uint32) int {
	if offset > r.counted {
		r.line += bytes.Count(r.toml.Data()[r.counted:offset], []byte("\n"))
		r.counted = offset
	}
	return r.line
}

// dottedKey returns the whole key of a heading or an assignment, and its line.
func (r *reader) dottedKey(node *unstable.Node) (string, int) {
	var parts []string
	var last unstable.Range
	for key := node.Key(); key.Next(); {
		parts, last = append(parts, string(key.Node().Data)), key.Node().Raw
	}
	return strings.Join(parts, "."), r.lineAt(last.Offset)
}

func (r *reader) isTable(name string) bool {
	name = fold(name)
	return name != "" && slices.ContainsFunc(r.fields, func(f field) bool { return fold(f.table) == name })
}

func (r *reader) heading(node *unstable.Node) (string, *Error) {
	table, line := r.dottedKey(node)
	switch {
	case !r.isTable(table):
		return "", at(line, unknownTable(r.fields, table))
	case node.Kind == unstable.ArrayTable:
		return "", &Error{Line: line, Problem: "double brackets make a list of tables", Remedy: "write [" + table + "]"}
	}
	return table, nil
}

func (r *reader) assign(table string, node *unstable.Node) *Error {
	name, line := r.dottedKey(node)
	if table != "" {
		name = table + "." + name
	}
	value := node.Value()
	if r.isTable(name) {
		if value.Kind != unstable.InlineTable {
			return &Error{Line: line, Problem: name + " is a table, not a key", Remedy: "write [" + name + "] with its keys below"}
		}
		for child := value.Children(); child.Next(); {
			if fault := r.assign(name, child.Node()); fault != nil {
				return fault
			}
		}
		return nil
	}

	folded := fold(name)
	index := slices.IndexFunc(r.fields, func(f field) bool { return fold(f.name()) == folded })
	if index < 0 {
		dot := strings.LastIndex(name, ".")
		return at(line, unknownKey(r.fields, name[:max(dot, 0)], name[dot+1:]))
	}
	f := r.fields[index]
	if first, twice := r.keyLines[f.name()]; twice {
		remedy := fmt.Sprintf("keep this line or line %d", first)
		if f.pins != nil {
			remedy += ", and write several pins as a list, such as [5, 20]"
		}
		return &Error{Line: line, Problem: f.name() + " is set twice", Remedy: remedy}
	}
	r.keyLines[f.name()] = line

	if f.pins != nil {
		return r.setPins(f, value, line)
	}
	if text, single := scalar(value); !single || !f.set(text) {
		return &Error{Line: line, Problem: fmt.Sprintf("%s cannot be %s", f.name(), describe(value)), Remedy: f.takes}
	}
	return nil
}

func (r *reader) setPins(f field, value *unstable.Node, line int) *Error {
	items := []*unstable.Node{value}
	if value.Kind == unstable.Array {
		items = nil
		for child := value.Children(); child.Next(); {
			items = append(items, child.Node())
		}
	}
	*f.pins = nil
	for _, item := range items {
		text, single := scalar(item)
		if !single {
			return &Error{Line: line, Problem: describe(item) + " is not a pin", Remedy: pinRemedy}
		}
		if fold(text) == unwired && len(items) == 1 {
			return nil
		}
		line = r.lineAt(item.Raw.Offset)
		pin, fault := parsePin(text)
		if fault != nil {
			return at(line, fault)
		}
		if use, twice := r.pinUses[pin]; twice {
			return &Error{
				Line: line, Problem: gpio.Name(pin) + " is used twice",
				Remedy: fmt.Sprintf("%s has it on line %d, so give %s another pin", use.field, use.line, f.name()),
			}
		}
		r.pinUses[pin] = pinUse{f.name(), line}
		*f.pins = append(*f.pins, pin)
	}
	return nil
}

// yieldDefaultPins unwires each default whose pin the file put to another use.
func (r *reader) yieldDefaultPins() {
	taken := func(pin int) bool { _, used := r.pinUses[pin]; return used }
	for _, f := range r.fields {
		if _, set := r.keyLines[f.name()]; f.pins != nil && !set && slices.ContainsFunc(*f.pins, taken) {
			*f.pins = nil
		}
	}
}

// scalar returns the text of a value that is not a list or a table.
func scalar(value *unstable.Node) (string, bool) {
	if value.Kind == unstable.Array || value.Kind == unstable.InlineTable {
		return "", false
	}
	text := strings.TrimSpace(string(value.Data))
	// TOML can write a whole number in other bases.
	if lower := strings.ToLower(text); strings.HasPrefix(lower, "0x") || strings.HasPrefix(lower, "0o") || strings.HasPrefix(lower, "0b") {
		if n, err := strconv.ParseInt(text, 0, 32); err == nil {
			return strconv.FormatInt(n, 10), true
		}
	}
	return text, true
}

func describe(value *unstable.Node) string {
	switch value.Kind {
	case unstable.Array:
		return "a list"
	case unstable.InlineTable:
		return "a table"
	default:
		return quote(string(value.Data))
	}
}

func (r *reader) syntaxError(err error) *Error {
	fault := &Error{
		Problem: "this is not valid TOML",
		Remedy:  fmt.Sprintf(`write key = value, with words in quotes, lists like [5, "GPIO20"] and comments after # (%v)`, err),
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](err); ok {
		// At the end of the text there may be nothing to point at.
		offset := uint32(len(bytes.TrimRight(r.toml.Data(), " \t\n")))
		if len(syntax.Highlight) > 0 {
			offset = min(offset, r.toml.Range(syntax.Highlight).Offset)
		}
		fault.Line = r.lineAt(offset)
	}
	return fault
}

func at(line int, fault *Error) *Error {
	fault.Line = line
	return fault
}
