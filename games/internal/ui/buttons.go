package ui

import (
	"picab/hw"
	"picab/render"
)

// ButtonHeight is the height of a drawn button.
const ButtonHeight = 17

const (
	buttonGap = 2
	markWidth = 9
)

var unlabelled = [hw.ButtonCount]string{
	hw.Jump: "JUMP", hw.Start: "START", hw.Coin: "COIN", hw.Service: "SERVICE", hw.Escape: "ESC",
}

// face is what is printed on a button, and its colour.
type face struct {
	mark  *render.Sprite
	label string
	ramp  render.Ramp
}

func faceOf(legend *hw.Legend, b hw.Button) face {
	f := face{mark: Icons().marks[b], label: legend.Labels[b], ramp: render.Stone}
	if f.label == "" {
		f.label = unlabelled[b]
	}
	switch {
	case hw.Lanes.Has(b):
		f.ramp = LaneRamps[b-hw.Lane1]
	case b == hw.Jump:
		f.ramp = render.Orange
	}
	return f
}

func (f face) width() int {
	switch {
	case f.label == "":
		return ButtonHeight
	case f.mark == nil:
		return max(render.Bold.Width(f.label)+10, ButtonHeight)
	}
	return markWidth + render.Bold.Width(f.label) + 13
}

// ButtonsWidth returns the width that Buttons draws.
func ButtonsWidth(legend *hw.Legend, set hw.Buttons) int {
	width := -buttonGap
	for b := range hw.Button(hw.ButtonCount) {
		if set.Has(b) {
			width += faceOf(legend, b).width() + buttonGap
		}
	}
	return max(width, 0)
}

// Buttons draws a row of buttons as they look on the player's device, with
// its top left at (x, y), and returns its width.
func Buttons(c *render.Canvas, legend *hw.Legend, set hw.Buttons, x, y int) int {
	left := x
	for b := range hw.Button(hw.ButtonCount) {
		if set.Has(b) {
			x += Button(c, legend, b, x, y, false) + buttonGap
		}
	}
	return max(x-left-buttonGap, 0)
}

// Button draws one button, perhaps held down, and returns its width.
func Button(c *render.Canvas, legend *hw.Legend, b hw.Button, x, y int, down bool) int {
	f := faceOf(legend, b)
	radius := 8
	if legend.Device == hw.Keyboard || hw.Arrows.Has(b) {
		radius = 3
	}
	box := render.Box(x, y, f.width(), ButtonHeight)
	c.Rounded(box.Inset(-1), radius+1, render.Ink)
	c.Rounded(box, radius, f.ramp.Shade(1))
	top := f.ramp.Shade(3)
	if down {
		y, top = y+2, f.ramp.Shade(4)
	}
	c.Rounded(render.Box(x, y, box.Dx(), ButtonHeight-2), radius, top)
	c.Row(x+radius-1, box.Max.X-radius+1, y, f.ramp.Shade(4))

	ink := render.Night.Shade(0)
	switch {
	case f.label == "":
		c.Silhouette(f.mark, x+8, y+7, ink)
	case f.mark == nil:
		c.Text(render.Bold.Pen(ink).Centered(), x+box.Dx()/2, y+3, f.label)
	default:
		c.Silhouette(f.mark, x+8, y+7, f.ramp.Shade(0))
		c.Text(render.Bold.Pen(ink), x+markWidth+7, y+3, f.label)
	}
	return box.Dx()
}

// Prompt says what some buttons do now. With no buttons it is only a word.
type Prompt struct {
	Buttons hw.Buttons
	Does    string
}

// Says returns the prompt that some buttons do something.
func Says(does string, buttons ...hw.Button) Prompt {
	return Prompt{Buttons: hw.Set(buttons...), Does: does}
}

const promptGap = 4

func (p Prompt) width(legend *hw.Legend) int {
	return ButtonsWidth(legend, p.Buttons) + promptGap + render.Bold.Width(p.Does)
}

// Prompts draws prompts in a row centred on x, with the buttons' top at y.
func Prompts(c *render.Canvas, legend *hw.Legend, x, y int, prompts ...Prompt) {
	width := 0
	for _, p := range prompts {
		width += p.width(legend)
	}
	gap := min(max((render.Width-width)/(len(prompts)+1), promptGap), 20)
	x -= (width + gap*(len(prompts)-1)) / 2
	for _, p := range prompts {
		x += Buttons(c, legend, p.Buttons, x, y) + promptGap
		x += c.Text(render.Bold.Pen(render.Stone.Shade(4)).Outlined(), x, y+4, p.Does) + gap
	}
}

// BarTop is where the strip along the bottom starts. Attract mode covers the
// strip with its own, so nothing that matters goes below this line.
const BarTop = render.Height - 24

// Bar draws the strip along the bottom that says what the buttons do now.
func Bar(c *render.Canvas, legend *hw.Legend, prompts ...Prompt) {
	if c.Visible().Max.Y <= BarTop {
		return
	}
	c.Fill(render.Box(0, BarTop, render.Width, render.Height-BarTop), render.Night.Shade(0))
	c.Row(0, render.Width, BarTop, render.Ink)
	c.Row(0, render.Width, BarTop+1, render.Night.Shade(2))
	Prompts(c, legend, render.Width/2, BarTop+5, prompts...)
}

// PausePrompt says how to pause an action game: with Start where there is
// one, and otherwise by holding the given spare button.
func PausePrompt(legend *hw.Legend, spare hw.Button) Prompt {
	if legend.Missing.Has(hw.Start) || legend.Device == hw.Panel {
		// A panel's start button is optional, and an unwired pin cannot be told from an idle one.
		return Says("hold to pause", spare)
	}
	return Says("pause", hw.Start)
}
