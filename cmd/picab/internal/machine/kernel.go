package machine

import (
	"log/slog"
	"os"

	"picab/cmd/picab/internal/health"
	"picab/hw/config"
	"picab/hw/gpio"
	"picab/hw/sdlio"
	"picab/hw/system"
)

var root = os.DirFS("/")

func probeWithoutSDL(settings config.Settings) health.Devices {
	panel := gpio.Open(settings.Wiring(), slog.New(slog.DiscardHandler))
	defer panel.Close()
	return health.Devices{Panel: panel.Status(), Inputs: sdlio.InputDevices(root), UnderVoltage: system.ReadVitals(root).UnderVoltage}
}
