package cabinet

import (
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
)

type paused struct {
	session   *session
	unplugged bool
	choices   []string
	choice    int
}

const (
	resumeChoice  = "Keep playing"
	restartChoice = "Start again"
	paidChoice    = "Use another credit"
	leaveChoice   = "Leave the game"
)

func (c *Cabinet) pause() {
	p := &paused{session: c.session, unplugged: c.status.Unplugged, choices: []string{resumeChoice, leaveChoice}}
	switch s := c.session; {
	case !s.isAction() || c.coinsShort(s.title) > 0:
	case s.price > 0 && s.ticks > 0:
		p.choices = []string{resumeChoice, paidChoice, leaveChoice}
	default:
		p.choices = []string{resumeChoice, restartChoice, leaveChoice}
	}
	c.out.Play(c.sounds.pause)
	c.show(p)
}

func (*paused) name() string    { return "pause" }
func (p *paused) patience() int { return p.session.patience() }

func (p *paused) tick(c *Cabinet, pressed hw.Buttons) {
	if step := ui.Step(pressed, hw.Up, hw.Down); step != 0 {
		p.choice = ui.Wrap(p.choice, step, len(p.choices))
		c.out.Play(c.sounds.move)
	}
	choice := p.choices[p.choice]
	switch {
	case pressed&backButtons != 0 || pressed&confirmButtons != 0 && choice == resumeChoice:
		c.out.Play(c.sounds.resume)
		c.show(p.session.opening())
	case pressed&confirmButtons == 0:
	case choice != leaveChoice:
		c.out.Play(c.sounds.confirm)
		c.startGame()
	default:
		c.out.Play(c.sounds.back)
		c.finishGame()
	}
}

func (p *paused) draw(c *Cabinet, canvas *render.Canvas) {
	c.drawDimmedGame(canvas)
	const width, rowHeight = 230, 30
	height := 44 + rowHeight*len(p.choices)
	x, y := (render.Width-width)/2, (ui.BarTop-height)/2+slideIn(c.age)
	ramp := p.session.title.info.Ramp
	ui.Panel(canvas, render.Box(x, y, width, height), ramp)
	ui.Ribbon(canvas, render.Width/2, y-12, ramp, "PAUSED")
	for i, choice := range p.choices {
		ui.MenuItem(canvas, render.Box(x+20, y+30+i*rowHeight, width-40, 25), choice, i == p.choice, c.clock)
	}
	if p.unplugged {
		const message = "Something came unplugged. Plug it back in to carry on."
		half := render.Bold.Width(message)/2 + 12
		ui.Well(canvas, render.Box(render.Width/2-half, y+height+10, 2*half, 24))
		canvas.Text(render.Bold.Pen(render.Gold.Shade(3)).Centered(), render.Width/2, y+height+18, message)
	}
	ui.Bar(canvas, &c.status.Legend, ui.Says("choose", hw.Up, hw.Down), ui.Says("OK", hw.Jump), ui.Says("back", hw.Lane4))
}

func (c *Cabinet) drawDimmedGame(canvas *render.Canvas) {
	c.drawGame(canvas)
	canvas.Fill(render.Box(0, 0, render.Width, ui.BarTop), render.Dim)
}

// slideIn returns how far below its place a panel is, as it springs up on a new screen.
func slideIn(age int) int { return render.Lerp(40, 0, render.Overshoot(age, 16)) }
