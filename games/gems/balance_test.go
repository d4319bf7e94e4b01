package gems

import (
	"flag"
	"testing"

	"picab/games"
	"picab/hw"
)

var seeds = flag.Int("seeds", 16, "rounds for each figure of the balance tests; docs/gem-rush.md uses 1000")

// tally sums up many rounds.
type tally struct {
	rounds, koduWins, draws int
	scores, trips           [2]int
	// longestStall is the most ticks that Kodu stayed within half a tile of one spot.
	longestStall int
}

func (t tally) percent(count int) float64 { return 100 * t.mean(count) }
func (t tally) mean(sum int) float64      { return float64(sum) / float64(t.rounds) }

func playRounds(mode, difficulty string, player func(r *round, seed uint64) games.Player) tally {
	sum := tally{rounds: *seeds}
	for seed := range uint64(*seeds) {
		r := newRound(games.Start{Seed: seed, Mode: mode, Difficulty: difficulty})
		p := player(r, seed)
		spot, since := r.robots[kodu].at, 0
		for !r.over() {
			r.play(p.Next().Players)
			if !r.robots[kodu].at.within(tile/2, spot) {
				spot, since = r.robots[kodu].at, r.tick
			}
			sum.longestStall = max(sum.longestStall, r.tick-since)
		}
		for who, b := range r.robots {
			sum.scores[who] += b.score
			sum.trips[who] += b.trips
		}
		switch margin := r.robots[cycle].score - r.robots[kodu].score; {
		case margin < 0:
			sum.koduWins++
		case margin == 0:
			sum.draws++
		}
	}
	return sum
}

func humanBot(r *round, seed uint64) games.Player { return newTeam(r, seed) }

func TestBalanceOfKodu(t *testing.T) {
	// A short run has a wider band, for its sampling error.
	band := 10.0
	if *seeds < 1000 {
		band = 25
	}
	for _, mode := range []string{games.Classic, arcade} {
		for i, want := range []float64{15, 45, 80} {
			difficulty := allDifficulties[i]
			got := playRounds(mode, difficulty, humanBot)
			wins := got.percent(got.koduWins)
			t.Logf("%-7s %-6s Kodu wins %4.1f%%, draws %4.1f%%, score %4.1f to the bot's %4.1f, trips %.1f, longest stall %.2f s",
				mode, difficulty, wins, got.percent(got.draws), got.mean(got.scores[kodu]), got.mean(got.scores[cycle]),
				got.mean(got.trips[kodu]), float64(got.longestStall)/games.Second)
			if wins < want-band || wins > want+band {
				t.Errorf("%s %s: Kodu wins %.1f%%, want %v within %v", mode, difficulty, wins, want, band)
			}
			if got.longestStall >= 2*games.Second || got.trips[kodu] == 0 {
				t.Errorf("%s %s: Kodu stalled for %d ticks and tripped %d times", mode, difficulty, got.longestStall, got.trips[kodu])
			}
		}
	}
}

// beeline has the human bot's goals, reactions and wrong turns, but drives straight and never jumps.
type beeline struct{ *bot }

func (b beeline) Next() hw.Input {
	held := b.controls().Held & hw.Arrows
	if held != 0 && b.straying == 0 {
		held = b.goal.minus(b.self.at).arrows()
	}
	return hw.Input{Players: [2]hw.Controls{{Held: held}}}
}

func TestBalanceOfRoutes(t *testing.T) {
	routed := playRounds(games.Classic, games.Normal, humanBot)
	straight := playRounds(games.Classic, games.Normal, func(r *round, seed uint64) games.Player {
		return beeline{newTeam(r, seed)[0]}
	})
	with, without := routed.mean(routed.scores[cycle]), straight.mean(straight.scores[cycle])
	t.Logf("with bridges and jumps %.1f, driving straight %.1f (Kodu wins %.1f%%)", with, without, straight.percent(straight.koduWins))
	if with < without+ownPoints || without < with/2 {
		t.Errorf("routes score %.1f and straight lines %.1f; want routes a gem or more ahead, and both to work", with, without)
	}
}

// beginner is a beeline bot that is slow to react, often wrong, and lets go of the stick for a third of the time.
type beginner struct{ beeline }

func (b beginner) Next() hw.Input {
	if b.round.tick/(games.Second/2)%3 == 0 {
		return hw.Input{}
	}
	return b.beeline.Next()
}

func TestBalanceForABeginner(t *testing.T) {
	got := playRounds(games.Classic, easy, func(r *round, seed uint64) games.Player {
		return beginner{beeline{newBot(r, cycle, skill{reaction: games.Second, wrongTurns: 60}, seed)}}
	})
	wins := got.percent(got.koduWins)
	t.Logf("Kodu wins %.1f%%, draws %.1f%%, score %.1f to the beginner's %.1f, longest stall %.2f s",
		wins, got.percent(got.draws), got.mean(got.scores[kodu]), got.mean(got.scores[cycle]), float64(got.longestStall)/games.Second)
	if wins > 50 || got.longestStall >= 2*games.Second {
		t.Errorf("an easy Kodu beats a beginner in %.1f%% of rounds, and stalls for %d ticks", wins, got.longestStall)
	}
}
