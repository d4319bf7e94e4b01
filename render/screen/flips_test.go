//go:build cgo

package screen

import (
	"os"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestAwaitFlipLeavesTheEventForSDL(t *testing.T) {
	card, kernel, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer card.Close()
	s := &Screen{}
	if s.RefreshRate() != 0 || s.AwaitFlip(time.Hour) {
		t.Error("a screen with no window has flips")
	}
	s.window = &window{flips: flips{rate: 60, card: [1]unix.PollFd{{Fd: int32(card.Fd()), Events: unix.POLLIN}}}}
	if s.AwaitFlip(time.Millisecond) {
		t.Error("saw a flip before there was one")
	}
	if _, err := kernel.WriteString("f"); err != nil {
		t.Fatal(err)
	}
	if n := testing.AllocsPerRun(3, func() {
		if !s.AwaitFlip(time.Second) {
			t.Error("the flip was not seen, or its event was taken")
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
	kernel.Close()
	if s.AwaitFlip(time.Hour) {
		t.Error("a card that has gone counts as a flip")
	}
}
