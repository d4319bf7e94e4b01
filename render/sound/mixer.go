package sound

import (
	"slices"
	"sync"
)

const (
	maxWaitingCues = 16
	chunkFrames    = 512
)

// A Mixer turns cues and music into samples. Its methods may be called from
// any goroutine, and none allocates. The same calls give the same samples,
// however the calls to Mix divide them.
type Mixer struct {
	// Requests have a lock of their own, so that a tick never waits for mixing.
	asking sync.Mutex
	asked  requests

	mixing  sync.Mutex
	started bool
	band    band
	effects effectPlayer
	master  master
	chunk   [chunkFrames]frame
}

type requests struct {
	cues   [maxWaitingCues]Cue
	count  int
	music  Music
	volume float32
}

// NewMixer returns a silent mixer at full volume.
func NewMixer() *Mixer {
	m := &Mixer{}
	m.asked.volume, m.effects.duck = 1, 1
	return m
}

// Play starts an effect on the first frame of the next Mix. Equal cues before
// one Mix count once, and of very many only the newest are kept.
func (m *Mixer) Play(cue Cue) {
	m.asking.Lock()
	defer m.asking.Unlock()
	r := &m.asked
	if cue.Effect == nil || slices.Contains(r.cues[:r.count], cue) {
		return
	}
	if r.count == len(r.cues) {
		r.count = copy(r.cues[:], r.cues[1:])
	}
	r.cues[r.count] = cue
	r.count++
}

// SetMusic says what should be playing, and may be called every tick. A new
// tune starts from its beginning while the old one fades.
func (m *Mixer) SetMusic(music Music) {
	m.asking.Lock()
	defer m.asking.Unlock()
	m.asked.music = music
}

// SetVolume sets the volume, from 0 (silent) to 100.
func (m *Mixer) SetVolume(percent int) {
	m.asking.Lock()
	defer m.asking.Unlock()
	share := float32(min(max(percent, 0), 100)) / 100
	m.asked.volume = share * share // so that equal steps sound about equal
}

// Mix fills stereo with the next frames, left sample first.
func (m *Mixer) Mix(stereo []int16) {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	asked := m.takeRequests()
	if !m.started {
		m.started, m.master.volume = true, asked.volume
	}
	m.band.set(asked.music)
	for _, cue := range asked.cues[:asked.count] {
		m.effects.cue(cue)
	}
	for len(stereo) >= 2 {
		mix := m.chunk[:min(len(stereo)/2, chunkFrames, m.band.startDue(), m.effects.startDue())]
		clear(mix)
		m.band.advance(mix)
		m.effects.advance(mix)
		m.master.finish(stereo, mix, asked.volume)
		stereo = stereo[2*len(mix):]
	}
	clear(stereo)
}

func (m *Mixer) takeRequests() requests {
	m.asking.Lock()
	defer m.asking.Unlock()
	asked := m.asked
	m.asked.count = 0
	return asked
}
