package sound

import "math"

const (
	effectGain   = 0.5
	musicGain    = 0.2
	quietGain    = 0.25
	hurrySpeed   = 1.18
	tuneFadeMS   = 150
	maxPlayheads = 48
	maxPitch     = 48
	never        = math.MaxInt32
)

// A band plays the music.
type band struct {
	choir
	music         Music
	intensity     int  // as of the last beat
	hurry         bool // as of the last beat
	section, step int
	wait          float64 // frames until the next step; keeping the fraction stops drift
}

func (b *band) set(music Music) {
	if music.Tune != b.music.Tune {
		b.fade(tuneFadeMS)
		b.section, b.step, b.wait = 0, 0, 0
	}
	b.music = music
	if music.Quiet {
		b.duck = quietGain
	} else if music.Tune != nil {
		b.duck = 1
	}
}

// startDue starts the notes that are due, and returns the frames until the next.
func (b *band) startDue() int {
	if b.music.Tune == nil {
		return never
	}
	if b.wait <= 0 {
		b.playStep(b.music.Tune)
	}
	return int(math.Ceil(b.wait))
}

func (b *band) playStep(tune *Tune) {
	if b.step%stepsPerBeat == 0 {
		b.intensity, b.hurry = min(max(b.music.Intensity, 0), maxIntensity), b.music.Hurry
	}
	frames := tune.stepFrames()
	if b.hurry {
		frames /= hurrySpeed
	}
	current := tune.order[b.section]
	for i, track := range tune.tracks {
		if line := current.lines[i]; len(line) > 0 && track.playsIn(b.intensity, b.hurry) {
			b.play(strike{
				patch: track, note: line[b.step%len(line)],
				stepFrames: float32(frames), gain: musicGain * tune.gain / 100,
			})
		}
	}
	swing := float64(tune.swing) / 100
	if b.step%2 == 1 {
		swing = -swing
	}
	b.wait += frames * (1 + swing)
	if b.step++; b.step == current.steps {
		b.section, b.step = (b.section+1)%len(tune.order), 0
	}
}

func (b *band) advance(mix []frame) {
	b.addTo(mix)
	b.wait -= float64(len(mix))
}

// A playhead steps through one layer of an effect.
type playhead struct {
	strike
	notes []note // those still to come
	wait  int
}

// An effectPlayer plays the effects.
type effectPlayer struct {
	choir
	heads [maxPlayheads]playhead
}

func (e *effectPlayer) cue(cue Cue) {
	for _, l := range cue.Effect.layers {
		// A free playhead has no notes left; failing that, take the one nearest its end.
		head := &e.heads[0]
		for i := range e.heads {
			if len(e.heads[i].notes) < len(head.notes) {
				head = &e.heads[i]
			}
		}
		*head = playhead{
			strike: strike{
				patch: l.patch, stepFrames: l.patch.step * framesPerMS, gain: effectGain * cue.Effect.gain / 100,
				pitch: float32(min(max(cue.Pitch, -maxPitch), maxPitch)), pan: float32(cue.Pan),
			},
			notes: l.notes, wait: int(l.patch.delay * framesPerMS),
		}
	}
}

// startDue starts the notes that are due, and returns the frames until the next.
func (e *effectPlayer) startDue() int {
	next := never
	for i := range e.heads {
		head := &e.heads[i]
		if len(head.notes) == 0 {
			continue
		}
		if head.wait == 0 {
			head.note = head.notes[0]
			e.play(head.strike)
			head.notes = head.notes[head.note.steps:]
			head.wait = int(head.note.steps) * int(head.stepFrames)
		}
		next = min(next, head.wait)
	}
	return next
}

func (e *effectPlayer) advance(mix []frame) {
	e.addTo(mix)
	for i := range e.heads {
		if head := &e.heads[i]; len(head.notes) > 0 {
			head.wait -= len(mix)
		}
	}
}
