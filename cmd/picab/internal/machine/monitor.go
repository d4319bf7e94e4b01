//go:build cgo

package machine

import (
	"log/slog"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"picab/cmd/picab/internal/health"
	"picab/cmd/picab/internal/loop"
	"picab/games"
	"picab/games/service"
	"picab/hw/config"
	"picab/hw/gpio"
	"picab/hw/nvram"
	"picab/hw/sdlio"
	"picab/hw/system"
	"picab/render/screen"
)

const (
	checkEvery = 2 * time.Second
	// noticeTicks is each notice's turn on the screen, when there are several.
	noticeTicks = 5 * games.Second
	// announceFor is how long players see a notice about a file, if saving still
	// works. Nothing else would clear it on a cabinet that is never restarted.
	announceFor = 10 * time.Minute
)

// monitor checks the machine's health off the frame loop. It gives the loop
// its notices, and keeps the report for picab doctor.
type monitor struct {
	panel                *gpio.Panel
	speaker              *sdlio.Speaker
	store                *nvram.Store
	log                  *slog.Logger
	presses              *loop.PressTimer
	keeper               *config.Keeper
	folder, version      string
	padsErr, mappingsErr error
	// frames counts those shown since the frame rate was last worked out.
	frames atomic.Int32

	wake, stop, done chan struct{}
	// These belong to the monitor's goroutine.
	overlay, underVoltage bool
	frameRate             int
	reported              []health.Check
	fileNews              news
	// These belong to the frame loop.
	turn, turnTicks int

	mu       sync.Mutex
	display  screen.State
	pads     []sdlio.Pad
	keyboard bool
	notices  []string
	// menu has the readings, the faults and the sound cards.
	menu service.Machine
}

func (m *monitor) start(display screen.State, pads []sdlio.Pad) {
	m.wake, m.stop, m.done = make(chan struct{}, 1), make(chan struct{}), make(chan struct{})
	m.keyboard = display.Desktop
	m.see(display, pads)
	go func() {
		defer close(m.done)
		m.overlay = health.LookAtFolder(m.folder).Overlay
		ticker := time.NewTicker(checkEvery)
		defer ticker.Stop()
		for counted := time.Now(); ; {
			select {
			case <-m.stop:
				return
			case <-m.wake:
			case <-ticker.C:
				m.frameRate = int(math.Round(float64(m.frames.Swap(0)) / time.Since(counted).Seconds()))
				counted = time.Now()
			}
			m.check()
		}
	}()
}

func (m *monitor) close() {
	close(m.stop)
	<-m.done
}

// see hands over what only the main goroutine may ask SDL.
func (m *monitor) see(display screen.State, pads []sdlio.Pad) {
	m.mu.Lock()
	before := m.pads
	m.display, m.pads = display, pads
	m.mu.Unlock()
	for _, pad := range before {
		if !slices.Contains(pads, pad) {
			m.log.Info("unplugged", "pad", pad.Name)
		}
	}
	for _, pad := range pads {
		if !slices.Contains(before, pad) {
			m.log.Info("plugged in", "pad", pad.Name, "mapped", pad.Mapped)
		}
	}
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

// tick returns whether there is a keyboard, and the notice whose turn it is.
func (m *monitor) tick() (keyboard bool, notice string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.notices) == 0 {
		return m.keyboard, ""
	}
	if m.turnTicks++; m.turnTicks == noticeTicks {
		m.turn, m.turnTicks = m.turn+1, 0
	}
	m.turn %= len(m.notices)
	return m.keyboard, m.notices[m.turn]
}

func (m *monitor) forMenu() service.Machine {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.menu
}

func (m *monitor) check() {
	vitals := system.ReadVitals(root)
	m.underVoltage = m.underVoltage || vitals.UnderVoltage
	devices := health.Devices{
		Panel: m.panel.Status(), PadsErr: m.padsErr, MappingsErr: m.mappingsErr, Inputs: sdlio.InputDevices(root),
		Sound: m.speaker.State(), UnderVoltage: m.underVoltage,
	}
	m.mu.Lock()
	devices.Display, devices.Pads = m.display, m.pads
	m.mu.Unlock()
	storage := health.Storage{Folder: m.folder, Overlay: m.overlay, Notices: m.store.Notices()}
	storage.Announced = m.fileNews.age(storage.Notices, time.Now()) > announceFor
	settings := m.keeper.Status()
	if saves := m.store.Status(); saves.Failed {
		storage.Unwritable = saves.Notice
	} else if settings.Err != nil {
		storage.Unwritable = config.FileName + " cannot be written"
	}
	checks := append(slices.Concat(devices.Checks(), storage.Checks()), health.Settings(settings.Fault))
	notices := health.Notices(checks)
	rows := append(readings(m.version, vitals, devices, m.frameRate), latencyReading(m.presses.Latency()))
	menu := service.Machine{Readings: rows, Notices: faults(checks), SoundCards: sdlio.SoundCards(root)}

	m.mu.Lock()
	before := m.notices
	m.keyboard, m.notices, m.menu = devices.HasKeyboard(), notices, menu
	m.mu.Unlock()
	for _, notice := range notices {
		if !slices.Contains(before, notice) {
			m.log.Warn("notice", "text", notice)
		}
	}
	m.report(checks)
}

// news remembers when a list of notices last changed.
type news struct {
	notices []string
	since   time.Time
}

func (n *news) age(notices []string, now time.Time) time.Duration {
	if !slices.Equal(notices, n.notices) {
		n.notices, n.since = notices, now
	}
	return now.Sub(n.since)
}

// report writes only on a change.
func (m *monitor) report(checks []health.Check) {
	if !system.UnderSystemd() || slices.Equal(checks, m.reported) {
		return
	}
	m.reported = checks
	if err := health.WriteReport(health.ReportPath(), m.folder, checks); err != nil {
		m.log.Warn("picab doctor will not see this service", "error", err)
	}
}
