package cabinet

import (
	"slices"

	"picab/games"
	"picab/games/service"
	"picab/hw"
	"picab/render"
)

// servicing is one page of the service menu, which does its own ticking and drawing.
type servicing struct{ page string }

func (s *servicing) name() string                { return s.page }
func (*servicing) patience() int                 { return servicePatience }
func (*servicing) tick(*Cabinet, hw.Buttons)     {}
func (*servicing) draw(*Cabinet, *render.Canvas) {}

func (c *Cabinet) newMenu() *service.Menu {
	return service.New(service.Setup{
		Games: c.infos, Settings: c.settings, Books: &c.books,
		Sounds: service.Sounds{
			Move: c.sounds.move, Confirm: c.sounds.confirm, Back: c.sounds.back, Deny: c.sounds.deny, Saved: c.sounds.saved, Theme: c.sounds.theme,
		},
		CountScores: c.scores.count, ClearScores: c.clearScores,
		DrawMascot: func(canvas *render.Canvas, game string, x, y int) { c.drawMascot(canvas, c.titleOf(game), x, y) },
	})
}

func (c *Cabinet) titleOf(game string) *title {
	return c.allTitles[slices.IndexFunc(c.allTitles, func(t *title) bool { return t.info.ID == game })]
}

// reach keeps the menu from taking a game away. In play, the service button
// only pauses, and a second press opens the menu.
func (c *Cabinet) reach() service.Reach {
	switch c.screen.(type) {
	case *playing, *countdown:
		return service.Unreachable
	case *paused, *seats:
		// The menu gives the credit back, which a player who lacks the code must not get for the asking.
		if c.session.price > 0 && len(c.settings.Service.Code) > 0 {
			return service.Unreachable
		}
		return service.ServiceButtonOnly
	}
	return service.AnyWay
}

// serve ticks the service menu, and reports whether the tick was the menu's.
func (c *Cabinet) serve(in hw.Input) bool {
	request := c.menu.Tick(in, &c.status.Machine, c.reach(), &c.out)
	e := &c.effects
	e.Settings, e.ReplaceBroken, e.Listen, e.Power = request.Settings, request.ReplaceBroken, request.Listen, request.Power
	if request.Settings != nil {
		c.settings = request.Settings
		c.chooseTitles("")
	}
	if request.SaveBooks {
		c.saveBooks()
	}

	current, wasOpen := c.screen.(*servicing)
	switch page := c.menu.Page(); {
	case page == "" && wasOpen:
		c.cutTo(&attract{})
	case page == "":
		return false
	case !wasOpen:
		c.interruptGame()
		c.cutTo(&servicing{page})
	case page != current.page:
		c.show(&servicing{page})
	}
	return true
}

// chooseTitles leaves out the hidden games, except one that was asked for by name.
func (c *Cabinet) chooseTitles(wanted string) {
	c.titles, c.chosen = nil, 0
	for _, t := range c.allTitles {
		if t.info.ID == wanted {
			c.chosen = len(c.titles)
		}
		if t.info.ID == wanted || service.Shown(c.infos, c.settings, t.info.ID) {
			c.titles = append(c.titles, t)
		}
	}
}

func (c *Cabinet) clearScores(game string) {
	if c.scores.count(game) > 0 {
		c.scores.Entries = slices.DeleteFunc(c.scores.Entries, func(e Entry) bool { return e.Game == game })
		c.saveScores()
	}
	if t := c.titleOf(game); t.bestRun != nil {
		t.bestRun, t.demo.overFor = nil, clockPeriod
		// A replay with no inputs stands for none.
		c.save(replayPrefix+game, games.ReplayVersion, games.NewReplay(t.info, games.Start{}).Encode())
	}
	c.log.Info("scores cleared", "game", game)
}
