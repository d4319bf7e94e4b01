package controls

import (
	"slices"

	"picab/hw"
)

// Change is a source closing or opening.
type Change struct {
	Source Source
	// Unit tells identical pads apart, for as long as they stay plugged in.
	Unit   int32
	Closed bool
}

// Watcher turns raw events into changes of sources, bound or not, for the
// wizard and the switch test. It judges axes as a Mapper does. Its zero value
// is ready, and it allocates only for a pad or a source that is new to it.
type Watcher struct {
	pads    map[int32]*watchedPad
	builtIn watchedPad
}

type watchedPad struct {
	model   Model
	sources []source
}

// Feed appends the changes that an event makes. A pad that is unplugged opens
// all of its sources, and its late events are ignored.
func (w *Watcher) Feed(e hw.Event, changes []Change) []Change {
	pad := w.pads[e.Unit]
	switch {
	case e.Kind == hw.PinEvent, e.Kind == hw.KeyEvent:
		return w.builtIn.feed(e, changes)
	case e.Kind == hw.PlugEvent && pad == nil:
		if w.pads == nil {
			w.pads = map[int32]*watchedPad{}
		}
		w.pads[e.Unit] = &watchedPad{model: Model(e.Code)}
	case e.Kind == hw.TextEvent, e.Kind == hw.PlugEvent, pad == nil:
	case e.Kind == hw.UnplugEvent:
		for _, s := range pad.sources {
			if s.down {
				changes = append(changes, Change{Source: s.Source, Unit: e.Unit})
			}
		}
		delete(w.pads, e.Unit)
	default:
		return pad.feed(e, changes)
	}
	return changes
}

// Tick passes a sixtieth of a second, in which an axis may earn trust.
func (w *Watcher) Tick() {
	for _, pad := range w.pads {
		pad.tick()
	}
}

func (p *watchedPad) tick() {
	for i := range p.sources {
		p.sources[i].axis.tick()
	}
}

func (p *watchedPad) feed(e hw.Event, changes []Change) []Change {
	answers := func(s source) bool { return s.Kind == e.Kind && s.Code == e.Code }
	if !slices.ContainsFunc(p.sources, answers) {
		for _, direction := range directionsOf(e.Kind) {
			p.sources = append(p.sources, source{Binding: Binding{Source: Source{e.Kind, p.model, e.Code, direction}}})
		}
	}
	for i := range p.sources {
		if s := &p.sources[i]; answers(*s) {
			if down := s.closedBy(e.Value); down != s.down {
				s.down = down
				changes = append(changes, Change{Source: s.Source, Unit: e.Unit, Closed: down})
			}
		}
	}
	return changes
}

func directionsOf(kind hw.EventKind) []int32 {
	switch kind {
	case hw.PadAxisEvent, hw.JoyAxisEvent:
		return []int32{-1, 1}
	case hw.JoyHatEvent:
		return []int32{hatUp, hatRight, hatDown, hatLeft}
	}
	return []int32{0}
}
