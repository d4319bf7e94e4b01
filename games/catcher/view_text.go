package catcher

import (
	"strings"

	"picab/games/catcher/internal/lang"
	"picab/render"
)

const (
	textPitch = 15
	textLeft  = 34
	// caretRight is as far as the caret goes before the text slides left.
	caretRight = 214
)

// drawText draws the program that is being typed, with its rows numbered.
func (g *game) drawText(c *render.Canvas) {
	t := g.text
	indentOf := func(row int) int { return min(t.Indents[row]*fullIndent, indentRoom) }
	caretX := textLeft + indentOf(t.Row) + render.Bold.Width(t.Rows[t.Row][:t.Column])
	slide := max(caretX-caretRight, 0)
	c.Fill(render.Box(0, 0, textLeft-5, listBottom), render.Night.Shade(0))
	for row, text := range t.Rows {
		y := listTop + row*textPitch + 2 - g.show.scroll
		if y < listTop-textPitch || y > listBottom {
			continue
		}
		band, number := render.Box(0, y-3, programBox.Max.X, textPitch), render.Plain.Pen(render.Stone.Shade(2))
		switch {
		case g.showsMistake() && row == t.Mistake.Line-1:
			c.Fill(band, render.Red.Shade(1))
			c.Text(whitePen, programBox.Min.X+7, y, "!")
			number = whitePen
		case row == t.Row:
			c.Fill(band, render.Night.Shade(2))
		}
		c.Textf(number.Right(), textLeft-7, y, "%d", row+1)
		view := c.Clip(render.Box(textLeft-4, 0, render.Width, render.Height))
		writeTyped(c, textLeft+indentOf(row)-slide, y, text)
		if row == t.Row && g.age%60 < 40 {
			c.Fill(render.Box(caretX-slide+1, y-2, 2, textPitch-2), render.Gold.Shade(3))
		}
		c.Restore(view)
	}
}

// writeTyped gives each word that is spelled right the colour of its tile.
func writeTyped(c *render.Canvas, x, y int, text string) {
	for text != "" {
		word, rest, _ := strings.Cut(text, " ")
		pen := render.Bold.Pen(render.White)
		for known := range lang.End {
			if strings.EqualFold(word, known.String()) {
				pen.Color = wordRamp(known).Shade(3)
			}
		}
		c.Text(pen, x, y, word)
		x, text = x+render.Bold.Width(text[:len(text)-len(rest)])+1, rest
	}
}
