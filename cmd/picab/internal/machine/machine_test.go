//go:build cgo

package machine

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"picab/cmd/picab/internal/xvfb"
	"picab/games"
	"picab/games/lanes"
)

// started starts a real machine in this process, under Xvfb.
func started(t *testing.T, log *slog.Logger) (m *machine, folder string) {
	t.Helper()
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	for _, variable := range append(xvfb.Start(t, 640, 360).Env(), "SDL_AUDIODRIVER=dummy", "NOTIFY_SOCKET=") {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	folder = t.TempDir()
	m, err := start(Options{Games: []games.Info{lanes.Info}, Folder: folder, Log: log})
	if err != nil {
		t.Fatal(err)
	}
	if !m.shown {
		t.Fatalf("no display: %+v", m.display)
	}
	return m, folder
}

func TestAnIdleCabinetAllocatesLogsAndWritesNothing(t *testing.T) {
	var log bytes.Buffer
	m, folder := started(t, slog.New(slog.NewTextHandler(&log, nil)))
	for range 30 {
		m.frame(10 * games.Second)
	}
	// A few frames do allocate: a sprite is made at its first use, and the count
	// includes the monitor's goroutine.
	const frames = 100
	allocating := 0
	for range frames {
		if testing.AllocsPerRun(1, func() { m.frame(1) }) > 0 {
			allocating++
		}
	}
	if allocating > frames/4 {
		t.Errorf("%d of %d frames allocated", allocating, frames)
	}
	if err := m.stop(); err != nil {
		t.Fatal(err)
	}

	const startUpLines = 8
	if lines := strings.Count(log.String(), "\n"); lines > startUpLines {
		t.Errorf("five idle minutes logged:\n%s", &log)
	}
	files, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if data, _ := os.ReadFile(filepath.Join(folder, file.Name())); len(data) > 0 {
			t.Errorf("an idle cabinet wrote %s", file.Name())
		}
	}
}

func TestNoticesTakeTurns(t *testing.T) {
	m := &monitor{notices: []string{"a", "b", "c"}}
	ticks := map[string]int{}
	for range 3 * noticeTicks {
		_, notice := m.tick()
		ticks[notice]++
	}
	if ticks["a"] != noticeTicks || ticks["b"] != noticeTicks || ticks["c"] != noticeTicks {
		t.Errorf("ticks on screen: %v", ticks)
	}
	m.turn, m.notices = 2, []string{"only"}
	if _, notice := m.tick(); notice != "only" {
		t.Errorf("after two were mended: %q", notice)
	}
}

func TestAFreshNoticeMakesOldOnesNewsAgain(t *testing.T) {
	var n news
	start := time.Now()
	for _, c := range []struct {
		notices  string
		at, want time.Duration
	}{{"a", 0, 0}, {"a", time.Hour, time.Hour}, {"a b", 2 * time.Hour, 0}, {"a b", 3 * time.Hour, time.Hour}} {
		if got := n.age(strings.Fields(c.notices), start.Add(c.at)); got != c.want {
			t.Errorf("%q at %v is %v old, want %v", c.notices, c.at, got, c.want)
		}
	}
}
