package gems

import (
	"picab/games"
	"picab/hw"
)

// skill is how well a bot plays. No bot has any power that a person lacks.
type skill struct {
	// reaction is the ticks from a change of plan to acting on it.
	reaction int
	// These are percentages: of traps that it fails to jump, of channels that
	// it wades into without a jump, and of seconds in which it takes a wrong turn.
	missesTrap, wades, wrongTurns int
	// offDay is the most that is added to wrongTurns for a whole round, so that rounds are less alike and fewer are drawn.
	offDay int
	// gentle makes a bot dawdle for a beginner.
	gentle bool
}

// human plays the demos, and is what Kodu is balanced against. Like a person, it has good rounds and bad ones.
func human(random *games.Random) skill {
	sloppiness := random.Between(2, 50)
	return skill{reaction: 15, missesTrap: sloppiness, wades: sloppiness, wrongTurns: sloppiness}
}

// intent is what a bot is doing, in rising priority.
type intent uint8

const (
	roaming intent = iota
	fetching
	chasing
	homing
)

const (
	// A bot jumps when a trap or the water is this many ticks ahead.
	trapWarning  = 12
	waterWarning = 2
	// A bot that gets nowhere for stallTicks tries another direction.
	stallTicks = 20
	// For alertTicks after one pause a bot needs no other, so a flurry of changes cannot freeze it.
	alertTicks = 30
	// bootsDetour is how far the player's bot goes out of its way for Boots.
	bootsDetour = 5 * tile
	// A beginner takes longer than beginnerPace for each gem. A bot dawdles by holding the stick one tick in dawdleTicks.
	beginnerPace = 10 * games.Second
	dawdleTicks  = 4
	// It stops dawdling after lingerTicks within half a tile of one spot, so as never to look stuck.
	lingerTicks = 26
)

// bot drives a robot with the stick and the jump button. It only reads the round.
type bot struct {
	round  *round
	self   *robot
	skill  skill
	random games.Random

	intent intent
	gem    *gem
	goal   point
	// gemsSeen changes whenever a gem appears or is dropped, which calls for a fresh choice.
	gemsSeen int
	routes   routes
	planned  cell

	// These count down.
	thinking, alert, chaseLeft, chaseBarred, straying int

	strayArrows  hw.Buttons
	hazardAhead  bool
	lastProgress point
	stalled      int
	lingerSpot   point
	lingerSince  int
}

func newBot(r *round, who side, skill skill, seed uint64) *bot {
	self := &r.robots[who]
	b := &bot{round: r, self: self, skill: skill, random: games.NewRandom(seed, games.BotStream), goal: self.at, planned: -1}
	if skill.offDay > 0 {
		b.skill.wrongTurns += b.random.Below(skill.offDay)
	}
	return b
}

// controls returns the buttons for the coming tick.
func (b *bot) controls() hw.Controls {
	b.decide()
	if !b.self.at.within(tile/2, b.lingerSpot) {
		b.lingerSpot, b.lingerSince = b.self.at, b.round.tick
	}
	if b.self.stunned > 0 {
		b.alert = retakeTicks // Getting the gem back will be no surprise.
		return hw.Controls{}
	}
	if b.thinking > 0 {
		b.thinking--
		return hw.Controls{}
	}
	controls := hw.Controls{Held: b.steer()}
	if b.wantsJump() {
		controls.Held |= hw.Set(hw.Jump)
		controls.Pressed = hw.Set(hw.Jump)
	}
	if b.dawdles() && b.round.tick%dawdleTicks != 0 {
		controls.Held &^= hw.Arrows
	}
	return controls
}

// dawdles reports whether the bot is going easy on a beginner, until that player is more than a gem ahead.
func (b *bot) dawdles() bool {
	player := &b.round.robots[b.self.side.other()]
	beginner := player.deliveries < b.round.tick/beginnerPace
	hindered := b.self.airborne() || b.self.wading || b.straying > 0 || b.round.tick-b.lingerSince > lingerTicks
	return b.skill.gentle && beginner && !hindered && player.score <= b.self.score+ownPoints
}

func (b *bot) decide() {
	before := b.intent
	switch {
	case b.self.gem != nil:
		b.intent, b.goal = homing, b.round.island.bases[b.self.side]
	case b.seesPrey():
		b.intent, b.goal = chasing, b.round.robots[cycle].at
	case b.self.side == cycle && b.round.bootsLying() && b.self.at.within(bootsDetour, b.round.boots.at):
		b.intent, b.goal = fetching, b.round.boots.at
	case b.chooseGem():
		b.intent, b.goal = fetching, b.gem.at
	case before != roaming || b.self.at.within(tile, b.goal):
		b.intent, b.goal = roaming, b.roamingGoal()
	}
	if b.intent != fetching {
		b.gem = nil
	}
	b.chaseLeft, b.chaseBarred = max(b.chaseLeft-1, 0), max(b.chaseBarred-1, 0)
	b.alert = max(b.alert-1, 0)
	if b.intent == before {
		return
	}
	if b.alert == 0 && b.intent != roaming {
		b.thinking, b.alert = b.skill.reaction, b.skill.reaction+alertTicks
	}
	if b.intent == chasing {
		b.chaseLeft = chaseTicks - 1
	}
	if before == chasing {
		b.chaseBarred = chaseRest
	}
}

// seesPrey reports whether Kodu should start a chase, or keep one up. A shove ends it.
func (b *bot) seesPrey() bool {
	prey := &b.round.robots[cycle]
	if !b.round.extras || b.self.side != kodu || prey.gem == nil || prey.unshovable > 0 {
		return false
	}
	if b.chaseBarred > 0 || b.intent == chasing && b.chaseLeft == 0 {
		return false
	}
	return b.round.island.inSight(b.self.at, prey.at)
}

// chooseGem picks the gem that is least effort for its points, there and home, and reports whether there is one.
func (b *bot) chooseGem() bool {
	r, who := b.round, b.self.side
	seen := len(r.gems) + r.robots[cycle].trips + r.robots[kodu].trips
	if b.gem != nil && r.isFor(who, b.gem) && seen == b.gemsSeen {
		return true
	}
	b.gem, b.gemsSeen = nil, seen
	least := 0
	for i := range r.gems {
		g := &r.gems[i]
		if !r.isFor(who, g) {
			continue
		}
		effort := int(b.routesTo(cellAt(b.self.at))[cellAt(g.at)]) + int(r.island.toBase[who][cellAt(g.at)])
		if g.color != who {
			effort = effort * ownPoints / stealPoints
		}
		if b.gem == nil || effort < least {
			b.gem, least = g, effort
		}
	}
	return b.gem != nil
}

// roamingGoal picks dry ground in the bot's own half: the north for Kodu.
func (b *bot) roamingGoal() point {
	const northernCells = rows / 2 * columns
	for {
		c := cell(b.random.Below(northernCells))
		if b.self.side == cycle {
			c = cells - 1 - c
		}
		if b.round.island.effort[c] == grassEffort {
			return c.middle()
		}
	}
}

func (b *bot) routesTo(goal cell) *routes {
	if goal != b.planned {
		b.round.island.plan(&b.routes, goal)
		b.planned = goal
	}
	return &b.routes
}

func (b *bot) steer() hw.Buttons {
	if b.straying > 0 {
		b.straying--
		return b.strayArrows
	}
	way := b.waypoint().minus(b.self.at)
	if b.stalled++; !b.self.at.within(tile/4, b.lastProgress) {
		b.lastProgress, b.stalled = b.self.at, 0
	}
	if b.stalled > stallTicks || b.random.Below(100*games.Second) < b.skill.wrongTurns {
		b.strayArrows = way.withLength(pixel).turned(b.random.Between(60, 300)).arrows()
		b.straying, b.stalled = b.random.Between(12, 30), 0
	}
	return way.arrows()
}

// waypoint is a little way along the best route, or the goal itself when that is close or in plain sight.
func (b *bot) waypoint() point {
	is := b.round.island
	if b.intent == chasing || b.self.at.within(2*tile, b.goal) {
		return b.goal
	}
	routes := &is.toBase[b.self.side]
	if b.intent != homing {
		routes = b.routesTo(cellAt(b.goal))
	}
	first := is.next(routes, cellAt(b.self.at))
	return first.middle().plus(is.next(routes, first).middle()).times(1, 2)
}

// wantsJump decides once for each trap or bank that comes up, and sometimes gets it wrong.
func (b *bot) wantsJump() bool {
	self, is := b.self, b.round.island
	trap := false
	for ticks := trapWarning / 3; ticks <= trapWarning && self.safe < ticks; ticks += trapWarning / 3 {
		_, found := is.trapWithin(trapReach+2*pixel, self.at.plus(self.velocity.times(ticks, 1)))
		trap = trap || found
	}
	water := !self.wading && is.wet(self.at.plus(self.velocity.times(waterWarning, 1)))
	decided := b.hazardAhead
	b.hazardAhead = (trap || water) && self.jump.left < jumpMemory
	switch {
	case decided || !b.hazardAhead:
		return false
	case trap:
		return !b.random.Chance(b.skill.missesTrap)
	}
	return !self.airborne() && !b.random.Chance(b.skill.wades)
}

// team is the bots that stand in for people: one, or two in versus.
type team []*bot

func (t team) Next() hw.Input {
	var in hw.Input
	for seat, b := range t {
		in.Players[seat] = b.controls()
	}
	return in
}

func newTeam(r *round, seed uint64) team {
	seeds := games.NewRandom(seed, games.BotStream)
	t := team{newBot(r, cycle, human(&seeds), seeds.Seed())}
	if r.rival == nil {
		t = append(t, newBot(r, kodu, human(&seeds), seeds.Seed()))
	}
	return t
}
