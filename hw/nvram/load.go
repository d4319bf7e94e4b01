package nvram

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
)

// filesOf returns a blob's file and its last good copy, in the order in which
// they are read and written.
func filesOf(name string) [2]string { return [2]string{name + ".dat", name + ".bak"} }

// Load calls decode with the blob's file, and with its last good copy if the
// file is damaged or decode returns an error. A damaged file is set aside. A
// version above newest is left alone and will not be saved over. With nothing
// usable, decode has either not been called or has failed, so it should change
// nothing when it fails. It must not call Load.
func (s *Store) Load(name string, newest int, decode func(version int, data []byte) error) {
	s.diskMu.Lock()
	defer s.diskMu.Unlock()

	var loaded *blob
	var damaged []string
	mend := false
	for _, file := range filesOf(name) {
		s.known[file] = [][]byte{}
		raw, err := s.disk.read(file)
		if errors.Is(err, fs.ErrNotExist) {
			mend = true
			continue
		}
		if err != nil {
			// The fault may pass, so the file stays until a save needs its place.
			s.notify(file+" cannot be read; check its permissions and the disk", "error", err)
			continue
		}
		version, data, err := unseal(raw)
		if err == nil && version > newest {
			s.leaveAlone(name, file, version)
			return
		}
		if err == nil && loaded == nil {
			if err = decode(version, bytes.Clone(data)); err == nil {
				loaded = &blob{version, data}
			}
		}
		if err != nil {
			s.log.Warn("damaged file", "file", file, "error", err)
			damaged, mend = append(damaged, file), true
			continue
		}
		s.known[file] = [][]byte{raw}
		mend = mend || !bytes.Equal(data, loaded.data)
	}
	s.reportDamage(damaged, loaded != nil)
	if mend && loaded != nil && s.lock != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.pending[name] == nil {
			s.enqueue(name, loaded)
		}
	}
}

func (s *Store) reportDamage(files []string, recovered bool) {
	if len(files) == 0 {
		return
	}
	if recovered {
		s.notify(files[0] + " was damaged; the good copy is in use")
	} else {
		s.notify(files[0] + " was damaged, with no good copy")
	}
	if s.lock == nil {
		return
	}
	for _, file := range files {
		// If this fails, the next save sets the file aside first.
		if err := s.setAside(file, "damaged"); err != nil {
			s.log.Warn("cannot set a damaged file aside", "file", file, "error", err)
		}
	}
}

func (s *Store) leaveAlone(name, file string, version int) {
	notice := file + " is from a newer picab; update to use it"
	s.mu.Lock()
	s.newer[name] = notice
	s.mu.Unlock()
	s.notify(notice, "version", version)
}

// maxSetAside ends the search for a free name on a disk that fails every read.
const maxSetAside = 1000

// setAside renames a file to the first free FILE.REASON-N.
func (s *Store) setAside(file, reason string) error {
	for n := 1; n <= maxSetAside; n++ {
		aside := fmt.Sprintf("%s.%s-%d", file, reason, n)
		if _, err := s.disk.read(aside); !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err := s.disk.rename(file, aside); err != nil {
			return err
		}
		s.log.Warn("file set aside", "file", file, "as", aside)
		return nil
	}
	return fmt.Errorf("no free name to set %s aside under", file)
}
