package sound

import "math"

const (
	framesPerMS = SampleRate / 1000
	// A voice works out its pitch, level and filter once a block, and ramps
	// its level across the block, so that no change of level is a step.
	blockFrames  = 64
	inaudible    = 0.001 // of full scale; a note that has fallen this far is ended
	concertPitch = 440
	concertNote  = 69
	vibratoOnset = 150 * framesPerMS
	duckRate     = 0.03 // of the remaining change, each block
)

// A frame is one instant of the mix, before the echo and the limiter.
type frame struct{ left, right, echo float32 }

// A strike is a note to be played, and how.
type strike struct {
	patch      *patch
	note       note
	stepFrames float32
	gain       float32
	pitch, pan float32
}

// A voice is one sounding note.
type voice struct {
	strike
	active      bool
	fading      bool // on its way out, to make room or to end a tune
	ending      bool // in its last block
	age, length int  // frames
	blockLeft   int
	osc         oscillator
	filter      filter
	send        frame

	peak                   float32
	envelope, duck         float32
	decayRate, releaseRate float32
	bend, bendRate         float32
	sweep, sweepRate       float32
	level, slope           float32
}

// fallRate is the factor for each block that takes a value to 5% in ms.
func fallRate(ms float32) float32 {
	return float32(math.Exp(-3 * blockFrames / float64(ms*framesPerMS)))
}

// semitoneRatio is 2 to the power semitones/12, within a fiftieth of a cent.
// math.Exp2 would take a tenth of all mixing time.
func semitoneRatio(semitones float32) float32 {
	const bias, mantissaBits = 127, 23
	octaves := semitones / octave
	exponent := int32(octaves + bias + 0.5)
	x := (octaves - float32(exponent-bias)) * math.Ln2
	series := 1 + x*(1+x*(1.0/2+x*(1.0/6+x*(1.0/24+x*(1.0/120)))))
	return series * math.Float32frombits(uint32(exponent)<<mantissaBits)
}

func (v *voice) start(s strike, duck float32, seed uint32) {
	p := s.patch
	gain := s.gain * p.vol / 100 * float32(s.note.force) / 100 * waveLevels[p.wave]
	pan := min(max(s.pan+p.pan, -100), 100) / 100
	right, left := math.Sincos(float64(pan+1) * math.Pi / 4)
	*v = voice{
		strike: s, active: true, peak: gain, duck: duck,
		length:    max(int(float32(s.note.steps)*s.stepFrames*p.gate/100), blockFrames),
		osc:       oscillator{random: seed},
		send:      frame{gain * math.Sqrt2 * float32(left), gain * math.Sqrt2 * float32(right), gain * p.echo / 100},
		decayRate: fallRate(p.decay), releaseRate: fallRate(p.release),
		bend: p.bend, bendRate: fallRate(p.bendTime),
		sweep: p.sweep, sweepRate: fallRate(p.sweepTime),
	}
}

// fade ends the note early.
func (v *voice) fade(ms float32) {
	v.fading = true
	v.releaseRate = min(v.releaseRate, fallRate(ms))
	if v.age == 0 {
		v.active = false
	}
}

// addTo adds the voice's next frames to the mix.
func (v *voice) addTo(mix []frame, duck float32) {
	var scratch [blockFrames]float32
	for len(mix) > 0 {
		if v.blockLeft == 0 {
			if v.ending {
				v.active = false
				return
			}
			v.shapeLevel(duck)
			v.shapeTone()
			v.age += blockFrames
			v.blockLeft = blockFrames
		}
		samples := scratch[:min(len(mix), v.blockLeft)]
		v.osc.fill(samples, v.patch)
		if v.filter.hz > 0 {
			v.filter.apply(samples)
		}
		level, slope, send, block := v.level, v.slope, v.send, mix[:len(samples)]
		for i, x := range samples {
			level += slope
			x *= level
			f := &block[i]
			f.left += x * send.left
			f.right += x * send.right
			f.echo += x * send.echo
		}
		v.level = level
		v.blockLeft -= len(samples)
		mix = mix[len(samples):]
	}
}

// wobble is the slow sine behind vibrato and tremolo.
func (v *voice) wobble() float32 {
	return sine(uint32(v.patch.rate*(cycle/SampleRate)) * uint32(v.age))
}

func (v *voice) shapeLevel(duck float32) {
	p := v.patch
	switch attack := p.attack * framesPerMS; {
	case v.fading || v.age >= v.length:
		v.envelope *= v.releaseRate
		v.ending = v.envelope*v.peak < inaudible
	case float32(v.age) < attack:
		v.envelope = min(float32(v.age+blockFrames)/attack, 1)
	default:
		sustain := p.sustain / 100
		v.envelope = sustain + (v.envelope-sustain)*v.decayRate
		v.ending = v.envelope*v.peak < inaudible
	}
	v.duck += (duck - v.duck) * duckRate
	target := v.envelope * v.duck * (1 - p.tremolo/200*(1-v.wobble()))
	if v.ending {
		target = 0
	}
	v.slope = (target - v.level) / blockFrames
}

func (v *voice) shapeTone() {
	const highestNoteHz = SampleRate / 4
	p := v.patch
	progress := min(float32(v.age)/float32(v.length), 1)
	member := 0
	if p.arp > 0 {
		member = int(float32(v.age)/(p.arp*framesPerMS)) % int(v.note.count)
	}
	pitch := float32(v.note.pitches[member]) + v.pitch + p.transpose + v.bend + float32(v.note.slide)*progress
	pitch += p.vibrato / 100 * v.wobble() * min(float32(v.age)/vibratoOnset, 1)
	hz := min(max(concertPitch*semitoneRatio(pitch-concertNote), 1), highestNoteHz)
	v.osc.speed = uint32(hz * (float32(cycle) / SampleRate))
	if p.wave == fmWave {
		v.osc.modSpeed = uint32(uint64(float64(v.osc.speed) * float64(p.ratio)))
		v.osc.modSlope = (p.index*v.envelope/(2*math.Pi) - v.osc.modDepth) / blockFrames
	}
	if cutoff := max(p.lowpass, p.bandpass, p.highpass); cutoff > 0 {
		arch := 4 * progress * (1 - progress)
		v.filter.tune(cutoff*semitoneRatio(v.sweep+p.wah*arch+v.pitch), p)
	}
	v.bend, v.sweep = fall(v.bend, v.bendRate), fall(v.sweep, v.sweepRate)
}

// fall shrinks an offset in semitones, and drops it once it cannot be heard.
func fall(semitones, rate float32) float32 {
	const cent = 0.01
	if max(semitones, -semitones) < cent {
		return 0
	}
	return semitones * rate
}
