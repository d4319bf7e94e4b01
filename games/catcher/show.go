package catcher

import (
	"picab/games/catcher/internal/lang"
	"picab/games/catcher/internal/round"
	"picab/games/internal/ui"
	"picab/render"
	"picab/render/sound"
)

// show is what moves on the screen without being part of the rules.
type show struct {
	ui.Effects
	// scroll is how many pixels of the program are above its panel.
	scroll int
	// These are the ticks on which each thing last happened.
	editedAt, deniedAt, landedAt int
	landing                      round.Beat
	// walkerX is where the catcher is on the map of levels.
	walkerX int
}

const (
	reactionTicks = 36
	// tumbleTicks is how long a thing takes from the height of the basket to the ground.
	tumbleTicks = 14
	// medalTicks is the time between one star of a score and the next.
	medalTicks = 20
)

func (s *show) sparkle(line int) {
	s.Emit(listLeft+70, s.rowTop(line)+rowHeight/2, render.Burst{Shape: render.Spark, Color: render.White, Count: 7, Size: 4, Life: 22, Speed: 900})
}

func (s *show) crumble(row int, line lang.Line) {
	for x := 20; x < 100; x += 25 {
		s.Emit(listLeft+x, s.rowTop(row)+rowHeight/2, render.Burst{
			Shape: render.Chip, Color: wordRamp(line.Word).Shade(3), Count: 5, Size: 5, Life: 26, Speed: 500, DriftX: 300, Gravity: 30,
		})
	}
}

func panOf(column int) int { return (column - round.StartColumn) * 25 }

// acted answers the start of a beat.
func (g *game) acted(beat round.Beat) {
	r, effect := g.run.round, sounds().beat
	switch {
	case bumped(beat):
		effect = sounds().bump
		g.show.Word(columnX(beat.To), rimY-24, render.White, "bonk!")
	case beat.From != beat.To:
		effect = sounds().hop
		g.show.Emit(columnX(beat.From), groundY-2, render.Burst{Shape: render.Puff, Color: render.Sand.Shade(4), Count: 4, Size: 4, Life: 18, Speed: 260})
	}
	g.out.Cue(sound.Cue{Effect: effect, Pan: panOf(beat.To)})
	if index := len(r.Played) - 1; round.IsCued(index) {
		switch r.Waves[index/round.BeatsPerWave][beat.From] {
		case round.Good:
			g.out.Play(sounds().cheer)
		case round.Bad:
			g.out.Play(sounds().boo)
		}
	}
}

// landed answers the end of a beat.
func (g *game) landed(beat round.Beat) {
	if beat.Landed == (round.Wave{}) {
		return
	}
	s, x := &g.show, columnX(beat.To)
	s.landing, s.landedAt = beat, g.tick
	switch {
	case beat.Caught() == round.Good:
		g.out.Cue(sound.Cue{Effect: sounds().catch, Pitch: scale[min(g.run.round.Streak, len(scale))-1], Pan: panOf(beat.To)})
		s.Emit(x, rimY-4, render.Burst{Shape: render.Spark, Color: render.Gold.Shade(4), Count: 8, Size: 5, Life: 26, Speed: 800, DriftY: -200})
		if !g.run.round.Over {
			s.Points(x, rimY-34, render.Gold.Shade(3), "+%d", beat.Points)
		}
	case beat.Caught() == round.Bad:
		g.out.Cue(sound.Cue{Effect: sounds().ouch, Pan: panOf(beat.To)})
		s.Emit(x, rimY-4, render.Burst{Shape: render.Chip, Color: render.Blue.Shade(1), Count: 12, Size: 5, Life: 30, Speed: 800, DriftY: -300, Gravity: 30})
		s.Shake(3)
		if !g.run.round.Over {
			s.Points(x, rimY-34, render.Red.Shade(3), "%d", beat.Points)
		}
	case beat.Missed():
		g.out.Cue(sound.Cue{Effect: sounds().miss, Pan: panOf(beat.Landed.GoodColumn())})
	}
}

func (g *game) animate() {
	s := &g.show
	s.Tick()
	s.scroll = approach(s.scroll, g.wantedScroll())
	if g.screen == inLevels && g.age > 0 {
		s.walkerX = approach(s.walkerX, stopX(g.choice))
	} else {
		s.walkerX = stopX(g.level.Index())
	}
	if g.tick-s.landedAt == tumbleTicks {
		for column, kind := range s.landing.Landed {
			if kind != round.Nothing && column != s.landing.To {
				s.Emit(columnX(column), groundY-6, render.Burst{Shape: render.Puff, Color: render.Sand.Shade(3), Count: 6, Size: 6, Life: 20, Speed: 380})
			}
		}
	}
	if g.screen == scoring && !g.over && g.age%medalTicks == 0 {
		g.celebrate(g.age/medalTicks - 1)
	}
}

// celebrate marks the arrival of a star, counted from 0, and keeps confetti coming for a Perfect.
func (g *game) celebrate(star int) {
	const confettiBursts = 7
	if star >= 0 && star < g.run.round.Stars() {
		g.out.Cue(sound.Cue{Effect: sounds().star, Pitch: [...]int{0, 4, 7}[star]})
		g.show.Emit(medalX(star), medalY, render.Burst{Shape: render.Spark, Color: render.White, Count: 8, Size: 5, Life: 24, Speed: 900})
	}
	if g.run.round.Perfect() && star < confettiBursts && star%2 == 0 {
		g.show.Celebrate(columnX(star%4*2), rimY)
	}
}

// approach moves a third of the way, and arrives.
func approach(at, goal int) int {
	if step := (goal - at) / 3; step != 0 {
		return at + step
	}
	return goal
}

// wobble shakes the chosen thing when a press is refused.
func (g *game) wobble() int {
	const ticks = 12
	if since := g.tick - g.show.deniedAt; g.show.deniedAt > 0 && since < ticks {
		return render.Wave(since+1, ticks/2, 3)
	}
	return 0
}
