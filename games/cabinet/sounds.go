package cabinet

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
	theme                                   *sound.Tune
	move, confirm, back, deny, wake, coin   *sound.Effect
	count, start, pause, resume, warn, join *sound.Effect
	tally, win, lose, record, letter, saved *sound.Effect
}

var loadSounds = sync.OnceValue(func() *soundSet {
	effect := sound.MustBank(effectsText).Effect
	return &soundSet{
		theme: sound.MustBank(musicText).Tune("theme"),
		move:  effect("move"), confirm: effect("confirm"), back: effect("back"),
		deny: effect("deny"), wake: effect("wake"), coin: effect("coin"),
		count: effect("count"), start: effect("go"), pause: effect("pause"),
		resume: effect("resume"), warn: effect("warn"), join: effect("join"),
		tally: effect("tally"), win: effect("win"), lose: effect("lose"),
		record: effect("record"), letter: effect("letter"), saved: effect("saved"),
	}
})
