// Package gametest has the checks that every game and the lobby share.
package gametest

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"picab/hw"
	"picab/render"
)

// Legends has a legend for each kind of device, for pictures of prompts.
var Legends = map[hw.Device]hw.Legend{
	hw.Panel: {Device: hw.Panel},
	hw.Gamepad: {Device: hw.Gamepad, Labels: [hw.ButtonCount]string{
		hw.Jump: "A", hw.Lane1: "LB", hw.Lane2: "X", hw.Lane3: "B", hw.Lane4: "RB", hw.Start: "START",
	}},
	hw.Keyboard: {Device: hw.Keyboard, Labels: [hw.ButtonCount]string{
		hw.Jump: "SPACE", hw.Lane1: "D", hw.Lane2: "F", hw.Lane3: "J", hw.Lane4: "K", hw.Start: "ENTER",
	}},
}

// Golden compares a canvas with testdata/NAME.png. With PICAB_UPDATE_GOLDEN=1
// it rewrites that file instead, and the change must then be looked at.
func Golden(t *testing.T, name string, c *render.Canvas) {
	t.Helper()
	path, got := filepath.Join("testdata", name+".png"), c.Image()
	if os.Getenv("PICAB_UPDATE_GOLDEN") != "" {
		writePNG(t, path, got)
		return
	}
	if differing := countDifferences(readPNG(t, path), got); differing > 0 {
		gotPath := filepath.Join("testdata", name+".got.png")
		writePNG(t, gotPath, got)
		t.Errorf("%d pixels differ from %s. Look at %s; if it is right, rerun with PICAB_UPDATE_GOLDEN=1", differing, path, gotPath)
	}
}

func countDifferences(want, got image.Image) int {
	differing := 0
	box := want.Bounds().Union(got.Bounds())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			wantR, wantG, wantB, _ := want.At(x, y).RGBA()
			if r, g, b, _ := got.At(x, y).RGBA(); r != wantR || g != wantG || b != wantB {
				differing++
			}
		}
	}
	return differing
}

func readPNG(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatalf("%v; make it with PICAB_UPDATE_GOLDEN=1", err)
	}
	defer file.Close()
	img, err := png.Decode(file)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return img
}

func writePNG(t *testing.T, path string, img image.Image) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, img); err != nil {
		t.Fatal(err)
	}
}
