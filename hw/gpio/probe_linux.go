package gpio

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// probeHeader returns nil if the header's chip is in dev and may be opened.
func probeHeader(dev string) error {
	paths, err := filepath.Glob(filepath.Join(dev, "gpiochip*"))
	if err != nil {
		return err
	}
	problem := ErrNoChip
	for _, path := range paths {
		label, err := chipLabel(path)
		if slices.Contains(headerLabels, label) {
			return nil
		}
		if errors.Is(err, fs.ErrPermission) {
			problem = fmt.Errorf("%w; on a Raspberry Pi, add this user to the group gpio", err)
		}
	}
	return problem
}

func chipLabel(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	var info unix.GPIOChipInfo
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, file.Fd(), unix.GPIO_GET_CHIPINFO_IOCTL, uintptr(unsafe.Pointer(&info)))
	if errno != 0 {
		return "", errno
	}
	return unix.ByteSliceToString(info.Label[:]), nil
}
