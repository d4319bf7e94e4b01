package cabinet

import (
	"picab/games"
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
	"picab/render/sound"
)

type results struct{}

const (
	// lastLook is how long the game's end stays in view. Presses wait too,
	// since the player may still be pressing for the game.
	lastLook = games.Second * 3 / 4
	// tallyTicks is how long the score then takes to count up.
	tallyTicks = 48
)

func (c *Cabinet) finishGame() {
	s := c.session
	if s.result.Score == 0 && (!s.result.Over || !s.isAction()) {
		c.leaveGame()
		c.cutTo(&selection{})
		return
	}
	c.settle()
	c.enterScore()
	s.seated = false
	c.show(&results{})
	if !s.result.Over || !s.isAction() {
		c.age = lastLook
	}
}

func (*results) name() string  { return "results" }
func (*results) patience() int { return readingPatience }

func (*results) tick(c *Cabinet, pressed hw.Buttons) {
	s := c.session
	if s.result.Over {
		c.tickGame(hw.Input{})
		c.out.Music = sound.Music{}
	}
	majorScale := [...]int{0, 2, 4, 5, 7, 9, 11, 12}
	switch age := c.age - lastLook; {
	case age <= 0:
	case pressed&(confirmButtons|hw.Set(hw.Escape)) != 0:
		c.out.Play(c.sounds.confirm)
		if s.needsInitials() {
			c.cutTo(newInitials())
		} else {
			c.cutTo(&topTen{})
		}
	case age < tallyTicks && age%4 == 0 && s.result.Score > 0:
		c.out.Cue(sound.Cue{Effect: c.sounds.tally, Pitch: majorScale[age*len(majorScale)/tallyTicks]})
	case age == tallyTicks:
		c.fanfare()
	}
}

func (c *Cabinet) fanfare() {
	s := c.session
	switch {
	case s.rank == 1:
		c.out.Play(c.sounds.record)
	case s.rank > 0 || s.result.Won:
		c.out.Play(c.sounds.win)
	default:
		c.out.Play(c.sounds.lose)
		return
	}
	c.sparks.Celebrate(140, 170)
	c.sparks.Celebrate(render.Width-140, 170)
}

func (*results) draw(c *Cabinet, canvas *render.Canvas) {
	age := c.age - lastLook
	if age < 0 {
		c.drawGame(canvas)
		return
	}
	s := c.session
	if s.isAction() {
		c.drawDimmedGame(canvas)
	} else {
		// Such a game ends in one of its menus, which is no backdrop.
		drawStage(canvas, c.clock)
	}
	const width, height, middle = 340, 232, render.Width / 2
	x, y := middle-width/2, 56+slideIn(age)
	ui.Panel(canvas, render.Box(x, y, width, height), s.title.info.Ramp)
	headline := s.result.Headline
	if !s.result.Over || headline == "" {
		headline = "YOUR SCORE"
	}
	ui.Ribbon(canvas, middle, y-12, s.title.info.Ramp, headline)
	canvas.Textf(render.Title.Pen(render.Gold.Shade(2)).Centered(), middle, y+32-render.Arc(age-tallyTicks, 14, 6),
		"%d", render.Lerp(0, s.result.Score, render.Progress(age, tallyTicks)))
	if age >= tallyTicks {
		c.drawStanding(canvas, middle, y+86)
	}

	ui.Shadow(canvas, x+62, y+196, 30)
	c.drawMascot(canvas, s.title, x+62, y+196)
	for i, stat := range s.result.Stats {
		if stat.Label == "" || age < 8*i {
			continue
		}
		row := render.Box(x+124, y+116+i*25, width-142, 22)
		ui.Well(canvas, row)
		canvas.Text(render.Bold.Pen(render.Stone.Shade(3)), row.Min.X+8, row.Min.Y+7, stat.Label)
		canvas.Textf(render.Bold.Pen(render.White).Right(), row.Max.X-8, row.Min.Y+7, "%d", stat.Value)
	}
	onward := "see the top ten"
	if s.needsInitials() {
		onward = "enter your initials"
	}
	ui.Bar(canvas, &c.status.Legend, ui.Says(onward, hw.Jump))
}

// drawStanding says where the score stands, or what it would take to do better.
func (c *Cabinet) drawStanding(canvas *render.Canvas, x, y int) {
	s := c.session
	table := c.scores.table(s.table)
	plain := render.Bold.Pen(render.Stone.Shade(4)).Centered()
	switch {
	case s.rank == 1:
		half := canvas.Text(render.Display.Pen(render.Pink.Shade(3)).Centered(), x, y, "NEW HIGH SCORE!")/2 + 16
		canvas.Sprite(ui.Icons().Crown, x-half, y+8)
		canvas.Sprite(ui.Icons().Crown, x+half, y+8)
	case s.rank > 0:
		canvas.Textf(render.Display.Pen(render.Teal.Shade(3)).Centered(), x, y, "TOP TEN: NUMBER %d", s.rank)
	case len(table) == tableLength && s.result.Score <= table[tableLength-1].Score:
		canvas.Textf(plain, x, y+3, "%d more for the top ten!", table[tableLength-1].Score-s.result.Score+1)
	case len(table) > 0:
		canvas.Textf(plain, x, y+3, "The score to beat is %d.", table[0].Score)
	}
}
