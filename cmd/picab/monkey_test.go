package main

import (
	"bytes"
	"context"
	"log/slog"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"picab/games"
	"picab/games/cabinet"
	"picab/games/service"
	"picab/hw"
	"picab/hw/config"
	"picab/hw/controls"
	"picab/hw/nvram"
	"picab/render"
)

const (
	minute = 60 * games.Second
	hour   = 60 * minute
	// longestWait is the editor's five minutes, and some to spare.
	longestWait = 6 * minute
	// drawEvery is a prime, so that pictures are taken at every phase of an animation.
	drawEvery = 61
)

// monkey works a whole cabinet with no display, through raw events and a real data folder.
type monkey struct {
	t      *testing.T
	random games.Random
	folder string
	log    *slog.Logger

	store    *nvram.Store
	settings config.Settings
	cabinet  *cabinet.Cabinet
	mapper   *controls.Mapper
	watcher  controls.Watcher
	canvas   *render.Canvas

	changes []controls.Change
	// held has the event that would release each switch that is closed.
	held   []hw.Event
	ticks  int
	saves  int
	visits map[string]int
}

// failOnError is a log that fails the test on any error, which is how a caught panic shows.
type failOnError struct {
	slog.Handler
	t *testing.T
}

func (failOnError) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelWarn }
func (f failOnError) WithAttrs([]slog.Attr) slog.Handler             { return f }

func (f failOnError) Handle(ctx context.Context, record slog.Record) error {
	var line bytes.Buffer
	err := slog.NewTextHandler(&line, nil).Handle(ctx, record)
	f.t.Error(line.String())
	return err
}

func newMonkey(t *testing.T, seed uint64) *monkey {
	m := &monkey{
		t: t, random: games.NewRandom(seed, games.BotStream), folder: t.TempDir(), log: slog.New(failOnError{slog.DiscardHandler, t}),
		settings: config.Default(), canvas: render.NewScreen(), visits: map[string]int{},
	}
	m.powerOn()
	t.Cleanup(m.powerOff)
	return m
}

func (m *monkey) powerOn() {
	m.store = nvram.Open(m.folder, m.log)
	settings := m.settings.Clone()
	m.cabinet = cabinet.New(cabinet.Config{Games: catalogue, Seed: m.random.Seed(), Store: m.store, Log: m.log, Settings: &settings})
	m.mapper, m.watcher, m.held = controls.NewMapper(settings.Controls()), controls.Watcher{}, nil
	m.mapper.SetKeyboard(true)
	m.mapper.SetPanel(true)
}

func (m *monkey) powerOff() {
	m.save(m.cabinet.Close())
	if err := m.store.Close(); err != nil {
		m.t.Error(err)
	}
}

func (m *monkey) save(effects *cabinet.Effects) {
	for _, save := range effects.Saves {
		m.store.Save(save.Name, save.Version, save.Data)
		m.saves++
	}
}

func (m *monkey) feed(e hw.Event) {
	m.mapper.Feed(e)
	m.changes = m.watcher.Feed(e, m.changes)
}

// tick runs the cabinet on the events so far, or on a player's input if there is one.
func (m *monkey) tick(player games.Player) {
	in := m.mapper.Tick()
	m.watcher.Tick()
	if player != nil {
		in = player.Next()
	}
	before := m.cabinet.Screen()
	effects := m.cabinet.Tick(in, cabinet.Status{
		Legend: m.mapper.Legend(), ControlSets: m.mapper.ControlSets(), CanType: m.mapper.CanType(), Unplugged: m.mapper.Unplugged(),
		Machine: service.Machine{Changes: m.changes, CanPower: true, SoundCards: []string{"one", "two"}},
	})
	m.changes = m.changes[:0]
	m.ticks++
	m.save(effects)
	m.mapper.SetTextMode(effects.TextMode)
	m.mapper.SetTwoPlayers(effects.TwoPlayers)
	if effects.Settings != nil {
		m.apply(*effects.Settings)
	}
	changed := m.cabinet.Screen() != before
	if changed {
		m.visits[m.cabinet.Screen()]++
	}
	if m.ticks%drawEvery == 0 || changed {
		m.cabinet.Draw(m.canvas)
	}
	if effects.Power != service.StayOn {
		m.powerOff()
		m.powerOn()
	}
}

// apply takes on the menu's settings, which must be ones that the next start would accept.
func (m *monkey) apply(settings config.Settings) {
	if read, err := config.Parse("picab.toml", strings.NewReader(settings.TOML())); err != nil || !read.Equal(settings) {
		m.t.Fatalf("the menu made settings that do not read back (%v):\n%s", err, settings.TOML())
	}
	m.settings = settings
	m.mapper.Reconfigure(settings.Controls())
}

func (m *monkey) close(e hw.Event) {
	m.feed(e)
	e.Value = 0
	m.held = append(m.held, e)
}

func (m *monkey) letGo() {
	for _, e := range m.held {
		m.feed(e)
	}
	m.held = m.held[:0]
}

func (m *monkey) tap(button hw.Button) {
	for _, pin := range m.settings.GPIO.Buttons[0][button] {
		m.close(hw.Event{Kind: hw.PinEvent, Code: int32(pin), Value: 1})
	}
	m.tick(nil)
	m.letGo()
	for range m.random.Between(1, 20) {
		m.tick(nil)
	}
}

func (m *monkey) anyEvent() hw.Event {
	pick := func(n int) int32 { return int32(m.random.Below(n)) }
	switch unit := pick(3); m.random.Below(12) {
	case 0:
		return hw.Event{Kind: hw.PlugEvent + hw.EventKind(pick(8)/7), Unit: unit, Code: unit + 1, Value: unit % 2}
	case 1:
		return hw.Event{Kind: hw.PadButtonEvent, Unit: unit, Code: pick(16), Value: 1}
	case 2:
		return hw.Event{Kind: hw.JoyButtonEvent, Unit: unit, Code: pick(12), Value: 1}
	case 3:
		return hw.Event{Kind: hw.JoyHatEvent, Unit: unit, Value: pick(16)}
	case 4:
		return hw.Event{Kind: [...]hw.EventKind{hw.PadAxisEvent, hw.JoyAxisEvent}[pick(2)], Unit: unit, Code: pick(6), Value: pick(65536) - 32768}
	case 5, 6:
		return hw.Event{Kind: hw.TextEvent, Code: ' ' + pick(200)}
	case 7, 8:
		return hw.Event{Kind: hw.KeyEvent, Code: 4 + pick(80), Value: 1}
	}
	return hw.Event{Kind: hw.PinEvent, Code: pick(28), Value: 1}
}

// mash works every device at once, and sometimes leans on it.
func (m *monkey) mash() {
	pace := m.random.Between(2, 60)
	for range m.random.Between(5*games.Second, 2*minute) {
		if m.random.Below(pace) == 0 {
			m.close(m.anyEvent())
		}
		if m.random.Below(2*pace) == 0 {
			m.letGo()
		}
		m.tick(nil)
	}
	m.letGo()
}

// browse presses one panel button at a time, mostly those that lead further in.
func (m *monkey) browse() {
	buttons := []hw.Button{
		hw.Jump, hw.Jump, hw.Jump, hw.Down, hw.Down, hw.Right, hw.Right, hw.Up, hw.Left,
		hw.Lane1, hw.Lane1, hw.Lane2, hw.Lane3, hw.Lane4, hw.Coin,
	}
	for range m.random.Between(20, 400) {
		m.tap(buttons[m.random.Below(len(buttons))])
	}
}

func (m *monkey) operate() {
	m.walkAway()
	m.tap(hw.Service)
	if m.cabinet.Screen() != "service" {
		m.tap(hw.Jump)
	}
	// Browsing alone would keep to the pages nearest the first.
	for range m.random.Below(12) {
		m.tap(hw.Right)
	}
	m.tap(hw.Jump)
	if m.random.Chance(50) {
		m.mash()
	}
	m.browse()
}

func (m *monkey) playWell() {
	m.tap(hw.Coin)
	machine, player := m.cabinet, m.cabinet.Bot(m.random.Seed())
	for left := m.random.Between(minute, 8*minute); left > 0 && m.cabinet == machine; left-- {
		m.tick(player)
	}
}

// walkAway shows that the present screen is no trap.
func (m *monkey) walkAway() {
	from := m.cabinet.Screen()
	for waited := 0; m.cabinet.Screen() != "attract"; waited++ {
		if waited > longestWait {
			m.t.Fatalf("left alone on %s, the cabinet is still on %s", from, m.cabinet.Screen())
		}
		m.tick(nil)
	}
}

// startOver is the owner deleting picab.toml, without which a code or a wizard would shut the monkey out.
func (m *monkey) startOver() {
	m.powerOff()
	m.settings = config.Default()
	m.powerOn()
}

func (m *monkey) playFor(ticks int) {
	moods := []func(){m.mash, m.mash, m.browse, m.browse, m.browse, m.operate, m.operate, m.playWell, m.walkAway}
	for end := m.ticks + ticks; m.ticks < end && !m.t.Failed(); {
		moods[m.random.Below(len(moods))]()
		if !m.settings.Equal(config.Default()) && m.random.Chance(25) {
			m.startOver()
		}
	}
}

func liveKiB() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc >> 10)
}

func (m *monkey) storedKiB() (files, size int) {
	entries, err := os.ReadDir(m.folder)
	if err != nil {
		m.t.Fatal(err)
	}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			size += int(info.Size())
		}
	}
	return len(entries), size >> 10
}

func TestAMonkeyCannotBreakTheCabinet(t *testing.T) {
	const parts, mostGrowthKiB, mostFiles, mostStoredKiB = 12, 2048, 16, 2048
	length, screens := hour, []string{"attract", "select", "play", "results", "service"}
	if os.Getenv("PICAB_SOAK") != "" {
		length, screens = 72*hour, append(screens, "pause", "seats", "initials", "topten", "wizard")
	}
	m := newMonkey(t, 1)
	var memory []int
	for range parts {
		m.playFor(length / parts)
		memory = append(memory, liveKiB())
	}
	files, stored := m.storedKiB()
	t.Logf("%d hours, %d saves, %d files of %d KiB in all, live KiB %v", m.ticks/hour, m.saves, files, stored, memory)
	t.Logf("visits: %v", m.visits)
	// By half way, all the art has been made.
	if growth := memory[parts-1] - slices.Max(memory[:parts/2]); growth > mostGrowthKiB {
		t.Errorf("memory grew by %d KiB", growth)
	}
	if files > mostFiles || stored > mostStoredKiB {
		t.Errorf("the data folder has %d files of %d KiB", files, stored)
	}
	for _, screen := range screens {
		if m.visits[screen] == 0 {
			t.Errorf("the monkey never reached %s, only %v", screen, slices.Sorted(maps.Keys(m.visits)))
		}
	}
}

func TestAnIdleHourSavesAndLogsNothing(t *testing.T) {
	var log bytes.Buffer
	c := cabinet.New(cabinet.Config{Games: catalogue, Log: slog.New(slog.NewTextHandler(&log, nil))})
	log.Reset()
	for tick := range hour {
		if effects := c.Tick(hw.Input{}, cabinet.Status{}); len(effects.Saves) > 0 || effects.Settings != nil || log.Len() > 0 {
			t.Fatalf("tick %d: saves %v, settings %v, log %q", tick, effects.Saves, effects.Settings, log.String())
		}
	}
}
