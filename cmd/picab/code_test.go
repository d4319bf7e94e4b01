package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// endlessSpaces is input that never ends.
type endlessSpaces struct{}

func (endlessSpaces) Read(p []byte) (int, error) { return copy(p, strings.Repeat(" ", len(p))), nil }

func TestCodeReportsOnAProgram(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "mine.txt")
	if err := os.WriteFile(file, []byte("\ufeffMove Left # one step\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args        []string
		stdin, want string
		status      int
	}{
		{args: []string{file, "--json"}, want: `{"score":495,"good":15,"bad":0,"missed":0,"perfect":true,"beats":"L` + strings.Repeat(".", 29) + "\"}\n"},
		{args: []string{"-", "--json"}, stdin: "moveright stay", want: `{"score":0,"good":0,"bad":3,"missed":3,"perfect":false,"beats":"RS...."}`},
		{args: []string{"-", "--json", "--level", "FINAL", "--seed", "9"}, stdin: "forever if goodleft moveleft elif goodright moveright end end", want: `"score":3465,`},
		{args: []string{file}, want: "2     (ended)    . [o] .  M  .   caught a buckeye +10  10\n"},
		{args: []string{file}, want: "Perfect: +100\nScore: 495. Stars: 3 of 3. Words: 1 (par 1).\n"},
		{args: []string{"-"}, stdin: "3 times moveleft end", want: "moveleft (wall)"},
		{args: []string{file, "--level", "2"}, want: "ended the round.\nThe first beat that went wrong is beat 4.\n"},
		{args: []string{"-"}, stdin: "stay\nmoveleftt", status: exitFailure, want: `standard input: line 2: I don't know "moveleftt". Did you mean "moveleft"?`},
		{args: []string{file + ".txt"}, status: exitFailure, want: "no such file"},
		{args: []string{folder}, status: exitFailure, want: "is a folder"},
		{args: []string{file, "--level", "7"}, status: exitUsage, want: "choose from: 1, 2, 3, 4, 5, 6, final"},
	} {
		var stdout, stderr strings.Builder
		status := execute(append([]string{"code"}, c.args...), strings.NewReader(c.stdin), &stdout, &stderr)
		said, silent := stdout.String(), stderr.String()
		if c.status != 0 {
			said, silent = silent, said
		}
		if status != c.status || !strings.Contains(said, c.want) || silent != "" {
			t.Errorf("%v: status %d, printed %q and %q, want %q", c.args, status, &stdout, &stderr, c.want)
		}
	}
}

func TestCodeRefusesEndlessInput(t *testing.T) {
	var stdout, stderr strings.Builder
	if status := execute([]string{"code", "-"}, endlessSpaces{}, &stdout, &stderr); status != exitFailure || !strings.Contains(stderr.String(), "64 KiB") {
		t.Errorf("status %d, printed %q", status, &stderr)
	}
}
