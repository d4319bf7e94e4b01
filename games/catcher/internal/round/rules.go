// Package round has the rules of one round of Buckeye Catcher, and its levels.
package round

import "picab/games/catcher/internal/lang"

// The field and the clock. A beat is one second.
const (
	Columns      = 5
	StartColumn  = 2
	Beats        = 30
	BeatsPerWave = 2
	WaveCount    = Beats / BeatsPerWave
	// Strikes is how many bad things end the round.
	Strikes = 3
	// MaxStars is earned by a Perfect within par.
	MaxStars = 3
)

// Points, each multiplied by the level's number.
const (
	goodPoints   = 10
	badPoints    = 5
	caughtBonus  = 50
	dodgedBonus  = 25
	perfectBonus = 100
)

const (
	doubleFrom  = 5
	tripleFrom  = 10
	passPercent = 60
)

// Beat is what happened during one beat.
type Beat struct {
	lang.Step
	// From and To are the basket's column before and after the action.
	From, To int
	// Landed is the wave that landed at the end of the beat, if one did.
	Landed Wave
	// Points is what the catch was worth, and Score the score after it, before any bonus.
	Points, Score int
}

// Caught returns what landed in the basket.
func (b Beat) Caught() Kind { return b.Landed[b.To] }

// Missed reports whether a good thing landed elsewhere.
func (b Beat) Missed() bool { return b.Landed.GoodColumn() >= 0 && b.Caught() != Good }

// Bonuses are the points added at the end of a round that was survived.
type Bonuses struct{ CaughtAll, DodgedAll, Perfect int }

// Round is one run of a program. Each beat is a call of Act and then of Land.
// Its fields are for reading.
type Round struct {
	Level   Level
	Waves   [WaveCount]Wave
	Program lang.Program
	Machine *lang.Machine
	// Played has every beat that has begun.
	Played            []Beat
	Column            int
	Score, Streak     int
	Good, Bad, Missed int
	Bonuses           Bonuses
	Over              bool
}

// New returns a round that has not begun. The program must be valid, and must not change.
func New(level Level, seed uint64, program lang.Program) *Round {
	return &Round{
		Level: level, Waves: level.Waves(seed), Program: program, Machine: lang.NewMachine(program),
		Played: make([]Beat, 0, Beats), Column: StartColumn,
	}
}

// Play returns a round that is over.
func Play(level Level, seed uint64, program lang.Program) *Round {
	r := New(level, seed, program)
	for !r.Over {
		r.Act()
		r.Land()
	}
	return r
}

// IsCued reports whether a beat, counted from 0, is the last of its wave's fall.
func IsCued(beat int) bool { return beat%BeatsPerWave == BeatsPerWave-1 }

// Act begins a beat: the release or the cue, the program's tests, and its action.
func (r *Round) Act() Beat {
	beat := Beat{Step: r.Machine.Step(r.senses(len(r.Played))), From: r.Column, Score: r.Score}
	switch beat.Action {
	case lang.MoveLeft:
		r.Column = max(r.Column-1, 0)
	case lang.MoveRight:
		r.Column = min(r.Column+1, Columns-1)
	}
	beat.To = r.Column
	r.Played = append(r.Played, beat)
	return beat
}

func (r *Round) senses(beat int) lang.Senses {
	wave := r.Waves[beat/BeatsPerWave]
	good, rustle := wave.GoodColumn(), false
	for _, kind := range wave[max(r.Column-1, 0):min(r.Column+2, Columns)] {
		rustle = rustle || kind != Nothing
	}
	return lang.Senses(0).
		With(lang.Cheer, IsCued(beat) && wave[r.Column] == Good).
		With(lang.Boo, IsCued(beat) && wave[r.Column] == Bad).
		With(lang.GoodLeft, good >= 0 && good < r.Column).
		With(lang.GoodRight, good > r.Column).
		With(lang.Rustle, rustle)
}

// Land ends the beat with any landing, and perhaps the round.
func (r *Round) Land() Beat {
	index := len(r.Played) - 1
	beat := &r.Played[index]
	if IsCued(index) {
		beat.Landed = r.Waves[index/BeatsPerWave]
	}
	if beat.Missed() {
		r.Missed++
		r.Streak = 0
	}
	switch beat.Caught() {
	case Good:
		r.Good++
		r.Streak++
		beat.Points = goodPoints * int(r.Level) * r.Multiplier()
	case Bad:
		r.Bad++
		r.Streak = 0
		beat.Points = -badPoints * int(r.Level)
	}
	r.Score = max(r.Score+beat.Points, 0)
	beat.Score = r.Score
	if r.Over = r.StruckOut() || len(r.Played) == Beats; r.Over && !r.StruckOut() {
		r.addBonuses()
	}
	return *beat
}

func (r *Round) addBonuses() {
	if r.Missed == 0 {
		r.Bonuses.CaughtAll = caughtBonus * int(r.Level)
	}
	if r.Bad == 0 && r.Good > 0 {
		r.Bonuses.DodgedAll = dodgedBonus * int(r.Level)
	}
	if r.Perfect() {
		r.Bonuses.Perfect = perfectBonus * int(r.Level)
	}
	r.Score += r.Bonuses.CaughtAll + r.Bonuses.DodgedAll + r.Bonuses.Perfect
}

// Multiplier is what the streak's latest catch was multiplied by.
func (r *Round) Multiplier() int {
	switch {
	case r.Streak >= tripleFrom:
		return 3
	case r.Streak >= doubleFrom:
		return 2
	}
	return 1
}

// StruckOut reports whether bad things have ended the round.
func (r *Round) StruckOut() bool { return r.Bad >= Strikes }

// Perfect reports whether the round ended with every good thing caught and no bad one.
func (r *Round) Perfect() bool { return r.Over && r.Missed == 0 && r.Bad == 0 }

// Stars is 1 for a pass, 2 for a Perfect and 3 for a Perfect within par.
func (r *Round) Stars() int {
	switch {
	case !r.Over || r.StruckOut() || r.Good*100 < (r.Good+r.Missed)*passPercent:
		return 0
	case !r.Perfect():
		return 1
	case r.Program.Words() > r.Level.Par():
		return 2
	}
	return MaxStars
}

// FirstSlip returns the first beat, from 0, with a good thing missed or a bad one caught, or -1.
func (r *Round) FirstSlip() int {
	for i, beat := range r.Played {
		if beat.Missed() || beat.Caught() == Bad {
			return i
		}
	}
	return -1
}
