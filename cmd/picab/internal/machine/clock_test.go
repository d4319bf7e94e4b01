//go:build cgo

package machine

import (
	"io/fs"
	"log/slog"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"picab/games"
)

// A Pi's clock jumps when it finds the network. Go's times are monotonic until
// one of these takes them apart.
var wallClock = regexp.MustCompile(`\.(Unix\w*|UTC|Local|ModTime|YearDay)\(\)|\.Round\(0\)|\btime\.(Unix\w*|Date|Parse)\(`)

func TestNothingReadsTheWallClock(t *testing.T) {
	checkout, read := os.DirFS("../../../.."), 0
	for _, folder := range []string{"cmd", "hw", "render"} {
		err := fs.WalkDir(checkout, folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			read++
			source, err := fs.ReadFile(checkout, path)
			if use := wallClock.Find(source); use != nil {
				t.Errorf("%s uses %s", path, use)
			}
			return err
		})
		if err != nil || read == 0 {
			t.Fatalf("read %d files: %v", read, err)
		}
	}
}

func TestEachStartHasItsOwnSeed(t *testing.T) {
	var demos [2][]byte
	for i := range demos {
		m, _ := started(t, slog.New(slog.DiscardHandler))
		for range 5 {
			m.frame(5 * games.Second)
			demos[i] = append(demos[i], m.canvas.Image().Pix...)
		}
		if err := m.stop(); err != nil {
			t.Fatal(err)
		}
	}
	if slices.Equal(demos[0], demos[1]) {
		t.Error("two starts showed the same attract mode")
	}
}
