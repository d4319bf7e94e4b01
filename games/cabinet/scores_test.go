package cabinet

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"picab/games"
	"picab/games/lanes"
)

func names(table []Entry) (list []string) {
	for _, e := range table {
		list = append(list, fmt.Sprint(e.Rank, e.Name))
	}
	return list
}

func TestRanking(t *testing.T) {
	entries := []Entry{
		{Name: "old", Score: 5}, {Name: "zero"}, {Name: "new", Score: 5},
		{Name: "tie", Score: 5, TieBreak: 1}, {Name: "old", Score: 9}, {Name: "tie", Score: 2},
	}
	for how, want := range map[ranking][]string{
		{}:                   {"1old", "2tie", "3old", "4new", "5tie"},
		{tiesToNewest: true}: {"1old", "2tie", "3new", "4old", "5tie"},
		{oneEach: true}:      {"1old", "2tie", "3new"},
	} {
		var book scoreBook
		for _, e := range entries {
			book.add(e, how)
		}
		if diff := cmp.Diff(want, names(book.Entries)); diff != "" {
			t.Errorf("%+v: %s", how, diff)
		}
	}
}

func TestEachTableKeepsItsOwnBestTen(t *testing.T) {
	random := games.NewRandom(1, games.RulesStream)
	var book scoreBook
	offered := map[tableKey][]int{}
	for range 500 {
		e := Entry{Game: fmt.Sprint(random.Below(2)), Mode: fmt.Sprint(random.Below(2)), Difficulty: fmt.Sprint(random.Below(2)), Score: random.Between(1, 999)}
		offered[e.table()] = append(offered[e.table()], e.Score)
		if rank := book.add(e, ranking{}); rank > 0 && book.table(e.table())[rank-1].Sequence != book.Sequence {
			t.Fatalf("rank %d is not the new entry", rank)
		}
	}
	for key, want := range offered {
		slices.SortFunc(want, func(a, b int) int { return b - a })
		var got []int
		for _, e := range book.table(key) {
			got = append(got, e.Score)
		}
		if !slices.Equal(got, want[:tableLength]) {
			t.Errorf("%v has %v, want %v", key, got, want[:tableLength])
		}
	}
}

func storedScores(t testing.TB) memory {
	t.Helper()
	data, err := os.ReadFile("testdata/scores-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return memory{scoresName: {Version: 1, Data: data}}
}

func TestVersion1ScoresOpenAndOtherGamesTablesAreKept(t *testing.T) {
	r := newRig(t, storedScores(t), lanes.Info)
	r.jumpTo("topten")
	got := Scores(r.store)
	first := Entry{Game: "lanes", Mode: "classic", Difficulty: "normal", Rank: 1, Name: "CAT", Score: 2480, TieBreak: 120, Sequence: 3}
	last := Entry{Game: "retired", Mode: "classic", Difficulty: "hard", Rank: 1, Name: "OLD", Score: 7, Sequence: 2}
	if len(got) != 6 || got[0] != first || got[4].Sequence != 6 || got[5] != last {
		t.Errorf("got %+v", got)
	}
}
