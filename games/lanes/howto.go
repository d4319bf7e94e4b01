package lanes

import (
	"picab/games"
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
)

var howTo = [3]games.Step{
	{Title: "SWAT", Text: "When an animal is on a pad, press that lane's button.", Buttons: hw.Lanes, Picture: lesson(normal)},
	{Title: "NOT THE REDS", Text: "Red, spiky animals bite! Press nothing, and let them run past for points.", Picture: lesson(special)},
	{Title: "GRAB FISH", Text: "Swat a golden fish for 25. A miss costs nothing.", Buttons: hw.Lanes, Picture: lesson(pickup)},
}

// lesson shows one runner coming down one lane, and the right answer to it.
func lesson(k kind) games.Picture {
	const (
		lane   = 1
		period = 116
		beat   = 70
	)
	points := [...]int{normal: swatPoints, pickup: pickupPoints, special: dodgePoints}[k]
	return func(c *render.Canvas, x, y, tick int) {
		// The three lessons take turns.
		tick += 30 - int(k)*period/8
		art := loadArt()
		// The garden, moved so that the pad is low in the box.
		view := c.Shift(x-padX(lane), y+28-padY)
		defer c.Restore(view)
		c.Copy(art.garden, -margin, -margin)
		for l, pad := range art.pads {
			c.Sprite(pad, padX(l), padY)
		}
		r := runner{kind: k, lane: lane, born: beat - longestRun, beat: beat, serial: 1}
		since := tick%period - beat
		runnerX, runnerY := r.place(tick % period).screen()
		switch {
		case since < 0 || k == special:
			ui.Shadow(c, runnerX, runnerY+2, 13)
			art.drawFigure(c, &r, runnerX, runnerY+4, tick, render.Pose{})
		case since < 18:
			c.Sprite(art.litPads[lane], padX(lane), padY)
			c.Sprite(art.pow, padX(lane), padY-14)
			c.Posed(art.cubes[lane], padX(lane), padY+8, render.Squash(render.Lerp(80, 0, render.Overshoot(since, 10))))
		}
		if since >= 0 && (k != special || since > arrival) {
			c.Textf(render.Display.Pen(render.Gold.Shade(2)).Centered(), padX(lane), padY-50-render.EaseOut(since, 30)/16, "+%d", points)
		}
	}
}

func drawMascot(c *render.Canvas, x, y, tick int) {
	art := loadArt()
	if cheer := tick%260 - 210; cheer >= 0 {
		c.Sprite(art.catPleased, x, y-render.Arc(cheer%25, 25, 8))
		return
	}
	c.Sprite(art.idleCat(tick), x, y)
}
