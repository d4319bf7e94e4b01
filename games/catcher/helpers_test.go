package catcher

import (
	"slices"
	"testing"

	"picab/games"
	"picab/games/catcher/internal/lang"
	"picab/games/catcher/internal/round"
	"picab/hw"
)

var classic = games.Start{Seed: 1, Mode: games.Classic, Difficulty: games.Normal}

// visit drives a game as the cabinet does, and keeps what the cabinet would.
type visit struct {
	*game
	t       testing.TB
	output  games.Output
	saved   []byte
	presses int
}

func newVisit(t testing.TB, saved []byte) *visit {
	t.Helper()
	start := classic
	if start.Saved = saved; saved != nil {
		if _, err := Info.Save.Open(Info.Save.Version, saved); err != nil {
			t.Fatal(err)
		}
	}
	return &visit{game: newGame(start), t: t, saved: saved}
}

// visitLevel starts with an empty editor on a level, as if the operator had opened them all.
func visitLevel(t testing.TB, level round.Level) *visit {
	v := newVisit(t, nil)
	v.start.AllLevels = true
	v.openLevel(level)
	return v
}

func (v *visit) feed(in hw.Input) {
	v.output.Reset()
	v.Tick(in, &v.output)
	if v.output.Save != nil {
		v.saved = v.output.Save
	}
}

func (v *visit) tap(buttons ...hw.Button) *visit {
	for _, button := range buttons {
		v.presses++
		v.feed(hw.Press(button))
		v.feed(hw.Input{})
	}
	return v
}

func (v *visit) wait(ticks int) *visit {
	for range ticks {
		v.feed(hw.Input{})
	}
	return v
}

func (v *visit) keys(text string) *visit {
	for _, key := range text {
		v.feed(hw.Input{Typed: hw.Typed{key}})
	}
	return v
}

func (v *visit) menu(item int) *visit {
	return v.tap(menuButton).tap(slices.Repeat([]hw.Button{hw.Down}, item)...).tap(hw.Jump)
}

// write enters a program through the buttons.
func (v *visit) write(program lang.Program) *visit {
	v.t.Helper()
	for limit := v.presses + 1000; !slices.Equal(v.editor.Program, program); {
		if v.tap(v.pressToward(program)); v.presses > limit {
			v.t.Fatalf("stuck at %q", v.editor.Program)
		}
	}
	return v
}

// typeIn enters a program through the keyboard.
func (v *visit) typeIn(text string) *visit { return v.menu(typeItem).keys(text).tap(hw.Escape) }

// play runs the program to its end, and waits until the score can be dismissed.
func (v *visit) play() *visit {
	return v.tap(hw.Jump).wait(round.Beats*games.Second + scoreDeafness)
}

func (v *visit) saveAs(name string) *visit {
	return v.menu(namesItem).tap(hw.Jump, undoButton).keys(name + "\n")
}

func (v *visit) wantProgram(text string) {
	v.t.Helper()
	if want := lang.MustParse(text); !slices.Equal(v.editor.Program, want) {
		v.t.Fatalf("the program is %q, want %q", v.editor.Program, want)
	}
}
