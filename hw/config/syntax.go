package config

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

var (
	straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'")
	codeFence      = regexp.MustCompile("(?m)^[ \t]*```\\w*[ \t]*$")
	bareValue      = regexp.MustCompile(`(?m)^([ \t]*[\w.-]+[ \t]*=[ \t]*)(\w[\w %°.+-]*?)([ \t]*(?:#.*)?)$`)
	bareModel      = regexp.MustCompile(`(?m)^([ \t]*\[\w+\.)(\w+:\w+)`)
)

// forgive mends slips that have only one meaning: a Markdown fence pasted with
// an example, a word processor's quotes, and none at all, as in up = GPIO17 or
// double_buffer = True. No setting tells a number from the same one in quotes.
func forgive(text string) string {
	text = bareModel.ReplaceAllString(withoutFences(text), `$1"$2"`)
	return bareValue.ReplaceAllString(text, `$1"$2"$3`)
}

// withoutFences also straightens quotes. Every line stays where it was.
func withoutFences(text string) string {
	return straightQuotes.Replace(codeFence.ReplaceAllString(text, ""))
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

// items takes a single value for a list of one.
func items(value *unstable.Node) []*unstable.Node {
	if value.Kind != unstable.Array {
		return []*unstable.Node{value}
	}
	var nodes []*unstable.Node
	for child := value.Children(); child.Next(); {
		nodes = append(nodes, child.Node())
	}
	return nodes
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
