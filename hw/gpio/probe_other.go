//go:build !linux

package gpio

func probeHeader(string) error { return ErrNoChip }

func askLine(string, int) lineState { return lineState{} }
