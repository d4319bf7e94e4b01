package gems

// gemState is where a gem is in its life.
type gemState uint8

const (
	atRock gemState = iota
	inHand
	onGround
	scored
)

type gem struct {
	color side
	state gemState
	// at is where it lies or will land, and from is where it was thrown from, at the tick since.
	at, from point
	since    int
	// loser is who last dropped it.
	loser side
}

func (g *gem) lying() bool { return g.state == atRock || g.state == onGround }

func (r *round) spawnGems() {
	for _, rock := range r.island.rocks {
		if at, ok := r.freeSlot(rock); ok {
			r.gems = append(r.gems, gem{color: rock.color, at: at, from: rock.at, since: r.tick})
			r.report(happening{what: spawned, color: rock.color, at: rock.at})
		}
	}
}

func (r *round) freeSlot(rock rock) (at point, ok bool) {
	for slot := range gemsAtRock {
		at, ok = rock.slot(slot), true
		for i := range r.gems {
			ok = ok && (r.gems[i].state != atRock || r.gems[i].at != at)
		}
		if ok {
			break
		}
	}
	return at, ok
}

// isFor reports whether a gem is one that a side may take, now or in a moment.
func (r *round) isFor(who side, g *gem) bool {
	return g.lying() && (g.color == who || r.extras && g.state == onGround)
}

// barred reports whether a dropped gem is still in the air, or too lately lost by this side.
func (r *round) barred(who side, g *gem) bool {
	age := r.tick - g.since
	return g.state == onGround && (age < flightTicks || g.loser == who && age < retakeTicks)
}

func (r *round) grab(b *robot) {
	for i := 0; i < len(r.gems) && b.gem == nil; i++ {
		if g := &r.gems[i]; r.isFor(b.side, g) && b.touches(g.at) && !r.barred(b.side, g) {
			g.state, b.gem = inHand, g
			r.report(happening{what: grabbed, who: b.side, color: g.color, at: g.at})
		}
	}
}

func (r *round) deliver(b *robot) {
	if b.gem == nil || !b.at.within(baseReach, r.island.bases[b.side]) {
		return
	}
	points := ownPoints
	if b.gem.color != b.side {
		points = stealPoints
		b.steals++
	}
	b.score += points
	b.deliveries++
	r.report(happening{what: delivered, who: b.side, color: b.gem.color, at: b.at, points: points})
	b.gem.state, b.gem = scored, nil
}

func (r *round) springTraps(b *robot) {
	if b.airborne() || b.safe > 0 {
		return
	}
	trap, found := r.island.trapWithin(trapReach, b.at)
	if !found {
		return
	}
	b.stunned, b.safe, b.reeling, b.velocity = stunTicks, safeTicks, 0, point{}
	b.trips++
	r.report(happening{what: tripped, who: b.side, at: trap})
	if g := b.gem; g != nil {
		*g = gem{color: g.color, state: onGround, at: r.landingPlace(b.at), from: b.at, since: r.tick, loser: b.side}
		b.gem = nil
		r.report(happening{what: dropped, who: b.side, color: g.color, at: g.at})
	}
}

// landingPlace picks dry, open ground two tiles away and clear of traps. Every trap has some.
func (r *round) landingPlace(from point) point {
	const directions = 24
	first := r.random.Below(directions)
	for i := range directions {
		at := from.plus(point{x: throwDistance}.turned((first + i) * 360 / directions))
		if _, trapped := r.island.trapWithin(2*trapReach, at); !trapped && r.island.open(at) && !r.island.wet(at) {
			return at
		}
	}
	return from
}
