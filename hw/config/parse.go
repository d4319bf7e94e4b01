package config

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	// Only this level of go-toml gives the line of every key and value.
	"github.com/pelletier/go-toml/v2/unstable"

	"picab/hw/controls"
)

// reader applies one file to the default settings.
type reader struct {
	toml   unstable.Parser
	fields []field
	// byName has each field under its folded name, and tables each folded table.
	byName map[string]field
	tables map[string]bool
	pads   []*Pad
	// line is that of the offset counted.
	line    int
	counted uint32
	// keyLines has the line on which each field was set.
	keyLines map[string]int
	uses     map[wire]use
}

type use struct {
	field string
	line  int
}

// maxPads bounds the work that a file can ask for.
const maxPads = 256

// parse reads a file that names a preset or a layout twice, since those may
// come after the keys that amend them.
func parse(text string) (Settings, *Error) { return parseWith(text, false) }

// parseWith, if lenient, passes over each line that it cannot take.
func parseWith(text string, lenient bool) (Settings, *Error) {
	usual := Default()
	settings, fault := amend(Default(), text, lenient)
	if fault == nil && (settings.GPIO.Preset != usual.GPIO.Preset || settings.Keyboard.Layout != usual.Keyboard.Layout) {
		return amend(defaults(settings.GPIO.Preset, settings.Keyboard.Layout), text, lenient)
	}
	return settings, fault
}

func amend(settings Settings, text string, lenient bool) (Settings, *Error) {
	r := reader{line: 1, byName: map[string]field{}, tables: map[string]bool{}, keyLines: map[string]int{}, uses: map[wire]use{}}
	r.addFields(settings.fields())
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
		if fault != nil && !lenient {
			return Settings{}, fault
		}
	}
	if err := r.toml.Error(); err != nil {
		return Settings{}, r.syntaxError(err)
	}
	r.yieldDefaults()
	for _, pad := range r.pads {
		settings.Pads = append(settings.Pads, *pad)
	}
	return settings, nil
}

func (r *reader) addFields(fields []field) {
	r.fields = append(r.fields, fields...)
	for _, f := range fields {
		r.byName[fold(f.name())] = f
		if f.table != "" {
			r.tables[fold(f.table)] = true
		}
	}
}

var padTable = regexp.MustCompile(`^(gamepad|joystick)\.([0-9a-f]{4}):([0-9a-f]{4})(\.|$)`)

// meetPad adds the keys of the model of pad that a name is under, if it is new.
func (r *reader) meetPad(name string) *Error {
	name = fold(name)
	match := padTable.FindStringSubmatch(name)
	if kind, _, _ := strings.Cut(name, "."); match == nil && (kind == gamepadTable || kind == joystickTable) {
		return &Error{
			Problem: "a " + kind + " needs its USB ID",
			Remedy:  fmt.Sprintf(`write [%s."0079:0006"], with the ID that picab doctor shows`, kind),
		}
	}
	if match == nil || r.tables[strings.TrimSuffix(match[0], ".")] {
		return nil
	}
	if len(r.pads) == maxPads {
		return &Error{Problem: fmt.Sprintf("there are over %d models of pad", maxPads), Remedy: "remove those not in use"}
	}
	model, _ := strconv.ParseUint(match[2]+match[3], 16, 32) // It is eight hexadecimal digits.
	pad := standardPad(controls.PadType{Model: controls.Model(model), Mapped: match[1] == gamepadTable})
	r.pads = append(r.pads, &pad)
	r.addFields(pad.fields())
	return nil
}

func (r *reader) isTable(name string) bool { return r.tables[fold(name)] }

func (r *reader) heading(node *unstable.Node) (string, *Error) {
	table, line := r.dottedKey(node)
	if fault := r.meetPad(table); fault != nil {
		return table, at(line, fault)
	}
	switch {
	case !r.isTable(table):
		return table, at(line, unknownTable(r.fields, table))
	case node.Kind == unstable.ArrayTable:
		return table, &Error{Line: line, Problem: "double brackets make a list of tables", Remedy: "write [" + table + "]"}
	}
	return table, nil
}

func (r *reader) assign(table string, node *unstable.Node) *Error {
	name, line := r.dottedKey(node)
	if table != "" {
		name = table + "." + name
	}
	if fault := r.meetPad(name); fault != nil {
		return at(line, fault)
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

	f, known := r.byName[fold(name)]
	if !known {
		dot := strings.LastIndex(name, ".")
		return at(line, unknownKey(r.fields, name[:max(dot, 0)], name[dot+1:]))
	}
	if first, twice := r.keyLines[f.name()]; twice {
		remedy := fmt.Sprintf("keep this line or line %d", first)
		if f.wires != nil {
			remedy += fmt.Sprintf(", and write several %ss as a list, such as %s", f.wires.kind().noun, f.wires.kind().listExample)
		}
		return &Error{Line: line, Problem: f.name() + " is set twice", Remedy: remedy}
	}
	r.keyLines[f.name()] = line

	if f.wires != nil {
		return r.setWires(f, value, line)
	}
	return setValue(f, value, line)
}

func setValue(f field, value *unstable.Node, line int) *Error {
	ok := f.many || value.Kind != unstable.Array
	texts := each(items(value), func(item *unstable.Node) string {
		text, single := scalar(item)
		ok = ok && single
		return text
	})
	if ok && f.set(texts) {
		return nil
	}
	what := describe(value)
	if f.many && value.Kind == unstable.Array {
		what = "this list"
	}
	return &Error{Line: line, Problem: fmt.Sprintf("%s cannot be %s", f.name(), what), Remedy: f.takes}
}

func (r *reader) setWires(f field, value *unstable.Node, line int) *Error {
	nodes, kind := items(value), f.wires.kind()
	f.wires.clear()
	for _, item := range nodes {
		text, single := scalar(item)
		if !single {
			return at(line, kind.refuse(describe(item)))
		}
		if fold(text) == unwired && len(nodes) == 1 {
			return nil
		}
		line = r.lineAt(item.Raw.Offset)
		w, fault := f.wires.add(text)
		if fault != nil {
			return at(line, fault)
		}
		if first, twice := r.uses[w]; twice {
			return &Error{
				Line: line, Problem: w.name + " is used twice",
				Remedy: fmt.Sprintf("%s has it on line %d, so give %s another %s", first.field, first.line, f.name(), kind.noun),
			}
		}
		r.uses[w] = use{f.name(), line}
	}
	return nil
}

// yieldDefaults takes from the defaults whatever the file put to another use.
func (r *reader) yieldDefaults() {
	for _, f := range r.fields {
		if _, set := r.keyLines[f.name()]; f.wires != nil && !set {
			f.wires.yield(func(w wire) bool { _, used := r.uses[w]; return used })
		}
	}
}
