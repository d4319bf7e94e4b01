package bench

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"picab/games"
	"picab/games/cabinet"
	"picab/games/service"
	"picab/hw"
	"picab/hw/config"
	"picab/render/sound"
)

const (
	// dwell is how long a screen is looked at, which covers its easing in.
	dwell = games.Second * 2 / 3
	// attractTicks covers one game's pages of attract mode.
	attractTicks = 42 * games.Second
	longestRound = 10 * 60 * games.Second
	// A long scene is timed for glimpse ticks in every glimpseEvery.
	glimpse, glimpseEvery = 20, 3 * games.Second
	// busiestFrames is the length of a game's busiest stretch.
	busiestFrames = 5 * glimpse
	// mostMenuItems and mostScreens bound a walk that has lost its way.
	mostMenuItems, mostScreens = 20, 12
)

func (r *rig) tour() {
	r.switchOn()
	r.skim(len(r.catalogue)*attractTicks, func() hw.Input { return hw.Input{} })
	for game, info := range r.catalogue {
		for mode := range info.Modes {
			r.switchOn()
			r.choose(game, mode)
			r.play(&info, mode)
		}
	}
	r.visitService()
	slices.SortStableFunc(r.scenes, func(a, b Scene) int { return cmp.Compare(a.group(), b.group()) })
}

// group orders the scenes: the lobby, the games, the service menu, the changes.
func (s Scene) group() int {
	return slices.IndexFunc([]string{"play", "service", "wizard", changes}, func(p string) bool { return strings.HasPrefix(s.Name, p) })
}

func (r *rig) switchOn() {
	settings := config.Default()
	settings.Service.Offered = true
	r.cabinet = cabinet.New(cabinet.Config{Games: r.catalogue, Seed: 1, Settings: &settings})
	r.mixer = sound.NewMixer()
	r.status = cabinet.Status{ControlSets: 2, Machine: service.Machine{
		CanPower: true,
		Readings: slices.Repeat([]service.Reading{{Label: "A reading", Value: "about as long as the longest of them"}}, 10),
	}}
}

// skim runs the screen that is up for at most so many ticks, and times some of them.
func (r *rig) skim(ticks int, player func() hw.Input) {
	screen := r.cabinet.Screen()
	for tick := 0; tick < ticks && r.cabinet.Screen() == screen; tick++ {
		if tick%glimpseEvery < glimpse {
			r.frame(player())
		} else {
			r.cabinet.Tick(player(), r.status)
		}
	}
}

// press leaves each button a tick in which to come up again.
func (r *rig) press(button hw.Button, times int) {
	for range times {
		r.frame(hw.Press(button))
		r.frame(hw.Input{})
	}
}

func (r *rig) look() {
	for range dwell {
		r.frame(hw.Input{})
	}
}

// choose takes the last difficulty, which is the hardest, and ends on how to play.
func (r *rig) choose(game, mode int) {
	info := &r.catalogue[game]
	r.press(hw.Jump, 1)
	r.press(hw.Right, game)
	if len(info.Modes) > 1 {
		r.press(hw.Down, 1)
		r.press(hw.Right, mode)
	}
	if count := len(info.Difficulties); count > 1 {
		r.press(hw.Down, 1)
		r.press(hw.Right, count-1-slices.Index(info.Difficulties, games.Normal))
	}
	r.look()
	r.press(hw.Jump, 1)
}

// play goes from how to play, through a pause and the bot's round, to the top ten.
func (r *rig) play(info *games.Info, mode int) {
	r.leadTo("play")
	r.press(hw.Start, 1)
	r.leadTo("play")
	r.suffix = " " + info.ID + " " + info.Modes[mode].ID
	r.skim(longestRound, r.cabinet.Bot(1).Next)
	round := r.scene("play" + r.suffix)
	r.scenes = append(r.scenes, Scene{Name: round.Name + ", busiest", Frames: busiest(round.Frames)})
	r.suffix = ""
	r.leadTo("topten")
	r.look()
}

// leadTo looks at each screen on the way to another. Jump always leads on, and
// both players press it, in case they are asked to take their seats.
func (r *rig) leadTo(screen string) {
	jump := hw.Press(hw.Jump)
	jump.Players[1] = jump.Players[0]
	for screens := 0; screens < mostScreens && r.cabinet.Screen() != screen; screens++ {
		from := r.cabinet.Screen()
		for tick := 0; tick < dwell*mostScreens && r.cabinet.Screen() == from; tick++ {
			switch {
			case tick < dwell:
				r.frame(hw.Input{})
			case tick%glimpse == 0:
				r.frame(jump)
			default:
				r.cabinet.Tick(hw.Input{}, r.status)
			}
		}
	}
}

// busiest returns the stretch of frames with the highest median cost.
func busiest(frames []Frame) []Frame {
	var most time.Duration
	best := frames
	for from := 0; from+busiestFrames <= len(frames); from += glimpse {
		stretch := frames[from : from+busiestFrames]
		if cost := percentile(stretch, Frame.total, 50); cost > most {
			most, best = cost, stretch
		}
	}
	return best
}

// visitService opens each item of the service menu, until it is back at the first.
func (r *rig) visitService() {
	var first string
	r.switchOn()
	r.press(hw.Service, 1)
	r.look()
	for item := range mostMenuItems {
		r.switchOn()
		r.press(hw.Service, 1)
		r.press(hw.Right, item)
		r.press(hw.Jump, 1)
		if r.cabinet.Screen() == first {
			return
		}
		first = cmp.Or(first, r.cabinet.Screen())
		r.look()
	}
}
