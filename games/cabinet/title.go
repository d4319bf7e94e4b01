package cabinet

import (
	"fmt"
	"image"
	"runtime/debug"
	"strings"

	"picab/games"
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
)

// title is a game as the lobby holds it.
type title struct {
	info *games.Info
	// mode and difficulty index the choices on the select screen.
	mode, difficulty int
	saved            []byte
	// bestRun is the replay of the top score at the default settings, or nil.
	bestRun *games.Replay
	demo    demo
	// broken is set once the game has panicked in the lobby, which then stops previewing it.
	broken bool
	// labels has the modes and difficulties as menus show them.
	labels map[string]string
}

func newTitle(info *games.Info) *title {
	t := &title{info: info, labels: map[string]string{}}
	for _, mode := range info.Modes {
		t.labels[mode.ID] = strings.ToUpper(mode.ID)
	}
	for _, difficulty := range info.AllDifficulties() {
		t.labels[difficulty] = strings.ToUpper(difficulty)
	}
	t.resetChoices()
	return t
}

func (t *title) resetChoices() {
	t.mode = 0
	for i, difficulty := range t.info.AllDifficulties() {
		if difficulty == games.Normal {
			t.difficulty = i
		}
	}
}

// table is the one that the present choices play for.
func (t *title) table() tableKey {
	return tableKey{t.info.ID, t.info.Modes[t.mode].ID, t.info.AllDifficulties()[t.difficulty]}
}

func (t *title) defaultTable() tableKey { return tableKey{t.info.ID, games.Classic, games.Normal} }

// guard runs some of a game's code. A panic is logged and sets *failed, after which nothing is run.
func (c *Cabinet) guard(t *title, failed *bool, code func()) {
	if *failed {
		return
	}
	defer func() {
		if fault := recover(); fault != nil {
			*failed = true
			c.log.Error("a game panicked", "game", t.info.ID, "panic", fmt.Sprint(fault), "stack", string(debug.Stack()))
		}
	}()
	code()
}

// guardDrawing is guard for code that draws in a box. In place of a game that has failed, it draws the stage.
func (c *Cabinet) guardDrawing(t *title, failed *bool, canvas *render.Canvas, box image.Rectangle, code func()) {
	view := canvas.Clip(box)
	clipped := canvas.Shift(0, 0)
	c.guard(t, failed, code)
	if *failed {
		canvas.Restore(clipped)
		drawStage(canvas, c.clock)
	}
	canvas.Restore(view)
}

func (c *Cabinet) drawMascot(canvas *render.Canvas, t *title, x, y int) {
	view := canvas.Shift(0, 0)
	c.guard(t, &t.broken, func() { t.info.Mascot(canvas, x, y, c.clock) })
	canvas.Restore(view)
}

func (c *Cabinet) look(table tableKey) games.Look {
	return games.Look{Legend: c.status.Legend, Best: c.scores.best(table).Score, Still: c.settings.Display.ReducedShake, CanType: c.status.CanType}
}

// demo is a game that plays itself in attract mode and on its card. It waits
// while out of sight, so that each showing goes on from the last.
type demo struct {
	game   games.Game
	player games.Player
	// out is never passed on: a demo is silent and saves nothing.
	out      games.Output
	replayed bool
	overFor  int
}

func (c *Cabinet) tickDemo(t *title) {
	const lingerTicks = 2 * games.Second
	d := &t.demo
	c.guard(t, &t.broken, func() {
		if d.game == nil || d.overFor > lingerTicks {
			c.startDemo(t)
			for tick := 0; tick < demoHeadStart && !d.game.Result().Over; tick++ {
				d.play()
			}
		}
		d.play()
	})
}

// demoHeadStart skips a round's opening, in which there is nothing yet to watch.
const demoHeadStart = 3 * games.Second

func (d *demo) play() {
	var in hw.Input
	if d.game.Result().Over {
		d.overFor++
	} else {
		in = d.player.Next()
	}
	d.out.Reset()
	d.game.Tick(in, &d.out)
}

func (c *Cabinet) startDemo(t *title) {
	d := &t.demo
	d.overFor, d.replayed = 0, t.bestRun != nil
	if d.replayed {
		d.game, d.player = t.info.New(t.bestRun.Start), t.bestRun.Player()
		return
	}
	d.game = t.info.New(games.Start{Seed: c.random.Seed(), Mode: games.Classic, Difficulty: games.Normal, Demo: true})
	d.player = d.game.Bot(c.random.Seed())
}

// drawDemo draws as much of a demo as fits a box, around its focus.
func (c *Cabinet) drawDemo(canvas *render.Canvas, t *title, box image.Rectangle) {
	c.guardDrawing(t, &t.broken, canvas, box, func() {
		corner := t.demo.game.Focus().Sub(box.Size().Div(2))
		corner.X = min(max(corner.X, 0), render.Width-box.Dx())
		corner.Y = min(max(corner.Y, 0), ui.BarTop-box.Dy())
		canvas.Shift(box.Min.X-corner.X, box.Min.Y-corner.Y)
		t.demo.game.Draw(canvas, c.look(t.defaultTable()))
	})
}
