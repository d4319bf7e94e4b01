package gems

import (
	"picab/games"
	"picab/hw"
)

// Lengths are in 256ths of a pixel, and times in ticks.
const (
	pixel = 256
	tile  = 16 * pixel
)

// The round.
const (
	roundTicks  = 120 * games.Second
	ownPoints   = 5
	stealPoints = 3
	gemsAtRock  = 3
	grabReach   = 15 * pixel
	baseReach   = 30 * pixel
)

// Driving.
const (
	topSpeed  = 3 * pixel / 2
	wadeSpeed = topSpeed / 2
	// A robot makes up this fraction of the speed that it lacks, each tick.
	groundGrip = 3
	airGrip    = 6
	jumpTicks  = 36
	jumpHeight = 20 * pixel
	// jumpMemory is how long before landing a press still counts.
	jumpMemory = 8
)

// Traps.
const (
	trapReach     = 10 * pixel
	stunTicks     = games.Second / 2
	retakeTicks   = 3 * games.Second / 2
	safeTicks     = 2 * games.Second
	throwDistance = 2 * tile
	// flightTicks is how long a dropped gem is in the air, where nobody can take it.
	flightTicks = 24
)

// The extras of arcade and versus.
const (
	bootsTicks      = 10 * games.Second
	bootsJumpTicks  = 60
	bootsJumpHeight = 34 * pixel
	bootsSoonest    = 20 * games.Second
	bootsLatest     = 40 * games.Second

	sightRange = 10 * tile
	chaseTicks = 4 * games.Second
	chaseRest  = 6 * games.Second
	shoveReach = 17 * pixel
	shoveSpeed = 3 * pixel
	shoveTicks = 14
	// shoveRest keeps a carrier from being pinned by one shove after another.
	shoveRest = 3 * games.Second / 2
)

// The modes and difficulties, besides games.Classic and games.Normal.
const (
	arcade = "arcade"
	versus = "versus"
	easy   = "easy"
	hard   = "hard"
)

// difficulty is all that easy, normal and hard change.
type difficulty struct {
	// lastTrap is the last of the map's trap letters that is in use.
	lastTrap    byte
	spawnTicks  int
	bridgeWidth int
	rival       skill
}

var difficulties = map[string]*difficulty{
	easy:         {lastTrap: 'a', spawnTicks: 25 * games.Second, bridgeWidth: 3, rival: skill{reaction: 36, missesTrap: 30, wades: 30, offDay: 70, gentle: true}},
	games.Normal: {lastTrap: 'b', spawnTicks: 20 * games.Second, bridgeWidth: 2, rival: skill{reaction: 21, missesTrap: 25, wades: 25, wrongTurns: 20}},
	hard:         {lastTrap: 'c', spawnTicks: 15 * games.Second, bridgeWidth: 1, rival: skill{reaction: 9, missesTrap: 12, wades: 10, wrongTurns: 13}},
}

// side is a robot, and also the colour of its gems and its base.
type side uint8

const (
	cycle side = iota
	kodu
)

func (s side) other() side { return 1 - s }

// round is the whole state of the rules. It knows nothing of pictures or sounds.
type round struct {
	level  *difficulty
	island *island
	extras bool
	random games.Random

	tick   int
	robots [2]robot
	gems   []gem
	boots  boots
	// rival plays Kodu, unless a second person does.
	rival *bot
	// news is what happened during the last tick.
	news []happening
}

// happening is something for the game to report, show or sound.
type happening struct {
	what   deed
	who    side
	color  side
	at     point
	points int
}

type deed uint8

const (
	spawned deed = iota
	grabbed
	dropped
	delivered
	tripped
	jumped
	landed
	splashed
	shoved
	bootsAppeared
	bootsTaken
	bootsWornOut
)

func newRound(start games.Start) *round {
	const busiestTick = 32
	level := difficulties[start.Difficulty]
	r := &round{
		level: level, island: islands()[level], extras: start.Mode != games.Classic,
		random: games.NewRandom(start.Seed, games.RulesStream), news: make([]happening, 0, busiestTick),
	}
	r.gems = make([]gem, 0, len(r.island.rocks)*(roundTicks/level.spawnTicks+1))
	for who := range r.robots {
		r.robots[who] = robot{side: side(who), at: r.island.start(side(who))}
	}
	r.spawnGems() // They are in view during the countdown, and are news on the first tick.
	r.scheduleBoots()
	if start.Mode != versus {
		r.rival = newBot(r, kodu, level.rival, r.random.Seed())
	}
	return r
}

func (r *round) over() bool { return r.tick >= roundTicks }

// leader returns the side that is ahead, or Cycle and false for a draw.
func (r *round) leader() (who side, decided bool) {
	margin := r.robots[cycle].score - r.robots[kodu].score
	if margin < 0 {
		return kodu, true
	}
	return cycle, margin > 0
}

func (r *round) report(h happening) { r.news = append(r.news, h) }

// play advances the round by a tick.
func (r *round) play(controls [2]hw.Controls) {
	if r.tick > 0 {
		r.news = r.news[:0]
		if r.tick%r.level.spawnTicks == 0 {
			r.spawnGems()
		}
	}
	if r.rival != nil {
		controls[kodu] = r.rival.controls()
	}
	for who := range r.robots {
		r.drive(&r.robots[who], controls[who])
	}
	// The sides take turns to go first, so that neither wins every dead heat.
	for turn := range r.robots {
		bot := &r.robots[(r.tick+turn)%len(r.robots)]
		r.springTraps(bot)
		r.grab(bot)
		r.deliver(bot)
		if r.extras {
			r.useBoots(bot)
			r.shove(bot, &r.robots[bot.side.other()])
		}
	}
	r.tick++
}

// people is how many robots, from Cycle on, are driven by people.
func (r *round) people() int {
	if r.rival == nil {
		return len(r.robots)
	}
	return 1
}
