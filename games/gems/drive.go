package gems

import "picab/hw"

// robot is Cycle or Kodu. Both obey the same physics.
type robot struct {
	side         side
	at, velocity point
	// steering is the direction that the stick asked for on the last tick.
	steering point
	wading   bool
	jump     jump
	// jumpWanted counts down from a press of jump.
	jumpWanted int

	gem *gem
	// These are the ticks left of each condition.
	stunned, safe, reeling, unshovable, booted int

	score, deliveries, steals, trips int
}

// jump is the zero value on the ground.
type jump struct {
	left, ticks, height int
	// fromWater keeps the speed down, so that hopping is no way to cross a channel.
	fromWater bool
}

func (b *robot) airborne() bool { return b.jump.left > 0 }

// height is how far the robot is off the ground.
func (b *robot) height() int {
	j := b.jump
	if j.left == 0 {
		return 0
	}
	return 4 * j.height * j.left * (j.ticks - j.left) / (j.ticks * j.ticks)
}

// touches reports whether the robot can take something that lies at a point.
func (b *robot) touches(p point) bool {
	return b.stunned == 0 && b.at.within(grabReach, p) && b.height() <= jumpHeight
}

func (r *round) drive(b *robot, controls hw.Controls) {
	if controls.Pressed.Has(hw.Jump) {
		b.jumpWanted = jumpMemory + 1
	}
	b.steering = point{}
	if b.stunned == 0 && b.reeling == 0 {
		b.steering = heading(controls.Held)
		if b.jumpWanted > 0 && !b.airborne() {
			r.takeOff(b)
		}
	}
	if b.reeling == 0 {
		b.accelerate()
	}
	b.at = r.island.slide(b.at, b.velocity)
	r.settle(b)
	for _, left := range [...]*int{&b.jumpWanted, &b.stunned, &b.safe, &b.reeling, &b.unshovable} {
		*left = max(*left-1, 0)
	}
}

func (r *round) takeOff(b *robot) {
	b.jump = jump{ticks: jumpTicks, height: jumpHeight, fromWater: b.wading}
	if b.booted > 0 {
		b.jump.ticks, b.jump.height = bootsJumpTicks, bootsJumpHeight
	}
	b.jump.left, b.jumpWanted = b.jump.ticks, 0
	r.report(happening{what: jumped, who: b.side, at: b.at})
}

func (b *robot) accelerate() {
	speed, grip := topSpeed, groundGrip
	if b.wading || b.jump.fromWater {
		speed = wadeSpeed
	}
	if b.airborne() {
		grip = airGrip
	}
	wanted := b.steering.times(speed, pixel)
	b.velocity = wanted.plus(b.velocity.minus(wanted).times(grip-1, grip))
}

// settle brings a jump down, and notices water.
func (r *round) settle(b *robot) {
	landing := b.jump.left == 1
	if b.jump.left--; b.jump.left <= 0 {
		b.jump = jump{}
	}
	wasWading := b.wading
	b.wading = !b.airborne() && r.island.wet(b.at)
	switch {
	case b.wading && !wasWading:
		r.report(happening{what: splashed, who: b.side, at: b.at})
	case landing:
		r.report(happening{what: landed, who: b.side, at: b.at})
	}
}

// swerves are the turns that a blocked step tries, with the percentage of its speed that each keeps.
var swerves = [...]struct{ degrees, speed int }{{22, 95}, {45, 85}, {68, 70}, {90, 70}}

// slide returns where a step leads, turning it aside along whatever is in the way.
func (is *island) slide(from, step point) point {
	to := from.plus(step)
	if is.open(to) {
		return to
	}
	// Only a round thing is worth a right angle: a robot that drives straight at the shore stops.
	tries, first := swerves[:len(swerves)-1], 1
	if is.ashore(to) {
		tries = swerves[:]
		if step.cross(is.solidAt(to).at.minus(from)) > 0 {
			first = -1
		}
	}
	for _, swerve := range tries {
		for _, way := range [...]int{first, -first} {
			if to := from.plus(step.turned(way*swerve.degrees).times(swerve.speed, 100)); is.open(to) {
				return to
			}
		}
	}
	return from
}
