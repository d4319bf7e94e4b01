package catcher

import (
	"slices"
	"strings"
	"unicode"

	"picab/games/catcher/internal/roster"
	"picab/games/internal/ui"
	"picab/hw"
	"picab/render"
)

// The list of names is a grid whose first cell is for somebody new.
const nameColumns = 4

var guestLabels = [roster.MaxGuests]string{"Last guest", "2 guests ago", "3 guests ago", "4 guests ago", "5 guests ago"}

// childLabel names the child at an index of the roster.
func (g *game) childLabel(index int) string {
	child := g.roster.Children[index]
	switch {
	case child.Name != "":
		return child.Name
	case child == g.child:
		return "You (guest)"
	case slices.Contains(g.roster.Children[:index], g.child):
		index--
	}
	return guestLabels[min(index, len(guestLabels)-1)]
}

func (g *game) chooseChild(pressed hw.Buttons) {
	switch chosen := pressed.Has(hw.Jump); {
	case chosen && g.choice > 0:
		g.handOver(g.roster.Children[g.choice-1])
	case chosen && g.child.Name != "":
		g.handOver(roster.NewGuest())
	case chosen && g.roster.IsFull():
		g.deny()
	case chosen:
		g.startNaming(false)
	case pressed.Has(deleteButton) && g.choice > 0:
		g.askToErase()
	case pressed&backButtons != 0:
		g.backTo(editing)
	case pressed&hw.Arrows != 0:
		cells := len(g.roster.Children) + 1
		rows := (cells + nameColumns - 1) / nameColumns
		row := ui.Wrap(g.choice/nameColumns, ui.Step(pressed, hw.Up, hw.Down), rows)
		g.choice = ui.Wrap(min(row*nameColumns+g.choice%nameColumns, cells-1), ui.Step(pressed, hw.Left, hw.Right), cells)
		g.moved(true)
	}
}

// handOver opens another child's work. A visit has one result, so a named
// child's better total must first reach the cabinet's table.
func (g *game) handOver(next *roster.Child) {
	switch {
	case next == g.child:
		g.backTo(editing)
	case g.child.Name != "" && g.child.Total() != g.arrivedWith:
		g.ask(question{
			title: "Finish your turn?", text: g.child.Name + " has a new score for the top ten. The next player can start after that.",
			answers: [2]answer{{"Keep playing", g.dismiss}, {"Finish my turn", g.leave}},
		})
	default:
		g.out.Play(sounds().place)
		g.become(next)
	}
}

func (g *game) askToErase() {
	cell, child := g.choice, g.roster.Children[g.choice-1]
	erase := func() {
		g.roster.Erase(child)
		g.save()
		if child == g.child {
			g.become(roster.NewGuest())
		}
		g.out.Play(sounds().remove)
		g.goTo(inNames)
		g.choice = cell - 1
	}
	g.ask(question{
		title: "Erase " + g.childLabel(cell-1) + "?", text: "All of these programs and stars will be gone for good.",
		answers: [2]answer{{"No, keep it", g.dismiss}, {"Yes, erase it", erase}},
	})
}

// nameKeys is the keyboard on the screen, which ends with rub out and done.
const (
	nameKeys   = "ABCDEFGHIJKLMNOPQRSTUVWXYZ .1234567890\b\n"
	keyColumns = 10
)

// nameEntry is a name being spelled.
type nameEntry struct {
	text, problem string
	// typed is set while a real keyboard is in use.
	typed bool
	// thenLeave is set when the name was asked for on the way out.
	thenLeave bool
}

func (g *game) startNaming(thenLeave bool) {
	g.name = nameEntry{thenLeave: thenLeave}
	g.open(naming)
}

func (g *game) enterName(pressed hw.Buttons, typed hw.Typed) {
	for _, key := range typed {
		if key != 0 && g.screen == naming {
			g.spell(unicode.ToUpper(key))
		}
	}
	switch {
	case pressed == 0 || g.screen != naming:
	case g.name.typed:
		g.name.typed = false
	case pressed.Has(hw.Jump):
		g.spell(rune(nameKeys[g.choice]))
	case pressed.Has(addButton):
		g.spell(hw.KeyEnter)
	case pressed.Has(deleteButton):
		g.spell(hw.KeyBackspace)
	case pressed.Has(undoButton):
		g.name.typed = true
	case pressed&backButtons != 0:
		g.backTo(inNames)
	default:
		row := ui.Wrap(g.choice/keyColumns, ui.Step(pressed, hw.Up, hw.Down), len(nameKeys)/keyColumns)
		g.choice = row*keyColumns + ui.Wrap(g.choice%keyColumns, ui.Step(pressed, hw.Left, hw.Right), keyColumns)
		g.moved(true)
	}
}

func (g *game) spell(key rune) {
	n := &g.name
	n.problem = ""
	switch {
	case key == hw.KeyEnter:
		g.keepName(strings.Join(strings.Fields(n.text), " "))
	case key == hw.KeyBackspace && n.text != "":
		n.text = n.text[:len(n.text)-1]
		g.out.Play(sounds().back)
	case key != hw.KeyBackspace && strings.ContainsRune(nameKeys, key) && len(n.text) < roster.MaxNameLength:
		n.text += string(key)
		g.out.Play(sounds().change)
	default:
		g.deny()
	}
}

func (g *game) keepName(name string) {
	switch {
	case name == "":
		g.name.problem = "Pick some letters first."
	case g.roster.Has(name):
		g.name.problem = "That name is taken. Add a letter or a number."
	}
	if g.name.problem != "" {
		g.deny()
		return
	}
	g.roster.SetName(g.child, name)
	g.save()
	g.arrivedWith = roster.Work{}
	g.out.Play(sounds().hint)
	g.goTo(editing)
	g.coach.aside = speech{ramp: render.Green, title: "Hi, " + name + "!", text: "I will save all your work. Next time, open your name from the menu."}
	if g.name.thenLeave {
		g.leave()
	}
}
