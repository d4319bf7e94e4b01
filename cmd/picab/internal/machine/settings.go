//go:build cgo

package machine

import (
	"picab/games/cabinet"
	"picab/games/service"
	"picab/hw"
	"picab/hw/config"
	"picab/hw/gpio"
	"picab/render/screen"
)

// nineButtons are those that can reach the service menu with no help.
const nineButtons = hw.Arrows | hw.Lanes | 1<<hw.Jump

// serve carries out what the service menu asks for.
func (m *machine) serve(effects *cabinet.Effects) {
	if effects.Settings != nil {
		m.apply(*effects.Settings)
	}
	if effects.Settings != nil || effects.ReplaceBroken {
		m.keeper.Save(m.settings, effects.ReplaceBroken)
	}
	switch {
	case effects.Listen:
		m.panel.Listen(gpio.WizardPins)
	case m.proven&nineButtons != nineButtons:
		m.panel.Listen(gpio.PlainPins)
	default:
		m.panel.Listen(gpio.NamedPins)
	}
	if effects.Power != service.StayOn {
		m.power, m.quit = effects.Power, true
	}
}

// apply puts settings in force. Each part is left alone if its own are unchanged.
func (m *machine) apply(settings config.Settings) {
	m.settings = settings
	m.panel.Rewire(settings.Wiring())
	m.mapper.Reconfigure(settings.Controls())
	m.mixer.SetVolume(settings.Sound.Volume)
	m.speaker.SetCard(settings.Sound.Card)
	m.screen.SetFraming(framing(settings))
}

func framing(settings config.Settings) screen.Framing {
	return screen.Framing{Rotation: settings.Display.Rotation, Overscan: settings.Display.Overscan}
}

// feed gives an event to the players' controls and to the service menu.
func (m *machine) feed(event hw.Event) {
	m.mapper.Feed(event)
	m.changes = m.watcher.Feed(event, m.changes)
}

// describe returns what the service menu is told this tick, and starts the next.
func (m *machine) describe() service.Machine {
	described := m.monitor.forMenu()
	described.Changes, m.changes = m.changes, m.changes[:0]
	described.Pins, described.CanPower = m.panel.Status().Pins, m.installed
	described.SettingsBroken = m.keeper.Status().Fault != nil
	m.watcher.Tick()
	return described
}
