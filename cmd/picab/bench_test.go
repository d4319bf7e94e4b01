// The race detector makes the tour thirty times slower. scripts/test.sh runs it without cgo instead.
//go:build !race

package main

import (
	"regexp"
	"testing"

	"picab/cmd/picab/internal/bench"
)

func TestBenchReachesEveryScene(t *testing.T) {
	got := invoke("bench")
	scenes := []string{"attract", "select", "howto", "seats", "countdown", "pause", "results", "initials", "topten", "service", "service-system", "service-power", "wizard", "changes of screen"}
	for _, info := range catalogue {
		for _, mode := range info.Modes {
			name := "play " + info.ID + " " + mode.ID
			scenes = append(scenes, name, name+", busiest")
		}
	}
	for _, scene := range scenes {
		if !regexp.MustCompile(`(?m)^` + scene + ` +[1-9]\d+( +\d+\.\d{3}){6} +\d+ +-?\d+%$`).MatchString(got.stdout) {
			t.Errorf("no row for %s", scene)
		}
	}
	if t.Failed() || got.status != 0 {
		t.Errorf("%+v", got)
	}
}

// BenchmarkTour is picab bench, for a profile.
func BenchmarkTour(b *testing.B) {
	for b.Loop() {
		bench.Run(catalogue)
	}
}
