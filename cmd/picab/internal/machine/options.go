// Package machine joins the cabinet to the real screen, controls, speaker and
// disk, and turns the frame loop.
package machine

import (
	"log/slog"

	"picab/games"
)

// Options is what the command line decides.
type Options struct {
	Games []games.Info
	// StartGame is the ID of a game to open at once, or empty.
	StartGame string
	Windowed  bool
	Folder    string
	Version   string
	Log       *slog.Logger
}
