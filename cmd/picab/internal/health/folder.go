package health

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"

	"picab/hw/system"
)

// leastFree is room for every file, its last good copy and a new one.
const leastFree = 1 << 20

// LookAtFolder finds out what it can about a data folder without writing to
// it, or making it: a file left by root would be in the service's way.
func LookAtFolder(folder string) Storage {
	s := Storage{Folder: folder}
	place, err := nearestExisting(folder)
	if err == nil {
		s.Overlay = system.OnOverlayRoot(os.DirFS("/"), place)
		err = checkWritable(place)
	}
	if err != nil {
		s.Unwritable = "cannot be written: " + err.Error()
	}
	return s
}

// nearestExisting returns the real path of the folder, or of the one that it
// would be made in.
func nearestExisting(folder string) (string, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	for {
		place, err := filepath.EvalSymlinks(folder)
		if !errors.Is(err, fs.ErrNotExist) || folder == filepath.Dir(folder) {
			return place, err
		}
		folder = filepath.Dir(folder)
	}
}

func checkWritable(place string) error {
	// The slash makes a plain file fail.
	if err := unix.Access(place+"/", unix.W_OK|unix.X_OK); err != nil {
		return err
	}
	var disk unix.Statfs_t
	if err := unix.Statfs(place, &disk); err != nil {
		return err
	}
	if disk.Blocks > 0 && disk.Bavail*uint64(disk.Bsize) < leastFree {
		return unix.ENOSPC
	}
	return nil
}
