package catcher

import (
	"picab/games"
	"picab/games/catcher/internal/lang"
	"picab/games/catcher/internal/round"
	"picab/games/internal/names"
	"picab/games/internal/ui"
	"picab/render"
)

var (
	signBox  = render.Box(348, 2, 284, 45)
	scoreBox = render.Box(356, 68, 268, 136)
)

const (
	// burrowY is where the cues pop out of the ground.
	burrowY = 326
	// hopLength is the part of a beat that a move takes.
	hopLength = beatLength * 2 / 5
	medalY    = 110
)

func medalX(star int) int { return fieldMiddle + (star-1)*78 }

// isPlaying reports whether the field shows a round, rather than waiting for one.
func (g *game) isPlaying() bool { return g.screen == running || g.screen == scoring }

func (g *game) basketX() int {
	if !g.isPlaying() {
		return fieldMiddle
	}
	beat := g.run.beat()
	if bumped(beat) {
		return columnX(beat.To) + direction(beat.Action)*render.Arc(g.run.phase, hopLength, 9)
	}
	return render.Lerp(columnX(beat.From), columnX(beat.To), render.Progress(g.run.phase, hopLength))
}

func direction(action lang.Word) int { return int(action) - int(lang.Stay) }

func (g *game) drawField(c *render.Canvas, look *games.Look) {
	view := c.Clip(render.Box(fieldMiddle-trunkOffset, hangY, 2*trunkOffset, groundY-hangY))
	drawBreeze(c, g.tick, 110)
	c.Sprite(art().trunk, fieldMiddle-trunkOffset, groundY)
	c.Sprite(art().trunk, fieldMiddle+trunkOffset, groundY)
	c.Restore(view)

	if g.screen == scoring {
		g.drawScore(c)
	}
	if g.isGuided() && !g.isPlaying() {
		g.drawTarget(c, columnX(g.preview[0].GoodColumn()))
	}
	view = c.Clip(fieldBox)
	c.Shift(g.show.Offset(look))
	ui.Shadow(c, g.basketX(), groundY-1, 14)
	g.drawThings(c)
	art().catcher.draw(c, g.basketX(), groundY, g.stance())
	c.Restore(view)
	if g.screen == running {
		g.drawCues(c)
	}
	g.drawSign(c)
}

// drawTarget marks the spot that a newcomer is to reach.
func (g *game) drawTarget(c *render.Canvas, x int) {
	c.Ring(x, groundY-1, 21, 7, 2, render.Gold.Shade(3))
	c.Sprite(art().target, x, groundY-16+render.Wave(g.tick, 50, 3))
}

func (g *game) stance() stance {
	s := idle(g.tick)
	if !g.isPlaying() {
		if since := g.tick - g.show.editedAt; g.show.editedAt > 0 && since < 16 {
			s.lift = render.Arc(since, 16, 4)
		}
		return s
	}
	r, since := &g.run, g.tick-g.show.landedAt
	switch landing := g.show.landing; {
	case g.screen == scoring && r.round.Perfect():
		s = dance(g.age)
	case g.screen == scoring && r.round.Stars() > 0:
		s.mood = cheering
	case since < reactionTicks && landing.Caught() == round.Bad:
		s = stance{mood: wincing, dip: 3, lean: render.Wave(since, 12, 3)}
	case g.screen == scoring, since < reactionTicks && landing.Missed():
		s.mood = sad
	case since < reactionTicks && landing.Caught() == round.Good:
		s = stance{mood: cheering, dip: render.Arc(since, 14, 5)}
	default:
		s.mood = watching
	}
	if beat := r.beat(); beat.Action != lang.Stay && r.phase < hopLength {
		s.lift, s.lean = render.Arc(r.phase, hopLength, 8), direction(beat.Action)*render.Arc(r.phase, hopLength, 6)
		if bumped(beat) {
			s.mood = wincing
		}
	}
	s.load = (r.round.Good*len(heap) + round.WaveCount - 1) / round.WaveCount
	return s
}

func (g *game) drawThings(c *render.Canvas) {
	switch {
	case g.screen == running:
		const fall = round.BeatsPerWave * beatLength
		clock := (len(g.run.round.Played)-1)*beatLength + g.run.phase
		g.drawWave(c, g.run.round.Waves[clock/fall], hangY+(rimY-6-hangY)*(clock%fall)/fall)
	case g.screen == scoring:
	case !g.level.IsRandom():
		g.drawWave(c, g.preview[0], hangY)
	default:
		for column := range round.Columns {
			if g.level == round.Final || column == round.StartColumn {
				c.Text(render.Display.Pen(render.Gold.Shade(3)).Centered(), columnX(column), hangY-8+render.Wave(g.tick+column*15, 80, 2), "?")
			}
		}
	}
	if since := g.tick - g.show.landedAt; g.isPlaying() && since < tumbleTicks {
		passing := g.show.landing.Landed
		passing[g.show.landing.To] = round.Nothing
		g.drawWave(c, passing, render.Lerp(rimY-6, groundY-8, render.Progress(since, tumbleTicks)))
	}
}

func (g *game) drawWave(c *render.Canvas, wave round.Wave, y int) {
	for column, kind := range wave {
		if kind != round.Nothing {
			c.Posed(art().things[kind], columnX(column), y, render.Pose{Lean: render.Wave(g.tick+column*17, 70, 36)})
		}
	}
}

func (g *game) drawCues(c *render.Canvas) {
	index := len(g.run.round.Played) - 1
	if !round.IsCued(index) {
		return
	}
	const rise, pop = 36, beatLength / 6
	shown := min(render.Overshoot(g.run.phase+pop/4, pop), render.EaseOut(beatLength-g.run.phase, pop/2)*9/8)
	y := burrowY + 22 - rise*shown/render.One
	view := c.Clip(render.Box(0, 0, render.Width, burrowY+3))
	for column, kind := range g.run.round.Waves[index/round.BeatsPerWave] {
		switch x := columnX(column); kind {
		case round.Good:
			c.Sprite(art().cheer, x, y+2)
		case round.Bad:
			c.Sprite(art().boo, x, y)
			c.Text(goldPen.Centered(), x, y-7, "boo")
		}
	}
	c.Restore(view)
}

// drawSign writes the level and how it is going on the board in the tree.
func (g *game) drawSign(c *render.Canvas) {
	left, right, top := signBox.Min.X+10, signBox.Max.X-10, signBox.Min.Y+5
	work, score := g.child.Work[g.level.Index()], render.Display.Pen(render.Gold.Shade(3)).Right()
	c.Text(render.Display.Pen(render.White), left, top, lessonOf(g.level).title)
	small := render.Bold.Pen(render.Sand.Shade(4)).Outlined()
	if !g.isPlaying() {
		c.Text(small, left, top+23, lessonOf(g.level).name)
		drawStars(c, right-27, top+8, work.Stars)
		if work.Best > 0 {
			c.Textf(small.Right(), right, top+23, "best %d", work.Best)
		}
		return
	}
	r := g.run.round
	c.Textf(score, right, top, "%d", r.Score)
	for strike := range round.Strikes {
		x := fieldMiddle + (strike-1)*19
		c.Oval(x, top+9, 9, 9, render.Brown.Shade(0))
		if strike < r.Bad {
			c.Sprite(art().smallThings[round.Bad], x, top+10)
		} else {
			c.Silhouette(art().smallThings[round.Bad], x, top+10, render.Brown.Shade(1))
		}
	}
	switch {
	case g.screen == scoring:
		c.Text(small, left, top+23, lessonOf(g.level).name)
	case g.run.paused:
		c.Text(small, left, top+23, "paused")
	default:
		c.Text(small, left+c.Text(small, left, top+23, "speed:")+5, top+23, speeds[g.run.speed].name)
	}
	switch {
	case g.screen == scoring && g.run.newBest:
		c.Text(goldPen.Outlined().Right(), right, top+23, "new best!")
	case r.Multiplier() > 1:
		c.Textf(goldPen.Outlined().Right(), right, top+23, "%d in a row: x%d", r.Streak, r.Multiplier())
	case r.Streak > 1:
		c.Textf(small.Right(), right, top+23, "%d in a row", r.Streak)
	}
}

// drawStars draws three small stars around (x, y).
func drawStars(c *render.Canvas, x, y, earned int) {
	for star := range round.MaxStars {
		sprite := ui.Icons().StarEmpty
		if star < earned {
			sprite = ui.Icons().Star
		}
		c.Sprite(sprite, x+(star-1)*19, y)
	}
}

func (g *game) drawScore(c *render.Canvas) {
	r := g.run.round
	ramp, headline := render.Blue, "Not yet!"
	switch {
	case r.Perfect():
		ramp, headline = render.Gold, "Perfect!"
	case r.Stars() > 0:
		ramp, headline = render.Green, "You passed!"
	}
	defer c.Restore(c.Shift(0, render.Lerp(-30, 0, render.Overshoot(g.age, 14))))
	ui.Panel(c, scoreBox, ramp)
	if r.Perfect() {
		c.Text(render.Title.Pen(render.Gold.Shade(3)).Centered(), fieldMiddle, scoreBox.Min.Y-19+render.Wave(g.age, 60, 2), headline)
	} else {
		ui.Ribbon(c, fieldMiddle, scoreBox.Min.Y-11, ramp, headline)
	}
	for star := range round.MaxStars {
		c.Sprite(art().noMedal, medalX(star), medalY)
		if since := g.age - (star+1)*medalTicks; star < r.Stars() && since >= 0 {
			c.Posed(art().medal, medalX(star), medalY, render.Scaled(render.Lerp(2*render.One, render.One, render.EaseOut(since, 10))))
		}
	}
	caption, y := render.Plain.Pen(render.Stone.Shade(4)).Centered(), medalY+21
	c.Text(caption, medalX(0), y, "catch most")
	c.Text(caption, medalX(1), y, "no mistakes")
	c.Textf(caption, medalX(2), y, wordsFormat(g.level.Par()), g.level.Par())
	y += 21
	if r.StruckOut() {
		c.Text(whitePen.Centered(), fieldMiddle, y+6, "Ouch! Three "+names.Pennant+"s end the round.")
		c.Text(palePen.Centered(), fieldMiddle, y+22, "Let's see what went wrong.")
		return
	}
	left, right := scoreBox.Min.X+16, scoreBox.Max.X-16
	for _, bonus := range bonusesOf(r) {
		if bonus.Value > 0 {
			c.Sprite(art().tick, left+4, y+4)
			c.Text(whitePen, left+16, y, bonus.Label)
			c.Textf(goldPen.Right(), right, y, "+%d", bonus.Value)
		} else {
			c.Oval(left+4, y+5, 4, 4, render.Night.Shade(3))
			c.Text(render.Bold.Pen(render.Stone.Shade(2)), left+16, y, bonus.Label)
		}
		y += 14
	}
}

func wordsFormat(count int) string {
	if count == 1 {
		return "%d word"
	}
	return "%d words"
}
