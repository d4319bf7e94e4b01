package gametest

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"picab/games"
	"picab/render"
	"picab/render/alloctest"
)

// Frames returns a function that plays and draws one tick, as the cabinet does.
func Frames(game games.Game, player games.Player) func() {
	c := render.NewScreen()
	out := games.Output{Events: make([]games.Event, 0, 32), Sounds: slices.Grow(games.Output{}.Sounds, 32)}
	return func() {
		out.Reset()
		game.Tick(player.Next(), &out)
		game.Draw(c, games.Look{})
	}
}

// NoAllocation fails if any of the next frames allocates.
func NoAllocation(t *testing.T, frames int, frame func()) {
	t.Helper()
	render.PrepareFonts()
	frame() // The first may make art.
	allocations := alloctest.Count(func() {
		for range frames {
			frame()
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations in %d frames, want none", allocations, frames)
	}
}

// BenchmarkFrames times frames back to back and reports the median and the
// 99th percentile. It takes a fresh scene, off the clock, after each stretch of the given length.
func BenchmarkFrames(b *testing.B, stretch int, scene func() (frame func())) {
	b.Helper()
	b.ReportAllocs()
	render.PrepareFonts()
	times := make([]time.Duration, b.N)
	var frame func()
	b.ResetTimer()
	for i := range times {
		if i%stretch == 0 {
			b.StopTimer()
			frame = scene()
			runtime.GC()
			b.StartTimer()
		}
		began := time.Now()
		frame()
		times[i] = time.Since(began)
	}
	b.StopTimer()
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}
