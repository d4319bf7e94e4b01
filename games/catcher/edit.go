package catcher

import (
	"slices"

	"picab/games/catcher/internal/editor"
	"picab/games/catcher/internal/lang"
	"picab/games/catcher/internal/round"
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render/sound"
)

func (g *game) edit(pressed hw.Buttons) {
	e := g.editor
	switch down, right := ui.Step(pressed, hw.Up, hw.Down), ui.Step(pressed, hw.Left, hw.Right); {
	case pressed.Has(addButton), pressed.Has(hw.Jump) && len(e.Program) == 0:
		g.openPicker()
	case pressed.Has(hw.Jump):
		g.startRun(g.seeds.Seed())
	case pressed.Has(deleteButton):
		line, row := lang.Line{}, e.Cursor
		if row != editor.Top {
			line = e.Program[row]
		}
		if g.edited(e.Delete(), sounds().remove) {
			g.show.crumble(row, line)
		}
	case pressed.Has(undoButton):
		g.edited(e.Undo(), sounds().undo)
	case pressed&backButtons != 0:
		g.open(inMenu)
	case down != 0:
		g.moved(e.Move(down))
	case right != 0:
		if g.edited(e.Change(right, g.conditions()), sounds().change) {
			g.explainCondition()
		}
	}
}

// edited answers an attempt at an edit, and stores one that was made.
func (g *game) edited(made bool, effect *sound.Effect) bool {
	if !made {
		g.deny()
		return false
	}
	g.out.Play(effect)
	g.show.editedAt, g.run.stale = g.tick, true
	g.coach.ageHint()
	g.store(g.editor.Program)
	return true
}

func (g *game) deny() {
	g.out.Play(sounds().deny)
	g.show.deniedAt = g.tick
}

func (g *game) moved(did bool) {
	if did {
		g.out.Play(sounds().move)
	}
}

func (g *game) open(next screen) {
	g.out.Play(sounds().open)
	g.goTo(next)
}

func (g *game) backTo(previous screen) {
	g.out.Play(sounds().back)
	g.goTo(previous)
}

// taughtConditions is in the order of the levels, and of left and right.
var taughtConditions = []lang.Condition{lang.Boo, lang.Cheer, lang.Rustle, lang.GoodLeft, lang.GoodRight}

// reached is the furthest level whose words the child may use, on earlier levels too.
func (g *game) reached() round.Level {
	level := round.Final
	for level > g.level && !g.child.HasEarned(level) {
		level--
	}
	return level
}

func (g *game) conditions() []lang.Condition {
	if g.reached() == round.Final {
		return taughtConditions
	}
	return taughtConditions[:lang.GoodLeft]
}

// pickerRows is the picker's layout. Left and right stand where they point.
var pickerRows = [][]lang.Word{{lang.MoveLeft, lang.Stay, lang.MoveRight}, {lang.Forever, lang.Times}, {lang.If, lang.Elif, lang.Else}}

// picker is the choice of a new tile, and then of what a new block wraps.
type picker struct {
	rows        [][]lang.Word
	row, column int
	// fitting has the words that can go under the cursor.
	fitting [lang.End]bool
	// wraps is the argument of Draft.Adding, and draft its result.
	wraps int
	draft editor.Draft
}

func (p *picker) word() lang.Word { return p.rows[p.row][p.column] }

func (g *game) openPicker() {
	g.picker = picker{rows: pickerRows}
	switch reached := g.reached(); {
	case reached < round.FirstLoops:
		g.picker.rows = pickerRows[:1]
	case reached < round.FirstIf:
		g.picker.rows = pickerRows[:2]
	}
	for word := range lang.End {
		_, g.picker.fitting[word] = g.editor.Adding(g.newLine(word), 0)
	}
	g.previewPick()
	g.open(picking)
}

func (g *game) newLine(word lang.Word) lang.Line {
	line := lang.Line{Word: word}
	switch {
	case word == lang.Times:
		line.Count = 2
	case word == lang.If && g.level == round.Final:
		line.Condition = lang.GoodLeft
	case word == lang.Elif && g.level == round.Final:
		line.Condition = lang.GoodRight
	case word == lang.Elif:
		line.Condition = lang.Cheer
	}
	return line
}

// previewPick guesses what the chosen tile should wrap. Nothing after a forever
// would ever run, so it takes all that is below or, failing that, a finished set of moves above.
func (g *game) previewPick() {
	p := &g.picker
	p.wraps = 0
	if p.word() == lang.Forever {
		if p.wraps = g.editor.Neighbours(1); p.wraps == 0 && g.editor.Neighbours(-1) > 1 {
			p.wraps = -g.editor.Neighbours(-1)
		}
	}
	var fits bool
	if p.draft, fits = g.editor.Adding(g.newLine(p.word()), p.wraps); !fits {
		p.wraps = 0
		p.draft, _ = g.editor.Adding(g.newLine(p.word()), 0)
	}
}

func (g *game) pick(pressed hw.Buttons) {
	p := &g.picker
	switch chosen := pressed.Has(hw.Jump) || pressed.Has(addButton); {
	case chosen && !p.fitting[p.word()]:
		g.deny()
	case chosen && p.word().Opens() && g.editor.Neighbours(1)+g.editor.Neighbours(-1) > 0:
		g.open(wrapping)
	case chosen:
		g.place()
	case pressed&backButtons != 0:
		g.backTo(editing)
	case pressed&hw.Arrows != 0:
		p.row = ui.Wrap(p.row, ui.Step(pressed, hw.Up, hw.Down), len(p.rows))
		columns := len(p.rows[p.row])
		p.column = ui.Wrap(min(p.column, columns-1), ui.Step(pressed, hw.Left, hw.Right), columns)
		g.moved(true)
		g.previewPick()
	}
}

func (g *game) wrap(pressed hw.Buttons) {
	p := &g.picker
	switch step := ui.Step(pressed, hw.Up, hw.Down); {
	case pressed.Has(hw.Jump), pressed.Has(addButton):
		g.place()
	case pressed&backButtons != 0:
		g.backTo(picking)
	case step != 0:
		draft, fits := g.editor.Adding(g.newLine(p.word()), p.wraps+step)
		if !fits {
			g.deny()
			return
		}
		p.draft, p.wraps = draft, p.wraps+step
		g.out.Play(sounds().change)
	}
}

func (g *game) place() {
	g.edited(g.editor.Accept(g.picker.draft), sounds().place)
	g.goTo(editing)
	g.show.sparkle(g.editor.Cursor)
	g.explainCondition()
}

func (g *game) startTyping() {
	g.text = editor.NewText(g.editor.Program)
	g.open(typing)
}

// typeProgram stores the text whenever it is a program. All of the typing is one step to undo.
func (g *game) typeProgram(pressed hw.Buttons, typed hw.Typed) {
	before := g.text.Program
	for _, key := range typed {
		if key != 0 && g.text.Type(key) {
			g.out.Play(sounds().key)
			g.age = 0
		}
	}
	program := g.text.Program
	if !slices.Equal(program, before) {
		g.store(program)
	}
	if pressed == 0 {
		return
	}
	if g.editor.Accept(editor.Draft{Program: program, Cursor: len(program) - 1}) {
		g.run.stale = true
	}
	if g.text.Mistake != nil {
		g.coach.aside = keptLastProgram
	}
	g.backTo(editing)
}
