package xvfb

import (
	"os"
	"path/filepath"
	"slices"
)

// Lit reports whether anything is drawn on a strip three quarters of the way
// down the screen. Unlike Screenshot, it takes only microseconds.
func (s *Server) Lit() bool {
	s.t.Helper()
	file, err := os.Open(filepath.Join(s.folder, "Xvfb_screen0"))
	s.must(err)
	defer file.Close()
	info, err := file.Stat()
	s.must(err)
	var strip [4096]byte
	_, err = file.ReadAt(strip[:], info.Size()*3/4)
	s.must(err)
	return slices.Max(strip[:]) > 0
}
