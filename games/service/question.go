package service

import (
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
)

// question asks before something is done. It starts on no, so that jump alone does no harm.
type question struct {
	id, title, icon, text string
	no, yes               string
	danger                bool
	// agreed and declined are called once the question has gone. Going back calls neither.
	agreed, declined func()

	onYes bool
}

func (q *question) name() string { return q.id }

func (q *question) tick(m *Menu, pressed hw.Buttons) {
	switch {
	case pressed&backButtons != 0:
		m.goBack()
	case pressed&confirmButtons != 0 && q.onYes:
		m.out.Play(m.setup.Sounds.Saved)
		q.answer(m, q.agreed)
	case pressed&confirmButtons != 0:
		m.out.Play(m.setup.Sounds.Back)
		q.answer(m, q.declined)
	case m.buttons.Pressed&hw.Arrows != 0:
		q.onYes = pressed&hw.Set(hw.Right, hw.Down) != 0
		m.out.Play(m.setup.Sounds.Move)
	}
}

func (q *question) answer(m *Menu, then func()) {
	m.leave()
	if then != nil {
		then()
		m.arrive()
	}
}

func (q *question) draw(m *Menu, c *render.Canvas) {
	const width, height, textWidth = 520, 200, 320
	ramp := render.Teal
	if q.danger {
		ramp = render.Red
	}
	m.drawFrame(c, menuTitle, "spanner")
	box := render.Box((render.Width-width)/2, 88+slideIn(m.age), width, height)
	ui.Panel(c, box, ramp)
	ui.Ribbon(c, render.Width/2, box.Min.Y-12, ramp, q.title)
	c.Sprite(art().large[q.icon], box.Min.X+90, box.Min.Y+84)
	y := box.Min.Y + 86 - render.Bold.Lines(q.text, textWidth)*render.Bold.Leading/2
	c.Paragraph(render.Bold.Pen(render.White), box.Min.X+168, y, textWidth, q.text)
	ui.MenuItem(c, render.Box(box.Min.X+30, box.Max.Y-50, 224, 28), q.no, !q.onYes, m.clock)
	ui.MenuItem(c, render.Box(box.Max.X-254, box.Max.Y-50, 224, 28), q.yes, q.onYes, m.clock)
	ui.Bar(c, m.legend, ui.Says("choose", hw.Left, hw.Right), ui.Says("OK", hw.Jump), backPrompt)
}
