// Package sound is the cabinet's synthesiser: it reads effects and tunes from
// text (docs/sound.md has the format) and mixes them into 16-bit stereo.
package sound

// SampleRate is the number of stereo frames that a Mixer makes for each second.
const SampleRate = 48000

// A Cue asks for one effect to be played once.
type Cue struct {
	Effect *Effect
	Pitch  int // semitones up or down
	Pan    int // -100 (left) to 100 (right)
}

// Music is what should be playing now. The zero value is silence.
type Music struct {
	Tune      *Tune
	Intensity int  // 0 to 3; each step adds layers, from the next beat
	Hurry     bool // faster
	Quiet     bool // ducked, for a pause
}
