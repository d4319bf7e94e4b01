package catcher

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"picab/games/catcher/internal/lang"
	"picab/games/catcher/internal/roster"
	"picab/games/catcher/internal/round"
)

func fixture(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/save-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// fullRoster has every name taken, and a program of the greatest length on every level.
func fullRoster() []byte {
	var r roster.Roster
	program := lang.MustParse(strings.Repeat("12 times if boo moveleft end end ", 19) + "stay stay stay stay")
	for i := range roster.MaxNames {
		child := roster.NewGuest()
		for level := round.First; level <= round.Final; level++ {
			r.SetProgram(child, level, program)
		}
		for level := round.First; level <= round.Level(i%round.LevelCount); level++ {
			r.Record(child, round.Play(level, 1, level.Answer()))
		}
		r.SetName(child, fmt.Sprintf("%c PUPIL%03d", 'A'+i%26, i))
	}
	return r.Encode()
}
