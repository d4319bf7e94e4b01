package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"picab/games/catcher"
)

type codeCmd struct {
	File  string `arg:"" help:"The program, or - for standard input."`
	Level string `default:"1" placeholder:"1..6|final" help:"The level to play (default 1)."`
	Seed  uint64 `default:"1" placeholder:"N" help:"What falls on levels 6 and final (default 1)."`
	JSON  bool   `help:"Print the result as JSON instead of a table."`
}

func (codeCmd) Help() string {
	return `Examples:
  picab code dodge.txt --level 2
  echo "forever if boo moveleft moveright end end" | picab code - --level 6 --seed 7 --json

The words are moveleft, moveright, stay, N times ... end, forever ... end and
if C ... elif C ... else ... end, where C is cheer, boo, rustle, goodleft,
goodright, true or false.`
}

// Validate is called by kong, which makes its errors usage errors.
func (c *codeCmd) Validate() error {
	if !slices.Contains(catcher.Info.Levels, strings.ToLower(c.Level)) {
		return fmt.Errorf("there is no level %q; choose from: %s", c.Level, strings.Join(catcher.Info.Levels, ", "))
	}
	return nil
}

func (c *codeCmd) Run(g *globals) error {
	name, source := "standard input", g.stdin
	if c.File != "-" {
		file, err := openProgram(c.File)
		if err != nil {
			return err
		}
		defer file.Close()
		name, source = c.File, file
	}
	report, err := catcher.Run(source, strings.ToLower(c.Level), c.Seed)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if c.JSON {
		return json.NewEncoder(g.stdout).Encode(report)
	}
	_, err = fmt.Fprint(g.stdout, report)
	return err
}

func openProgram(path string) (*os.File, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: there is no such file; check the name, and whether it ends in .txt", path)
	case err == nil && info.IsDir():
		return nil, fmt.Errorf("%s is a folder; name the program's file inside it", path)
	}
	return os.Open(path)
}
