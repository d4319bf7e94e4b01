//go:build cgo

package screen

import (
	"errors"
	"log/slog"
	"os"
	"time"

	"picab/hw/sdlio"
	"picab/render"
)

const retryEvery = time.Second

// Options says how the picture is wanted.
type Options struct {
	// Windowed asks for an ordinary window. A console has only full screen.
	Windowed bool
}

// State is the display in use, or else why there is none. It is comparable.
type State struct {
	// Display is for people, such as "HDMI-A-1, 1280x720 at 60 Hz (kmsdrm, opengles2)".
	Display string
	// Connector is the DRM connector on a console, and "" on a desktop.
	Connector string
	// Desktop is set if the picture is a desktop's window.
	Desktop bool
	Problem Problem
}

// Screen shows frames whenever there is a display. It belongs to the main
// goroutine.
type Screen struct {
	io      *sdlio.IO
	options Options
	log     *slog.Logger

	window  *window // Nil while there is no display.
	state   State
	nextTry time.Time
}

// New returns a screen that looks for a display at its first Present.
func New(io *sdlio.IO, options Options, log *slog.Logger) *Screen {
	return &Screen{io: io, options: options, log: log}
}

// Present shows the canvas, waiting for the display's refresh if it has to,
// and reports whether there was a display. Without one it returns at once,
// except to look for one every second. In steady use it does not allocate.
func (s *Screen) Present(c *render.Canvas) bool {
	if s.window != nil && s.window.outdated() {
		s.log.Info("the displays have changed")
		s.Close()
	}
	if s.window == nil && !s.open() {
		return false
	}
	if err := s.window.present(c); err != nil {
		s.Close()
		s.fail(err)
		return false
	}
	if s.state != s.window.state {
		s.state = s.window.state
		s.log.Info("display", "using", s.state.Display)
	}
	return true
}

// State says where the picture is going.
func (s *Screen) State() State { return s.state }

// Resized makes the next frame fit the window afresh.
func (s *Screen) Resized() {
	if s.window != nil {
		s.window.resized = true
	}
}

// Close gives the display back.
func (s *Screen) Close() {
	if s.window != nil {
		s.window.close()
		s.window = nil
	}
}

func (s *Screen) open() bool {
	if time.Now().Before(s.nextTry) {
		return false
	}
	w, err := openWindow(s.io, os.DirFS("/"), s.options)
	if err != nil {
		s.fail(err)
		return false
	}
	s.window = w
	return true
}

// fail logs a problem once, however long it lasts.
func (s *Screen) fail(err error) {
	s.nextTry = time.Now().Add(retryEvery)
	problem := &Problem{Cause: err.Error(), Remedy: graphicsRemedy}
	errors.As(err, &problem)
	if state := (State{Problem: *problem}); state != s.state {
		s.state = state
		s.log.Warn("waiting for a display", "why", problem.Cause, "remedy", problem.Remedy)
	}
}

// Probe opens the display as Present would, shows nothing, and closes it.
func Probe(io *sdlio.IO) State {
	s := New(io, Options{}, slog.New(slog.DiscardHandler))
	defer s.Close()
	if s.open() {
		return s.window.state
	}
	return s.state
}
