// Package ui has the panels, button prompts and effects that the lobby and
// all games share, so that the cabinet looks like one machine.
package ui

import (
	_ "embed"
	"sync"

	"picab/hw"
	"picab/render"
)

//go:embed icons.art
var iconArt string

// IconSet is the shared icons, each about 16 pixels wide and anchored at its middle.
type IconSet struct {
	Star, StarEmpty, Heart, HeartEmpty, Crown *render.Sprite
	// The large ones are 26 pixels wide.
	LargeHeart, LargeHeartEmpty *render.Sprite

	marks      [hw.ButtonCount]*render.Sprite
	largeMarks [hw.LaneCount]*render.Sprite
}

// Icons returns the shared icons.
var Icons = sync.OnceValue(func() *IconSet {
	const large = render.One * 13 / 8
	sheet := render.MustSheet(iconArt)
	icons := &IconSet{
		Star: sheet.Sprite("star"), StarEmpty: sheet.Sprite("star-empty"),
		Heart: sheet.Sprite("heart"), HeartEmpty: sheet.Sprite("heart-empty"),
		LargeHeart: sheet.Sized("heart", large), LargeHeartEmpty: sheet.Sized("heart-empty", large),
		Crown: sheet.Sprite("crown"),
	}
	for b := hw.Up; b <= hw.Lane4; b++ {
		if b != hw.Jump {
			icons.marks[b] = sheet.Sprite(b.String())
		}
	}
	for lane := range hw.LaneCount {
		icons.largeMarks[lane] = sheet.Sized(hw.Lane(lane).String(), 2*render.One)
	}
	return icons
})

// LaneRamps has each lane's colour. None is red, which means danger.
var LaneRamps = [hw.LaneCount]render.Ramp{render.Blue, render.Green, render.Gold, render.Purple}

// LaneMark draws a lane's shape, 18 pixels wide, around (x, y).
func LaneMark(c *render.Canvas, lane, x, y int, color render.Color) {
	c.Silhouette(Icons().largeMarks[lane], x-1, y-1, color)
}

// Arrow draws the small arrow of hw.Up, Down, Left or Right around (x, y).
func Arrow(c *render.Canvas, direction hw.Button, x, y int, color render.Color) {
	c.Silhouette(Icons().marks[direction], x, y, color)
}
