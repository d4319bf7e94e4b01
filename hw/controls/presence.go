package controls

import (
	"slices"

	"picab/hw"
)

// optionalButtons have pins by default, but many panels do not have them.
const optionalButtons hw.Buttons = 1<<hw.Start | 1<<hw.Coin | 1<<hw.Service

var panelLabels = [hw.ButtonCount]string{hw.Start: "START", hw.Coin: "COIN", hw.Service: "TEST", hw.Escape: "ESC"}

// presence is what is known of the devices that send no PlugEvent.
type presence struct {
	panel, keyboard bool
	// keySeen is any key, and typingKeySeen one that no encoder sends.
	keySeen, typingKeySeen bool
}

// SetPanel says whether the GPIO pins are being read.
func (m *Mapper) SetPanel(connected bool) { m.presence.panel = connected }

// SetKeyboard says whether the system lists a keyboard. A key press proves one
// too. When the last one leaves, its keys are released.
func (m *Mapper) SetKeyboard(attached bool) {
	if m.presence.keyboard && !attached {
		m.presence.keySeen, m.presence.typingKeySeen = false, false
		for code := range int32(scancodeCount) {
			m.feedKey(hw.Event{Kind: hw.KeyEvent, Code: code})
		}
		m.forget(m.keyboard)
	}
	m.presence.keyboard = attached
}

func (m *Mapper) noticeKey(code int32) {
	m.presence.keySeen = true
	bound := slices.ContainsFunc(m.keyboard.sources, func(s source) bool { return s.Code == code })
	if !bound && !slices.Contains(spareEncoderKeys, code) {
		m.presence.typingKeySeen = true
	}
}

func (m *Mapper) pad(unit int32) *device {
	for _, pad := range m.pads() {
		if pad.unit == unit {
			return pad
		}
	}
	return nil
}

func (m *Mapper) plug(unit int32, padType PadType) {
	if m.pad(unit) == nil {
		m.devices = append(m.devices, m.config.newPad(unit, padType))
	}
}

func (c Config) newPad(unit int32, padType PadType) *device {
	bindings, own := c.Models[padType]
	if !own {
		bindings = c.Bindings
	}
	// SDL sends raw events for a mapped pad too; they find no source here.
	var pad *device
	if padType.Mapped {
		pad = newDevice(bindings, hw.Gamepad, hw.PadButtonEvent, hw.PadAxisEvent)
	} else {
		pad = newDevice(bindings, hw.Panel, hw.JoyButtonEvent, hw.JoyAxisEvent, hw.JoyHatEvent)
	}
	pad.unit, pad.padType = unit, padType
	return pad
}

func (m *Mapper) unplug(unit int32) {
	pad := m.pad(unit)
	if pad == nil {
		return
	}
	if m.inUse(pad) {
		m.padLeft = true
	}
	m.forget(pad)
	m.devices = slices.DeleteFunc(m.devices, func(d *device) bool { return d == pad })
}

func (m *Mapper) inUse(d *device) bool {
	if m.twoPlayers {
		return d.sets[0].seat != nobody || d.sets[1].seat != nobody
	}
	holding := slices.ContainsFunc(d.sources, func(s source) bool { return s.down && s.player != nobody })
	return holding || m.lastUsed != nil && m.lastUsed.device == d
}

// forget frees the seats of a device that has left.
func (m *Mapper) forget(d *device) {
	d.sets[0].seat, d.sets[1].seat = nobody, nobody
	if m.lastUsed != nil && m.lastUsed.device == d {
		m.lastUsed = nil
	}
}

// Unplugged reports whether a pad in use left just before the last Tick.
func (m *Mapper) Unplugged() bool { return m.unplugged }

func (m *Mapper) hasKeyboard() bool { return m.presence.keyboard || m.presence.keySeen }

// CanType reports whether there is a keyboard to type on. Where the keys may be a
// panel, text mode would disable it, so a real keyboard must first show itself.
func (m *Mapper) CanType() bool {
	if m.config.KeysArePanel || m.config.KeysMayBePanel {
		return m.presence.typingKeySeen
	}
	return m.hasKeyboard()
}

// ControlSets returns how many people could play at once. Every Pi has pins,
// wired or not, so the panel counts once it has been pressed or has two sets.
func (m *Mapper) ControlSets() int {
	count := 0
	if m.panel.everPressed&^cabinetButtons != 0 || m.presence.panel && m.panel.sets[1].bound != 0 {
		count += m.panel.setCount()
	}
	if m.hasKeyboard() {
		count += m.keyboard.setCount()
	}
	for _, pad := range m.pads() {
		count += pad.setCount()
	}
	return count
}

// Legend describes the controls last played with, or the likeliest ones.
func (m *Mapper) Legend() hw.Legend {
	set := m.lastUsed
	if set == nil {
		set = &m.likeliestDevice().sets[0]
	}
	d := set.device
	present := d.sets[0].bound | d.sets[1].bound
	if d == m.panel {
		present &^= optionalButtons &^ d.everPressed
	}
	const allButtons hw.Buttons = 1<<hw.ButtonCount - 1
	legend := hw.Legend{Device: d.look, Missing: allButtons &^ present}
	if d.look == hw.Panel {
		legend.Labels = panelLabels
		return legend
	}
	// A button's first binding names it. The other set fills in what this one lacks.
	for i := len(d.sources) - 1; i >= 0; i-- {
		if s := &d.sources[i]; s.set == set || !set.bound.Has(s.Button) {
			legend.Labels[s.Button] = s.label
		}
	}
	return legend
}

func (m *Mapper) likeliestDevice() *device {
	switch {
	case m.panel.everPressed != 0:
		return m.panel
	case len(m.pads()) > 0:
		return m.pads()[0]
	case m.hasKeyboard() && !m.presence.panel:
		return m.keyboard
	}
	return m.panel
}
