package catcher

import (
	"picab/games/catcher/internal/round"
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
)

// The menu, from the top.
const (
	hintItem = iota
	levelsItem
	namesItem
	clearItem
	typeItem
	leaveItem
	menuLength
)

func (g *game) menuLabel(item int) string {
	switch {
	case item == hintItem && g.answerIsNext():
		return "Show the answer"
	case item == namesItem && g.child.Name != "":
		return "Change player"
	}
	return [menuLength]string{"Hint", "Levels", "Save or open my work", "Clear all tiles", "Type with a keyboard", "Leave"}[item]
}

// browse moves the choice round a list.
func (g *game) browse(step, length int) {
	g.choice = ui.Wrap(g.choice, step, length)
	g.moved(step != 0)
}

func (g *game) chooseFromMenu(pressed hw.Buttons) {
	switch {
	case pressed&backButtons != 0:
		g.backTo(editing)
	case !pressed.Has(hw.Jump):
		g.browse(ui.Step(pressed, hw.Up, hw.Down), menuLength)
	case g.choice == hintItem:
		g.giveHint()
	case g.choice == levelsItem:
		g.openLevels()
	case g.choice == namesItem:
		g.open(inNames)
	case g.choice == clearItem:
		g.goTo(editing)
		if g.edited(g.editor.Clear(), sounds().remove) {
			g.coach.aside = speech{ramp: render.Blue, title: "All clear", text: "Changed your mind?", prompt: ui.Says("bring the tiles back", undoButton)}
		}
	case g.choice == typeItem:
		g.startTyping()
	default:
		g.finish()
	}
}

// finish leaves, once a guest with stars has been offered a name.
func (g *game) finish() {
	if g.child.Name != "" || g.child.Total().Stars == 0 || g.roster.IsFull() {
		g.leave()
		return
	}
	g.ask(question{
		title: "Keep your work?", text: "Give it a name, and it will be here when you come back.",
		answers: [2]answer{{"Just leave", g.leave}, {"Give it a name", func() { g.startNaming(true) }}},
	})
}

// offerToFinish is the way on for someone who has found no button but jump.
func (g *game) offerToFinish() {
	g.coach.reruns = 0
	g.goTo(editing)
	g.ask(question{
		title: "All done?", text: "These tiles will not win a star. Do you want to stop here, or change them?",
		answers: [2]answer{{"See my score", func() { g.screen = editing; g.finish() }}, {"Change my tiles", g.dismiss}},
	})
}

// question has two answers, and opens on the first, which erases nothing.
type question struct {
	title, text string
	answers     [2]answer
	choice      int
	// back is the screen that asked.
	back screen
}

type answer struct {
	label string
	do    func()
}

func (g *game) ask(q question) {
	q.back = g.screen
	g.question, g.screen, g.age = q, asking, 0
	g.out.Play(sounds().open)
}

// dismiss returns to what was chosen before the question.
func (g *game) dismiss() {
	g.screen = g.question.back
	g.out.Play(sounds().back)
}

func (g *game) answer(pressed hw.Buttons) {
	switch q := &g.question; {
	case pressed.Has(hw.Jump):
		q.answers[q.choice].do()
	case pressed&backButtons != 0:
		g.dismiss()
	case ui.Step(pressed, hw.Up, hw.Down) != 0:
		q.choice = 1 - q.choice
		g.moved(true)
	}
}

func (g *game) openLevels() {
	g.open(inLevels)
	g.choice = g.level.Index()
}

func (g *game) chooseLevel(pressed hw.Buttons) {
	switch level := round.First + round.Level(g.choice); {
	case pressed.Has(hw.Jump) && g.isOpen(level):
		g.out.Play(sounds().place)
		g.openLevel(level)
	case pressed.Has(hw.Jump):
		g.deny()
	case pressed&backButtons != 0:
		g.backTo(editing)
	default:
		g.browse(ui.Step(pressed, hw.Left, hw.Right), round.LevelCount)
	}
}
