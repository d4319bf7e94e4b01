package gems

import (
	"picab/hw"
	"picab/render"
)

// point is a place on the island, or a step, in 256ths of a pixel.
type point struct{ x, y int }

func (p point) plus(q point) point  { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }

func (p point) times(numerator, denominator int) point {
	return point{p.x * numerator / denominator, p.y * numerator / denominator}
}

// dot and cross are 64 bits wide, since a product of two lengths overflows an int on armhf.
func (p point) dot(q point) int64   { return int64(p.x)*int64(q.x) + int64(p.y)*int64(q.y) }
func (p point) cross(q point) int64 { return int64(p.x)*int64(q.y) - int64(p.y)*int64(q.x) }

func (p point) within(reach int, q point) bool {
	gap := p.minus(q)
	return gap.dot(gap) <= int64(reach)*int64(reach)
}

// length is right to within 4%.
func (p point) length() int {
	long, short := max(abs(p.x), abs(p.y)), min(abs(p.x), abs(p.y))
	return (long*123 + short*51) / 128
}

func (p point) withLength(length int) point { return p.times(length, max(p.length(), 1)) }

// turned rotates a short step clockwise.
func (p point) turned(degrees int) point {
	cos, sin := render.Polar(degrees, pixel)
	return point{(p.x*cos - p.y*sin) / pixel, (p.x*sin + p.y*cos) / pixel}
}

// heading returns the step, one pixel long, that some arrows ask for.
func heading(arrows hw.Buttons) point {
	const diagonal = 181 // A pixel over the square root of 2.
	var p point
	for button, step := range [...]point{hw.Up: {0, -1}, hw.Down: {0, 1}, hw.Left: {-1, 0}, hw.Right: {1, 0}} {
		if arrows.Has(hw.Button(button)) {
			p = p.plus(step)
		}
	}
	if p.x != 0 && p.y != 0 {
		return p.times(diagonal, 1)
	}
	return p.times(pixel, 1)
}

// arrows returns the nearest of the stick's eight directions.
func (p point) arrows() hw.Buttons {
	var set hw.Buttons
	// 2/5 is close to the tangent of a sixteenth of a turn.
	for button, along := range [...]int{hw.Up: -p.y, hw.Down: p.y, hw.Left: -p.x, hw.Right: p.x} {
		if 5*along > 2*max(abs(p.x), abs(p.y)) {
			set |= hw.Set(hw.Button(button))
		}
	}
	return set
}

func abs(n int) int { return max(n, -n) }
