package sound

// A Mixer turns cues and music into samples.
type Mixer struct{}

// NewMixer returns a silent mixer.
func NewMixer() *Mixer { return &Mixer{} }

// Play starts an effect.
func (*Mixer) Play(Cue) {}

// SetMusic says what should be playing.
func (*Mixer) SetMusic(Music) {}

// SetVolume sets the volume.
func (*Mixer) SetVolume(int) {}

// Mix fills stereo with samples.
func (*Mixer) Mix(stereo []int16) { clear(stereo) }
