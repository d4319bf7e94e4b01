package catcher

import (
	"picab/games/catcher/internal/lang"
	"picab/games/catcher/internal/round"
	"picab/render"
)

// The chart has a row for each beat and the field's five columns.
const (
	chartLeft   = 259
	chartTop    = 23
	chartColumn = 15
	chartRow    = 10
)

func chartX(column int) int { return chartLeft + column*chartColumn + chartColumn/2 }
func chartY(beat int) int   { return chartTop + beat*chartRow + chartRow/2 }

func drawChartPaper(c *render.Canvas) {
	c.Text(palePen, chartBox.Min.X+7, chartTop-13, "beat")
	for beat := range round.Beats {
		row := render.Box(chartLeft, chartTop+beat*chartRow, round.Columns*chartColumn, chartRow)
		c.Fill(row, render.Teal.Shade(beat%2))
		for column := range round.Columns {
			c.Dot(chartX(column), chartY(beat), render.Teal.Shade(2))
		}
		if round.IsCued(beat) {
			c.Textf(render.Plain.Pen(render.Stone.Shade(3)).Right(), chartLeft-3, row.Min.Y, "%d", beat+1)
		}
	}
}

// drawChart shows what lands on which beat, and the way that the basket went or will go.
func (g *game) drawChart(c *render.Canvas) {
	waves, known := &g.preview, round.WaveCount
	var played []round.Beat
	if r := g.run.round; r != nil {
		waves, played = &r.Waves, r.Played
	}
	if g.level.IsRandom() {
		known = (len(played) + 1) / round.BeatsPerWave
	}
	if g.screen == running {
		markBeat(c, len(played)-1, render.Gold)
	} else if played != nil && g.run.round.FirstSlip() >= 0 {
		markBeat(c, g.run.round.FirstSlip(), render.Red)
	}
	if g.isPlaying() || played != nil && !g.run.stale && g.screen == editing {
		drawTrail(c, played, render.Gold.Shade(4))
	} else {
		g.drawPlan(c)
		played = nil
	}
	for i, wave := range waves {
		y := chartY((i+1)*round.BeatsPerWave - 1)
		for column, kind := range wave {
			switch {
			case i >= known && (g.level == round.Final || column == round.StartColumn):
				c.Text(render.Bold.Pen(render.Teal.Shade(3)).Centered(), chartX(column), y-5, "?")
			case i < known && kind != round.Nothing:
				c.Sprite(art().smallThings[kind], chartX(column), y)
			}
		}
	}
	for i, beat := range played {
		switch {
		case beat.Caught() == round.Good:
			c.Sprite(art().tick, chartX(beat.To)+4, chartY(i)+3)
		case beat.Caught() == round.Bad, beat.Missed():
			c.Sprite(art().cross, chartX(beat.To), chartY(i))
		}
	}
	if g.screen == running {
		c.Sprite(art().smallBasket, chartX(g.run.beat().To), chartY(len(played)-1)+2)
	} else {
		c.Sprite(art().smallBasket, chartX(round.StartColumn), chartY(-1)-1)
	}
}

func markBeat(c *render.Canvas, beat int, ramp render.Ramp) {
	top := chartTop + beat*chartRow
	c.Fill(render.Box(chartLeft, top, round.Columns*chartColumn, chartRow), ramp.Shade(1))
	if !round.IsCued(beat) {
		// The numbers above and below would be half covered.
		gutter := render.Box(chartBox.Min.X+5, top-chartRow, chartLeft-chartBox.Min.X-5, 3*chartRow)
		gutter.Min.Y = max(gutter.Min.Y, chartTop)
		c.Fill(gutter, render.Night.Shade(1))
	}
	c.Rounded(render.Box(chartBox.Min.X+5, top-2, chartLeft-chartBox.Min.X-5, chartRow+3), 2, ramp.Shade(3))
	c.Textf(render.Bold.Pen(render.Ink).Right(), chartLeft-2, top, "%d", beat+1)
}

// drawPlan draws the way ahead, with a bead on each beat of the chosen tile.
func (g *game) drawPlan(c *render.Canvas) {
	drawTrail(c, g.plan.beats, render.Orange.Shade(3))
	for i, beat := range g.plan.beats {
		if beat.Line == g.shownDraft().Cursor && beat.Line != lang.Finished && g.screen != typing {
			c.Oval(chartX(beat.To), chartY(i), 4, 4, render.White)
			c.Fill(render.Box(chartLeft, chartY(i)-4, 2, 8), render.White)
		}
	}
}

func drawTrail(c *render.Canvas, played []round.Beat, color render.Color) {
	for i, beat := range played {
		c.Line(chartX(beat.From), chartY(i-1), chartX(beat.To), chartY(i), 2, color)
		c.Fill(render.Box(chartX(beat.To)-2, chartY(i)-2, 4, 4), color)
	}
}
