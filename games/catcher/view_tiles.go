package catcher

import (
	"image"

	"picab/games/catcher/internal/lang"
	"picab/games/internal/ui"
	"picab/render"
)

const (
	tileTextLeft = 22
	wordGap      = 5
)

func tileWidth(line lang.Line) int {
	const margin, digit = 8, 7
	width := tileTextLeft + render.Bold.Width(line.Word.String()) + margin
	if line.Word.Tests() {
		width += wordGap + render.Bold.Width(line.Condition.String())
	}
	if line.Word == lang.Times {
		width += wordGap + digit
		for count := line.Count; count >= 10; count /= 10 {
			width += digit
		}
	}
	return width
}

// writeLine writes a line's words. With a white pen, the part that can be changed stands out.
func writeLine(c *render.Canvas, pen render.Pen, x, y int, line lang.Line) {
	value := pen
	if pen.Color == render.White {
		value.Color = render.Gold.Shade(3)
	}
	if line.Word == lang.Times {
		x += c.Textf(value, x, y, "%d", line.Count) + wordGap
	}
	x += c.Text(pen, x, y, line.Word.String()) + wordGap
	if line.Word.Tests() {
		c.Text(value, x, y, line.Condition.String())
	}
}

func drawMark(c *render.Canvas, mark *render.Sprite, x, y int, ramp render.Ramp) {
	c.Silhouette(mark, x, y+1, ramp.Shade(0))
	c.Sprite(mark, x, y)
}

func drawTile(c *render.Canvas, box image.Rectangle, line lang.Line, ramp render.Ramp) {
	ui.Tile(c, box, ramp)
	drawMark(c, art().marks[line.Word], box.Min.X+11, box.Min.Y+9, ramp)
	writeLine(c, whitePen, box.Min.X+tileTextLeft, box.Min.Y+5, line)
}

func drawStartTile(c *render.Canvas, x, y int) {
	ui.Tile(c, render.Box(x, y, 62, rowHeight+1), render.Green)
	drawMark(c, art().flag, x+11, y+9, render.Green)
	c.Text(whitePen, x+tileTextLeft, y+5, "start")
}

// drawArms draws the sides of the blocks around a row. Where they would be
// too thin to tell apart, the outer ones are one dark mass.
func drawArms(c *render.Canvas, y, indent int, ramps []render.Ramp) {
	const thinnest = 8
	if indent < thinnest && len(ramps) > 0 {
		outer := max(len(ramps)*indent-thinnest, 0)
		c.Fill(render.Box(listLeft, y, outer, rowHeight), render.Night.Shade(2))
		drawArm(c, listLeft+outer, y, len(ramps)*indent-outer, ramps[len(ramps)-1])
		return
	}
	for level, ramp := range ramps {
		drawArm(c, listLeft+level*indent, y, indent, ramp)
	}
}

// drawArm draws one row of the side of a block, joined to the tiles above and below.
func drawArm(c *render.Canvas, x, y, width int, ramp render.Ramp) {
	const overlap = 4
	c.Fill(render.Box(x, y-overlap, 1, rowHeight+2*overlap), render.Ink)
	c.Fill(render.Box(x+1, y-overlap, width-1, rowHeight+2*overlap), ramp.Shade(2))
}

func (g *game) trayHeight() int { return len(g.picker.rows)*pickerRowHeight + 24 }

func (g *game) drawPicker(c *render.Canvas, top int) {
	const pitch = 73
	p := &g.picker
	top -= render.Lerp(8, 0, render.Overshoot(g.age, 10))
	tray := render.Box(programBox.Min.X, top, programBox.Dx(), g.trayHeight()+5)
	ui.Tile(c, tray, render.Gold)
	c.Text(render.Bold.Pen(render.Ink).Centered(), tray.Min.X+tray.Dx()/2, top+5, "Pick a tile")
	c.Rounded(image.Rect(tray.Min.X+3, top+17, tray.Max.X-3, tray.Max.Y-5), 4, render.Night.Shade(0))
	top += 22
	for row, words := range p.rows {
		for column, word := range words {
			box := render.Box(tray.Min.X+7+column*pitch, top+row*pickerRowHeight, pitch-1, pickerRowHeight-3)
			ramp, pen := wordRamp(word), whitePen
			if !p.fitting[word] {
				ramp, pen = render.Night, render.Bold.Pen(render.Night.Shade(4))
			}
			chosen := row == p.row && column == p.column
			if chosen {
				box = box.Add(image.Pt(g.wobble(), -1))
				c.Rounded(box.Inset(-2), 7, render.White)
			}
			ui.Tile(c, box, ramp)
			if !chosen {
				c.Rounded(box.Inset(1), 4, render.Darker)
			}
			middle := box.Min.X + box.Dx()/2
			c.Silhouette(art().marks[word], middle, box.Min.Y+10, pen.Color)
			c.Text(pen.Centered(), middle, box.Min.Y+19, word.String())
		}
	}
}
