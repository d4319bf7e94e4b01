//go:build cgo

package machine

import (
	"fmt"

	"picab/cmd/picab/internal/loop"
	"picab/games/service"
)

// latencyReading is the service menu's row for the latest presses.
func latencyReading(l loop.Latency) service.Reading {
	reading := service.Reading{Label: "Press to present", Value: "press a button to measure it"}
	if l.ToScanOut {
		reading.Label = "Press to screen"
	}
	if l.Presses > 0 {
		reading.Value = fmt.Sprintf("%.1f ms mean, %.1f ms worst, of the last %d", l.Mean.Seconds()*1000, l.Worst.Seconds()*1000, l.Presses)
	}
	return reading
}
