//go:build cgo

package sdlio

import (
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"picab/render/sound"
)

// tape is a device that keeps all that it is given, and takes a period when one is due.
type tape struct {
	frames int
	began  time.Time

	mu      sync.Mutex
	samples []int16
	ranDry  bool
}

func (d *tape) name() string { return "tape" }
func (d *tape) period() int  { return d.frames }
func (d *tape) close()       {}

func (d *tape) taken() int {
	return int(time.Since(d.began)*testRate/time.Second) / d.frames * d.frames
}

func (d *tape) queued() (int, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	waiting := len(d.samples)/channels - d.taken()
	d.ranDry = d.ranDry || waiting < 0
	return waiting, nil
}

func (d *tape) queue(stereo []int16) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.samples = append(d.samples, stereo...)
	return nil
}

func TestACueWaitsBehindAtMost25Milliseconds(t *testing.T) {
	const most = 25 * testRate / 1000
	// An effect rises from silence, so its first frames round to zero.
	const attack = 4
	beep := sound.MustBank("snd 1\neffect beep\n  pulse step=55 : A5\n").Effect("beep")
	for _, period := range []int{256, periodFrames, 940, 1024} {
		for wait := 100 * time.Millisecond; wait < 125*time.Millisecond; wait += 700 * time.Microsecond {
			synctest.Test(t, func(t *testing.T) {
				mixer, device := sound.NewMixer(), &tape{frames: period, began: time.Now()}
				s := &Speaker{
					source: mixer, log: slog.New(slog.DiscardHandler),
					open: func(string) (output, error) { return device, nil }, cards: func() []string { return nil },
				}
				s.start("")
				time.Sleep(wait)
				played := device.taken()
				mixer.Play(sound.Cue{Effect: beep})
				time.Sleep(100 * time.Millisecond)
				s.Close()
				first := slices.IndexFunc(device.samples, func(sample int16) bool { return sample != 0 }) / channels
				if ahead := first - played; ahead < 0 || ahead > most+attack || device.ranDry {
					t.Errorf("period %d, cue at %v: %d frames were ahead of it, want at most %d; ran dry: %v", period, wait, ahead, most, device.ranDry)
				}
			})
		}
	}
}
