package gems

import (
	"picab/games"
	"picab/games/internal/ui"
	"picab/render"
)

// tossTicks is how long a delivered gem takes to drop into its chest.
const tossTicks = 16

// show is all that moves on the screen but is no part of the rules. It only reads the round.
type show struct {
	round  *round
	art    *artSet
	sounds *soundSet

	clock   int
	effects ui.Effects
	// dust is drawn under the robots.
	dust    render.Particles
	puppets [2]puppet
	hoards  [2]hoard
	focus   point
}

// hoard is the gems in a chest. The last was tossed in from a place, at a tick of the clock.
type hoard struct {
	colors   []side
	from     point
	tossedAt int
}

func newShow(r *round) show {
	s := show{round: r, art: loadArt(), sounds: loadSounds(), focus: r.robots[cycle].at}
	for who := range s.puppets {
		s.puppets[who].who = side(who)
		s.hoards[who] = hoard{colors: make([]side, 0, cap(r.gems)), tossedAt: -games.Second}
	}
	return s
}

func (s *show) animate() {
	const cameraLag = 12
	r := s.round
	s.clock++
	s.effects.Tick()
	s.dust.Tick()
	s.focus = s.focus.plus(r.robots[cycle].at.minus(point{y: tile}).minus(s.focus).times(1, cameraLag))
	for who := range s.puppets {
		b, p := &r.robots[who], &s.puppets[who]
		p.follow(b, !r.over())
		p.carrying = nil
		if b.gem != nil && !r.over() {
			p.carrying = s.art.gems[b.gem.color]
		}
		s.leaveTrail(b, p)
		if s.clock-s.hoards[who].tossedAt == tossTicks {
			x, y := r.island.bases[who].screen()
			s.effects.Emit(x, y-14, sparks(sideRamps[who].Shade(4), 12))
		}
	}
	if r.rival != nil && r.rival.intent == chasing && !r.over() {
		s.puppets[kodu].feel(cross, 2)
	}
}

func sparks(color render.Color, count int) render.Burst {
	return render.Burst{Shape: render.Spark, Color: color, Count: count, Size: 3, Life: 26, Speed: 900}
}

func puffs(count, speed int) render.Burst {
	return render.Burst{Shape: render.Puff, Color: render.Sand.Shade(4), Count: count, Size: 4, Life: 22, Speed: speed, DriftY: -50}
}

func spray(count, speed int) render.Burst {
	return render.Burst{Shape: render.Chip, Color: render.White, Count: count, Size: 3, Life: 24, Speed: speed, DriftY: -2 * speed, Gravity: 42}
}

func ripple(size int) render.Burst {
	return render.Burst{Shape: render.Ripple, Color: render.Teal.Shade(4), Count: 1, Size: size, Life: 34}
}

func (s *show) leaveTrail(b *robot, p *puppet) {
	x, y := b.at.screen()
	switch {
	case b.wading && p.strode:
		s.dust.Emit(x, y, ripple(18))
		s.effects.Emit(x, y-2, spray(3, 200))
	case b.wading && s.clock%40 == 0:
		s.dust.Emit(x, y, ripple(18))
	case p.skidded:
		s.dust.Emit(x, y-1, puffs(5, 260))
	case p.strode:
		puff := puffs(1, 60)
		if b.side == kodu {
			puff.Color, puff.Size = render.Teal.Shade(4), 3
		}
		s.dust.Emit(x+p.trail.x/40, y-2, puff)
	}
	if b.booted > 0 && s.clock%5 == 0 {
		s.dust.Emit(x, y-4-b.height()/pixel, render.Burst{Shape: render.Spark, Color: render.Pink.Shade(4), Count: 1, Size: 3, Life: 30, Speed: 120})
	}
}

func (s *show) react(h happening) {
	x, y := h.at.screen()
	p := &s.puppets[h.who]
	switch h.what {
	case spawned:
		s.effects.Emit(x, y-14, sparks(sideRamps[h.color].Shade(4), 6))
	case grabbed:
		p.squash = -60
		p.feel(glad, 30)
		s.effects.Emit(x, y-8, sparks(sideRamps[h.color].Shade(4), 7))
		if h.color != h.who {
			s.say(h.at, render.Pink.Shade(4), "STOLEN!")
			s.puppets[h.color].feel(cross, games.Second)
		}
	case delivered:
		p.squash, p.cheering = -70, true
		p.feel(glad, 40)
		hoard := &s.hoards[h.who]
		hoard.colors, hoard.from, hoard.tossedAt = append(hoard.colors, h.color), h.at, s.clock
		x, y = s.round.island.bases[h.who].screen()
		s.effects.Points(x+(2*int(h.who)-1)*34, y-24, sideRamps[h.who].Shade(3), "+%d", h.points)
	case tripped:
		p.squash = 110
		p.feel(hurt, stunTicks+15)
		s.effects.Emit(x, y-8, sparks(render.Red.Shade(3), 6))
		if int(h.who) < s.round.people() {
			s.effects.Shake(3)
		}
	case jumped:
		p.squash = -80
		if !s.round.island.wet(h.at) {
			s.dust.Emit(x, y-1, puffs(4, 220))
		}
	case landed:
		p.squash = 90
		s.dust.Emit(x, y-1, puffs(7, 340))
	case splashed:
		p.squash = 50
		s.dust.Emit(x, y, ripple(26))
		s.effects.Emit(x, y-3, spray(12, 330))
	case shoved:
		p.squash = 70
		s.puppets[h.who.other()].feel(hurt, 2*shoveTicks)
		s.effects.Emit(x, y-16, sparks(render.White, 9))
		s.effects.Shake(2)
		s.say(h.at, render.White, "BUMP!")
	case bootsAppeared:
		s.effects.Emit(x, y-8, sparks(render.Pink.Shade(4), 12))
	case bootsTaken:
		p.feel(glad, 40)
		s.effects.Emit(x, y-8, sparks(render.Pink.Shade(4), 12))
		s.say(h.at, render.Pink.Shade(4), "LONG JUMPS!")
	case bootsWornOut:
		s.dust.Emit(x, y-6, puffs(6, 300))
	}
}

// say floats a word over a robot's head, and keeps it on the screen.
func (s *show) say(at point, color render.Color, word string) {
	x, y := at.screen()
	half := render.Bold.Width(word)/2 + 2
	s.effects.Word(min(max(x, half), render.Width-half), max(y-58, hudHeight+22), color, word)
}

// finish sets the faces that the robots keep behind the results.
func (s *show) finish() {
	const forever = 1 << 30
	s.effects.Shout(render.Width/2, render.Height/2-20, render.Red.Shade(3), "TIME!")
	leader, decided := s.round.leader()
	for who := range s.puppets {
		p := &s.puppets[who]
		p.cheering = !decided || side(who) == leader
		p.feel(sad, forever)
		if p.cheering {
			p.mood = glad
			s.effects.Celebrate(s.round.robots[who].at.screen())
		}
	}
}
