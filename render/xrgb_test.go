package render

import "testing"

func TestXRGBGivesEveryPairOfColoursAtEachFade(t *testing.T) {
	// The odd width leaves pixels over after the groups of eight.
	c := NewCanvas(2*colorCount+1, colorCount)
	for y := range colorCount {
		for x := range colorCount {
			c.pix[y*c.width+2*x], c.pix[y*c.width+2*x+1] = Color(x), Color(y)
		}
	}
	shown := make([]uint32, len(c.pix))
	for _, fade := range []int{0, One / 3, One, 0} {
		c.Fade(fade)
		c.XRGB(shown)
		for i, color := range c.pix {
			if want := color.faded(fade); shown[i] != want {
				t.Fatalf("fade %d: pixel %d is %06x, want %06x", fade, i, shown[i], want)
			}
		}
	}
}
