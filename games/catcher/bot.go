package catcher

import (
	"slices"

	"picab/games"
	"picab/games/catcher/internal/lang"
	"picab/games/catcher/internal/round"
	"picab/hw"
)

// demoProgram is Perfect on the first level, and livelier than its answer.
var demoProgram = lang.MustParse("moveleft stay moveright moveleft")

const (
	quickestPress, slowestPress = 10, 22
	// admiring is how long the bot looks at a score.
	admiring = 3 * games.Second
	// slipChance is the percentage of levels on which its first program has a wrong tile.
	slipChance = 35
)

// bot writes programs by pressing the buttons, as a child would.
type bot struct {
	game   *game
	random games.Random
	wait   int
	// last is the level after which it leaves, and done is set once it has passed that.
	last round.Level
	done bool
	// plan is the program that it is writing for level.
	level round.Level
	plan  lang.Program
}

// Bot implements games.Game.
func (g *game) Bot(seed uint64) games.Player {
	b := &bot{game: g, random: games.NewRandom(seed, games.BotStream), wait: slowestPress, last: round.First}
	if !g.start.Demo {
		b.last = round.Level(b.random.Between(int(round.FirstLoops), int(round.Final)))
	}
	return b
}

// Next implements games.Player.
func (b *bot) Next() hw.Input {
	g := b.game
	if g.start.Level != "" && g.tick == 0 {
		return hw.Press(addButton)
	}
	if b.wait--; b.wait > 0 || g.over || g.start.Level != "" {
		return hw.Input{}
	}
	b.wait = b.random.Between(quickestPress, slowestPress)
	if b.level != g.level {
		b.makePlan()
	}
	switch g.screen {
	case running:
		if g.run.speed > normalSpeed {
			return hw.Input{}
		}
		return hw.Press(hw.Up)
	case scoring:
		return b.readScore()
	case inMenu:
		if g.choice != leaveItem {
			return hw.Press(hw.Up)
		}
		return hw.Press(hw.Jump)
	case asking:
		return hw.Press(hw.Jump)
	case editing, picking, wrapping:
		if !b.done {
			return hw.Press(g.pressToward(b.plan))
		}
	}
	return hw.Press(menuButton)
}

func (b *bot) makePlan() {
	b.level, b.plan = b.game.level, b.game.level.Answer()
	switch {
	case b.game.start.Demo:
		b.plan = demoProgram
	case b.random.Chance(slipChance):
		b.plan = slices.Clone(b.plan)
		move := slices.IndexFunc(b.plan, func(l lang.Line) bool { return l.Word == lang.MoveLeft })
		b.plan[move].Word = lang.MoveRight
	}
}

func (b *bot) readScore() hw.Input {
	g := b.game
	switch {
	case g.age < admiring:
		return hw.Input{}
	case !g.run.round.Perfect():
		b.plan = g.level.Answer()
	case g.level < b.last:
		return hw.Press(hw.Jump)
	default:
		b.done = true
	}
	return hw.Press(menuButton)
}

// pressToward returns the next press in turning the program into a plan, and
// then running it. The program is the start of the plan, but for wrong actions, counts or conditions.
func (g *game) pressToward(plan lang.Program) hw.Button {
	program, at := g.editor.Program, 0
	for at < len(program) && at < len(plan) && program[at] == plan[at] {
		at++
	}
	switch {
	case at == len(plan):
		return hw.Jump
	case g.screen == picking:
		return g.picker.pressToward(plan[at].Word)
	case g.screen == wrapping:
		return toward(g.picker.wraps, 0, hw.Up, hw.Down, hw.Jump)
	case at < len(program) && program[at].Word != lang.End:
		return toward(g.editor.Cursor, at, hw.Up, hw.Down, hw.Right)
	}
	return toward(g.editor.Cursor, at-1, hw.Up, hw.Down, addButton)
}

func (p *picker) pressToward(word lang.Word) hw.Button {
	row := slices.IndexFunc(p.rows, func(words []lang.Word) bool { return slices.Contains(words, word) })
	across := toward(p.column, slices.Index(p.rows[row], word), hw.Left, hw.Right, hw.Jump)
	return toward(p.row, row, hw.Up, hw.Down, across)
}

func toward(at, goal int, less, more, there hw.Button) hw.Button {
	switch {
	case at > goal:
		return less
	case at < goal:
		return more
	}
	return there
}
