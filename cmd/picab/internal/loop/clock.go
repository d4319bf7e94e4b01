package loop

import (
	"time"

	"golang.org/x/sys/unix"
)

// Clock is this package's only view of time.
type Clock interface {
	// Now is the monotonic time since any fixed moment.
	Now() time.Duration
	// Sleep may wake a millisecond late, and SleepExactly costs more of the
	// processor. Either may return early.
	Sleep(time.Duration)
	SleepExactly(time.Duration)
}

// RealClock returns the machine's monotonic clock.
func RealClock() Clock { return realClock{start: time.Now()} }

type realClock struct{ start time.Time }

func (c realClock) Now() time.Duration  { return time.Since(c.start) }
func (realClock) Sleep(d time.Duration) { time.Sleep(d) }

// SleepExactly goes round Go's timers, which count whole milliseconds.
func (realClock) SleepExactly(d time.Duration) {
	timeout := unix.NsecToTimeval(d.Nanoseconds())
	_, _ = unix.Select(0, nil, nil, nil, &timeout) // A signal only makes it early.
}

// sleepUntil returns the time at which it woke.
func sleepUntil(clock Clock, sleep func(Clock, time.Duration), moment time.Duration) time.Duration {
	now := clock.Now()
	for now < moment {
		sleep(clock, moment-now)
		now = clock.Now()
	}
	return now
}
