package games

import "math/rand/v2"

// Stream names one of a seed's independent series of random numbers.
type Stream uint64

// Cosmetics and bots have their own streams, so that changing a particle or a
// bot never changes a replay.
const (
	RulesStream Stream = iota + 1
	CosmeticStream
	BotStream
)

// Random is a seeded source that gives the same numbers on every machine and
// Go version: PCG's output is specified, which rand.Rand's methods are not.
type Random struct{ pcg rand.PCG }

// NewRandom returns one stream of a seed.
func NewRandom(seed uint64, stream Stream) Random {
	const oddMixer = 0x9e3779b97f4a7c15 // Spreads small neighbouring seeds apart.
	var r Random
	r.pcg.Seed(seed*oddMixer, uint64(stream)*oddMixer)
	return r
}

// Seed returns a seed for another source.
func (r *Random) Seed() uint64 { return r.pcg.Uint64() }

// Below returns a number from 0 to n-1.
func (r *Random) Below(n int) int { return int((r.pcg.Uint64() >> 32) * uint64(n) >> 32) }

// Between returns a number from low to high, both included.
func (r *Random) Between(low, high int) int { return low + r.Below(high-low+1) }

// Chance is true in the given percentage of calls.
func (r *Random) Chance(percent int) bool { return r.Below(100) < percent }
