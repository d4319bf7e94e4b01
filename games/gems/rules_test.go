package gems

import (
	"slices"
	"testing"

	"picab/games"
	"picab/hw"
)

var allDifficulties = []string{easy, games.Normal, hard}

// table is a game that a test drives by hand. Kodu stands still unless the test gives it a mind.
type table struct {
	*round
	game   *game
	events []games.Event
}

func newTable(mode, difficulty string) *table {
	g := newGame(games.Start{Seed: 1, Mode: mode, Difficulty: difficulty})
	g.round.rival = nil
	return &table{round: g.round, game: g}
}

func (tb *table) withKodu() *table {
	tb.rival = newBot(tb.round, kodu, skill{reaction: tb.level.rival.reaction}, 1)
	return tb
}

func (tb *table) step(in hw.Input) {
	var out games.Output
	tb.game.Tick(in, &out)
	tb.events = append(tb.events, out.Events...)
}

// hold plays some ticks with Cycle's buttons held.
func (tb *table) hold(ticks int, buttons ...hw.Button) {
	for range ticks {
		tb.step(hw.Input{Players: [2]hw.Controls{{Held: hw.Set(buttons...)}}})
	}
}

func (tb *table) named(name string) []games.Event {
	return slices.DeleteFunc(slices.Clone(tb.events), func(e games.Event) bool { return e.Name != name })
}

func (tb *table) firstGem(color side) *gem {
	return &tb.gems[slices.IndexFunc(tb.gems, func(g gem) bool { return g.color == color && g.lying() })]
}

// give puts a gem of its own colour in a robot's hands.
func (tb *table) give(who side) *gem {
	g := tb.firstGem(who)
	g.state, tb.robots[who].gem = inHand, g
	return g
}

func tileAt(column, row int) point { return cell(row*columns + column).middle() }

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestRocksMakeGemsOnTimeAndHoldThree(t *testing.T) {
	for i, seconds := range []int{25, 20, 15} {
		tb := newTable(games.Classic, allDifficulties[i])
		tb.hold(1)
		yellow := slices.DeleteFunc(tb.named("spawn"), func(e games.Event) bool { return e.Text("color") != "yellow" })
		expect(t, "yellow gems at the start", len(yellow), 4)
		tb.hold(seconds*games.Second - 1)
		expect(t, "gems before the second wave", len(tb.named("spawn")), 8)
		tb.hold(1)
		expect(t, "gems after it", len(tb.named("spawn")), 16)
		tb.hold(3 * seconds * games.Second)
		expect(t, "gems when nobody takes any", len(tb.named("spawn")), 24)
	}
}

func TestARobotTakesOneGemOfItsOwnColour(t *testing.T) {
	for _, mode := range []string{games.Classic, arcade} {
		for who := range side(2) {
			tb := newTable(mode, games.Normal)
			b := &tb.robots[who]
			for _, color := range []side{who.other(), who, who} {
				b.at = tb.firstGem(color).at
				tb.hold(1)
			}
			grabs := tb.named("grab")
			expect(t, "grabs", len(grabs), 1)
			expect(t, "who and colour", grabs[0].Text("who")+" "+grabs[0].Text("color"), []string{"cycle yellow", "kodu blue"}[who])
		}
	}
}

func TestAGrabIsHeard(t *testing.T) {
	tb := newTable(games.Classic, games.Normal)
	tb.robots[cycle].at = tb.firstGem(cycle).at
	var out games.Output
	tb.game.Tick(hw.Input{}, &out)
	expect(t, "sound", out.Sounds[0].Effect, loadSounds().person[grabbed])
}

func TestAGemScoresFiveOnceAndOnlyAtHome(t *testing.T) {
	for who := range side(2) {
		tb := newTable(games.Classic, games.Normal)
		b, g := &tb.robots[who], tb.give(who)
		b.at = tb.island.bases[who.other()].plus(point{x: 20 * pixel})
		tb.hold(5)
		expect(t, "score at the other base", b.score, 0)
		b.at = tb.island.bases[who].plus(point{x: 20 * pixel})
		tb.hold(60)
		expect(t, "score", b.score, 5)
		expect(t, "deliveries", len(tb.named("deliver")), 1)
		expect(t, "points", tb.named("deliver")[0].Int("points"), 5)
		expect(t, "gem", g.state, scored)
	}
}

func TestATrapThrowsTheGemAndStunsTheCarrier(t *testing.T) {
	for who := range side(2) {
		tb := newTable(games.Classic, games.Normal)
		b, g, trap := &tb.robots[who], tb.give(who), tb.island.traps[0]
		b.at = trap
		tb.hold(1)
		expect(t, "drops", len(tb.named("drop")), 1)
		if flown := g.at.minus(trap).length(); g.state != onGround || abs(flown-2*tile) > tile/4 {
			t.Errorf("the gem is in state %d, %d pixels away", g.state, flown/pixel)
		}
		var down hw.Input
		down.Players[who].Held = hw.Set(hw.Down)
		for range 30 {
			tb.step(down)
		}
		expect(t, "place after half a second", b.at, trap)
		tb.step(down)
		expect(t, "moving again", b.at != trap, true)

		b.at, b.velocity = g.at, point{}
		tb.hold(58)
		expect(t, "retaken within 1.5 s", b.gem != nil, false)
		tb.hold(1)
		expect(t, "retaken after 1.5 s", b.gem, g)

		b.at = trap
		tb.hold(29)
		expect(t, "trips within 2 s", b.trips, 1)
		tb.hold(1)
		expect(t, "trips after 2 s", b.trips, 2)
	}
}

func TestEveryTrapThrowsToGroundThatCanBeReached(t *testing.T) {
	tb := newTable(games.Classic, hard)
	for _, trap := range tb.island.traps {
		for degrees := range 360 {
			from := trap.plus(point{x: trapReach}.turned(degrees))
			if at := tb.landingPlace(from); at == from || !reachable(tb.island, at) || tb.island.wet(at) {
				t.Fatalf("a gem from %v lands at %v", from, at)
			}
		}
	}
}

func TestTheRoundEndsAtTwoMinutesAndTheHigherScoreWins(t *testing.T) {
	for _, c := range []struct {
		versus       bool
		mine, theirs int
		want         games.Result
	}{
		{false, 10, 5, games.Result{Score: 10, TieBreak: 5, Headline: "YOU WIN!", Won: true}},
		{false, 5, 15, games.Result{Score: 5, TieBreak: -10, Headline: rivalWins}},
		{false, 5, 5, games.Result{Score: 5, Headline: "A DRAW!"}},
		{true, 10, 5, games.Result{Score: 10, TieBreak: 5, Headline: "PLAYER 1 WINS!", Won: true}},
		{true, 5, 15, games.Result{Score: 15, TieBreak: 10, Headline: "PLAYER 2 WINS!", Won: true}},
	} {
		tb := newTable(games.Classic, games.Normal)
		tb.give(cycle) // A gem in hand scores nothing.
		tb.hold(120*games.Second - 1)
		expect(t, "over early", tb.game.Result().Over, false)
		if !c.versus {
			tb.withKodu()
		}
		tb.robots[cycle].score, tb.robots[kodu].score = c.mine, c.theirs
		tb.hold(1)
		got := tb.game.Result()
		c.want.Over, c.want.Stats = true, got.Stats
		expect(t, "result", got, c.want)
		end := tb.named("end")[0]
		expect(t, "end event", [2]int{end.Int("score"), end.Int("rival")}, [2]int{c.mine, c.theirs})
	}
}

// TestRandomPlayKeepsEveryGemAndEveryRobot checks the events against the state, on every tick.
func TestRandomPlayKeepsEveryGemAndEveryRobot(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(18) {
		g := newGame(games.Start{Seed: seed, Mode: Info.Modes[seed%3].ID, Difficulty: allDifficulties[seed/3%3]})
		r, bots, random := g.round, g.Bot(seed), games.NewRandom(seed, games.CosmeticStream)
		var books ledger
		var mash hw.Input
		for out := (games.Output{}); !r.over(); out.Reset() {
			if random.Chance(6) {
				for seat := range mash.Players {
					buttons := hw.Buttons(random.Below(1 << hw.ButtonCount))
					mash.Players[seat] = hw.Controls{Held: buttons, Pressed: buttons & hw.Buttons(random.Below(1<<hw.ButtonCount))}
				}
			}
			// Spells of purposeful play put gems in the mashers' hands.
			in := bots.Next()
			if r.tick/300%2 == 1 || seed >= 15 {
				in = mash
			}
			g.Tick(in, &out)
			for _, e := range out.Events {
				seen[e.Name]++
				books.enter(e)
			}
			if got := audit(t, r); got != books {
				t.Fatalf("seed %d, tick %d: the round holds %+v, and its events add up to %+v", seed, r.tick, got, books)
			}
		}
	}
	for _, name := range []string{"grab", "drop", "deliver", "shove", "boots-grab"} {
		if seen[name] == 0 {
			t.Errorf("no round had a %s", name)
		}
	}
}

type ledger struct{ lying, carried, scored, points int }

func (l *ledger) enter(e games.Event) {
	change := map[string]ledger{
		"spawn": {lying: 1}, "grab": {lying: -1, carried: 1}, "drop": {lying: 1, carried: -1}, "deliver": {carried: -1, scored: 1},
	}[e.Name]
	*l = ledger{l.lying + change.lying, l.carried + change.carried, l.scored + change.scored, l.points + e.Int("points")}
}

func audit(t *testing.T, r *round) (l ledger) {
	t.Helper()
	for i := range r.gems {
		g := &r.gems[i]
		holders := 0
		for who := range r.robots {
			if r.robots[who].gem == g {
				holders++
			}
		}
		switch {
		case g.state == inHand && holders == 1:
			l.carried++
		case g.state == scored && holders == 0:
			l.scored++
		case g.lying() && holders == 0 && reachable(r.island, g.at):
			l.lying++
		default:
			t.Fatalf("tick %d: gem %+v has %d holders, or is out of reach", r.tick, *g, holders)
		}
	}
	for _, b := range r.robots {
		l.points += b.score
		if !r.island.open(b.at) {
			t.Fatalf("tick %d: %s is at %v, off the island or in a rock", r.tick, whoNames[b.side], b.at)
		}
	}
	return l
}

// reachable reports whether a robot can stand at a point, and drive home from there.
func reachable(is *island, p point) bool {
	return is.open(p) && is.toBase[cycle][is.next(&is.toBase[cycle], cellAt(p))] != unreachable
}
