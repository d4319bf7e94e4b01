package loop

import (
	"log/slog"
	"time"

	"picab/games"
)

const (
	// tickSlack lets a tick run this much early. Without it a display near
	// 60 Hz would skip and double ticks by turns whenever the two line up.
	tickSlack = time.Second / games.Second / 4

	// flipPatience is how many refreshes a flip is waited for.
	flipPatience = 3

	// A frame that misses, or flips off the beat, adds troubleWeight to the
	// trouble, and any other takes one off. So mostTrouble is reached after
	// twenty bad frames in a row, or in time if over a tenth are bad.
	troubleWeight = 9
	mostTrouble   = 20 * troubleWeight

	// The plain pacer then takes over, for twice as long each time.
	firstRest   = 5 * time.Second
	longestRest = 10 * time.Minute
)

// Display is what a LatePacer needs to know of the screen.
type Display interface {
	// RefreshRate is in whole hertz, or 0 if flips cannot be waited for.
	RefreshRate() int
	// AwaitFlip waits until the frame last presented is being scanned out, and
	// reports false if that was not seen within the limit.
	AwaitFlip(limit time.Duration) bool
}

// LatePacer starts each frame as late as it safely can before the refresh that
// will show it, so that its input is fresh. It keeps game time as a Pacer does,
// and is one wherever the display has no steady beat or the frames do not fit.
type LatePacer struct {
	pacer   *Pacer
	clock   Clock
	display Display
	log     *slog.Logger

	rate      int
	announced bool
	// locked is set while beat is known.
	locked bool
	beat   beat
	lead   lead
	// The frame under way was to start at began, for the refresh at target.
	began, target time.Duration

	trouble           int
	rest              time.Duration
	restEnd, lockedAt time.Duration
}

// NewLatePacer returns a pacer whose first tick is due at once.
func NewLatePacer(clock Clock, display Display, log *slog.Logger) *LatePacer {
	return &LatePacer{pacer: NewPacer(clock), clock: clock, display: display, log: log}
}

// Wait sleeps until a frame should start and returns how many ticks it is to
// run, at least one. Input should be read straight after it.
func (p *LatePacer) Wait() int {
	if !p.locked {
		return p.pacer.Wait()
	}
	now := p.clock.Now()
	// A refresh that has no tick to show is sat out.
	p.target = p.beat.after(max(now, p.pacer.due()-tickSlack))
	p.began = max(now, p.target-min(p.lead.length(), p.beat.period))
	sleepUntil(p.clock, Clock.SleepExactly, p.began)
	return p.pacer.take(p.target)
}

// Presented must follow each frame's Present at once. It reports whether it
// waited for that frame's scan-out to begin.
func (p *LatePacer) Presented() bool {
	if rate := p.display.RefreshRate(); rate != p.rate {
		p.rate, p.locked, p.rest, p.restEnd = rate, false, 0, 0
	}
	submitted := p.clock.Now()
	if p.rate <= 0 || submitted < p.restEnd {
		return false
	}
	period := time.Second / time.Duration(p.rate)
	if !p.display.AwaitFlip(flipPatience * period) {
		// The frame that sets a mode has no flip, so one is forgiven.
		p.locked = false
		p.addTrouble(mostTrouble/2, "flips are not reported in time")
		return false
	}
	flip := p.clock.Now()
	if !p.announced {
		p.announced = true
		p.log.Info("following the display's flips", "hertz", p.rate)
	}
	if p.locked {
		p.learn(submitted, flip)
	} else {
		p.locked, p.lockedAt, p.beat, p.lead = true, flip, newBeat(flip, period), newLead(period)
	}
	return true
}

func (p *LatePacer) learn(submitted, flip time.Duration) {
	missed := flip > p.target+p.beat.period/2
	hadWholeRefresh := p.lead.length() >= p.beat.period
	onBeat := p.beat.observe(flip)
	p.lead.observe(min(submitted-p.began, p.beat.period), missed)
	switch {
	case !onBeat:
		p.addTrouble(troubleWeight, "the display has no steady refresh")
	case missed && hadWholeRefresh:
		// There is no backing off further, so this counts for more.
		p.addTrouble(2*troubleWeight, "frames take too long")
	case missed:
		p.addTrouble(troubleWeight, "frames take too long")
	default:
		p.trouble = max(p.trouble-1, 0)
	}
}

// addTrouble logs only the first rest of a series, so that a display which
// never suits does not fill the log.
func (p *LatePacer) addTrouble(amount int, why string) {
	if p.trouble += amount; p.trouble < mostTrouble {
		return
	}
	now := p.clock.Now()
	if p.locked && now-p.lockedAt > longestRest {
		p.rest = 0
	}
	if p.rest == 0 {
		p.log.Info("late input is resting", "why", why)
	}
	p.rest = min(max(2*p.rest, firstRest), longestRest)
	p.locked, p.trouble, p.restEnd = false, 0, now+p.rest
}
