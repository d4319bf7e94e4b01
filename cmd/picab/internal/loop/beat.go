package loop

import "time"

const (
	// offBeat is how far from a refresh a flip may be seen and still count.
	offBeat = time.Millisecond
	// mostNudge bounds what one flip may change, since it may have been seen late.
	mostNudge = 250 * time.Microsecond
	// periodInertia is roughly how many flips the period takes to settle.
	periodInertia = 32
	// The period stays within one part in periodPlay of the mode's.
	periodPlay = 20
)

// beat predicts a display's refreshes from the flips seen so far. A mode's rate
// is only a start: it is rounded to whole hertz.
type beat struct {
	last            time.Duration
	period, nominal time.Duration
}

func newBeat(flip, period time.Duration) beat {
	return beat{last: flip, period: period, nominal: period}
}

// after returns the first refresh to come that is later than a moment.
func (b *beat) after(moment time.Duration) time.Duration {
	return b.last + (max(moment-b.last, 0)/b.period+1)*b.period
}

// observe takes in a flip and reports whether it was on the beat.
func (b *beat) observe(flip time.Duration) bool {
	refreshes := max((flip-b.last+b.period/2)/b.period, 1)
	predicted := b.last + refreshes*b.period
	off := flip - predicted
	// A flip is never seen before it happens, so an early one is believed in full.
	b.last = predicted + min(off, mostNudge)
	b.period += min(max(off, -mostNudge), mostNudge) / refreshes / periodInertia
	b.period = min(max(b.period, b.nominal-b.nominal/periodPlay), b.nominal+b.nominal/periodPlay)
	return off.Abs() <= offBeat
}
