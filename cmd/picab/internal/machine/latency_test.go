//go:build cgo

package machine

import (
	"log/slog"
	"slices"
	"testing"
	"time"

	"picab/cmd/picab/internal/loop"
	"picab/hw"
	"picab/render/sound"
)

func TestAPressIsSoundedOnItsOwnTick(t *testing.T) {
	const space, millisecond = 44, 2 * sound.SampleRate / 1000
	m, _ := started(t, slog.New(slog.DiscardHandler))
	for m.speaker.State().Device == "" && m.speaker.State().Problem == "" {
		time.Sleep(time.Millisecond)
	}
	// The speaker keeps the old mixer, which leaves this one to the test.
	m.mixer = sound.NewMixer()
	sounds := func(events ...hw.Event) bool {
		m.tick(events)
		m.mixer.SetMusic(sound.Music{})
		samples := make([]int16, 2*millisecond)
		m.mixer.Mix(samples)
		return slices.Max(samples) > 0 || slices.Min(samples) < 0
	}
	if sounds() {
		t.Error("a tick with no press made a sound")
	}
	if !sounds(hw.Event{At: time.Now(), Kind: hw.KeyEvent, Code: space, Value: 1}) {
		t.Error("a press made no sound within 2 ms of its tick")
	}
	if err := m.stop(); err != nil {
		t.Fatal(err)
	}
}

func TestTheLatencyRowSaysWhereItsTimesEnd(t *testing.T) {
	row := latencyReading(loop.Latency{Presses: 40, Mean: 12840 * time.Microsecond, Worst: 21 * time.Millisecond, ToScanOut: true})
	if got, want := row.Label+": "+row.Value, "Press to screen: 12.8 ms mean, 21.0 ms worst, of the last 40"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
