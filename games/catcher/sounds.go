package catcher

import (
	_ "embed"
	"sync"

	"picab/render/sound"
)

var (
	//go:embed effects.snd
	effectsText string
	//go:embed music.snd
	musicText string
)

type soundSet struct {
	theme *sound.Tune

	move, open, back, place, change, remove, undo, deny, key, hint *sound.Effect
	whistle, hop, beat, bump, cheer, boo, catch, ouch, miss        *sound.Effect
	star, pass, fail, perfect                                      *sound.Effect
}

var sounds = sync.OnceValue(func() *soundSet {
	effect := sound.MustBank(effectsText).Effect
	return &soundSet{
		theme: sound.MustBank(musicText).Tune("theme"),

		move: effect("move"), open: effect("open"), back: effect("back"), place: effect("place"), change: effect("change"),
		remove: effect("delete"), undo: effect("undo"), deny: effect("deny"), key: effect("key"), hint: effect("hint"),
		whistle: effect("whistle"), hop: effect("hop"), beat: effect("beat"), bump: effect("bump"), cheer: effect("cheer"),
		boo: effect("boo"), catch: effect("catch"), ouch: effect("ouch"), miss: effect("miss"),
		star: effect("star"), pass: effect("pass"), fail: effect("fail"), perfect: effect("perfect"),
	}
})

// scale is C major in semitones, which a streak climbs.
var scale = [...]int{-5, -3, -1, 0, 2, 4, 5, 7, 9, 11, 12}
