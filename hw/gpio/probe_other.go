//go:build !linux

package gpio

func probeHeader(string) error { return ErrNoChip }
