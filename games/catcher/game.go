package catcher

import (
	"image"

	"picab/games"
	"picab/games/catcher/internal/editor"
	"picab/games/catcher/internal/lang"
	"picab/games/catcher/internal/roster"
	"picab/games/catcher/internal/round"
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render/sound"
)

// screen is what the buttons are working on.
type screen uint8

const (
	editing screen = iota
	picking
	wrapping
	typing
	running
	scoring
	inMenu
	asking
	inLevels
	inNames
	naming
)

// The buttons, by their jobs.
const (
	addButton    = hw.Lane1
	deleteButton = hw.Lane2
	undoButton   = hw.Lane3
	menuButton   = hw.Lane4
	backButtons  = hw.Buttons(1<<menuButton | 1<<hw.Escape)
)

// game is one child's visit.
type game struct {
	start games.Start
	// seeds gives each run of a random level its own.
	seeds games.Random
	over  bool

	roster *roster.Roster
	child  *roster.Child
	// arrivedWith is the child's total when the visit began or the name was opened.
	arrivedWith roster.Work
	level       round.Level
	editor      *editor.Editor
	// editors keeps each level's undo history while another is open.
	editors [round.LevelCount]*editor.Editor
	// preview is the level's waves before a run. Those of a random level are never shown.
	preview [round.WaveCount]round.Wave

	screen screen
	// tick counts from the start of the visit, and age from the last change of screen.
	tick, age int
	repeater  ui.Repeater
	// choice is the chosen item of a menu or a list.
	choice int

	picker   picker
	text     *editor.Text
	run      run
	coach    coach
	question question
	name     nameEntry
	plan     plan
	show     show

	// out is valid during Tick.
	out *games.Output
}

func newGame(start games.Start) *game {
	g := &game{start: start, seeds: games.NewRandom(start.Seed, games.RulesStream), roster: &roster.Roster{}}
	if !start.Demo && start.Level == "" {
		// Info.Save.Open has checked the bytes. Going on without them would overwrite them.
		var err error
		if g.roster, err = roster.Decode(start.Saved); err != nil {
			panic(err)
		}
	}
	g.become(roster.NewGuest())
	if start.Level != "" {
		g.openLevel(levelNamed(start.Level))
	}
	return g
}

func (g *game) become(child *roster.Child) {
	g.child, g.arrivedWith = child, child.Total()
	g.editors, g.coach = [round.LevelCount]*editor.Editor{}, coach{}
	g.openLevel(child.Level)
}

func (g *game) openLevel(level round.Level) {
	if g.editors[level.Index()] == nil {
		g.editors[level.Index()] = editor.New(g.child.Program(level))
	}
	g.level, g.editor, g.preview = level, g.editors[level.Index()], level.Waves(0)
	g.run, g.coach.hint, g.coach.aside = run{speed: normalSpeed}, speech{}, speech{}
	g.goTo(editing)
}

func (g *game) isOpen(level round.Level) bool { return g.start.AllLevels || g.child.HasEarned(level) }

func (g *game) goTo(next screen) { g.screen, g.age, g.choice = next, 0, 0 }

// Tick implements games.Game.
func (g *game) Tick(in hw.Input, out *games.Output) {
	g.out = out
	g.tick++
	g.age++
	pressed := g.repeater.Pressed(in.Players[0])
	switch {
	case g.over:
	case g.start.Level != "":
		g.playOnce(pressed)
	default:
		if pressed != 0 {
			g.coach.aside = speech{}
		}
		if pressed&^hw.Set(hw.Jump) != 0 {
			g.coach.reruns = 0
		}
		g.press(pressed, in.Typed)
	}
	g.replan()
	g.animate()
	out.TextMode = !g.over && (g.screen == typing || g.screen == naming && g.name.typed)
	out.Music = sound.Music{Tune: sounds().theme, Intensity: g.intensity()}
	out.Lamps = g.lamps()
}

func (g *game) press(pressed hw.Buttons, typed hw.Typed) {
	switch g.screen {
	case editing:
		g.edit(pressed)
	case picking:
		g.pick(pressed)
	case wrapping:
		g.wrap(pressed)
	case typing:
		g.typeProgram(pressed, typed)
	case running:
		g.steerRun(pressed)
	case scoring:
		g.readScore(pressed)
	case inMenu:
		g.chooseFromMenu(pressed)
	case asking:
		g.answer(pressed)
	case inLevels:
		g.chooseLevel(pressed)
	case inNames:
		g.chooseChild(pressed)
	case naming:
		g.enterName(pressed, typed)
	}
}

// playOnce plays Start.Level from the first tick. The program is empty unless
// add is pressed on that tick, as the bot does, which enters the level's answer.
func (g *game) playOnce(pressed hw.Buttons) {
	if g.screen == running {
		g.advance(speeds[normalSpeed].pace)
	} else {
		if pressed.Has(addButton) {
			g.editor = editor.New(g.level.Answer())
		}
		g.startRun(g.start.Seed)
	}
	if g.run.round.Over {
		g.leave()
	}
}

func (g *game) intensity() int {
	switch {
	case g.screen != running || g.run.paused:
		return 0
	case g.run.round.Multiplier() > 1:
		return 3
	}
	return 2
}

// lamps lights the lane buttons that do something in the editor.
func (g *game) lamps() uint8 {
	lit := hw.Set(menuButton)
	if g.screen == editing {
		for _, prompt := range g.editPrompts(make([]ui.Prompt, 0, mostPrompts)) {
			lit |= prompt.Buttons
		}
	}
	return uint8(lit & hw.Lanes >> hw.Lane1)
}

func (g *game) store(program lang.Program) {
	g.roster.SetProgram(g.child, g.level, program)
	g.save()
}

func (g *game) save() {
	if !g.start.Demo && g.start.Level == "" {
		g.out.Save = g.roster.Encode()
	}
}

func (g *game) leave() {
	g.over = true
	g.EmitEnd(g.out)
}

// EmitEnd implements games.Game.
func (g *game) EmitEnd(out *games.Output) { out.Emit("end", games.Int("score", g.Result().Score)) }

// Result implements games.Game.
func (g *game) Result() games.Result {
	total, passed := g.child.Total(), 0
	if g.start.Level != "" && g.run.round != nil {
		total.Best = g.run.round.Score
	}
	for _, work := range &g.child.Work {
		passed += min(work.Stars, 1)
	}
	headline := "NICE CODING!"
	if passed == round.LevelCount {
		headline = "MASTER CODER!"
	}
	return games.Result{
		Over: g.over, Score: total.Best, TieBreak: -total.Words, Name: g.child.Name, Headline: headline, Won: passed > 0,
		Old:   total == g.arrivedWith,
		Stats: [4]games.Stat{{Label: "Levels passed", Value: passed}, {Label: "Stars", Value: total.Stars}, {Label: "Words of code", Value: total.Words}},
	}
}

// Focus implements games.Game. It leans towards the basket, so that a small card keeps it in view.
func (g *game) Focus() image.Point { return image.Pt((fieldMiddle+g.basketX())/2, rimY+22) }
