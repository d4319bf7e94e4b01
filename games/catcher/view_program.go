package catcher

import (
	"image"

	"picab/games"
	"picab/games/catcher/internal/editor"
	"picab/games/catcher/internal/lang"
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
)

const (
	listLeft   = 22
	listTop    = 32
	listBottom = 327
	rowHeight  = 21
	fullIndent = 14
	// indentRoom is shared among the levels of a deep program.
	indentRoom = 64
	// beatNoteRight is where the note of an action's first beat ends.
	beatNoteRight = 222
	beatNoteRoom  = 80

	pickerRowHeight = 38
	// blockLines is how many lines a new block adds.
	blockLines = 2
)

func wordRamp(word lang.Word) render.Ramp {
	return [...]render.Ramp{
		lang.MoveLeft: render.Blue, lang.Stay: render.Stone, lang.MoveRight: render.Teal, lang.Forever: render.Orange, lang.Times: render.Purple,
		lang.If: render.Pink, lang.Elif: render.Pink, lang.Else: render.Pink, lang.End: render.Stone,
	}[word]
}

// rowTop returns where a line is drawn. The start tile is line editor.Top.
func (s *show) rowTop(line int) int { return listTop + (line+1)*rowHeight - s.scroll }

// shownDraft returns the program as it is drawn, with the line that is chosen or running.
func (g *game) shownDraft() editor.Draft {
	switch g.screen {
	case picking, wrapping:
		return g.picker.draft
	case running:
		if line := g.run.beat().Line; line != lang.Finished {
			return editor.Draft{Program: g.editor.Program, Cursor: line}
		}
		return editor.Draft{Program: g.editor.Program, Cursor: len(g.editor.Program)}
	}
	return g.editor.Draft
}

func (g *game) listBox() image.Rectangle {
	box := image.Rect(programBox.Min.X+5, listTop-3, programBox.Max.X-5, listBottom)
	if g.screen == picking {
		box.Max.Y -= g.trayHeight()
	}
	return box
}

// wantedScroll keeps the chosen line in view, with its neighbours.
func (g *game) wantedScroll() int {
	draft := g.shownDraft()
	pitch, row, rows := rowHeight, draft.Cursor+1, len(draft.Program)+2
	switch {
	case g.screen == typing:
		pitch, row, rows = textPitch, g.text.Row, len(g.text.Rows)
	case g.screen == picking:
		rows--
	case g.screen == wrapping && g.picker.wraps > 0:
		row = draft.Program.BlockEnd(draft.Cursor) + 1
	}
	height := g.listBox().Max.Y - listTop
	scroll := min(max(g.show.scroll, (row+3)*pitch-height), (row-2)*pitch)
	return max(min(scroll, rows*pitch-height), 0)
}

func (g *game) drawProgram(c *render.Canvas, look *games.Look) {
	program := g.shownDraft().Program
	list := g.listBox()
	view := c.Clip(list)
	height := (len(program) + 2) * rowHeight
	if g.screen == typing {
		program, height = g.text.Program, len(g.text.Rows)*textPitch
		g.drawText(c)
	} else {
		g.drawTiles(c, &look.Legend)
	}
	c.Restore(view)
	drawScrollBar(c, list, g.show.scroll, height+listTop-list.Min.Y)
	g.drawHeader(c, program.Words())
	if g.screen == picking {
		// The tray sits close under a short program, where the eye already is.
		g.drawPicker(c, min(g.show.rowTop(len(g.editor.Program)+min(len(g.picker.rows), blockLines))+6, list.Max.Y))
	}
}

func drawProgramPaper(c *render.Canvas) {
	const pitch = 14
	for y := listTop + pitch/2; y < listBottom; y += pitch {
		for x := programBox.Min.X + 11; x < programBox.Max.X-6; x += pitch {
			c.Fill(render.Box(x, y, 2, 2), render.Night.Shade(2))
		}
	}
}

func drawScrollBar(c *render.Canvas, list image.Rectangle, scroll, height int) {
	if height > list.Dy() {
		c.Fill(render.Box(list.Max.X-4, list.Min.Y, 4, list.Dy()), render.Night.Shade(0))
		thumb := render.Box(list.Max.X-4, list.Min.Y+scroll*list.Dy()/height, 4, list.Dy()*list.Dy()/height)
		c.Rounded(thumb.Intersect(list), 2, render.Stone.Shade(3))
	}
}

func (g *game) drawHeader(c *render.Canvas, words int) {
	const y = 13
	c.Fill(render.Box(programBox.Min.X+5, y-4, programBox.Dx()-10, 19), render.Night.Shade(0))
	name := g.child.Name
	if name == "" {
		name = "My program"
	}
	c.Text(whitePen, programBox.Min.X+11, y, name)
	pen := palePen
	if words > g.level.Par() {
		pen = render.Bold.Pen(render.Orange.Shade(3))
	}
	right := programBox.Max.X - 11
	width := c.Textf(pen.Right(), right, y, "words %d/%d", words, g.level.Par())
	c.Sprite(ui.Icons().Star, right-width-12, y+4)
}

func indentOf(program lang.Program) int {
	depth, deepest := 0, 1
	for _, line := range program {
		_, depth = line.Word.Indent(depth)
		deepest = max(deepest, depth)
	}
	return min(fullIndent, indentRoom/deepest)
}

func (g *game) drawTiles(c *render.Canvas, legend *hw.Legend) {
	draft := g.shownDraft()
	indent, visible := indentOf(draft.Program), c.Visible()
	g.drawBand(c, draft)
	drawStartTile(c, listLeft, g.show.rowTop(editor.Top))
	var arms [lang.MaxDepth + 1]render.Ramp
	var own, depth int
	var chosen image.Rectangle
	for i, line := range draft.Program {
		own, depth = line.Word.Indent(depth)
		if line.Word != lang.End {
			arms[own] = wordRamp(line.Word)
		}
		y := g.show.rowTop(i)
		if y+rowHeight < visible.Min.Y || y > visible.Max.Y {
			continue
		}
		drawArms(c, y, indent, arms[:own])
		box := render.Box(listLeft+own*indent, y, tileWidth(line), rowHeight+1)
		if i == draft.Cursor && g.screen != scoring {
			chosen = box
			continue
		}
		drawTile(c, box, line, arms[own])
		g.drawBadge(c, box, i, line)
	}
	if !chosen.Empty() {
		g.drawChosenTile(c, chosen, draft)
	}
	g.drawLastRow(c, legend, draft)
}

// drawBand lights the chosen row, or all the rows of a block that is being stretched.
func (g *game) drawBand(c *render.Canvas, draft editor.Draft) {
	if g.screen == scoring {
		return
	}
	top, rows, color := g.show.rowTop(draft.Cursor), 1, render.Night.Shade(3)
	switch g.screen {
	case wrapping:
		rows = draft.Program.BlockEnd(draft.Cursor) - draft.Cursor + 1
	case running:
		color = render.Gold.Shade(0)
	}
	c.Fill(render.Box(0, top, programBox.Max.X, rows*rowHeight+1), color)
	if g.screen != wrapping {
		ui.Pointer(c, listLeft-6+render.Wave(g.tick, 40, 1), top+rowHeight/2, 1, render.Gold.Shade(3))
		return
	}
	x, bob := programBox.Min.X+150, render.Wave(g.tick, 40, 1)
	if g.picker.wraps > 0 {
		top += (rows - 1) * rowHeight
	}
	ui.Buttons(c, &hw.Legend{}, hw.Set(hw.Up, hw.Down), x, top+2+bob)
}

func (g *game) drawChosenTile(c *render.Canvas, box image.Rectangle, draft editor.Draft) {
	line := draft.Program[draft.Cursor]
	ramp := wordRamp(line.Word)
	if line.Word == lang.End {
		ramp = wordRamp(draft.Program[draft.Program.Opener(draft.Cursor)].Word)
	}
	box = box.Add(image.Pt(g.wobble()+render.Arc(g.tick-g.show.editedAt+2, 10, 5), 0))
	glow := render.White
	if g.screen == running {
		glow = render.Gold.Shade(3)
	}
	if g.screen == picking {
		// It is only being tried on.
		if g.picker.fitting[g.picker.word()] {
			c.Rounded(box, 5, ramp.Shade(3))
			c.Rounded(box.Inset(1), 4, ramp.Shade(0))
			writeLine(c, render.Bold.Pen(ramp.Shade(4)), box.Min.X+tileTextLeft, box.Min.Y+6, line)
			c.Text(render.Bold.Pen(ramp.Shade(4)), box.Min.X+8, box.Min.Y+6, "+")
			return
		}
		glow = render.Clear
	}
	c.Rounded(box.Inset(-1), 6, glow)
	drawTile(c, box, line, ramp)
	g.drawBadge(c, box, draft.Cursor, line)
	if g.screen == editing && isChangeable(line.Word) {
		x, y := box.Max.X+6, box.Min.Y+rowHeight/2
		ui.Pointer(c, x, y, -1, render.White)
		ui.Pointer(c, x+14, y, 1, render.White)
	}
}

// drawLastRow invites a new tile, or says that a running program has ended.
func (g *game) drawLastRow(c *render.Canvas, legend *hw.Legend, draft editor.Draft) {
	y := g.show.rowTop(len(draft.Program))
	switch {
	case g.screen == running && draft.Cursor == len(draft.Program):
		c.Text(goldPen, listLeft+3, y+6, "No more tiles, so I stay.")
	case g.screen != editing || len(draft.Program) == editor.MaxLines:
	case draft.Cursor == len(draft.Program)-1:
		slot := render.Box(listLeft, y+2, 126, rowHeight+2)
		ui.Well(c, slot)
		width := ui.Button(c, legend, addButton, slot.Min.X+4, slot.Min.Y+3, false)
		c.Text(palePen, slot.Min.X+width+10, slot.Min.Y+7, "add a tile")
	}
	if g.screen == editing && g.isGuided() && len(draft.Program) == 0 && g.roster.HasOthersThan(g.child) {
		x, y := listLeft-6, listBottom-24
		x += c.Text(palePen, x, y+4, "Been here before?") + 6
		x += ui.Button(c, legend, menuButton, x, y, false) + 4
		c.Text(palePen, x, y+4, "menu")
	}
}

// drawBadge shows a running test's answer or a running loop's count.
func (g *game) drawBadge(c *render.Canvas, tile image.Rectangle, index int, line lang.Line) {
	if g.screen != running {
		if line.Word.IsAction() && len(g.plan.beats) > 0 && tile.Max.X < beatNoteRight-beatNoteRoom {
			drawBeatNote(c, tile.Min.Y+6, g.plan.firstBeat(index))
		}
		return
	}
	machine := g.run.round.Machine
	x, y := tile.Max.X+5, tile.Min.Y+6
	switch answer, pass := machine.Answer(index), machine.Pass(index); {
	case answer == lang.Yes:
		c.Sprite(art().tick, x+6, y+4)
		c.Text(render.Bold.Pen(render.Green.Shade(4)), x+15, y, "yes")
	case answer == lang.No:
		c.Sprite(art().cross, x+6, y+4)
		c.Text(render.Bold.Pen(render.Red.Shade(4)), x+15, y, "no")
	case pass > 0 && line.Word == lang.Times:
		c.Textf(goldPen, x, y, "%d of %d", pass, line.Count)
	case pass > 0:
		c.Textf(goldPen, x, y, "lap %d", pass)
	case line.Word == lang.End && g.run.beat().Line == index:
		c.Text(goldPen, x, y, "I wait")
	}
}

// drawBeatNote says when an action first runs. One under a forever never does, which is a common slip.
func drawBeatNote(c *render.Canvas, y, beat int) {
	if beat == 0 {
		c.Text(render.Plain.Pen(render.Red.Shade(4)).Right(), beatNoteRight, y, "never runs")
		return
	}
	c.Textf(render.Plain.Pen(render.Stone.Shade(3)).Right(), beatNoteRight, y, "beat %d", beat)
}
