// Package lanes is Lane Cat: animals run down four lanes, and a cat swats the
// ordinary ones and lets the red ones by.
package lanes

import (
	"picab/games"
	"picab/hw"
)

// Times are in ticks.
const (
	classicLives  = 3
	practiceLives = 9

	swatPoints   = 10
	dodgePoints  = 10
	pickupPoints = 25

	cubeTicks = 6
	// reach is how long before and after its beat a cube can hit a runner.
	reach = 7
	// window is the span of presses that land on one runner.
	window = cubeTicks + 2*reach
	// perfectTicks is how far from the beat a press is still called perfect.
	perfectTicks = 2
	// arrival is how long after its beat a runner reaches the cat.
	arrival = 12

	// The wait between spawns is 1000 ms less a third of the score. Counted in
	// thirds of a millisecond it is a whole number, and so is a tick.
	thirdsPerTick = 50
	longestWait   = 3000
	shortestWait  = 300

	// The run from the fence to the beat shortens as the wait does.
	longestRun  = 138
	shortestRun = 90

	shortestPickupWait = 7 * games.Second
	longestPickupWait  = 12 * games.Second

	// poolSize holds a lane-full at the shortest wait, and a pickup.
	poolSize = 24
)

const practice = "practice"

type kind uint8

const (
	normal kind = iota
	pickup
	special
)

func (k kind) String() string { return [...]string{"normal", "pickup", "special"}[k] }

// runner is an enemy or a pickup. Its place follows from the time, so that its beat is exact.
type runner struct {
	alive bool
	kind  kind
	lane  int
	// beat is when it is in the middle of the strike zone, having set out at born.
	born, beat int
	pattern    pattern
	// side is where a pattern starts or swings to: -1 for left, 1 for right.
	side int
	// serial counts runners from 1.
	serial int
}

type cube struct {
	armed  bool
	thrown int
}

// round is the state that the rules act on.
type round struct {
	random games.Random
	tick   int
	score  int
	lives  int

	runners [poolSize]runner
	// cubes has a slot for each tick of a cube's life, so that no press replaces another.
	cubes [hw.LaneCount][cubeTicks]cube

	untilSpawn  int // In thirds of a millisecond.
	untilPickup int
	run         int
	serial      int
	// patterns is how many have arrived, plain running included.
	patterns int

	watcher watcher
}

// watcher is told what the rules did, in order to show and report it.
type watcher interface {
	threw(lane int)
	spawned(r *runner)
	// hit's timing is how many ticks after the beat the press came.
	hit(r *runner, timing int)
	passed(r *runner)
	unlocked(p pattern)
}

func newRound(start games.Start, w watcher) round {
	r := round{
		random: games.NewRandom(start.Seed, games.RulesStream),
		lives:  classicLives, untilPickup: shortestPickupWait, run: longestRun, patterns: 1, watcher: w,
	}
	if start.Mode == practice {
		r.lives = practiceLives
	}
	return r
}

func (r *round) over() bool { return r.lives == 0 }

func (r *round) step(pressed hw.Buttons) {
	for lane := range hw.LaneCount {
		if pressed.Has(hw.Lane(lane)) {
			r.cubes[lane][r.tick%cubeTicks] = cube{armed: true, thrown: r.tick}
			r.watcher.threw(lane)
		}
	}
	r.strike()
	r.arrive()
	if r.over() {
		return
	}
	r.unlockPatterns()
	r.spawnEnemy()
	r.spawnPickup()
	r.tick++
	if r.tick%games.Second == 0 {
		r.score++
	}
}

// strike lets each live cube, oldest first, hit one thing.
func (r *round) strike() {
	for lane := range r.cubes {
		for age := cubeTicks - 1; age >= 0 && !r.over(); age-- {
			c := &r.cubes[lane][(r.tick+cubeTicks-age)%cubeTicks]
			if !c.armed || c.thrown != r.tick-age {
				continue
			}
			if target := r.target(lane); target != nil {
				c.armed = false
				r.settleHit(target)
				r.watcher.hit(target, c.thrown-target.beat)
			}
		}
	}
}

// target picks by kind and then the first to leave, never the nearest: in a
// crowd, the nearest would cost a player who is on the beat a life.
func (r *round) target(lane int) *runner {
	var best *runner
	for i := range r.runners {
		c := &r.runners[i]
		if !c.alive || c.lane != lane || abs(c.beat-r.tick) > reach {
			continue
		}
		if best == nil || c.kind < best.kind || c.kind == best.kind && c.beat < best.beat {
			best = c
		}
	}
	return best
}

func (r *round) settleHit(target *runner) {
	target.alive = false
	switch target.kind {
	case normal:
		r.score += swatPoints
	case pickup:
		r.score += pickupPoints
	case special:
		r.lives--
	}
}

func (r *round) arrive() {
	for i := range r.runners {
		c := &r.runners[i]
		if !c.alive || r.tick < c.beat+arrival || r.over() {
			continue
		}
		c.alive = false
		switch c.kind {
		case normal:
			r.lives--
		case special:
			r.score += dodgePoints
		}
		r.watcher.passed(c)
	}
}

func (r *round) unlockPatterns() {
	if r.patterns < len(patternScores) && r.score >= patternScores[r.patterns] {
		r.watcher.unlocked(pattern(r.patterns))
		r.patterns++
	}
}

func spawnWait(score int) int { return max(longestWait-score, shortestWait) }

func (r *round) spawnEnemy() {
	if r.untilSpawn <= 0 {
		wait := spawnWait(r.score)
		r.untilSpawn += wait
		// One tick at a time, so that no enemy catches up with the one before.
		if r.run > shortestRun+(longestRun-shortestRun)*(wait-shortestWait)/(longestWait-shortestWait) {
			r.run--
		}
		enemy := runner{kind: normal, lane: r.random.Below(hw.LaneCount), born: r.tick, beat: r.tick + r.run}
		if r.random.Chance(50) {
			enemy.kind = special
		}
		enemy.pattern, enemy.side = r.choosePattern(enemy.lane)
		r.add(enemy)
	}
	r.untilSpawn -= thirdsPerTick
}

// spawnPickup drops a pickup a window's length down a lane. Every enemy near
// its beat is then already running, so it can take a lane that they leave clear.
func (r *round) spawnPickup() {
	if r.untilPickup--; r.untilPickup > 0 {
		return
	}
	born := r.tick - window - 1
	first := r.random.Below(hw.LaneCount)
	for i := range hw.LaneCount {
		if lane := (first + i) % hw.LaneCount; r.isClear(lane, born+r.run) {
			r.add(runner{kind: pickup, lane: lane, born: born, beat: born + r.run})
			r.untilPickup = r.random.Between(shortestPickupWait, longestPickupWait)
			return
		}
	}
}

func (r *round) isClear(lane, beat int) bool {
	for i := range r.runners {
		if c := &r.runners[i]; c.alive && c.lane == lane && abs(c.beat-beat) <= window {
			return false
		}
	}
	return true
}

func (r *round) add(fresh runner) {
	r.serial++
	fresh.alive, fresh.serial = true, r.serial
	// Runners leave in about the order that they came, so the slots can go round.
	slot := &r.runners[r.serial%poolSize]
	*slot = fresh
	r.watcher.spawned(slot)
}

func abs(n int) int { return max(n, -n) }
