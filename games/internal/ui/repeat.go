package ui

import "picab/hw"

const (
	repeatDelay  = 20
	repeatPeriod = 5
)

// Repeater makes a held arrow step through a menu. The zero value is ready.
type Repeater struct {
	arrows hw.Buttons
	held   int
}

// Pressed returns the buttons pressed this tick, with the repeats of a held arrow. Call it once a tick.
func (r *Repeater) Pressed(controls hw.Controls) hw.Buttons {
	if fresh := controls.Pressed & hw.Arrows; fresh != 0 {
		*r = Repeater{arrows: fresh}
	}
	r.arrows &= controls.Held
	if r.arrows == 0 {
		return controls.Pressed
	}
	r.held++
	if r.held > repeatDelay && r.held%repeatPeriod == 0 {
		return controls.Pressed | r.arrows
	}
	return controls.Pressed
}

// Step returns -1 if the set has the first button, 1 if it has the second, and 0 for both or neither.
func Step(set hw.Buttons, less, more hw.Button) int {
	step := 0
	if set.Has(less) {
		step--
	}
	if set.Has(more) {
		step++
	}
	return step
}

// Wrap returns an index moved by a step round a list of the given length.
func Wrap(index, step, length int) int { return ((index+step)%length + length) % length }
