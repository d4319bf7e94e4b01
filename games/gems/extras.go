package gems

// boots is the one pair of Bridge Boots, which lies at its spot from the tick due until it is taken.
type boots struct {
	at  point
	due int
}

func (r *round) scheduleBoots() {
	spots := r.island.bootsSpots
	r.boots = boots{at: spots[r.random.Below(len(spots))], due: r.tick + r.random.Between(bootsSoonest, bootsLatest)}
}

func (r *round) bootsLying() bool { return r.extras && r.tick > r.boots.due }

func (r *round) useBoots(b *robot) {
	if r.tick == r.boots.due && b.side == cycle {
		r.report(happening{what: bootsAppeared, at: r.boots.at})
	}
	if b.booted == 1 {
		r.report(happening{what: bootsWornOut, who: b.side, at: b.at})
	}
	b.booted = max(b.booted-1, 0)
	if r.bootsLying() && b.touches(r.boots.at) {
		b.booted = bootsTicks
		r.report(happening{what: bootsTaken, who: b.side, at: r.boots.at})
		r.scheduleBoots()
	}
}

// shove lets a robot with empty hands send a carrier flying. A jump dodges it.
func (r *round) shove(b, carrier *robot) {
	canShove := b.gem == nil && b.stunned == 0 && !b.airborne()
	exposed := carrier.gem != nil && carrier.unshovable == 0 && !carrier.airborne()
	if !canShove || !exposed || !b.at.within(shoveReach, carrier.at) {
		return
	}
	away := carrier.at.minus(b.at)
	if away == (point{}) {
		away.x = pixel
	}
	carrier.velocity, carrier.reeling, carrier.unshovable = away.withLength(shoveSpeed), shoveTicks, shoveRest
	b.velocity = away.withLength(-topSpeed)
	r.report(happening{what: shoved, who: b.side, at: b.at.plus(away.times(1, 2))})
}
