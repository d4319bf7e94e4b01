package ui

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"picab/render"
)

func TestAPanelIsTheSameAsOnePaintedInFull(t *testing.T) {
	const size = 80
	random := rand.New(rand.NewPCG(1, 2))
	anyBox := func() (x, y, width, height int) {
		return random.IntN(size) - size/2, random.IntN(size) - size/2, 12 + random.IntN(size), 12 + random.IntN(size)
	}
	for range 2000 {
		box, clip, shift := render.Box(anyBox()), render.Box(anyBox()), random.IntN(size/2)
		quick, full := render.NewCanvas(size, size), render.NewCanvas(size, size)
		for _, c := range []*render.Canvas{quick, full} {
			c.Shift(shift, shift/2)
			c.Clip(clip)
		}
		// A Clear canvas shows no shadow.
		Panel(quick, box, render.Blue)
		paintPanel(full, box, render.Blue)
		if !bytes.Equal(quick.Image().Pix, full.Image().Pix) {
			t.Fatalf("the panel %v differs in the clip %v, shifted by %d", box, clip, shift)
		}
	}
}
