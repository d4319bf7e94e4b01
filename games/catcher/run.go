package catcher

import (
	"picab/games"
	"picab/games/catcher/internal/round"
	"picab/games/internal/names"
	"picab/games/internal/ui"
	"picab/hw"
)

const (
	// beatLength is in half ticks, so that the slowest pace is a whole number.
	beatLength = 2 * games.Second
	// stepRest is where in its beat a step stops: the move is made and the cue is still up.
	stepRest    = beatLength / 2
	normalSpeed = 1
	// scoreDeafness keeps a press that was meant to stop the run from skipping its score.
	scoreDeafness = games.Second / 2
)

var speeds = [...]struct {
	pace int
	name string
}{{1, "slow"}, {2, "normal"}, {4, "fast"}, {8, "faster"}, {15, "fastest"}}

// run is a round being watched. It stays afterwards, for the chart and the hint.
type run struct {
	round *round.Round
	// phase is how much of beatLength has passed.
	phase, speed int
	paused       bool
	// stepLeft is how far a paused run has still to go.
	stepLeft int
	// stale is set once the program has been changed.
	stale   bool
	newBest bool
}

func (r *run) beat() round.Beat { return r.round.Played[len(r.round.Played)-1] }

func (g *game) startRun(seed uint64) {
	g.run = run{round: round.New(g.level, seed, g.editor.Program), speed: g.run.speed}
	if g.coach.hint.answer == nil {
		g.coach.hint = speech{}
	}
	g.goTo(running)
	g.out.Play(sounds().whistle)
	g.acted(g.run.round.Act())
}

func (g *game) steerRun(pressed hw.Buttons) {
	r := &g.run
	switch faster := ui.Step(pressed, hw.Down, hw.Up); {
	case pressed.Has(hw.Jump), pressed&backButtons != 0:
		if r.round.FirstSlip() >= 0 {
			g.hintAtSlip()
		}
		g.backTo(editing)
		return
	case pressed.Has(hw.Left):
		r.paused, r.stepLeft = !r.paused, 0
		g.moved(true)
	case pressed.Has(hw.Right):
		// Go on to the first rest that is past where the run would have stopped.
		r.paused = true
		r.stepLeft = min(r.stepLeft, beatLength)
		r.stepLeft += beatLength - (r.phase+r.stepLeft+beatLength-stepRest)%beatLength
	case faster != 0:
		r.speed, r.paused = min(max(r.speed+faster, 0), len(speeds)-1), false
		g.moved(true)
	}
	pace := speeds[r.speed].pace
	if r.paused {
		pace = min(speeds[normalSpeed+1].pace, r.stepLeft)
		r.stepLeft -= pace
	}
	g.advance(pace)
}

func (g *game) advance(pace int) {
	r := &g.run
	if r.phase += pace; r.phase < beatLength {
		return
	}
	beat := r.round.Land()
	for column, kind := range beat.Landed {
		if kind == round.Nothing {
			continue
		}
		event := "miss"
		if column == beat.To {
			event = "catch"
		}
		g.out.Emit(event, games.Text("kind", kind.String()), games.Int("column", column), games.Int("score", beat.Score))
	}
	g.landed(beat)
	if r.round.Over {
		g.finishRun()
		return
	}
	r.phase -= beatLength
	g.acted(r.round.Act())
}

func (g *game) finishRun() {
	played := g.run.round
	g.run.newBest = played.Score > g.child.Work[g.level.Index()].Best
	g.roster.Record(g.child, played)
	g.save()
	g.goTo(scoring)
	switch {
	case played.Perfect():
		g.out.Play(sounds().perfect)
		g.praise()
		return
	case played.Stars() > 0:
		g.out.Play(sounds().pass)
	default:
		g.out.Play(sounds().fail)
		g.coach.reruns++
	}
	g.hintAtSlip()
}

func (g *game) readScore(pressed hw.Buttons) {
	switch passed := g.run.round.Stars() > 0; {
	case g.age < scoreDeafness:
	case pressed.Has(hw.Jump) && passed && g.level == round.Final:
		g.openLevels()
	case pressed.Has(hw.Jump) && passed:
		g.out.Play(sounds().open)
		g.openLevel(g.level + 1)
	case pressed.Has(hw.Jump) && g.coach.reruns > tipCount:
		g.offerToFinish()
	case pressed.Has(hw.Jump), pressed&backButtons != 0:
		g.backTo(editing)
	}
}

func bonusesOf(r *round.Round) [3]games.Stat {
	return [...]games.Stat{
		{Label: "Caught every buckeye", Value: r.Bonuses.CaughtAll},
		{Label: "Dodged every " + names.Pennant, Value: r.Bonuses.DodgedAll},
		{Label: "Perfect", Value: r.Bonuses.Perfect},
	}
}
