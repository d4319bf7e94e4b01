package catcher

import (
	"fmt"

	"picab/games"
	"picab/games/catcher/internal/editor"
	"picab/games/catcher/internal/lang"
	"picab/games/catcher/internal/round"
	"picab/games/internal/names"
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
)

// speech is what is in the speech bubble.
type speech struct {
	ramp        render.Ramp
	title, text string
	// tip is set off under the text.
	tip    string
	answer lang.Program
	prompt ui.Prompt
}

// coach remembers what has been said.
type coach struct {
	// given counts each level's hints.
	given [round.LevelCount]int
	// reruns counts the failed runs since a button other than jump was pressed.
	reruns int
	// hint lasts until the next run ends or, unless it is the answer, starts; aside lasts until the next press.
	hint, aside speech
}

var keptLastProgram = speech{ramp: render.Blue, title: "Back to tiles", text: "The typing had a mistake, so I kept the last program that worked."}

// patience is how long typing must rest before a half-typed word is called a mistake.
const patience = games.Second

func (g *game) speech() speech {
	switch c := &g.coach; {
	case g.screen == picking:
		return g.pickerSpeech()
	case g.screen == wrapping:
		return speech{
			ramp: wordRamp(g.picker.word()), title: "What goes inside?",
			text: "Stretch the new block up or down, around the tiles that belong in it.", prompt: ui.Says("stretch", hw.Up, hw.Down),
		}
	case c.aside.title != "" && c.hint.answer == nil:
		return c.aside
	case c.hint.title != "":
		return c.hint
	case g.isGuided() && len(g.editor.Program) == 0:
		return speech{
			ramp: render.Green, title: "Hi! I'm " + names.Catcher + ".", text: "I only move when tiles tell me to. Can you get me under that buckeye?",
			prompt: ui.Says("add a tile", addButton),
		}
	case g.isGuided():
		return speech{ramp: render.Green, title: "You wrote a program!", text: "Let's see what it makes me do.", prompt: ui.Says("run it", hw.Jump)}
	}
	lesson := lessonOf(g.level)
	return speech{ramp: render.Green, title: "Your goal", text: lesson.goal, tip: lesson.news}
}

func (g *game) isGuided() bool { return g.level == round.First && g.child.Work[0].Stars == 0 }

func (g *game) pickerSpeech() speech {
	word := g.picker.word()
	said := speech{ramp: wordRamp(word), title: word.String(), text: wordHelp[word]}
	switch {
	case g.picker.fitting[word] && g.isGuided():
		said.prompt = ui.Says("take this tile", hw.Jump)
	case g.picker.fitting[word]:
	case word.Divides() && len(g.editor.Program) < editor.MaxLines:
		said.tip = "It fits only inside an if, and else comes last."
	default:
		said.tip = "There is no room for it. Delete some tiles first."
	}
	return said
}

func (g *game) typingSpeech(canType bool) speech {
	switch {
	case !canType:
		return speech{ramp: render.Blue, title: "No keyboard", text: "Plug in a USB keyboard to type. Or press any button to go back to the tiles."}
	case g.showsMistake():
		return speech{ramp: render.Red, title: "Look at the red line", text: g.text.Mistake.Message}
	}
	return speech{
		ramp: render.Blue, title: "Type your program", text: lessonOf(g.level).goal,
		tip: "moveleft, moveright, stay, forever, 3 times, if boo, elif, else, end",
	}
}

func (g *game) showsMistake() bool { return g.text.Mistake != nil && g.age >= patience }

// explainCondition says what the chosen line checks, if it is a test.
func (g *game) explainCondition() {
	if line := g.editor.Program[g.editor.Cursor]; line.Word.Tests() {
		g.coach.aside = speech{
			ramp: wordRamp(line.Word), title: line.Condition.String(), text: conditionHelp[line.Condition],
			prompt: ui.Says("check something else", hw.Left, hw.Right),
		}
	}
}

// hintAtSlip points at the first beat that went wrong, with a tip that grows at each failure.
func (g *game) hintAtSlip() {
	played, given := g.run.round, &g.coach.given[g.level.Index()]
	slip := played.FirstSlip()
	beat := played.Played[slip]
	hint := speech{
		ramp: render.Red, title: fmt.Sprintf("Look at beat %d", slip+1), text: describeSlip(beat),
		tip: lessonOf(g.level).tips[min(*given, tipCount-1)],
	}
	switch {
	case *given >= tipCount:
		hint.prompt = ui.Says("the answer is in the menu", menuButton)
	case g.isGuided():
		hint.prompt = ui.Says("change the tile", hw.Left, hw.Right)
	}
	switch {
	case beat.Line != lang.Finished:
		g.editor.Move(beat.Line - g.editor.Cursor)
	case g.level == round.FirstLoops && slip >= goodStart:
		hint.tip = loopTip
	}
	g.coach.hint, *given = hint, min(*given+1, tipCount)
}

// On the level that teaches loops, a program that is right for goodStart beats and then runs out lacks only the loop.
const (
	goodStart = 2 * round.BeatsPerWave
	loopTip   = "Good start! A forever tile does your tiles again and again."
)

// ageHint follows an edit, which may have mended the slip that the hint is about.
func (c *coach) ageHint() {
	if c.hint.ramp != render.Red {
		return
	}
	c.hint.ramp, c.hint.title = render.Blue, "Last time"
	if !c.hint.prompt.Buttons.Has(menuButton) {
		c.hint.prompt = ui.Says("try it again", hw.Jump)
	}
}

func describeSlip(beat round.Beat) string {
	said := "A " + names.Pennant + " landed on me."
	if good := beat.Landed.GoodColumn(); good >= 0 {
		side, steps := "left", beat.To-good
		if steps < 0 {
			side, steps = "right", -steps
		}
		said = fmt.Sprintf("The buckeye was %s to my %s.", plural(steps, "step"), side)
	}
	if beat.Line == lang.Finished {
		said += " I had run out of tiles."
	}
	return said
}

func plural(count int, thing string) string {
	if count == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", count, thing)
}

func (g *game) praise() {
	g.coach.hint = speech{ramp: render.Green, title: "Three stars!", text: "That is as good as it gets. Ready for more?", prompt: ui.Says("levels are in the menu", menuButton)}
	if played := g.run.round; played.Stars() < round.MaxStars {
		g.coach.hint = speech{
			ramp: render.Green, title: "Perfect!",
			text: fmt.Sprintf("You used %s. Do it in %d for the last star.", plural(played.Program.Words(), "word"), g.level.Par()),
		}
	}
}

func (g *game) answerIsNext() bool { return g.coach.given[g.level.Index()] >= tipCount }

func (g *game) giveHint() {
	g.out.Play(sounds().hint)
	g.goTo(editing)
	if g.answerIsNext() {
		g.coach.hint = speech{ramp: render.Purple, title: "Here is one way", answer: g.level.Answer()}
		return
	}
	given := &g.coach.given[g.level.Index()]
	g.coach.hint = speech{ramp: render.Purple, title: fmt.Sprintf("Hint %d of %d", *given+1, tipCount), text: lessonOf(g.level).tips[*given]}
	*given++
}
