package gems

import (
	_ "embed"
	"sync"

	"picab/games"
	"picab/render/sound"
)

var (
	//go:embed effects.snd
	effectsText string
	//go:embed music.snd
	musicText string
)

// hurryTicks is the tense end of a round.
const hurryTicks = 10 * games.Second

type soundSet struct {
	theme *sound.Tune
	// A person's deeds are loud. Of the computer's, few are heard, and softly.
	person, computer                                   map[deed]*sound.Effect
	spawn, slosh, plank, skid, spotted, count, whistle *sound.Effect
}

var loadSounds = sync.OnceValue(func() *soundSet {
	effect := sound.MustBank(effectsText).Effect
	return &soundSet{
		theme: sound.MustBank(musicText).Tune("theme"),
		person: map[deed]*sound.Effect{
			grabbed: effect("grab"), delivered: effect("deliver"), tripped: effect("trap"), shoved: effect("shove"),
			jumped: effect("jump"), landed: effect("land"), splashed: effect("splash"),
			bootsAppeared: effect("boots-appear"), bootsTaken: effect("boots"), bootsWornOut: effect("boots-end"),
		},
		computer: map[deed]*sound.Effect{
			grabbed: effect("rival-grab"), delivered: effect("rival-deliver"), tripped: effect("trap"), shoved: effect("shove"),
			bootsTaken: effect("boots"),
		},
		spawn: effect("spawn"), slosh: effect("slosh"), plank: effect("plank"), skid: effect("skid"),
		spotted: effect("spotted"), count: effect("count"), whistle: effect("whistle"),
	}
})

// cueAt pans an effect to a place on the island.
func cueAt(effect *sound.Effect, at point, pitch int) sound.Cue {
	const widestPan = 70
	return sound.Cue{Effect: effect, Pitch: pitch, Pan: at.x*2*widestPan/(columns*tile) - widestPan}
}

func (s *soundSet) announce(r *round, h happening, out *games.Output) {
	const fourthDown = -5
	effect := s.person[h.what]
	if h.who == kodu && r.rival != nil {
		effect = s.computer[h.what]
	}
	if effect != nil {
		out.Cue(cueAt(effect, h.at, int(h.who)*fourthDown))
	}
}

// accompany adds the music, the clock and the sounds of driving.
func (s *show) accompany(out *games.Output) {
	r, left := s.round, roundTicks-s.round.tick
	switch {
	case r.over():
		out.Play(s.sounds.whistle)
		return
	case left <= hurryTicks && left%games.Second == 0:
		out.Cue(sound.Cue{Effect: s.sounds.count, Pitch: (hurryTicks - left) / games.Second})
	case r.tick%r.level.spawnTicks == 1:
		out.Play(s.sounds.spawn)
	}
	out.Music = sound.Music{Tune: s.sounds.theme, Intensity: r.tick * 3 / roundTicks, Hurry: left <= hurryTicks}
	if r.rival != nil && r.rival.intent == chasing {
		out.Music.Intensity = 3
		if r.rival.chaseLeft == chaseTicks-1 {
			out.Cue(cueAt(s.sounds.spotted, r.robots[kodu].at, 0))
		}
	}
	for who := range r.people() {
		b, p := &r.robots[who], &s.puppets[who]
		switch {
		case p.skidded:
			out.Cue(cueAt(s.sounds.skid, b.at, 0))
		case !p.strode:
		case b.wading:
			out.Cue(cueAt(s.sounds.slosh, b.at, s.clock%5))
		case r.island.bridge[cellAt(b.at)]:
			out.Cue(cueAt(s.sounds.plank, b.at, s.clock%3*2))
		}
	}
}
