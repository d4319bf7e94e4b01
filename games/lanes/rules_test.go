package lanes

import (
	"math"
	"slices"
	"testing"

	"picab/games"
	"picab/hw"
)

// record is a watcher that keeps what the rules did.
type record struct {
	throws                int
	spawns, hits, passes  []runner
	timings, patternScore []int
	round                 *round
}

func (w *record) threw(int)         { w.throws++ }
func (w *record) spawned(r *runner) { w.spawns = append(w.spawns, *r) }
func (w *record) passed(r *runner)  { w.passes = append(w.passes, *r) }
func (w *record) unlocked(pattern)  { w.patternScore = append(w.patternScore, w.round.score) }
func (w *record) hit(r *runner, timing int) {
	w.hits, w.timings = append(w.hits, *r), append(w.timings, timing)
}

func watchedRound(seed uint64) (*round, *record) {
	w := &record{}
	r := newRound(games.Start{Seed: seed, Mode: games.Classic}, w)
	w.round = &r
	return &r, w
}

// staged plays under a second with only the given runners, pressing lane 1 at the given ticks.
func staged(runners []runner, presses ...int) (*round, *record) {
	r, w := watchedRound(1)
	r.untilSpawn, r.untilPickup = math.MaxInt32, math.MaxInt32
	for _, c := range runners {
		r.add(c)
	}
	for tick := 0; tick < games.Second-1 && !r.over(); tick++ {
		var pressed hw.Buttons
		if slices.Contains(presses, tick) {
			pressed = hw.Set(hw.Lane1)
		}
		r.step(pressed)
	}
	return r, w
}

const beat = 30

func playOut(r *round, player games.Player, untilScore int) {
	for !r.over() && r.score < untilScore {
		r.step(player.Next().Players[0].Pressed)
	}
}

func TestOutcomes(t *testing.T) {
	for _, tc := range []struct {
		kind         kind
		presses      []int
		score, lives int
	}{
		{normal, []int{beat}, 10, 3}, {normal, nil, 0, 2},
		{special, []int{beat}, 0, 2}, {special, nil, 10, 3},
		{pickup, []int{beat}, 25, 3}, {pickup, nil, 0, 3},
	} {
		r, w := staged([]runner{{kind: tc.kind, beat: beat}}, tc.presses...)
		if r.score != tc.score || r.lives != tc.lives || len(w.hits) != len(tc.presses) || len(w.hits)+len(w.passes) != 1 {
			t.Errorf("%v with presses %v: score %d, lives %d, %d hits, %d passes", tc.kind, tc.presses, r.score, r.lives, len(w.hits), len(w.passes))
		}
	}
}

func TestAPressLandsFrom200msEarlyTo120msLate(t *testing.T) {
	for offset := -20; offset <= 20; offset++ {
		_, w := staged([]runner{{beat: beat}}, beat+offset)
		var want []int
		if offset >= -12 && offset <= 7 {
			want = []int{offset}
		}
		if !slices.Equal(w.timings, want) {
			t.Errorf("a press %d ticks after the beat gave hits at %v", offset, w.timings)
		}
	}
}

func TestACubeStaysInItsLane(t *testing.T) {
	if _, w := staged([]runner{{lane: 1, beat: beat}, {lane: 2, beat: beat}, {lane: 3, beat: beat}}, beat); len(w.hits) > 0 {
		t.Errorf("lane 1's cube hit %+v", w.hits)
	}
}

func TestEachCubeHitsOneThingNormalThenPickupThenRed(t *testing.T) {
	crowd := []runner{{kind: special, beat: beat}, {kind: pickup, beat: beat + 3}, {kind: normal, beat: beat + 6}}
	want := []kind{normal, pickup, special}
	for presses := 1; presses <= 3; presses++ {
		_, w := staged(crowd, []int{beat, beat + 1, beat + 2}[:presses]...)
		var got []kind
		for _, c := range w.hits {
			got = append(got, c.kind)
		}
		if !slices.Equal(got, want[:presses]) {
			t.Errorf("%d presses hit %v", presses, got)
		}
	}
}

func TestTheRoundEndsAtOnceAtZeroLives(t *testing.T) {
	r, w := staged([]runner{{beat: beat}, {lane: 1, beat: beat}, {lane: 2, beat: beat}, {lane: 3, beat: beat}, {kind: special, beat: beat}})
	if r.lives != 0 || r.score != 0 || len(w.passes) != 3 || r.tick != beat+arrival {
		t.Errorf("lives %d, score %d, %d passes at tick %d", r.lives, r.score, len(w.passes), r.tick)
	}
}

func TestLivesByMode(t *testing.T) {
	for mode, want := range map[string]int{games.Classic: 3, practice: 9} {
		if got := newRound(games.Start{Mode: mode}, nil).lives; got != want {
			t.Errorf("%s has %d lives, want %d", mode, got, want)
		}
	}
}

func TestAPointEachSecond(t *testing.T) {
	r, _ := staged(nil)
	for r.tick < 600 {
		if r.step(0); r.score != r.tick/60 {
			t.Fatalf("score %d after %d ticks", r.score, r.tick)
		}
	}
}

func TestTheWaitIsASecondLessAThirdOfTheScoreWithNoDrift(t *testing.T) {
	for _, score := range []int{0, 1, 100, 1234, 2699, 2700, 9000} {
		r, w := watchedRound(1)
		for range 6000 {
			r.score, r.lives, r.untilPickup = score, 99, 99
			for i := range r.runners {
				r.runners[i].alive = false
			}
			r.step(0)
		}
		wait := math.Max(1000-float64(score)/3, 100)
		for i, c := range w.spawns {
			if late := float64(c.born) - float64(i)*wait*60/1000; late < -1e-6 || late >= 1 {
				t.Fatalf("score %d: enemy %d came %.2f ticks late", score, i, late)
			}
		}
		if want := int(100_000 / wait); len(w.spawns) < want {
			t.Errorf("score %d: %d enemies in 100 s, want %d", score, len(w.spawns), want)
		}
	}
}

func TestLanesAreEvenlySpaced(t *testing.T) {
	for lane := 1; lane < hw.LaneCount; lane++ {
		if gap := padX(lane) - padX(lane-1); gap != padSpacing {
			t.Errorf("lane %d is %d pixels from the last", lane+1, gap)
		}
	}
}

// perfectRounds plays seeds to 3000 and beyond with a bot that presses on every beat.
func perfectRounds(t *testing.T, seeds int, check func(*record)) {
	t.Helper()
	for seed := range uint64(seeds) {
		r, w := watchedRound(seed)
		playOut(r, newBot(r, skill{}, seed), 6000)
		if r.lives != classicLives {
			t.Fatalf("seed %d cost a player who was on the beat a life", seed)
		}
		check(w)
	}
}

func TestEveryRoundIsFairAndNobodyIsDroppedFromThePool(t *testing.T) {
	perfectRounds(t, 200, func(w *record) {
		running := 0
		for _, c := range w.round.runners {
			if c.alive {
				running++
			}
		}
		if len(w.spawns) != len(w.hits)+len(w.passes)+running {
			t.Fatalf("%d spawned, but %d were hit, %d passed and %d are running", len(w.spawns), len(w.hits), len(w.passes), running)
		}
	})
}

func TestLanesAndKindsAreEvenlyRandom(t *testing.T) {
	var counts [hw.LaneCount][3]float64
	total := 0.0
	perfectRounds(t, 40, func(w *record) {
		for _, c := range w.spawns {
			if c.kind != pickup {
				counts[c.lane][c.kind]++
				total++
			}
		}
	})
	for lane, kinds := range counts {
		for _, k := range []kind{normal, special} {
			if share := kinds[k] / total; math.Abs(share-0.125) > 0.01 {
				t.Errorf("lane %d has %.3f of all enemies as %v, want an eighth", lane+1, share, k)
			}
		}
	}
}

func TestPickupsComeAndKeepAWindowClear(t *testing.T) {
	perfectRounds(t, 40, func(w *record) {
		pickups := 0
		for _, p := range w.spawns {
			if p.kind != pickup {
				continue
			}
			pickups++
			for _, c := range w.spawns {
				if c.kind != pickup && c.lane == p.lane && abs(c.beat-p.beat) <= 20 {
					t.Fatalf("pickup %+v is crowded by %+v", p, c)
				}
			}
		}
		if pickups < 8 {
			t.Fatalf("only %d pickups", pickups)
		}
	})
}

func TestPatternsArriveByScoreAndSettle600msBeforeTheStrikeZone(t *testing.T) {
	perfectRounds(t, 10, func(w *record) {
		for i, want := range patternScores[1:] {
			if got := w.patternScore[i]; got < want || got > want+40 {
				t.Errorf("pattern %d arrived at %d, want %d", i+1, got, want)
			}
		}
		var moved [len(patternScores)]bool
		for _, c := range w.spawns {
			straight := c
			straight.pattern = running
			for tick := c.born; tick <= c.beat; tick++ {
				if c.place(tick) == straight.place(tick) {
					continue
				}
				if moved[c.pattern] = true; tick >= c.beat-reach-36 {
					t.Fatalf("%+v is still moving at tick %d", c, tick)
				}
			}
		}
		if moved != [...]bool{false, true, true, true, true} {
			t.Errorf("patterns that moved: %v", moved)
		}
	})
}

func medianSeconds(seeds int, player func(*round, uint64) games.Player) int {
	var lengths []int
	for seed := range uint64(seeds) {
		r, _ := watchedRound(seed)
		playOut(r, player(r, seed), math.MaxInt32)
		lengths = append(lengths, r.tick/games.Second)
	}
	slices.Sort(lengths)
	return lengths[seeds/2]
}

// masher presses every lane eight times a second.
type masher struct{ round *round }

func (m masher) Next() hw.Input {
	return hw.Press([]hw.Button{hw.Lane1, hw.Lane2, hw.Lane3, hw.Lane4, hw.Up, hw.Up, hw.Up}[m.round.tick%7])
}

func TestHowLongRoundsLast(t *testing.T) {
	withSkill := func(s skill) func(*round, uint64) games.Player {
		return func(r *round, seed uint64) games.Player { return newBot(r, s, seed) }
	}
	for _, tc := range []struct {
		name        string
		player      func(*round, uint64) games.Player
		least, most int
	}{
		{"masher", func(r *round, _ uint64) games.Player { return masher{r} }, 0, 10},
		{"newcomer", withSkill(skill{timingError: 60, wrongChoices: 30}), 45, 75},
		{"demo bot", withSkill(practised), 90, 180},
	} {
		got := medianSeconds(301, tc.player)
		t.Logf("%s: median %d s", tc.name, got)
		if got < tc.least || got > tc.most {
			t.Errorf("a %s lasts %d s, want %d to %d", tc.name, got, tc.least, tc.most)
		}
	}
}
