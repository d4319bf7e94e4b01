package nvram

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"time"
)

var errNewer = errors.New("the file is from a newer release")

func (s *Store) writeInBackground() {
	defer close(s.closed)
	delay := firstRetry
	var retry <-chan time.Time
	for {
		select {
		case <-s.wake:
		case <-retry:
		case <-s.closing:
			s.flush()
			s.unlock()
			return
		}
		if s.flush() {
			retry, delay = nil, firstRetry
		} else {
			retry, delay = time.After(delay), min(2*delay, lastRetry)
		}
	}
}

// flush tries each waiting blob once, and reports whether all were written.
func (s *Store) flush() bool {
	s.mu.Lock()
	batch := maps.Clone(s.pending)
	s.mu.Unlock()
	if len(batch) == 0 {
		return true
	}
	var faults error
	for _, name := range slices.Sorted(maps.Keys(batch)) {
		err := s.write(name, batch[name])
		refused := errors.Is(err, errNewer)
		if err != nil && !refused {
			faults = errors.Join(faults, err)
			continue
		}
		s.mu.Lock()
		if refused {
			s.refused = s.newer[name]
		}
		if s.pending[name] == batch[name] {
			delete(s.pending, name)
		}
		s.mu.Unlock()
	}
	s.setFault(faults)
	return faults == nil
}

func (s *Store) takeLock() error {
	if s.lockedOut {
		return errLocked
	}
	if s.lock != nil {
		return nil
	}
	var err error
	s.lock, err = s.disk.lock()
	s.lockedOut = errors.Is(err, errLocked)
	return err
}

func (s *Store) unlock() {
	s.diskMu.Lock()
	defer s.diskMu.Unlock()
	if s.lock != nil {
		_ = s.lock.Close()
		s.lock = nil
	}
}

// write replaces the file and then its copy, so that one of the two is always
// at rest, and so that later damage to either loses nothing.
func (s *Store) write(name string, b *blob) error {
	s.diskMu.Lock()
	defer s.diskMu.Unlock()
	if err := s.takeLock(); err != nil {
		return err
	}
	raw := seal(b.version, b.data)
	for _, file := range filesOf(name) {
		// A file with two known contents was being replaced when a step failed,
		// so it may not be on the disk even if it reads back right.
		old, err := s.disk.read(file)
		if err == nil && bytes.Equal(old, raw) && len(s.known[file]) <= 1 {
			continue
		}
		if err := s.preserve(name, file, old, err, b.version); err != nil {
			return err
		}
		s.known[file] = [][]byte{old, raw}
		if err := replace(s.disk, file, raw); err != nil {
			return err
		}
		s.known[file] = [][]byte{raw}
	}
	return nil
}

// preserve keeps whatever in a file would be lost by replacing it.
func (s *Store) preserve(name, file string, old []byte, readErr error, version int) error {
	if errors.Is(readErr, fs.ErrNotExist) {
		return nil
	}
	oldVersion, _, damage := unseal(old)
	known, loaded := s.known[file]
	expected := !loaded || slices.ContainsFunc(known, func(k []byte) bool { return bytes.Equal(k, old) })
	switch {
	case readErr == nil && damage != nil:
		if err := s.setAside(file, "damaged"); err != nil {
			return err
		}
		s.notify(file + " was damaged and has been set aside")
	case readErr == nil && oldVersion > version:
		s.leaveAlone(name, file, oldVersion)
		return errNewer
	case readErr != nil || !expected:
		// What is being saved did not start from this file's contents.
		if err := s.setAside(file, "unread"); err != nil {
			return err
		}
		s.notify(file + " was not loaded and has been set aside")
	case oldVersion < version:
		return s.keepOldVersion(name, oldVersion, old)
	}
	return nil
}

// keepOldVersion lets the owner go back to the release before a migration.
func (s *Store) keepOldVersion(name string, version int, raw []byte) error {
	kept := fmt.Sprintf("%s.v%d", name, version)
	earlier, err := s.disk.read(kept)
	if bytes.Equal(earlier, raw) {
		return nil
	}
	if !errors.Is(err, fs.ErrNotExist) {
		if err := s.setAside(kept, "earlier"); err != nil {
			return err
		}
	}
	return replace(s.disk, kept, raw)
}

// replace leaves the file with its old contents or its new ones, wherever the
// power fails.
func replace(d disk, file string, raw []byte) error {
	temporary := file + ".tmp"
	err := d.write(temporary, raw)
	if err == nil {
		err = d.sync(temporary)
	}
	if err == nil {
		err = d.rename(temporary, file)
	}
	if err != nil {
		_ = d.remove(temporary) // It would only take room on a full disk.
		return err
	}
	return d.syncFolder()
}

// Replace writes a plain file, with no version or checksum, as safely as a
// store writes its own. It blocks.
func Replace(path string, data []byte) error {
	return replace(folder(filepath.Dir(path)), filepath.Base(path), data)
}
