package alloctest

import (
	"runtime"
	"sync/atomic"
	"testing"
)

var escaped atomic.Pointer[[100]byte]

func TestCountsTheFunctionsOwnAllocationsOnly(t *testing.T) {
	for want := range 3 {
		var begun, finished atomic.Bool
		go func() {
			for !begun.Load() {
				runtime.Gosched()
			}
			escaped.Store(new([100]byte))
			finished.Store(true)
		}()
		got := Count(func() {
			for range want {
				escaped.Store(new([100]byte))
			}
			for begun.Store(true); !finished.Load(); {
				runtime.Gosched()
			}
		})
		if got != want {
			t.Errorf("counted %d, want %d", got, want)
		}
	}
}
