package gpio

import (
	"slices"

	"picab/hw/internal/header"
)

// PinCount is the number of GPIOs on the header. Their BCM numbers start at 0.
const PinCount = len(header.Positions)

// AtPosition returns the BCM number of a position on the 40-pin header, and
// false if there is no GPIO there.
func AtPosition(position int) (int, bool) {
	pin := slices.Index(header.Positions[:], position)
	return pin, pin >= 0
}

// Position returns where a BCM number is on the 40-pin header.
func Position(pin int) int { return header.Positions[pin] }

// Name gives both numbers of a pin, since builders often take one for the other.
func Name(pin int) string { return header.Name(pin) }
