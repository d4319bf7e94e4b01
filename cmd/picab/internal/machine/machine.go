//go:build cgo

package machine

import (
	"context"
	"errors"
	"fmt"
	"image"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"picab/cmd/picab/internal/loop"
	"picab/cmd/picab/internal/warm"
	"picab/games/cabinet"
	"picab/games/service"
	"picab/hw"
	"picab/hw/config"
	"picab/hw/controls"
	"picab/hw/gpio"
	"picab/hw/nvram"
	"picab/hw/sdlio"
	"picab/hw/system"
	"picab/render"
	"picab/render/screen"
	"picab/render/sound"
)

// heapGrowth is in per cent. Frames make no garbage, so a tight heap costs
// little, and it keeps what building the art leaves behind from setting the peak.
const heapGrowth = 15

// machine is every part of a running cabinet. It belongs to the main goroutine.
type machine struct {
	service *system.Service
	io      *sdlio.IO
	store   *nvram.Store
	screen  *screen.Screen
	canvas  *render.Canvas
	panel   *gpio.Panel
	mapper  *controls.Mapper
	mixer   *sound.Mixer
	speaker *sdlio.Speaker
	cabinet *cabinet.Cabinet
	monitor *monitor
	keeper  *config.Keeper

	settings config.Settings
	watcher  controls.Watcher
	changes  []controls.Change
	// proven has the buttons that have been seen to work since the start.
	proven hw.Buttons
	// installed is whether systemd is there to shut the machine down.
	installed bool
	power     service.Power
	pacer     *loop.LatePacer
	presses   loop.PressTimer

	batch   sdlio.Batch
	display screen.State
	// shown is whether the last frame reached a display, and blinded whether
	// it was the first not to.
	shown, blinded bool
	quit           bool
}

// Run runs the cabinet until the context ends or a player quits, and then
// saves and returns what the operator wants of the power. No missing or broken
// device stops it. It must be called from the main goroutine.
func Run(ctx context.Context, options Options) (service.Power, error) {
	m, err := start(options)
	if err != nil {
		return service.StayOn, err
	}
	defer m.panel.Close() // Even a crash leaves the lamps dark.
	for !m.quit && ctx.Err() == nil {
		m.frame(m.pacer.Wait())
	}
	return m.power, m.stop()
}

func start(options Options) (*machine, error) {
	log := options.Log
	log.Info("starting", "version", options.Version, "data", options.Folder)
	io, err := sdlio.Open()
	if err != nil {
		return nil, err
	}
	m := &machine{io: io, service: system.StartService(options.Version), canvas: render.NewScreen()}

	// The first frame waits for nothing but the settings, which choose its mode.
	m.store = nvram.Open(options.Folder, log)
	m.settings, m.keeper = config.Keep(options.Folder, m.store, log)
	settings := m.settings
	m.screen = screen.New(io, screenOptions(settings, options.Windowed), log)
	cabinet.DrawSplash(m.canvas)
	m.shown = m.screen.Present(m.canvas)
	m.display = m.screen.State()
	debug.SetGCPercent(heapGrowth)
	// The art is built behind the splash, while the devices are opened.
	awaitArt := warm.Start(options.Games)

	// The panel comes before the goroutines that open files; see gpio.Open.
	m.panel = gpio.Open(settings.Wiring(), log)
	m.mapper = controls.NewMapper(settings.Controls())
	padsErr, mappingsErr := startPads(io, options.Folder, log)
	m.mixer = sound.NewMixer()
	m.mixer.SetVolume(settings.Sound.Volume)
	m.speaker = io.StartSpeaker(speakerOptions(settings, m.mixer, m.display), log)
	m.installed = system.UnderSystemd()
	m.cabinet = cabinet.New(cabinet.Config{
		Games:     options.Games,
		Seed:      rand.Uint64(), // From the system's random source: a Pi has no clock.
		Store:     m.store,
		StartGame: options.StartGame,
		CanQuit:   settings.EscapeQuits() && !m.installed,
		Settings:  &settings,
		Log:       log,
	})
	m.monitor = &monitor{
		panel: m.panel, speaker: m.speaker, store: m.store, keeper: m.keeper, presses: &m.presses, log: log,
		folder: options.Folder, version: options.Version, padsErr: padsErr, mappingsErr: mappingsErr,
	}
	// Pads that are already plugged in count from the first frame, so that it
	// does not say there are none.
	m.readInput()
	for _, event := range m.batch.Events {
		m.feed(event)
	}
	m.monitor.start(m.display, io.Pads())
	awaitArt()
	m.pacer = loop.NewLatePacer(loop.RealClock(), m.screen, log)
	return m, nil
}

// startPads starts looking for pads, with the mappings in the data folder if there is one.
func startPads(io *sdlio.IO, folder string, log *slog.Logger) (padsErr, mappingsErr error) {
	if padsErr = io.StartPads(); padsErr != nil {
		log.Error("no USB pads", "error", padsErr)
	}
	if padsErr != nil || folder == "" {
		return padsErr, nil
	}
	mappings, mappingsErr := sdlio.ReadMappings(filepath.Join(folder, sdlio.MappingsFile), runtime.GOOS)
	if mappingsErr != nil {
		log.Warn("not every pad mapping could be read", "error", mappingsErr)
	}
	if io.AddMappings(mappings); len(mappings) > 0 {
		log.Info("pad mappings", "file", sdlio.MappingsFile, "count", len(mappings))
	}
	return nil, mappingsErr
}

func screenOptions(settings config.Settings, windowed bool) screen.Options {
	return screen.Options{
		Framing:      framing(settings),
		Windowed:     windowed,
		Size:         image.Pt(settings.Display.Width, settings.Display.Height),
		DoubleBuffer: settings.Display.DoubleBuffer,
		AwaitFlips:   settings.Display.LateInput,
	}
}

func speakerOptions(settings config.Settings, mixer *sound.Mixer, display screen.State) sdlio.SpeakerOptions {
	return sdlio.SpeakerOptions{Source: mixer, SampleRate: sound.SampleRate, Card: settings.Sound.Card, Connector: display.Connector}
}

// stop saves before it touches a device, since a driver may hang.
func (m *machine) stop() error {
	m.service.Stop()
	m.save(m.cabinet.Close())
	err := errors.Join(m.keeper.Close(), m.store.Close())
	m.monitor.close()
	m.panel.Close()
	m.screen.Close()
	if m.speaker.Close() {
		m.io.Close()
	}
	if err != nil {
		return fmt.Errorf("not everything was saved: %w; picab doctor says what to do", err)
	}
	return nil
}

// frame runs some ticks and shows the result. It does not allocate unless a
// device comes or goes.
func (m *machine) frame(ticks int) {
	m.presses.Reading(time.Now())
	m.readInput()
	later := m.batch.Events
	for left := ticks; left > 0 && !m.quit; left-- {
		var now []hw.Event
		now, later = loop.Share(later, left)
		m.tick(now)
	}
	m.cabinet.Draw(m.canvas)
	m.present()
	m.service.Frame(m.shown, m.cabinet.Screen())
}

func (m *machine) readInput() {
	m.io.Poll(&m.batch)
	m.panel.Drain(func(event hw.Event) { m.batch.Events = append(m.batch.Events, event) })
	m.quit = m.quit || m.batch.Quit
	if m.batch.Resized {
		m.screen.Resized()
	}
}

func (m *machine) tick(events []hw.Event) {
	keyboard, notice := m.monitor.tick()
	m.mapper.SetKeyboard(keyboard)
	m.mapper.SetPanel(m.panel.Connected())
	for _, event := range events {
		m.feed(event)
		if event.Kind == hw.PlugEvent || event.Kind == hw.UnplugEvent {
			m.monitor.see(m.display, m.io.Pads())
		}
	}
	in := m.mapper.Tick()
	m.presses.Pressed(m.mapper.OldestPress())
	m.proven |= in.Players[0].Pressed
	saves := m.store.Status()
	effects := m.cabinet.Tick(in, cabinet.Status{
		Legend:      m.mapper.Legend(),
		ControlSets: m.mapper.ControlSets(),
		CanType:     m.mapper.CanType(),
		// Losing the picture pauses a game, just as losing the pad does.
		Unplugged:  m.mapper.Unplugged() || m.blinded,
		Saving:     saves.Saving,
		SaveFailed: saves.Failed,
		Notice:     notice,
		Machine:    m.describe(),
	})
	m.blinded = false
	m.carryOut(effects)
}

func (m *machine) carryOut(effects *cabinet.Effects) {
	// With no picture the cabinet keeps quiet. With no speaker, cues would
	// wait in the mixer and all sound together when one came.
	if m.shown && m.speaker.State().Device != "" {
		m.mixer.SetMusic(effects.Music)
		for _, cue := range effects.Sounds {
			m.mixer.Play(cue)
		}
	} else {
		m.mixer.SetMusic(sound.Music{})
	}
	m.panel.SetLamps(effects.Lamps)
	m.io.SetTextMode(effects.TextMode)
	m.mapper.SetTextMode(effects.TextMode)
	m.mapper.SetTwoPlayers(effects.TwoPlayers)
	m.save(effects)
	m.serve(effects)
	m.quit = m.quit || effects.Quit
}

func (m *machine) save(effects *cabinet.Effects) {
	for _, save := range effects.Saves {
		m.store.Save(save.Name, save.Version, save.Data)
	}
}

func (m *machine) present() {
	shown := m.screen.Present(m.canvas)
	if scannedOut := m.pacer.Presented(); shown {
		m.presses.Answered(time.Now(), scannedOut)
	}
	m.shown, m.blinded = shown, m.shown && !shown
	if shown {
		m.monitor.frames.Add(1)
	}
	if display := m.screen.State(); display != m.display {
		m.display = display
		m.monitor.see(display, m.io.Pads())
		if display.Connector != "" {
			m.speaker.Follow(display.Connector)
		}
	}
}
