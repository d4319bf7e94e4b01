package lanes

import (
	_ "embed"
	"sync"

	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
)

var (
	//go:embed cat.art
	catArt string
	//go:embed animals.art
	animalArt string
	//go:embed garden.art
	gardenArt string
)

// animal is one species' frames.
type animal struct {
	// run is indexed by whether it is red, and then by frame.
	run   [2][2]*render.Sprite
	dazed *render.Sprite
}

// species has the animal of each pattern, and a second one for plain running.
var species = [...]string{running: "mouse", hopping: "frog", weaving: "duck", switching: "raccoon", dashing: "rabbit", dashing + 1: "chick"}

type artSet struct {
	garden  *render.Canvas
	animals [len(species)]animal

	catIdle, catThrow                        [2]*render.Sprite
	catBlink, catPleased, catHurt, catBeaten *render.Sprite

	fish, badge, turn, pow *render.Sprite
	cubes, pads, litPads   [hw.LaneCount]*render.Sprite
	angry                  *render.Table
}

var loadArt = sync.OnceValue(func() *artSet {
	cats, animals, props := render.MustSheet(catArt), render.MustSheet(animalArt), render.MustSheet(gardenArt)
	art := &artSet{
		garden:   paintGarden(props),
		catIdle:  [2]*render.Sprite{cats.Sprite("idle1"), cats.Sprite("idle2")},
		catThrow: [2]*render.Sprite{cats.Sprite("throw1"), cats.Sprite("throw2")},
		catBlink: cats.Sprite("blink"), catPleased: cats.Sprite("pleased"), catHurt: cats.Sprite("hurt"), catBeaten: cats.Sprite("beaten"),
		fish: animals.Sprite("fish"), badge: animals.Sprite("badge"), turn: animals.Sprite("turn"), pow: props.Sprite("pow"),
		angry: render.NewTable(func(render.Color) render.Color { return render.Red.Shade(2) }),
	}
	for i, name := range species {
		art.animals[i] = animal{
			run: [2][2]*render.Sprite{
				{animals.Sprite(name + "1"), animals.Sprite(name + "2")},
				{animals.Sprite(name + "-red1"), animals.Sprite(name + "-red2")},
			},
			dazed: animals.Sprite(name + "-dazed"),
		}
	}
	for lane, ramp := range ui.LaneRamps {
		art.cubes[lane] = marked(props.Sprite("cube"), lane, -11, ramp.Shade(4))
		art.pads[lane] = marked(props.Sprite("pad"), lane, 0, ramp.Shade(2))
		art.litPads[lane] = marked(props.Sprite("pad-lit"), lane, 0, render.White)
	}
	return art
})

// marked returns a stone-coloured sprite in a lane's colour, with the lane's shape on it at height y.
func marked(sprite *render.Sprite, lane, y int, mark render.Color) *render.Sprite {
	box := sprite.Bounds()
	c := render.NewCanvas(box.Dx(), box.Dy())
	c.Posed(sprite, -box.Min.X, -box.Min.Y, render.Pose{Tint: render.Swap(render.Stone, ui.LaneRamps[lane])})
	ui.LaneMark(c, lane, -box.Min.X, y-box.Min.Y, mark)
	return c.Cut(-box.Min.X, -box.Min.Y)
}

func (a *artSet) animalOf(c *runner) *animal {
	if c.pattern == running && render.Hash(c.serial)%3 == 0 {
		return &a.animals[len(species)-1]
	}
	return &a.animals[c.pattern]
}

// idleCat sways its tail, and now and then blinks.
func (a *artSet) idleCat(clock int) *render.Sprite {
	if clock%200 > 192 {
		return a.catBlink
	}
	return a.catIdle[clock/25%2]
}
