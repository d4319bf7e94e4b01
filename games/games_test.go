package games

import (
	"strings"
	"testing"

	"picab/hw"
)

func TestAReplayGivesBackEveryTick(t *testing.T) {
	random := NewRandom(1, RulesStream)
	var inputs []hw.Input
	for range 500 {
		var in hw.Input
		in.Players[random.Below(2)] = hw.Controls{Held: hw.Buttons(random.Below(4)), Pressed: hw.Buttons(random.Below(2))}
		for range random.Between(1, 3) {
			inputs = append(inputs, in)
		}
	}
	// Longer than one stretch can count.
	inputs = append(append(inputs, make([]hw.Input, 70000)...), hw.Press(hw.Jump))
	recording := NewReplay(&Info{ID: "toy"}, Start{Seed: 1 << 63})
	for _, in := range inputs {
		recording.Record(in)
	}
	replay, err := DecodeReplay(recording.Encode())
	if err != nil || replay.Start.Seed != 1<<63 {
		t.Fatal(replay, err)
	}
	player := replay.Player()
	for tick, want := range append(inputs, hw.Input{}) {
		if got := player.Next(); got != want {
			t.Fatalf("tick %d: got %v, want %v", tick, got, want)
		}
	}
}

func TestAReplayThatCannotPlaySaysWhy(t *testing.T) {
	info := &Info{ID: "toy", Title: "Toy", Rules: 2, Modes: []Mode{{ID: Classic}}}
	for data, want := range map[string]string{
		`hello`:                                  "not a picab replay",
		`{}`:                                     "not a picab replay",
		`{"version":9,"game":"toy"}`:             "newer picab",
		`{"version":1,"game":"other","rules":2}`: `of "other"`,
		`{"version":1,"game":"toy","rules":1}`:   "version 1 of the rules",
		`{"version":1,"game":"toy","rules":2}`:   "choose from: classic",
	} {
		replay, err := DecodeReplay([]byte(data))
		if err == nil {
			err = replay.Fits(info)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", data, err, want)
		}
	}
}

func TestEventJSON(t *testing.T) {
	var out Output
	out.Emit("hit", Int("lane", 0), Text("kind", `a"b`))
	const want = `{"tick":7,"event":"hit","lane":0,"kind":"a\"b"}`
	if got := out.Events[0].JSON(7); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
