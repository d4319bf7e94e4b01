package gpio

import (
	"fmt"
	"slices"

	periph "periph.io/x/conn/v3/gpio"

	"picab/hw"
)

// BusyPin is a pin that could not be claimed.
type BusyPin struct {
	Pin int
	// Reason says who holds it, or else what the kernel answered.
	Reason string
}

func (b BusyPin) String() string { return Name(b.Pin) + " " + b.Reason }

// group is the pins of one request. With no pins it has no lines.
type group struct {
	lines lines
	pins  []int
}

// claim takes as many of the pins as it can. One busy pin fails a whole
// request without being named, so they are then tried one by one.
func claim(c chip, dir direction, pins []int) (group, []BusyPin, error) {
	if len(pins) == 0 {
		return group{}, nil, nil
	}
	if all, err := c.request(dir, pins); err == nil {
		return group{all, pins}, nil, nil
	}
	var free []int
	var busy []BusyPin
	for _, pin := range pins {
		one, err := c.request(dir, []int{pin})
		switch {
		case err == nil:
			_ = one.Close()
			free = append(free, pin)
		case c.holder(pin) != "":
			busy = append(busy, BusyPin{pin, "is held by " + c.holder(pin)})
		default:
			busy = append(busy, BusyPin{pin, fmt.Sprintf("cannot be used: %v", err)})
		}
	}
	if len(free) == 0 {
		return group{}, busy, nil
	}
	rest, err := c.request(dir, free)
	if err != nil {
		return group{}, busy, fmt.Errorf("claim the GPIO pins: %w", err)
	}
	return group{rest, free}, busy, nil
}

// closed reads the switches. Each one closes to ground.
func (g group) closed() (pinSet, error) {
	if g.lines == nil {
		return 0, nil
	}
	levels, err := g.lines.Read(0)
	if err != nil {
		return 0, fmt.Errorf("read the GPIO pins: %w", err)
	}
	var closed pinSet
	for i, pin := range g.pins {
		if levels&(1<<i) == 0 {
			closed |= 1 << pin
		}
	}
	return closed, nil
}

// light drives the pins of the lit lamps high and the rest low.
func (g group) light(lamps [hw.LaneCount][]int, lit uint8) error {
	if g.lines == nil {
		return nil
	}
	var levels periph.GPIOValue
	for i, pin := range g.pins {
		for lamp, pins := range lamps {
			if lit&(1<<lamp) != 0 && slices.Contains(pins, pin) {
				levels |= 1 << i
			}
		}
	}
	return g.lines.Out(levels, 0)
}

func (g group) release() {
	if g.lines != nil {
		_ = g.lines.Close()
	}
}
