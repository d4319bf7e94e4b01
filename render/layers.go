package render

import "image"

// layer is one painted shape of a sprite.
type layer struct {
	figures []figure
	// color is the middle shade of a lit layer. Clear erases.
	color Color
	// lit gives the shape a lit side and a shadow.
	lit bool
	// edge parts the shape from what is behind it with a dark line.
	edge bool
	// inside keeps the shape within the last layer that is not, and in its light.
	inside bool
}

// light returns -1 in a shape's shadow, 1 on its lit side and 0 between. The
// light comes from the upper left, and the shadow deepens with the shape's size.
func (m mask) light(x, y int) int {
	depth := min(max(min(m.bounds.Dx(), m.bounds.Dy())/6, 1), 7)
	rim := (depth + 1) / 2
	switch {
	case !m.has(x+(depth+1)/2, y+depth):
		return -1
	case !m.has(x-rim, y-rim-depth/4):
		return 1
	}
	return 0
}

// flatten paints layers from back to front, with a line of Ink around the whole if outlined.
func flatten(layers []layer, outlined bool) *Sprite {
	masks := make([]mask, len(layers))
	var bounds image.Rectangle
	for i, l := range layers {
		masks[i] = newMask(l.figures)
		bounds = bounds.Union(masks[i].bounds.Inset(-1))
	}
	pix := make([]Color, bounds.Dx()*bounds.Dy())
	var host mask
	for i, l := range layers {
		if !l.inside {
			host = masks[i]
		}
		l.paint(pix, bounds, masks[i], host)
	}
	if outlined {
		outline(pix, bounds)
	}
	return newSprite(bounds, pix)
}

func (l layer) paint(pix []Color, bounds image.Rectangle, shape, host mask) {
	ramp, shade := l.color.ramp()
	edge := Ink
	if l.color >= firstRampColor {
		edge = ramp.Shade(0)
	}
	box := shape.bounds.Inset(-1)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			pixel := &pix[offset(bounds, x, y)]
			switch {
			case l.inside && !host.has(x, y):
			case !shape.has(x, y):
				if l.edge && *pixel != Clear && shape.touches(x, y) {
					*pixel = edge
				}
			case l.lit:
				*pixel = ramp.Shade(shade + host.light(x, y))
			default:
				*pixel = l.color
			}
		}
	}
}

func outline(pix []Color, bounds image.Rectangle) {
	body := mask{bounds: bounds, covered: make([]bool, len(pix))}
	for i, color := range pix {
		body.covered[i] = color != Clear
	}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if !body.has(x, y) && body.touches(x, y) {
				pix[offset(bounds, x, y)] = Ink
			}
		}
	}
}

// placed returns the layer with every point moved and its pens scaled by scale/subpixel.
func (l layer) placed(move func(image.Point) image.Point, scale int) layer {
	figures := make([]figure, len(l.figures))
	for i, f := range l.figures {
		figures[i] = figure{points: make([]image.Point, len(f.points)), pen: f.pen * scale / subpixel}
		for j, p := range f.points {
			figures[i].points[j] = move(p)
		}
	}
	l.figures = figures
	return l
}

func (l layer) mirrored() layer {
	return l.placed(func(p image.Point) image.Point { return image.Pt(-p.X, p.Y) }, subpixel)
}
