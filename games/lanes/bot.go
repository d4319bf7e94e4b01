package lanes

import (
	"picab/games"
	"picab/hw"
)

// skill is how far a bot falls short of pressing on every beat.
type skill struct {
	// timingError is the standard deviation of a press, in milliseconds.
	timingError int
	// wrongChoices is how many enemies in a thousand it takes for the other kind.
	wrongChoices int
	// fluster adds that many more for each thousand points, so that its rounds end.
	fluster int
}

var practised = skill{timingError: 35, wrongChoices: 4, fluster: 8}

type bot struct {
	round  *round
	skill  skill
	random games.Random
	// plans has what it means to do about the runner in each slot of the pool.
	plans [poolSize]plan
}

type plan struct {
	serial int
	press  bool
	at     int
}

func newBot(r *round, s skill, seed uint64) *bot {
	return &bot{round: r, skill: s, random: games.NewRandom(seed, games.BotStream)}
}

func (b *bot) Next() hw.Input {
	var pressed hw.Buttons
	for i := range b.round.runners {
		c, p := &b.round.runners[i], &b.plans[i]
		if !c.alive {
			continue
		}
		if p.serial != c.serial {
			*p = b.decide(c)
		}
		if p.press && p.at == b.round.tick {
			pressed |= hw.Set(hw.Lane(c.lane))
		}
	}
	return hw.Input{Players: [2]hw.Controls{{Held: pressed, Pressed: pressed}}}
}

func (b *bot) decide(c *runner) plan {
	wrong := b.random.Below(1000) < b.skill.wrongChoices+b.skill.fluster*b.round.score/1000
	// Three even draws from -n to n make a bell curve whose deviation is n.
	milliseconds := 0
	for range 3 {
		milliseconds += b.random.Between(-b.skill.timingError, b.skill.timingError)
	}
	const bias = 1000 // Keeps the sum positive, where division rounds one way.
	ticks := ((milliseconds+bias)*games.Second+500)/1000 - bias*games.Second/1000
	return plan{serial: c.serial, press: (c.kind != special) != wrong, at: c.beat + ticks}
}
