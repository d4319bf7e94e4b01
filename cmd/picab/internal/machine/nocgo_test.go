//go:build !cgo

package machine

import (
	"strings"
	"testing"

	"picab/hw/config"
)

func TestWithoutCgoItExplainsItself(t *testing.T) {
	if _, err := Run(t.Context(), Options{}); err == nil || !strings.Contains(err.Error(), "CGO_ENABLED=1") {
		t.Errorf("run: %v", err)
	}
	if display := Probe(config.Default(), "").Checks()[0]; !strings.Contains(display.Remedy, "CGO_ENABLED=1") {
		t.Errorf("doctor: %+v", display)
	}
}
