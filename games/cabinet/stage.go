package cabinet

import (
	_ "embed"
	"sync"

	"picab/games/internal/ui"
	"picab/render"
)

// The lobby is a fairground at night, behind a chequered floor that rolls towards the player.
const (
	horizon        = 232
	wheelHubX      = 548
	wheelHubY      = 150
	bigWheelRadius = 62
)

//go:embed lobby.art
var lobbyArtText string

type artSet struct {
	sky                             *render.Canvas
	podium, joystick, gondola, coin *render.Sprite
	// ramps turn stone into each other ramp.
	ramps [render.Sand + 1]*render.Table
}

var lobbyArt = sync.OnceValue(func() *artSet {
	sheet := render.MustSheet(lobbyArtText)
	art := &artSet{
		sky: paintSky(sheet), podium: sheet.Sprite("podium"), joystick: sheet.Sprite("joystick"),
		gondola: sheet.Sprite("gondola"), coin: sheet.Sprite("coin"),
	}
	for ramp := range art.ramps {
		art.ramps[ramp] = render.Swap(render.Stone, render.Ramp(ramp))
	}
	return art
})

func paintSky(sheet *render.Sheet) *render.Canvas {
	c := render.NewCanvas(render.Width, horizon)
	c.Gradient(c.Visible(), render.Night.Shade(0), render.Night.Shade(1), render.Purple.Shade(0), render.Purple.Shade(1), render.Pink.Shade(1))
	for i := range 90 {
		c.Dot(render.Hash(i)%render.Width, render.Hash(i+100)%150, render.Night.Shade(3+i%2))
	}
	for x := -10; x < render.Width; x += 22 + render.Hash(x)%14 {
		height := 26 + render.Hash(x+1)%38
		c.Fill(render.Box(x, horizon-height, 28, height), render.Purple.Shade(0))
		for window := range height / 8 * 3 {
			if render.Hash(x*31+window)%3 == 0 {
				c.Fill(render.Box(x+5+window%3*7, horizon-height+5+window/3*8, 3, 3), render.Pink.Shade(1+window%2))
			}
		}
	}
	dark := render.Night.Shade(0)
	// The roller coaster.
	for x := range 190 {
		y := horizon - 52 + x/9 - render.Wave(x+5, 130, 26-x/14)
		c.Fill(render.Box(x, y, 1, 3), dark)
		if x%10 == 0 {
			c.Fill(render.Box(x, y, 2, horizon-y), dark)
			c.Line(x, y+14, x+10, y+28, 1, dark)
			c.Dot(x, y-1, render.Gold.Shade(3))
		}
	}
	c.Ring(wheelHubX, wheelHubY, bigWheelRadius, bigWheelRadius, 2, dark)
	c.Ring(wheelHubX, wheelHubY, bigWheelRadius*2/3, bigWheelRadius*2/3, 1, dark)
	c.Line(wheelHubX, wheelHubY, wheelHubX-30, horizon, 4, dark)
	c.Line(wheelHubX, wheelHubY, wheelHubX+30, horizon, 4, dark)
	tent := sheet.Sprite("tent")
	for _, x := range []int{216, 424, 620} {
		c.Sprite(tent, x, horizon)
	}
	return c
}

func drawStage(c *render.Canvas, clock int) {
	art := lobbyArt()
	c.Copy(art.sky, 0, 0)
	for i := range 14 {
		x, y := render.Hash(i+300)%render.Width, 24+render.Hash(i+400)%100
		c.Sparkle(x, y, render.Wave(clock+i*41, 160+i*9, 2)+i%2, render.Purple.Shade(4))
	}
	const gondolas = 10
	for i := range gondolas {
		dx, dy := render.Polar(clock/8+i*360/gondolas, bigWheelRadius-1)
		c.Line(wheelHubX, wheelHubY, wheelHubX+dx, wheelHubY+dy, 1, render.Night.Shade(0))
		c.Posed(art.gondola, wheelHubX+dx, wheelHubY+dy, render.Pose{Tint: art.ramps[ui.LaneRamps[i%len(ui.LaneRamps)]]})
	}
	c.Oval(wheelHubX, wheelHubY, 4, 4, render.Gold.Shade(2))
	drawFloor(c, clock)
}

func drawFloor(c *render.Canvas, clock int) {
	c.Row(0, render.Width, horizon, render.Pink.Shade(3))
	for y := horizon + 1; y < render.Height; y++ {
		// The tiles' width grows with the distance from the vanishing point, above the horizon.
		width := y - horizon + 22
		depth := (9000/width*4 + clock) / 90
		shade := 1
		if y < horizon+14 {
			shade = 0
		}
		c.Row(0, render.Width, y, render.Night.Shade(shade))
		for x := render.Width/2%(2*width) - (2-depth%2)*width; x < render.Width; x += 2 * width {
			c.Row(x, x+width, y, render.Night.Shade(shade+1))
		}
	}
}

func drawLogo(c *render.Canvas, clock int) {
	const word, gap, top = "PICAB", 5, 40
	ramps := [len(word)]render.Ramp{render.Blue, render.Green, render.Gold, render.Purple, render.Pink}
	x := (render.Width - render.Logo.Width(word) - gap*(len(word)-1)) / 2
	for i, ramp := range ramps {
		y := top - render.Arc((clock+180-i*6)%180, 26, 12)
		x += c.Text(render.Logo.Pen(ramp.Shade(2)), x, y, word[i:i+1]) + 4 + gap
	}
	ui.Ribbon(c, render.Width/2, top+86, render.Red, "ARCADE")
}

// drawOnPodium stands a game's mascot in a spotlight.
func (c *Cabinet) drawOnPodium(canvas *render.Canvas, t *title, x, y int) {
	const beam = 92
	for row := range beam {
		if half := 22 + row*22/beam; row > 20 || row%2 == 0 && row > 8 || row%4 == 0 {
			canvas.Row(x-half, x+half, y-beam+row, render.Lighter)
		}
	}
	canvas.Oval(x, y+16, 62, 16, render.Lighter)
	canvas.Posed(lobbyArt().podium, x, y, render.Pose{Tint: lobbyArt().ramps[t.info.Ramp]})
	ui.Shadow(canvas, x, y, 22)
	c.drawMascot(canvas, t, x, y+1)
}

// DrawSplash paints the first frame, which needs nothing to have been loaded.
func DrawSplash(c *render.Canvas) {
	c.Reset()
	drawStage(c, 0)
	drawLogo(c, 0)
}
