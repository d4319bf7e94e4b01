package games

import (
	"fmt"
	"slices"
	"strings"

	"picab/hw"
	"picab/render"
)

// The mode that every game has, and the difficulty that it starts on.
const (
	Classic = "classic"
	Normal  = "normal"
)

// Info is all that the cabinet knows about a game.
type Info struct {
	// ID names the game on the command line and in stored data.
	ID    string
	Title string
	// Tagline says in at most 30 characters what the player does.
	Tagline string
	// Ramp is the game's colour in the lobby.
	Ramp render.Ramp
	// Mascot draws the game's hero, about 48 pixels tall, standing at (x, y).
	Mascot Picture
	// HowTo is the three steps of the how-to-play screen.
	HowTo [3]Step

	// Modes starts with Classic.
	Modes []Mode
	// Difficulties is empty for a game that has only Normal.
	Difficulties []string
	// Levels lists the values of Start.Level, if the game has any.
	Levels []string
	// TiesToNewest ranks a new entry above an old one that equals it.
	TiesToNewest bool

	// Action has the buttons that a real-time game plays with. Such a game
	// gets a countdown, has its best run replayed in attract mode, and pauses
	// on Escape or when any other button is held. With none, the game has its
	// own way out, is given Escape, and may sit idle for longer.
	Action hw.Buttons
	// Rules goes up whenever a replay would play out differently.
	Rules int
	// Save is the zero value for a game that stores nothing.
	Save SaveFormat

	// New starts a game. The mode, difficulty and level are valid.
	New func(Start) Game
}

// Check reports what is wrong with a start, and what the choices are.
func (info *Info) Check(start Start) error {
	var modes []string
	for _, mode := range info.Modes {
		modes = append(modes, mode.ID)
	}
	if err := info.checkChoice("mode", start.Mode, modes); err != nil {
		return err
	}
	if err := info.checkChoice("difficulty", start.Difficulty, info.AllDifficulties()); err != nil || start.Level == "" {
		return err
	}
	return info.checkChoice("level", start.Level, info.Levels)
}

func (info *Info) checkChoice(what, chosen string, choices []string) error {
	switch {
	case slices.Contains(choices, chosen):
		return nil
	case len(choices) == 0:
		return fmt.Errorf("%s has no %ss; leave the %s out", info.Title, what, what)
	}
	return fmt.Errorf("%s has no %s %q; choose from: %s", info.Title, what, chosen, strings.Join(choices, ", "))
}

var onlyNormal = []string{Normal}

// AllDifficulties is Difficulties, or Normal alone if that is empty.
func (info *Info) AllDifficulties() []string {
	if len(info.Difficulties) == 0 {
		return onlyNormal
	}
	return info.Difficulties
}

// Picture draws a small animated illustration at (x, y).
type Picture func(c *render.Canvas, x, y, tick int)

// Step is one column of the how-to-play screen.
type Step struct {
	// Picture is centred on (x, y), in a clipped box of 176 by 110 pixels.
	Picture Picture
	// Title has at most 14 characters. Text is wrapped to three short lines.
	Title, Text string
	// Buttons are drawn under the text.
	Buttons hw.Buttons
}

// Mode is one way to play a game. Each has its own tables.
type Mode struct {
	ID string
	// Blurb says in at most 50 characters what is different.
	Blurb string
	// TwoPlayers makes the cabinet seat two players before the game starts.
	TwoPlayers bool
}

// SaveFormat describes the bytes that a game stores.
type SaveFormat struct {
	// Version is today's format, counted from 1.
	Version int
	// Open checks bytes stored in this or an earlier version and returns them
	// in today's. After an error the file is set aside, not overwritten.
	Open func(version int, data []byte) ([]byte, error)
}
