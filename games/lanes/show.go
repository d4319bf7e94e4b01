package lanes

import (
	"picab/games"
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
)

// show is everything that moves on screen and has no say in the rules.
type show struct {
	art    *artSet
	sounds *soundSet
	// effects lie under the runners, so that they never hide the next one; overlay is on top.
	effects, overlay ui.Effects
	// clock keeps running after the round has stopped.
	clock int
	// lead is how many ticks ahead runners are drawn, for a display that lags.
	lead      int
	allLives  int
	cat       cat
	thrownAt  [hw.LaneCount]int
	leavers   [8]leaver
	nextLeave int
	// shownScore rolls up to the score.
	shownScore int
	// focus drifts to where the next swat will be, in render.One fixed point.
	focus int
	// coached has the serial of the runner of each kind that carries a hint, or 0 for the next to enter.
	coached [3]int
}

type mood uint8

const (
	calm mood = iota
	throwing
	pleased
	hurt
)

type cat struct {
	x, lane int
	mood    mood
	since   int
}

// leaver is a runner that the rules are done with: it scampers off, or is knocked flying.
type leaver struct {
	runner runner
	// from is the round's tick when it left, and since is the show's.
	from, since int
	knocked     bool
}

const (
	leaveTicks = 34
	focusSlack = 44
	// longAgo keeps an animation that has never run from showing at the start.
	longAgo = -1000
)

func newShow(start games.Start, lives int) show {
	s := show{
		art: loadArt(), sounds: loadSounds(), lead: start.TimingOffset, allLives: lives,
		cat: cat{x: render.Width / 2, lane: -1}, focus: render.Width / 2 * render.One,
	}
	for lane := range s.thrownAt {
		s.thrownAt[lane] = longAgo
	}
	for i := range s.leavers {
		s.leavers[i].since = longAgo
	}
	return s
}

func (s *show) animate(r *round) {
	s.clock++
	s.effects.Tick()
	s.overlay.Tick()
	s.shownScore += (r.score - s.shownScore + 3) / 4
	s.cat.slide()
	s.focus += (s.nextAction(r)*render.One - s.focus) / 14
	moodTicks := [...]int{throwing: 12, pleased: 30, hurt: 40}
	if s.clock-s.cat.since > moodTicks[s.cat.mood] && !r.over() {
		s.cat.mood = calm
	}
}

// nextAction returns an x that keeps the next runner in a preview, as near to the cat as it can be.
func (s *show) nextAction(r *round) int {
	var next *runner
	for i := range r.runners {
		if c := &r.runners[i]; c.alive && (next == nil || c.beat < next.beat) {
			next = c
		}
	}
	if next == nil {
		return s.cat.x
	}
	return padX(next.lane) + min(max(s.cat.x-padX(next.lane), -focusSlack), focusSlack)
}

// slide takes the cat most of the way to its lane, so that it is there on the tick of a press.
func (c *cat) slide() {
	if c.lane >= 0 {
		c.x = padX(c.lane) + (c.x-padX(c.lane))/3
	}
}

func (s *show) feel(m mood) { s.cat.mood, s.cat.since = m, s.clock }

func (s *show) lamps() (lit uint8) {
	for lane, thrown := range s.thrownAt {
		if s.clock-thrown < 2*cubeTicks {
			lit |= 1 << lane
		}
	}
	return lit
}

func (s *show) throw(lane int) {
	if lane != s.cat.lane {
		s.effects.Emit(s.cat.x, catY-4, render.Burst{Shape: render.Puff, Color: render.Sand.Shade(3), Count: 4, Size: 5, Life: 16, Speed: 300})
	}
	s.thrownAt[lane], s.cat.lane = s.clock, lane
	s.cat.slide()
	s.feel(throwing)
	s.effects.Emit(padX(lane), padY, render.Burst{Shape: render.Ripple, Color: ui.LaneRamps[lane].Shade(4), Count: 1, Size: 40, Life: 14})
}

// coachNext passes the hint on from a runner that got away, to the next of its kind.
func (s *show) coachNext(r *round, gone *runner) {
	next := 0
	for i := range r.runners {
		if c := &r.runners[i]; c.alive && c.kind == gone.kind && c.serial > gone.serial && (next == 0 || c.serial < next) {
			next = c.serial
		}
	}
	s.coached[gone.kind] = next
}

func (s *show) enter(c *runner, tick int) {
	if s.coached[c.kind] == 0 {
		s.coached[c.kind] = c.serial
	}
	if c.kind == pickup {
		x, y := c.place(tick + s.lead).screen()
		s.effects.Emit(x, y-10, render.Burst{Shape: render.Spark, Color: render.Gold.Shade(4), Count: 8, Size: 4, Life: 24, Speed: 500})
	}
}

func (s *show) swat(c *runner, tick, timing int) {
	x := padX(c.lane)
	s.remove(c, tick, true)
	s.effects.Emit(x, padY-12, render.Burst{Shape: render.Chip, Color: ui.LaneRamps[c.lane].Shade(3), Count: 8, Size: 4, Life: 24, Speed: 1000, Gravity: 30})
	s.effects.Points(x, padY-50, render.White, "+%d", swatPoints)
	switch {
	case timing < -perfectTicks:
		s.effects.Word(x, padY-31, render.Blue.Shade(4), "EARLY")
	case timing > perfectTicks:
		s.effects.Word(x, padY-31, render.Pink.Shade(4), "LATE")
	default:
		s.effects.Word(x, padY-31, render.Gold.Shade(3), "PERFECT")
		s.effects.Emit(x, padY-12, render.Burst{Shape: render.Spark, Color: render.Gold.Shade(4), Count: 7, Size: 6, Life: 26, Speed: 1100})
	}
}

func (s *show) collect(c *runner) {
	x := padX(c.lane)
	s.feel(pleased)
	s.effects.Points(x, padY-50, render.Gold.Shade(2), "+%d", pickupPoints)
	s.effects.Word(x, padY-31, render.Gold.Shade(4), "YUM!")
	s.effects.Emit(x, padY-12, render.Burst{Shape: render.Spark, Color: render.Gold.Shade(3), Count: 14, Size: 6, Life: 36, Speed: 1300})
}

func (s *show) sting(c *runner, tick, lives int) {
	s.remove(c, tick, true)
	s.effects.Emit(padX(c.lane), padY-12, render.Burst{Shape: render.Puff, Color: render.Red.Shade(2), Count: 12, Size: 8, Life: 26, Speed: 900})
	s.loseLife(c, lives, "NOT RED!")
}

func (s *show) escape(c *runner, lives int) { s.loseLife(c, lives, "MISSED!") }

func (s *show) loseLife(c *runner, lives int, why string) {
	s.feel(hurt)
	s.effects.Shake(5)
	s.effects.Word(padX(c.lane), padY-31, render.Red.Shade(4), why)
	x, y := s.heartAt(lives)
	s.overlay.Emit(x, y, render.Burst{Shape: render.Chip, Color: render.Pink.Shade(3), Count: 12, Size: 5, Life: 40, Speed: 700, Gravity: 30})
}

func (s *show) dodge(c *runner) {
	s.overlay.Points(padX(c.lane)-30, padY+38, render.Green.Shade(3), "+%d", dodgePoints)
}

func (s *show) leave(c *runner, tick int) { s.remove(c, tick, false) }

func (s *show) remove(c *runner, tick int, knocked bool) {
	s.leavers[s.nextLeave] = leaver{runner: *c, from: tick, since: s.clock, knocked: knocked}
	s.nextLeave = (s.nextLeave + 1) % len(s.leavers)
}

func (s *show) announce(p pattern) {
	text := [...][2]string{
		hopping:   {"FROGS HOP!", "They land before the pad"},
		weaving:   {"DUCKS WEAVE!", "They keep to their lane"},
		switching: {"RACCOONS SWITCH!", "Follow the arrow"},
		dashing:   {"RABBITS DASH!", "Slow, then very fast"},
	}[p]
	s.overlay.Announce(4, render.Purple, text[0], text[1])
}
