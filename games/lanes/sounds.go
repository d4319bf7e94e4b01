package lanes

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
	theme                       *sound.Tune
	spawn                       [3]*sound.Effect // By kind.
	throw, hit, perfect, pickup *sound.Effect
	dodge, ouch, escape         *sound.Effect
	signal, dash, banner, over  *sound.Effect
}

var loadSounds = sync.OnceValue(func() *soundSet {
	effect := sound.MustBank(effectsText).Effect
	return &soundSet{
		theme: sound.MustBank(musicText).Tune("theme"),
		spawn: [3]*sound.Effect{normal: effect("spawn"), pickup: effect("spawn"), special: effect("spawn-red")},
		throw: effect("throw"), hit: effect("hit"), perfect: effect("perfect"), pickup: effect("pickup"),
		dodge: effect("dodge"), ouch: effect("ouch"), escape: effect("escape"),
		signal: effect("signal"), dash: effect("dash"), banner: effect("banner"), over: effect("over"),
	}
})

// music gains a layer with each of the later patterns.
func (s *soundSet) music(score int) sound.Music {
	const hurryScore = 2000
	music := sound.Music{Tune: s.theme, Hurry: score >= hurryScore}
	for _, threshold := range patternScores[weaving:] {
		if score >= threshold {
			music.Intensity++
		}
	}
	return music
}

// laneCue pans an effect to its lane, some steps up the tune's pentatonic scale.
func laneCue(effect *sound.Effect, lane, steps int) sound.Cue {
	scale := [...]int{0, 3, 5, 7, 10, 12}
	return sound.Cue{Effect: effect, Pitch: scale[steps%len(scale)], Pan: lane*40 - 60}
}
