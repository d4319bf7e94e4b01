//go:build cgo

package machine

import (
	"log/slog"
	"time"

	"picab/cmd/picab/internal/health"
	"picab/hw/config"
	"picab/hw/sdlio"
	"picab/render/screen"
	"picab/render/sound"
)

// Probe opens each device as Run would, and closes it again. It must be called
// from the main goroutine.
func Probe(settings config.Settings, folder string) health.Devices {
	d := probeWithoutSDL(settings)
	io, err := sdlio.Open()
	if err != nil {
		d.Display.Problem = screen.Problem{Cause: err.Error(), Remedy: "Reinstall SDL2."}
		d.PadsErr, d.Sound.Problem = err, err.Error()
		return d
	}
	d.Display = screen.Probe(io, screenOptions(settings, false))
	quiet := slog.New(slog.DiscardHandler)
	d.PadsErr, d.MappingsErr = startPads(io, folder, quiet)
	io.Poll(&sdlio.Batch{})
	d.Pads = io.Pads()

	const patience, step = 10 * time.Second, 10 * time.Millisecond
	speaker := io.StartSpeaker(speakerOptions(settings, sound.NewMixer(), d.Display), quiet)
	for waited := time.Duration(0); d.Sound == (sdlio.SpeakerState{}) && waited < patience; waited += step {
		time.Sleep(step)
		d.Sound = speaker.State()
	}
	if speaker.Close() {
		io.Close()
	}
	return d
}
