package sound

const (
	maxSinging = 20
	stealMS    = 6
)

// A choir is a fixed pool of voices. Music and effects each have their own,
// so that neither can take the other's.
type choir struct {
	// The second half is room for stolen voices to fade out in.
	voices [2 * maxSinging]voice
	duck   float32
	seed   uint32
}

// play starts a note: one voice for an arpeggio, or one for each member of a chord.
func (c *choir) play(s strike) {
	if s.patch.arp > 0 && s.note.count > 0 {
		c.start(s)
		return
	}
	chord := s.note
	for _, pitch := range chord.pitches[:chord.count] {
		s.note.pitches[0], s.note.count = pitch, 1
		c.start(s)
	}
}

func (c *choir) start(s strike) {
	var weakest *voice
	singing := 0
	for i := range c.voices {
		if v := &c.voices[i]; v.active && !v.fading {
			singing++
			if weakest == nil || v.worth() < weakest.worth() {
				weakest = v
			}
		}
	}
	if singing >= maxSinging {
		weakest.fade(stealMS)
	}
	for i := range c.voices {
		if v := &c.voices[i]; !v.active {
			const goldenRatio = 0x9E3779B9 // spreads the seeds, so that no two noises match
			c.seed += goldenRatio
			v.start(s, c.duck, c.seed)
			return
		}
	}
}

// worth ranks voices for stealing: by loudness, counting one that is still rising at its peak.
func (v *voice) worth() float32 {
	if float32(v.age) <= v.patch.attack*framesPerMS {
		return v.peak
	}
	return v.peak * v.envelope
}

func (c *choir) fade(ms float32) {
	for i := range c.voices {
		if v := &c.voices[i]; v.active {
			v.fade(ms)
		}
	}
}

func (c *choir) addTo(mix []frame) {
	for i := range c.voices {
		if v := &c.voices[i]; v.active {
			v.addTo(mix, c.duck)
		}
	}
}
