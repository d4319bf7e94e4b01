package cabinet

import (
	"picab/games"
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
)

// playing hands the input to the game.
type playing struct {
	session *session
	// spareHeld counts the ticks that a button which the game does not use has been down.
	spareHeld int
	typing    bool
}

const (
	holdToPause = games.Second / 2
	// panelButtons are those that every panel has.
	panelButtons            = hw.Arrows | hw.Lanes | 1<<hw.Jump
	pauseButtons hw.Buttons = 1<<hw.Start | 1<<hw.Escape | 1<<hw.Service
)

func (*playing) name() string    { return "play" }
func (p *playing) patience() int { return p.session.patience() }

func (p *playing) tick(c *Cabinet, pressed hw.Buttons) {
	s := p.session
	if c.status.Unplugged || p.asksToPause(c, pressed) {
		c.pause()
		return
	}
	c.tickGame(c.input)
	p.typing = c.out.TextMode
	switch {
	case s.result.Over:
		c.finishGame()
	case c.out.Pause:
		c.pause()
	}
}

func (p *playing) asksToPause(c *Cabinet, pressed hw.Buttons) bool {
	if !p.session.isAction() {
		// While typing, the game needs the press in order to leave text mode.
		return pressed&hw.Set(hw.Start, hw.Service) != 0 && !p.typing
	}
	p.spareHeld++
	if held := c.input.Players[0].Held | c.input.Players[1].Held; held&panelButtons&^p.session.title.info.Action == 0 {
		p.spareHeld = 0
	}
	return pressed&pauseButtons != 0 || p.spareHeld >= holdToPause
}

func (*playing) draw(c *Cabinet, canvas *render.Canvas) { c.drawGame(canvas) }

// countdown shows an action game, still, before it starts or resumes.
type countdown struct{}

const (
	countFrom  = 3
	countTicks = 36
)

func (*countdown) name() string  { return "countdown" }
func (*countdown) patience() int { return 0 }

func (*countdown) tick(c *Cabinet, pressed hw.Buttons) {
	switch {
	case c.status.Unplugged || pressed&pauseButtons != 0 && c.age > countTicks/2:
		c.pause()
	case c.age > countFrom*countTicks:
		c.out.Play(c.sounds.start)
		c.sparks.Emit(render.Width/2, countY, render.Burst{Shape: render.Spark, Color: render.Gold.Shade(4), Count: 16, Size: 7, Life: 26, Speed: 2200})
		c.sparks.Shout(render.Width/2, countY-20, render.Green.Shade(3), "GO!")
		c.show(&playing{session: c.session})
	case c.age%countTicks == 1:
		c.out.Play(c.sounds.count)
	}
}

const countY = 165

func (*countdown) draw(c *Cabinet, canvas *render.Canvas) {
	c.drawGame(canvas)
	elapsed := max(c.age-1, 0)
	number, age := countFrom-elapsed/countTicks, elapsed%countTicks
	radius := render.Lerp(40, 56, render.Overshoot(age, 10))
	ramp := [...]render.Ramp{render.Green, render.Gold, render.Orange}[number-1]
	canvas.Oval(render.Width/2+2, countY+5, radius, radius, render.Darker)
	canvas.Oval(render.Width/2, countY, radius, radius, render.Ink)
	canvas.Oval(render.Width/2, countY, radius-1, radius-1, ramp.Shade(2))
	canvas.Oval(render.Width/2, countY, radius-5, radius-5, render.Night.Shade(1))
	canvas.Textf(render.Logo.Pen(ramp.Shade(2)).Centered(), render.Width/2, countY-render.Logo.Height/2-1, "%d", number)
}

// seats waits for two players to claim their controls.
type seats struct {
	joined   [2]bool
	readyFor int
}

func (*seats) name() string  { return "seats" }
func (*seats) patience() int { return readingPatience }

func (s *seats) tick(c *Cabinet, pressed hw.Buttons) {
	// Before a player is seated, any button of theirs is a claim.
	if pressed.Has(hw.Escape) || s.joined[0] && c.input.Players[0].Pressed.Has(hw.Lane4) {
		c.backToSelect()
		return
	}
	for i, player := range c.input.Players {
		if player.Pressed != 0 && !s.joined[i] {
			s.joined[i] = true
			c.out.Play(c.sounds.join)
			c.sparks.Celebrate(seatX(i), 170)
		}
	}
	if s.joined[0] && s.joined[1] {
		s.readyFor++
	}
	if s.readyFor > games.Second {
		c.cutTo(c.session.opening())
	}
}

func seatX(player int) int { return render.Width/2 + (2*player-1)*130 }

func (s *seats) draw(c *Cabinet, canvas *render.Canvas) {
	drawStage(canvas, c.clock)
	ui.Ribbon(canvas, render.Width/2, 34, c.title().info.Ramp, "TWO PLAYERS")
	canvas.Text(render.Heading.Pen(render.Pink.Shade(3)).Centered(), render.Width/2, 165, "VS")
	for i, ramp := range [...]render.Ramp{render.Gold, render.Blue} {
		x, y := seatX(i), 96+slideIn(c.age-4*i)
		ui.Panel(canvas, render.Box(x-100, y, 200, 160), ramp)
		canvas.Textf(render.Heading.Pen(ramp.Shade(3)).Centered(), x, y+18, "PLAYER %d", i+1)
		text := render.Bold.Pen(render.Stone.Shade(4)).Centered()
		switch {
		case s.joined[i]:
			canvas.Sprite(lobbyArt().joystick, x, y+112)
			canvas.Text(render.Heading.Pen(render.Green.Shade(3)).Centered(), x, y+122, "READY!")
		case i == 0 || s.joined[0]:
			canvas.Posed(lobbyArt().joystick, x, y+112, render.Squash(render.Wave(c.clock, 40, 14)))
			canvas.Paragraph(text, x, y+120, 170, [...]string{"Press a button on your controls", "Press a button on the other controls"}[i])
		default:
			canvas.Posed(lobbyArt().joystick, x, y+112, render.Pose{Tint: render.Dim})
			canvas.Text(text, x, y+126, "You are next")
		}
	}
	if s.joined[0] {
		ui.Bar(canvas, &c.status.Legend, ui.Says("join", hw.Jump), ui.Says("back (player 1)", hw.Lane4))
	} else {
		ui.Bar(canvas, &c.status.Legend, ui.Says("join", hw.Jump))
	}
}
