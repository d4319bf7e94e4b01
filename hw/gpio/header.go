package gpio

import (
	"fmt"
	"slices"
)

// PinCount is the number of GPIOs on the header. Their BCM numbers start at 0.
const PinCount = 28

// headerPositions is indexed by BCM number.
var headerPositions = [PinCount]int{
	27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33, 8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13,
}

// AtPosition returns the BCM number of a position on the 40-pin header, and
// false if there is no GPIO there.
func AtPosition(position int) (int, bool) {
	pin := slices.Index(headerPositions[:], position)
	return pin, pin >= 0
}

// Name gives both numbers of a pin, since builders often take one for the other.
func Name(pin int) string {
	if pin < 0 || pin >= PinCount {
		return fmt.Sprintf("GPIO%d", pin)
	}
	return fmt.Sprintf("GPIO%d (pin %d)", pin, headerPositions[pin])
}
