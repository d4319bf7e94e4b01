package catcher

import (
	"image"
	"sync"

	"picab/games"
	"picab/games/catcher/internal/lang"
	"picab/games/catcher/internal/roster"
	"picab/games/catcher/internal/round"
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
)

const (
	middleX   = render.Width / 2
	itemPitch = 28
)

var meadow = sync.OnceValue(func() *render.Canvas {
	c := render.NewScreen()
	c.Copy(landscape(), 0, 0)
	drawBreeze(c, 0, cloudsY)
	return c
})

// drawDialog draws a titled panel in the meadow. It returns the view to restore after filling it.
func (g *game) drawDialog(c *render.Canvas, box image.Rectangle, title string) render.View {
	c.Copy(meadow(), 0, 0)
	ui.Shadow(c, box.Min.X-60, groundY, 16)
	art().catcher.draw(c, box.Min.X-60, groundY, idle(g.tick))
	view := c.Shift(0, render.Lerp(14, 0, render.Overshoot(g.age, 10)))
	ui.Panel(c, box, render.Purple)
	ui.Ribbon(c, middleX, box.Min.Y-12, render.Purple, title)
	return view
}

func (g *game) drawMenu(c *render.Canvas, look *games.Look) {
	box := render.Box(middleX-115, 64, 230, menuLength*itemPitch+38)
	defer c.Restore(g.drawDialog(c, box, "Menu"))
	for item := range menuLength {
		row := render.Box(box.Min.X+14, box.Min.Y+28+item*itemPitch, box.Dx()-28, 24)
		ui.MenuItem(c, row, g.menuLabel(item), item == g.choice, g.tick)
		if item == typeItem && !look.CanType {
			c.Rounded(row, 5, render.Darker)
		}
	}
}

func (g *game) drawQuestion(c *render.Canvas) {
	box := render.Box(middleX-170, 96, 340, 134)
	defer c.Restore(g.drawDialog(c, box, g.question.title))
	c.Paragraph(whitePen.Centered(), middleX, box.Min.Y+32, box.Dx()-50, g.question.text)
	for i, answer := range g.question.answers {
		ui.MenuItem(c, render.Box(middleX-90, box.Min.Y+68+i*itemPitch, 180, 24), answer.label, i == g.question.choice, g.tick)
	}
}

const titleY, cloudsY = 8, 30

var (
	namesBox  = render.Box(14, 44, 612, 284)
	namingBox = render.Box(middleX-170, 50, 458, 272)

	namesBackdrop  = panelBackdrop("Who is playing?", namesBox)
	namingBackdrop = panelBackdrop("What is your name?", namingBox)
)

// panelBackdrop returns a picture of a titled panel in the meadow, drawn when it is first needed.
func panelBackdrop(title string, panel image.Rectangle) func() *render.Canvas {
	return sync.OnceValue(func() *render.Canvas {
		c := render.NewScreen()
		c.Copy(meadow(), 0, 0)
		ui.Ribbon(c, middleX, titleY, render.Orange, title)
		ui.Panel(c, panel, render.Orange)
		return c
	})
}

// stopX returns where a level stands on the map, by its index.
func stopX(index int) int { return middleX + (index-round.LevelCount/2)*88 }

func (g *game) drawLevels(c *render.Canvas, look *games.Look) {
	const top = 232
	c.Copy(landscape(), 0, 0)
	drawBreeze(c, g.tick, cloudsY)
	ui.Ribbon(c, middleX, titleY, render.Orange, "Levels")
	total := g.child.Total()
	c.Sprite(ui.Icons().Star, 22, 21)
	c.Textf(render.Display.Pen(render.White), 36, 13, "%d/%d", total.Stars, round.LevelCount*round.MaxStars)
	c.Textf(render.Display.Pen(render.Gold.Shade(3)).Right(), render.Width-14, 13, "Total %d", total.Best)
	for index, work := range &g.child.Work {
		level, x := round.First+round.Level(index), stopX(index)
		box := render.Box(x-39, top, 78, 82)
		ui.Shadow(c, x, box.Max.Y, 42)
		if index == g.choice {
			box, x = box.Add(image.Pt(g.wobble(), 0)), x+g.wobble()
			c.Rounded(box.Inset(-2), 7, render.White)
		}
		if !g.isOpen(level) {
			ui.Tile(c, box, render.Stone)
			c.Text(whitePen.Centered(), x, top+10, lessonOf(level).title)
			c.Sprite(art().lock, x, top+46)
			continue
		}
		drawBoard(c, box)
		if level == round.Final {
			c.Text(render.Display.Pen(render.White).Centered(), x, top+12, lessonOf(level).title)
		} else {
			c.Textf(render.Heading.Pen(render.White).Centered(), x, top+8, "%d", int(level))
		}
		drawStars(c, x, top+48, work.Stars)
		if work.Best > 0 {
			c.Textf(goldPen.Outlined().Centered(), x, top+63, "%d", work.Best)
		}
	}
	s := idle(g.tick)
	if away := stopX(g.choice) - g.show.walkerX; away != 0 {
		s.lift = min(max(away, -away)/3, 12)
	} else if g.child.Work[g.choice].Stars == round.MaxStars {
		s = dance(g.tick)
	}
	art().catcher.draw(c, g.show.walkerX, top, s)
	level := round.First + round.Level(g.choice)
	said := speech{ramp: render.Green, title: lessonOf(level).name, text: lessonOf(level).goal}
	if !g.isOpen(level) {
		said.ramp, said.text = render.Stone, "Win a star on the level before this one to open it."
	}
	g.drawSpeech(c, &look.Legend, said, g.show.walkerX, top-rimHeight-22)
}

func (g *game) drawNames(c *render.Canvas) {
	const rows, width, height = 6, 148, 41
	c.Copy(namesBackdrop(), 0, 0)
	panel := namesBox
	cells := len(g.roster.Children) + 1
	allRows := (cells + nameColumns - 1) / nameColumns
	first := max(min(g.choice/nameColumns-rows/2, allRows-rows), 0)
	list := render.Box(panel.Min.X+9, panel.Min.Y+10, panel.Dx()-15, rows*height)
	drawScrollBar(c, list, first*height, allRows*height)
	for cell := first * nameColumns; cell < min(cells, (first+rows)*nameColumns); cell++ {
		box := render.Box(list.Min.X+cell%nameColumns*width, list.Min.Y+(cell/nameColumns-first)*height, width-4, height-4)
		g.drawNameCell(c, box, cell)
	}
	help := "Open your name to carry on where you stopped."
	switch {
	case g.choice > 0:
	case g.child.Name != "":
		help = "Start again from level 1, as somebody new."
	case g.roster.IsFull():
		help = "There is no room for another name. Erase one that nobody uses."
	default:
		help = "New here? Give your work a name, and it will be here next time."
	}
	c.Text(whitePen.Centered(), middleX, panel.Max.Y-21, help)
}

func (g *game) drawNameCell(c *render.Canvas, box image.Rectangle, cell int) {
	if cell == g.choice {
		box = box.Add(image.Pt(g.wobble(), 0))
		c.Rounded(box.Inset(-2), 7, render.White)
	}
	x, y := box.Min.X+9, box.Min.Y+6
	if cell == 0 {
		label := "Save my work"
		if g.child.Name != "" {
			label = "New player"
		}
		ui.Tile(c, box, render.Green)
		c.Text(render.Display.Pen(render.White), x, y+3, "+")
		c.Text(whitePen, x+22, y+7, label)
		return
	}
	child, ramp := g.roster.Children[cell-1], render.Night
	switch {
	case child == g.child:
		ramp = render.Orange
	case cell == g.choice:
		ramp = render.Blue
	}
	ui.Tile(c, box, ramp)
	total := child.Total()
	c.Text(render.Bold.Pen(render.White), x, y, g.childLabel(cell-1))
	c.Textf(render.Plain.Pen(render.Stone.Shade(4)), x, y+13, "%d points", total.Best)
	c.Sprite(ui.Icons().Star, box.Max.X-36, y+11)
	c.Textf(goldPen.Outlined(), box.Max.X-24, y+7, "%d", total.Stars)
}

func (g *game) drawNaming(c *render.Canvas) {
	const key, slot = 42, 34
	c.Copy(namingBackdrop(), 0, 0)
	panel := namingBox
	middle := panel.Min.X + panel.Dx()/2
	s := idle(g.tick)
	if g.name.problem != "" {
		s.mood = sad
	}
	ui.Shadow(c, 76, 300, 16)
	art().catcher.draw(c, 76, 300, s)
	for i := range roster.MaxNameLength {
		box := render.Box(middle+(i-roster.MaxNameLength/2)*slot+g.wobble(), panel.Min.Y+16, slot-3, 38)
		ui.Well(c, box)
		if i < len(g.name.text) {
			c.Text(render.Heading.Pen(render.Gold.Shade(3)).Centered(), box.Min.X+box.Dx()/2, box.Min.Y+7, g.name.text[i:i+1])
		} else if i == len(g.name.text) && g.tick%60 < 40 {
			c.Fill(render.Box(box.Min.X+6, box.Max.Y-9, box.Dx()-12, 3), render.Gold.Shade(3))
		}
	}
	c.Text(render.Bold.Pen(render.Red.Shade(4)).Centered(), middle, panel.Min.Y+66, g.name.problem)
	for i := range len(nameKeys) {
		box := render.Box(middle+(i%keyColumns-keyColumns/2)*key+2, panel.Min.Y+90+i/keyColumns*key, key-4, key-4)
		drawKey(c, box, nameKeys[i:i+1], i == g.choice && !g.name.typed)
	}
}

func drawKey(c *render.Canvas, box image.Rectangle, key string, chosen bool) {
	ramp := render.Night
	switch {
	case chosen:
		ramp = render.Blue
		c.Rounded(box.Inset(-2), 7, render.White)
	case rune(key[0]) == hw.KeyEnter:
		ramp = render.Green
	}
	ui.Tile(c, box, ramp)
	x, y := box.Min.X+box.Dx()/2, box.Min.Y+10
	switch rune(key[0]) {
	case hw.KeyEnter:
		c.Text(whitePen.Centered(), x, y+3, "done")
	case hw.KeyBackspace:
		c.Sprite(art().marks[lang.MoveLeft], x, y+7)
	case ' ':
		c.Text(render.Plain.Pen(render.White).Centered(), x, y+3, "space")
	default:
		c.Text(render.Display.Pen(render.White).Centered(), x, y, key)
	}
}
