package sound

import (
	"fmt"
	"maps"
	"slices"
)

// A Bank holds the effects and tunes of one .snd file. It never changes, so
// any number of goroutines and mixers may share it.
type Bank struct {
	effects map[string]*Effect
	tunes   map[string]*Tune
}

// An Effect is a short sound, made of layers that start together.
type Effect struct {
	layers []layer
	gain   float32
}

type layer struct {
	patch *patch
	notes []note // one for each step
}

// A Tune is a piece of music that repeats.
type Tune struct {
	tempo  float32 // beats a minute
	swing  float32 // percent of a step by which every second step is late
	gain   float32
	tracks []*patch
	order  []*section
}

// A section holds a line of notes for each track of its tune. A line shorter
// than the section repeats, and an empty one is silent.
type section struct {
	lines [maxTracks][]note
	steps int
}

const (
	maxTracks    = 24
	maxLayers    = 8
	stepsPerBeat = 4
	stepsPerBar  = 16
)

// MustBank reads the text of an embedded .snd file. It panics on a mistake, naming the line.
func MustBank(text string) *Bank {
	bank, err := parseBank(text)
	if err != nil {
		panic("sound: " + err.Error())
	}
	return bank
}

// Effect returns the named effect. It panics if there is none.
func (b *Bank) Effect(name string) *Effect { return mustFind(b.effects, "effect", name) }

// Tune returns the named tune. It panics if there is none.
func (b *Bank) Tune(name string) *Tune { return mustFind(b.tunes, "tune", name) }

// Names lists the bank's effects and tunes, in alphabetical order.
func (b *Bank) Names() (effects, tunes []string) { return names(b.effects), names(b.tunes) }

// Seconds is how long the tune plays before it repeats, when not hurried.
func (t *Tune) Seconds() float64 {
	steps := 0
	for _, s := range t.order {
		steps += s.steps
	}
	return float64(steps) * t.stepFrames() / SampleRate
}

func (t *Tune) stepFrames() float64 { return SampleRate * 60 / float64(t.tempo*stepsPerBeat) }

func mustFind[T any](all map[string]*T, kind, name string) *T {
	found, ok := all[name]
	if !ok {
		panic(fmt.Sprintf("sound: no %s %q; the bank has %v", kind, name, names(all)))
	}
	return found
}

func names[T any](all map[string]T) []string { return slices.Sorted(maps.Keys(all)) }
