package config

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"picab/hw/nvram"
	"picab/hw/textfile"
)

const maxFileSize = 1 << 20

// The last good settings are kept as the text of a picab.toml.
const (
	lastGoodName    = "settings"
	lastGoodVersion = 1
)

type lastGood struct {
	TOML string `json:"toml"`
}

// Error is a fault in a settings file.
type Error struct {
	File string
	// Line is 0 for a fault of the whole file.
	Line    int
	Problem string
	Remedy  string
	cause   error
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s: %s; %s", place(e.File, e.Line), e.Problem, e.Remedy)
}

func place(file string, line int) string {
	if line == 0 {
		return file
	}
	return fmt.Sprintf("%s:%d", file, line)
}

func (e *Error) Unwrap() error { return e.cause }

// Brief words the fault for the cabinet's screen.
func (e *Error) Brief() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", filepath.Base(e.File), e.Problem)
	}
	return fmt.Sprintf("%s line %d: %s", filepath.Base(e.File), e.Line, e.Problem)
}

// Read returns the settings in a file. Its error is an *Error, which for a
// missing file matches fs.ErrNotExist.
func Read(path string) (Settings, error) {
	file, err := os.Open(path)
	if err != nil {
		return Settings{}, unreadable(path, err)
	}
	defer file.Close()
	return Parse(path, file)
}

// Parse is Read for a file that is already open. Errors call it name.
func Parse(name string, file io.Reader) (Settings, error) {
	text, fault := readText(name, file)
	if fault != nil {
		return Settings{}, fault
	}
	settings, fault := parse(text)
	if fault != nil {
		fault.File = name
		return Settings{}, fault
	}
	return settings, nil
}

func readText(name string, file io.Reader) (string, *Error) {
	raw, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return "", unreadable(name, err)
	}
	if len(raw) > maxFileSize {
		// The line is the one that crosses the limit.
		return "", &Error{
			File: name, Line: 1 + bytes.Count(raw[:maxFileSize], []byte("\n")),
			Problem: "the file is over 1 MiB", Remedy: "settings take a few lines, so check that it is the right file",
		}
	}
	text, err := textfile.Decode(raw)
	if err != nil {
		return "", &Error{File: name, Problem: "the file is not plain text", Remedy: "save it as plain text (UTF-8)", cause: err}
	}
	return text, nil
}

func unreadable(name string, err error) *Error {
	fault := &Error{File: name, Problem: "the file cannot be read", Remedy: "check the disk (" + err.Error() + ")", cause: err}
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		fault.Problem, fault.Remedy, fault.cause = "there is no such file", "check the path", fs.ErrNotExist
	case errors.Is(err, fs.ErrPermission):
		fault.Problem, fault.Remedy = "no permission to read the file", "let picab's user read it, or use sudo"
	case errors.Is(err, syscall.EISDIR):
		fault.Problem, fault.Remedy = "this is a folder", "settings go in a file, such as "+FileName
	}
	return fault
}

// Load returns the settings that a cabinet should run on: those of the
// picab.toml in dir, or the defaults if there is none. If the file is broken
// it returns the fault together with the last good settings, which it keeps
// in store. It never changes the file.
func Load(dir string, store *nvram.Store) (Settings, *Error) {
	kept := Default()
	store.Load(lastGoodName, lastGoodVersion, func(_ int, data []byte) error {
		var stored lastGood
		if err := json.Unmarshal(data, &stored); err != nil {
			return err
		}
		// After a rollback these have the keys of a later release, which must not cost the owner the rest.
		settings, fault := parseWith(stored.TOML, true)
		if fault != nil {
			return fault
		}
		kept = settings
		return nil
	})

	path := filepath.Join(dir, FileName)
	// A power cut just after an edit leaves an empty file, which must not cost
	// the owner the last good settings too.
	if info, err := os.Stat(path); err == nil && info.Size() == 0 && !kept.Equal(Default()) {
		return kept, &Error{File: path, Problem: "the file is empty", Remedy: "write it again, or delete it to use the defaults"}
	}
	settings, err := Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		settings = Default()
	} else if fault, broken := errors.AsType[*Error](err); broken {
		return kept, fault
	}
	if !settings.Equal(kept) {
		keepAsLastGood(store, settings)
	}
	return settings, nil
}

func keepAsLastGood(store *nvram.Store, settings Settings) {
	data, _ := json.Marshal(lastGood{settings.TOML()}) // A string always marshals.
	store.Save(lastGoodName, lastGoodVersion, data)
}
