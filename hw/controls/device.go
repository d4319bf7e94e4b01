package controls

import (
	"slices"

	"picab/hw"
)

const (
	// A stick presses at half its travel and lets go at a third, so that one
	// which trembles at either point counts once.
	axisPress   = 16384
	axisRelease = 10923
	// trustTicks is how long a raw axis that started off centre must rest at
	// its centre to prove that it is a stick. A trigger only passes through.
	trustTicks = 30
)

// nobody is the player of a press that went nowhere, and of an unseated set.
const nobody = -1

// device is the panel, the keyboard, or one pad or joystick.
type device struct {
	unit    int32
	padType PadType
	look    hw.Device
	sources []source
	sets    [2]controlSet
	// everPressed has the buttons that have been seen to work.
	everPressed hw.Buttons
	// seen follows a pad's controls, bound or not, for a later change of bindings.
	seen watchedPad
}

// controlSet is what one person plays with.
type controlSet struct {
	device *device
	bound  hw.Buttons
	seat   int
}

// source is one binding on one device.
type source struct {
	Binding
	label string
	set   *controlSet
	down  bool
	// player is who holds the button while the source is down.
	player int
	axis   rawAxis
}

func newDevice(bindings []Binding, look hw.Device, kinds ...hw.EventKind) *device {
	d := &device{look: look}
	for i := range d.sets {
		d.sets[i] = controlSet{device: d, seat: nobody}
	}
	for _, b := range bindings {
		if !slices.Contains(kinds, b.Kind) {
			continue
		}
		set := &d.sets[0]
		if b.Second {
			set = &d.sets[1]
		}
		set.bound |= hw.Set(b.Button)
		d.sources = append(d.sources, source{Binding: b, label: b.label(), set: set, player: nobody})
	}
	return d
}

// mute makes what is held count for nothing until it is pressed again.
func (d *device) mute() {
	for i := range d.sources {
		d.sources[i].player = nobody
	}
}

// setCount counts the sets that a person could play with.
func (d *device) setCount() int {
	count := 0
	for i := range d.sets {
		if d.sets[i].bound&^cabinetButtons != 0 {
			count++
		}
	}
	return count
}

// echoes reports whether s only repeats a direction that its stick already
// holds, as on encoders that send a hat and axes for one movement.
func (s *source) echoes() bool {
	if s.Kind == hw.PinEvent || s.Kind == hw.KeyEvent {
		return false
	}
	for i := range s.set.device.sources {
		if other := &s.set.device.sources[i]; other != s && other.down && other.set == s.set && other.Button == s.Button {
			return true
		}
	}
	return false
}

// closedBy reports whether an event's value leaves the source down.
func (s *source) closedBy(value int32) bool {
	switch s.Kind {
	case hw.JoyHatEvent:
		return value&s.Direction != 0
	case hw.JoyAxisEvent:
		s.axis.move(value)
		return s.axis.trusted && s.pushedBy(value)
	case hw.PadAxisEvent:
		return s.pushedBy(value)
	default:
		return value != 0
	}
}

func (s *source) pushedBy(value int32) bool {
	if s.down {
		return value*s.Direction > axisRelease
	}
	return value*s.Direction >= axisPress
}

// rawAxis keeps a trigger, a pedal or an unconnected input from passing for a
// stick that is held for ever. SDL's first event for an axis gives its rest.
type rawAxis struct {
	seen, centred, trusted bool
	centredTicks           int
}

func (a *rawAxis) move(value int32) {
	a.centred = -axisRelease <= value && value <= axisRelease
	if !a.seen {
		a.seen, a.trusted = true, a.centred
	}
	if !a.centred {
		a.centredTicks = 0
	}
}

func (a *rawAxis) tick() {
	if a.centred && !a.trusted {
		a.centredTicks++
		a.trusted = a.centredTicks >= trustTicks
	}
}
