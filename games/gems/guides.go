package gems

import (
	"picab/games"
	"picab/games/internal/ui"
	"picab/render"
)

const (
	// A player is told in words what to do until this many gems are home.
	lessons = 2
	// nameTicks is how long each robot wears its name.
	nameTicks = 3 * games.Second
)

// drawGuides shows each person where to go, and what the computer means to do.
func (s *show) drawGuides(c *render.Canvas) {
	r := s.round
	for who := range r.people() {
		b := &r.robots[who]
		if goal, ok := s.goalOf(b); ok {
			s.drawPointers(c, b, goal)
		}
	}
	if r.tick >= nameTicks {
		if r.rival != nil {
			s.drawIntent(c, r.rival)
		}
		return
	}
	labels := [...]string{cycle: "YOU", kodu: screenNames[kodu]}
	if r.rival == nil {
		labels = [...]string{cycle: "PLAYER 1", kodu: "PLAYER 2"}
	}
	for who, label := range labels {
		x, y := r.robots[who].at.screen()
		drawTag(c, x+(1-2*who)*8, y+9, sideRamps[who], label)
	}
}

// goalOf returns home for a carrier, and otherwise the nearest gem to be had.
func (s *show) goalOf(b *robot) (goal point, ok bool) {
	r := s.round
	if b.gem != nil {
		return r.island.bases[b.side], true
	}
	for i := range r.gems {
		if g := &r.gems[i]; r.isFor(b.side, g) && (!ok || g.at.minus(b.at).length() < goal.minus(b.at).length()) {
			goal, ok = g.at, true
		}
	}
	return goal, ok
}

// drawPointers puts an arrow over the goal, and a needle beside the robot that points to it.
func (s *show) drawPointers(c *render.Canvas, b *robot, goal point) {
	tint := render.Pose{Tint: s.art.tints[b.side]}
	way := goal.minus(b.at)
	if way.length() < 2*tile || b.stunned > 0 {
		return
	}
	x, y := goal.screen()
	label, top, bottom := "GRAB IT!", y-23, y+7
	if b.gem != nil {
		label, top, bottom = "BRING IT HERE!", y-30, y+14
	}
	c.Posed(s.art.pointer, x, top-render.Arc(s.clock%30, 30, 5), tint)
	if way.length() < 4*tile {
		return
	}
	if b.deliveries < lessons {
		drawTag(c, x+(1-2*int(b.side))*16, bottom, sideRamps[b.side], label)
	}
	needle := 0
	for i := range s.art.needles {
		if way.dot(point{x: pixel}.turned(45*i)) > way.dot(point{x: pixel}.turned(45*needle)) {
			needle = i
		}
	}
	offset := way.withLength(30 + render.Wave(s.clock, 30, 2))
	x, y = b.at.screen()
	if offset.y < 0 && b.gem != nil {
		offset.y += offset.y / 3 // Clear of the gem overhead.
	}
	c.Posed(s.art.needles[needle], x+offset.x, y-17-b.height()/pixel+offset.y, tint)
}

// drawTag draws a label with its top middle at (x, y), moved if need be to stay on the screen.
func drawTag(c *render.Canvas, x, y int, ramp render.Ramp, text string) {
	half := render.Bold.Width(text)/2 + 6
	x, y = min(max(x, half+2), render.Width-half-2), min(y, ui.BarTop-17)
	c.Rounded(render.Box(x-half, y, 2*half, 16), 6, render.Ink)
	c.Rounded(render.Box(x-half+1, y+1, 2*half-2, 14), 5, ramp.Shade(3))
	c.Text(render.Bold.Pen(render.Ink).Centered(), x, y+3, text)
}

// drawIntent draws Kodu's bubble, beside its head so as to leave its gem in view.
func (s *show) drawIntent(c *render.Canvas, rival *bot) {
	const width, height = 19, 17
	if s.puppets[kodu].mood == hurt {
		return
	}
	x, y := rival.self.at.screen()
	x, y = min(x+21, render.Width-width/2-2), y-53-rival.self.height()/pixel
	ui.Bubble(c, render.Box(x-width/2, y, width, height), x-2)
	switch {
	case rival.intent == chasing:
		c.Text(render.Display.Pen(render.Red.Shade(2)).Centered(), x+1, y-render.Arc(s.clock%20, 20, 3), "!")
	case rival.straying > 0:
		c.Text(render.Bold.Pen(render.Ink).Centered(), x, y+4, "?")
	case rival.intent == homing:
		c.Sprite(s.art.house, x+1, y+14)
	case rival.intent == fetching:
		c.Sprite(s.art.chips[rival.gem.color], x+1, y+13)
	default:
		for dot := range 3 {
			c.Fill(render.Box(x-5+4*dot, y+9-render.Arc((s.clock+48-8*dot)%48, 20, 3), 3, 3), render.Stone.Shade(1))
		}
	}
}
