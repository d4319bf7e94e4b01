package catcher

import (
	"slices"

	"picab/games/catcher/internal/lang"
	"picab/games/catcher/internal/round"
)

// plan is where the program on the screen would take the basket. Seeing it
// change with each tile is what ties tiles to beats, and shows what a loop does.
type plan struct {
	level   round.Level
	program lang.Program
	// beats is empty where the way depends on what falls, which is not known yet.
	beats []round.Beat
}

func (g *game) replan() {
	program := g.shownDraft().Program
	if g.screen == typing {
		program = g.text.Program
	}
	if g.plan.level == g.level && slices.Equal(program, g.plan.program) {
		return
	}
	g.plan = plan{level: g.level, program: program}
	if len(program) == 0 || g.level.IsRandom() && program.Has(lang.If) {
		return
	}
	// Nothing lands, so that the plan goes on past a third bad thing.
	r := round.New(g.level, 0, program)
	for range round.Beats {
		r.Act()
	}
	g.plan.beats = r.Played
}

// firstBeat returns the first beat, from 1, that a line is the action of, or 0.
func (p *plan) firstBeat(line int) int {
	return 1 + slices.IndexFunc(p.beats, func(b round.Beat) bool { return b.Line == line })
}
