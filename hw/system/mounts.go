package system

import (
	"io/fs"
	"slices"
	"strings"
)

// OnOverlayRoot reports whether writes to dir go to RAM and vanish at the next
// boot, as they do under raspi-config's "overlay file system". The root is the
// machine's "/", and dir is absolute with no symbolic links.
//
// A container's root is an overlay too, but a lasting one, so the overlay's
// upper layer must itself be in RAM.
func OnOverlayRoot(root fs.FS, dir string) bool {
	table, err := fs.ReadFile(root, "proc/self/mounts")
	if err != nil {
		return false
	}
	mounts := parseMounts(string(table))
	holder := mountHolding(mounts, dir)
	if holder.kind != "overlay" {
		return false
	}
	// A service's sandbox may hide the upper layer's own mount.
	if holder.source == "overlayroot" {
		return true
	}
	for _, option := range holder.options {
		if upper, ok := strings.CutPrefix(option, "upperdir="); ok {
			return slices.Contains([]string{"tmpfs", "ramfs"}, mountHolding(mounts, upper).kind)
		}
	}
	return false
}

type mount struct {
	source, point, kind string
	options             []string
}

var unescapeMount = strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`)

func parseMounts(table string) []mount {
	var mounts []mount
	for line := range strings.Lines(table) {
		if fields := strings.Fields(line); len(fields) >= 4 {
			mounts = append(mounts, mount{
				source:  fields[0],
				point:   unescapeMount.Replace(fields[1]),
				kind:    fields[2],
				options: strings.Split(fields[3], ","),
			})
		}
	}
	return mounts
}

// mountHolding returns the deepest mount above path, and of equals the latest.
func mountHolding(mounts []mount, path string) mount {
	var holder mount
	for _, m := range mounts {
		above := strings.HasPrefix(path+"/", strings.TrimSuffix(m.point, "/")+"/")
		if above && len(m.point) >= len(holder.point) {
			holder = m
		}
	}
	return holder
}
