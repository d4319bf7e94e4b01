package cabinet

import (
	"image"

	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
)

// selection is the game-select screen: a row of cards, and the chosen game's options under it.
type selection struct {
	row selectRow
	// moved is the screen's age at the last move, which makes the choice hop.
	moved int
}

type selectRow int

const (
	cardsRow selectRow = iota
	modeRow
	difficultyRow
	rowCount
)

func (c *Cabinet) backToSelect() {
	c.leaveGame()
	c.out.Play(c.sounds.back)
	c.cutTo(&selection{})
}

func (*selection) name() string  { return "select" }
func (*selection) patience() int { return menuPatience }

func (s *selection) tick(c *Cabinet, pressed hw.Buttons) {
	if !c.offers(c.title(), c.title().mode) {
		c.title().mode = 0
	}
	switch {
	case pressed&confirmButtons != 0:
		c.out.Play(c.sounds.confirm)
		c.cutTo(&howTo{})
	case pressed&backButtons != 0:
		c.out.Play(c.sounds.back)
		c.cutTo(&attract{})
	case pressed&hw.Arrows != 0:
		s.steer(c, pressed)
	}
	for _, t := range c.titles {
		c.tickDemo(t)
	}
}

func (s *selection) steer(c *Cabinet, pressed hw.Buttons) {
	t := c.title()
	before := [...]int{int(s.row), c.chosen, t.mode, t.difficulty}
	if down := selectRow(ui.Step(pressed, hw.Up, hw.Down)); down != 0 {
		for row := s.row + down; row >= 0 && row < rowCount; row += down {
			if c.hasRow(t, row) {
				s.row = row
				break
			}
		}
	} else {
		s.change(c, ui.Step(pressed, hw.Left, hw.Right))
	}
	s.moved = c.age
	if before == [...]int{int(s.row), c.chosen, t.mode, t.difficulty} {
		c.out.Play(c.sounds.deny)
	} else {
		c.out.Play(c.sounds.move)
	}
}

func (s *selection) change(c *Cabinet, step int) {
	t := c.title()
	switch s.row {
	case cardsRow:
		c.chosen = ui.Wrap(c.chosen, step, len(c.titles))
	case modeRow:
		t.mode = ui.Wrap(t.mode, step, len(t.info.Modes))
		for !c.offers(t, t.mode) {
			t.mode = ui.Wrap(t.mode, step, len(t.info.Modes))
		}
	default:
		t.difficulty = ui.Wrap(t.difficulty, step, len(t.info.Difficulties))
	}
}

// offers reports whether the cabinet has the controls that a mode needs.
func (c *Cabinet) offers(t *title, mode int) bool {
	return !t.info.Modes[mode].TwoPlayers || c.status.ControlSets >= 2
}

func (c *Cabinet) hasRow(t *title, row selectRow) bool {
	switch row {
	case modeRow:
		return len(t.info.Modes) > 1
	case difficultyRow:
		return len(t.info.Difficulties) > 1
	}
	return true
}

const (
	cardWidth, cardHeight = 196, 192
	cardPitch             = 208
	cardTop               = 44
	cardsInView           = 3
	optionsTop            = 250
)

func (s *selection) draw(c *Cabinet, canvas *render.Canvas) {
	drawStage(canvas, c.clock)
	canvas.Text(render.Heading.Pen(render.White).Centered(), render.Width/2, 9, "PICK A GAME")
	shown := min(len(c.titles), cardsInView)
	first := min(max(c.chosen-1, 0), len(c.titles)-shown)
	for i := range shown {
		x, y := render.Width/2+(2*i-shown+1)*cardPitch/2, cardTop+slideIn(c.age-3*i)
		chosen := first+i == c.chosen
		switch {
		case !chosen:
			y += 6
		case s.row == cardsRow:
			y -= render.Arc(c.age-s.moved, 12, 5)
		}
		c.drawCard(canvas, c.titles[first+i], render.Box(x-cardWidth/2, y, cardWidth, cardHeight), chosen)
	}
	s.drawOptions(c, canvas)
	c.drawNotice(canvas, cardTop+8)

	prompts := make([]ui.Prompt, 0, 4)
	if len(c.titles) > 1 || s.row != cardsRow {
		prompts = append(prompts, ui.Says("choose", hw.Left, hw.Right))
	}
	if c.hasRow(c.title(), modeRow) || c.hasRow(c.title(), difficultyRow) {
		prompts = append(prompts, ui.Says("options", hw.Up, hw.Down))
	}
	ui.Bar(canvas, &c.status.Legend, append(prompts, ui.Says("play!", hw.Jump), ui.Says("back", hw.Lane4))...)
}

func (c *Cabinet) drawCard(canvas *render.Canvas, t *title, box image.Rectangle, chosen bool) {
	rim, name := render.Night, render.Stone.Shade(3)
	if chosen {
		rim, name = t.info.Ramp, t.info.Ramp.Shade(3)
		canvas.Rounded(box.Inset(-3), 11, render.Ink)
		canvas.Rounded(box.Inset(-2), 10, render.White)
	}
	ui.Panel(canvas, box, rim)
	preview := render.Box(box.Min.X+6, box.Min.Y+6, box.Dx()-12, 130)
	// A long title takes its second line from the preview.
	titleWidth := preview.Dx() - 8
	preview.Max.Y -= (render.Display.Lines(t.info.Title, titleWidth) - 1) * render.Display.Leading
	if t.demo.game != nil || t.broken {
		c.drawDemo(canvas, t, preview)
	}
	if !chosen {
		canvas.Fill(preview, render.Darker)
	}
	canvas.Row(preview.Min.X, preview.Max.X, preview.Max.Y, render.Ink)
	c.drawPriceTag(canvas, t, preview.Min.X+3, preview.Min.Y+3)

	middle := box.Min.X + box.Dx()/2
	canvas.Paragraph(render.Display.Pen(name).Centered(), middle, preview.Max.Y+8, titleWidth, t.info.Title)
	best, y := c.scores.best(t.table()), box.Max.Y-23
	pen := render.Bold.Pen(render.Gold.Shade(3))
	if best.Score == 0 {
		canvas.Text(render.Bold.Pen(render.Stone.Shade(3)).Centered(), middle, y, "Set the first score!")
		return
	}
	canvas.Sprite(ui.Icons().Crown, box.Min.X+24, y+5)
	canvas.Text(pen, box.Min.X+38, y, best.Name)
	canvas.Textf(pen.Right(), box.Max.X-16, y, "%d", best.Score)
}

func (s *selection) drawOptions(c *Cabinet, canvas *render.Canvas) {
	const width, height, rowPitch, blurbPitch = 440, 80, 23, 14
	t := c.title()
	ui.Panel(canvas, render.Box((render.Width-width)/2, optionsTop, width, height), t.info.Ramp)
	rows := 0
	for row := modeRow; row < rowCount; row++ {
		if c.hasRow(t, row) {
			rows++
		}
	}
	blurb, y := t.info.Modes[t.mode].Blurb, optionsTop+(height-blurbPitch-rows*rowPitch)/2+1
	// The tagline is a heading where the options leave room, and otherwise stands in for the first blurb.
	switch {
	case rows < 2:
		y -= rowPitch / 2
		canvas.Text(render.Display.Pen(t.info.Ramp.Shade(3)).Centered(), render.Width/2, y-1, t.info.Tagline)
		y += rowPitch
	case s.row == cardsRow && t.mode == 0:
		blurb = t.info.Tagline
	}
	canvas.Text(render.Bold.Pen(render.White).Centered(), render.Width/2, y-1, blurb)
	y += blurbPitch
	if c.hasRow(t, modeRow) {
		var memory [8]string
		modes := memory[:0]
		for i, mode := range t.info.Modes {
			if c.offers(t, i) {
				modes = append(modes, mode.ID)
			}
		}
		c.drawChoices(canvas, y, modes, t.table().mode, s.row == modeRow)
		y += rowPitch
	}
	if c.hasRow(t, difficultyRow) {
		c.drawChoices(canvas, y, t.info.Difficulties, t.table().difficulty, s.row == difficultyRow)
	}
}

// drawChoices draws a row of options with the one in force raised, and pointers if the row has the stick.
func (c *Cabinet) drawChoices(canvas *render.Canvas, y int, choices []string, current string, active bool) {
	const width, height = 104, 21
	left := (render.Width - width*len(choices)) / 2
	for i, choice := range choices {
		box := render.Box(left+i*width+2, y, width-4, height)
		color := render.Stone.Shade(3)
		switch {
		case choice != current:
			ui.Well(canvas, box)
		case active:
			ui.Tile(canvas, box, render.Gold)
			color = render.Ink
		default:
			ui.Tile(canvas, box, render.Blue)
			color = render.White
		}
		canvas.Text(render.Bold.Pen(color).Centered(), box.Min.X+box.Dx()/2, y+5, c.title().labels[choice])
	}
	if active {
		reach := 14 + render.Wave(c.clock, 40, 2)
		ui.Pointer(canvas, left-reach, y+height/2, -1, render.Gold.Shade(3))
		ui.Pointer(canvas, render.Width-left+reach, y+height/2, 1, render.Gold.Shade(3))
	}
}
