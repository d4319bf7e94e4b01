// Package header knows where each GPIO is on a Raspberry Pi's 40-pin header.
package header

import "fmt"

// Positions is indexed by BCM number.
var Positions = [...]int{
	27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33, 8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13,
}

// Name gives a pin's BCM number and its position.
func Name(pin int) string {
	if pin < 0 || pin >= len(Positions) {
		return fmt.Sprintf("GPIO%d", pin)
	}
	return fmt.Sprintf("GPIO%d (pin %d)", pin, Positions[pin])
}
