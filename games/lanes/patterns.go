package lanes

import (
	"picab/hw"
	"picab/render"
)

// pattern is how an enemy moves on its way down. It never changes the lane or
// the beat that the enemy ends up on.
type pattern uint8

const (
	running pattern = iota
	hopping
	weaving
	switching
	dashing
)

// patternScores has the score at which each pattern arrives.
var patternScores = [...]int{running: 0, hopping: 120, weaving: 300, switching: 550, dashing: 850}

// settleTicks is how long before the strike zone every pattern has ended.
const settleTicks = 36

// choosePattern favours the newest pattern, so that its banner is borne out.
func (r *round) choosePattern(lane int) (p pattern, side int) {
	p = pattern(min(r.random.Below(r.patterns+1), r.patterns-1))
	side = r.random.Below(2)*2 - 1
	if lane+side < 0 || lane+side >= hw.LaneCount {
		side = -side
	}
	return p, side
}

// place is where a runner is, in render.One fixed point.
type place struct {
	// across is in lanes; along is 0 at the fence and One on the beat.
	across, along int
	// height is in pixels.
	height int
}

// A lane change is signalled until changeStart, and a dash creeps until dashStart.
// Both are shares of the time that a pattern has.
const (
	changeStart = render.One * 6 / 10
	dashStart   = render.One * 7 / 10
)

// patternTicks is how long the runner has for its pattern.
func (c *runner) patternTicks() int { return c.beat - reach - settleTicks - c.born }

// phase is how much of its pattern the runner has done.
func (c *runner) phase(tick int) int { return render.Progress(tick-c.born, c.patternTicks()) }

func (c *runner) place(tick int) place {
	const (
		hops      = 3
		hopHeight = 20
		weaves    = 2
		swing     = render.One * 3 / 10
	)
	at := place{across: c.lane * render.One, along: (tick - c.born) * render.One / (c.beat - c.born)}
	phase := c.phase(tick)
	if phase == render.One {
		return at
	}
	switch c.pattern {
	case hopping:
		at.height = render.Arc(phase*hops%render.One, render.One, hopHeight)
	case weaving:
		at.across += c.side * render.Wave(phase*weaves, render.One, swing)
	case switching:
		at.across += c.side * (render.One - render.Progress(phase-changeStart, render.One-changeStart))
		at.height = render.Arc(phase-changeStart, render.One-changeStart, hopHeight/2)
	case dashing:
		settled := c.patternTicks() * render.One / (c.beat - c.born)
		crept := settled / 4 * min(phase, dashStart) / dashStart
		at.along = render.Lerp(crept, settled, render.Progress(phase-dashStart, render.One-dashStart))
	}
	return at
}
