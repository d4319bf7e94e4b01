package gems

import (
	"testing"

	"picab/games"
	"picab/hw"
)

func TestBootsAreRareLastTenSecondsAndAreNotInClassic(t *testing.T) {
	classic := newTable(games.Classic, games.Normal)
	classic.robots[cycle].at = classic.boots.at
	classic.hold(roundTicks)
	expect(t, "Boots in classic", len(classic.named("boots-spawn"))+len(classic.named("boots-grab")), 0)

	tb := newTable(arcade, games.Normal)
	tb.hold(20*games.Second - 1)
	expect(t, "Boots in the first 20 s", len(tb.named("boots-spawn")), 0)
	tb.hold(21 * games.Second)
	expect(t, "Boots by 41 s", len(tb.named("boots-spawn")), 1)
	tb.robots[cycle].at = tb.boots.at
	tb.hold(10 * games.Second)
	expect(t, "worn", len(tb.named("boots-grab"))-len(tb.named("boots-end")), 1)
	tb.hold(1)
	expect(t, "worn out", len(tb.named("boots-end")), 1)
}

func TestADroppedGemCanBeStolenForThreeExceptInClassic(t *testing.T) {
	for mode, want := range map[string]int{games.Classic: 0, arcade: 3, versus: 3} {
		for thief := range side(2) {
			tb := newTable(mode, games.Normal)
			g, b := tb.give(thief.other()), &tb.robots[thief]
			tb.robots[thief.other()].at = tb.island.traps[0]
			tb.hold(1)
			b.at = g.at
			tb.hold(flightTicks + 1)
			b.at = tb.island.bases[thief].plus(point{x: 20 * pixel})
			tb.hold(1)
			expect(t, mode+" score", b.score, want)
		}
	}
}

func TestKoduChasesOnlyACarrierThatItSees(t *testing.T) {
	open, behindTree, behindRock := [2]point{tileAt(16, 7), tileAt(21, 7)}, [2]point{tileAt(18, 6), tileAt(18, 2)}, [2]point{tileAt(15, 6), tileAt(15, 1)}
	for _, c := range []struct {
		name, mode string
		places     [2]point
		carriers   []side
		want       intent
	}{
		{"in the open", arcade, open, []side{cycle}, chasing},
		{"in classic", games.Classic, open, []side{cycle}, fetching},
		{"with empty hands", arcade, open, nil, fetching},
		{"behind a tree", arcade, behindTree, []side{cycle}, fetching},
		{"behind a rock", arcade, behindRock, []side{cycle}, fetching},
		{"far away", arcade, [2]point{tileAt(4, 9), tileAt(30, 8)}, []side{cycle}, fetching},
		{"with a gem of its own", arcade, open, []side{cycle, kodu}, homing},
	} {
		tb := newTable(c.mode, games.Normal).withKodu()
		tb.robots[cycle].at, tb.robots[kodu].at = c.places[cycle], c.places[kodu]
		for _, who := range c.carriers {
			tb.give(who)
		}
		tb.hold(1)
		expect(t, c.name, tb.rival.intent, c.want)
	}
}

func TestAChaseEndsAfterFourSecondsOrWhenSightIsLost(t *testing.T) {
	for ticks, places := range map[int][2]point{4 * games.Second: {tileAt(16, 7), tileAt(21, 7)}, 1: {tileAt(18, 6), tileAt(18, 2)}} {
		tb := newTable(arcade, games.Normal).withKodu()
		tb.give(cycle)
		tb.robots[cycle].at, tb.robots[kodu].at = tileAt(16, 7), tileAt(21, 7)
		chased := 0
		for range 6 * games.Second {
			tb.hold(1)
			tb.robots[cycle].at, tb.robots[kodu].at = places[cycle], places[kodu]
			if tb.rival.intent == chasing {
				chased++
			}
		}
		expect(t, "ticks of chase", chased, ticks)
		expect(t, "intent afterwards", tb.rival.intent, fetching)
	}
}

func TestAShoveCanPushACarrierIntoATrap(t *testing.T) {
	tb := newTable(arcade, games.Normal).withKodu()
	tb.give(cycle)
	tb.robots[cycle].at, tb.robots[kodu].at = tileAt(17, 10), tileAt(21, 10)
	tb.hold(80)
	expect(t, "shoves", len(tb.named("shove")), 1)
	expect(t, "drops", len(tb.named("drop")), 1)
}

func TestKoduRoamsTheNorthUntilThereIsAGem(t *testing.T) {
	tb := newTable(games.Classic, easy).withKodu()
	for i := range tb.gems {
		tb.gems[i].state = scored
	}
	visited := map[cell]bool{}
	for range tb.level.spawnTicks {
		tb.hold(1)
		visited[cellAt(tb.robots[kodu].at)] = true
		if tb.rival.intent != roaming || tb.rival.goal.y > rows*tile/2 {
			t.Fatalf("tick %d: intent %d, goal %v", tb.tick, tb.rival.intent, tb.rival.goal)
		}
	}
	expect(t, "got about", len(visited) > 30, true)
	tb.hold(15 * games.Second)
	expect(t, "brought a gem home", tb.robots[kodu].score >= 5, true)
}

func TestOnlyInVersusDoesPlayerTwoDriveKodu(t *testing.T) {
	for mode, want := range map[string]bool{arcade: false, versus: true} {
		g := newGame(games.Start{Mode: mode, Difficulty: games.Normal})
		g.Tick(hw.Input{Players: [2]hw.Controls{1: {Held: hw.Set(hw.Left)}}}, &games.Output{})
		expect(t, mode, g.round.robots[kodu].velocity.x < 0, want)
	}
}
