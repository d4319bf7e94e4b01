package gems

import (
	"testing"

	"picab/games"
	"picab/games/internal/gametest"
	"picab/render"
	"picab/render/sound"
	"picab/render/sound/soundtest"
)

func TestContract(t *testing.T) {
	for _, mode := range Info.Modes {
		for _, difficulty := range Info.Difficulties {
			t.Run(mode.ID+"-"+difficulty, func(t *testing.T) {
				gametest.Contract(t, &Info, games.Start{Seed: 7, Mode: mode.ID, Difficulty: difficulty})
			})
		}
	}
}

func TestSounds(t *testing.T) {
	soundtest.Check(t, sound.MustBank(effectsText), "rival-grab", "rival-deliver", "land", "slosh", "plank", "skid")
	soundtest.Check(t, sound.MustBank(musicText))
}

func TestPictures(t *testing.T) {
	for name, scene := range map[string]struct {
		mode, difficulty string
		ready            func(r *round) bool
	}{
		"start": {games.Classic, games.Normal, func(*round) bool { return true }},
		"chase": {arcade, games.Normal, func(r *round) bool { return r.rival.intent == chasing && r.rival.thinking == 0 }},
		"boots": {arcade, hard, func(r *round) bool { return r.robots[cycle].jump.left == jumpTicks+1 }},
		"trap":  {versus, hard, func(r *round) bool { return r.robots[cycle].stunned == stunTicks/2 }},
		"time":  {games.Classic, easy, (*round).over},
		"dusk":  {games.Classic, games.Normal, func(r *round) bool { return r.tick == roundTicks-4*games.Second-30 }},
	} {
		g := newGame(games.Start{Seed: 3, Mode: scene.mode, Difficulty: scene.difficulty})
		for player := g.Bot(3); !scene.ready(g.round); g.Tick(player.Next(), &games.Output{}) {
			if g.round.over() {
				t.Fatalf("the round never came to %q", name)
			}
		}
		c := render.NewScreen()
		g.Draw(c, games.Look{Best: 80})
		gametest.Golden(t, name, c)
	}
}

func TestLobbyPictures(t *testing.T) {
	const width, height = 176, 110
	c := render.NewScreen()
	c.Fill(c.Visible(), render.Night.Shade(1))
	for row, tick := range []int{40, lessonBeat + 2, 125} {
		top := 5 + row*(height+8)
		for column, step := range Info.HowTo {
			left := 4 + column*(width+4)
			view := c.Clip(render.Box(left, top, width, height))
			step.Picture(c, left+width/2, top+height/2, tick)
			c.Restore(view)
		}
		Info.Mascot(c, 584, top+90, tick)
	}
	gametest.Golden(t, "lobby", c)
}

func busiestRound() func() {
	g := newGame(games.Start{Seed: 5, Mode: arcade, Difficulty: hard})
	return gametest.Frames(g, g.Bot(5))
}

func TestNoAllocation(t *testing.T) {
	// Every tick is played, and one in eleven is drawn.
	const stride = 11
	g := newGame(games.Start{Seed: 5, Mode: arcade, Difficulty: hard})
	player := g.Bot(5)
	frame, out := gametest.Frames(g, player), games.Output{Events: make([]games.Event, 0, 32), Sounds: make([]sound.Cue, 0, 32)}
	gametest.NoAllocation(t, (roundTicks+games.Second)/stride, func() {
		for range stride - 1 {
			out.Reset()
			g.Tick(player.Next(), &out)
		}
		frame()
	})
}

func BenchmarkFrames(b *testing.B) { gametest.BenchmarkFrames(b, roundTicks, busiestRound) }

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		newGame(games.Start{Mode: arcade, Difficulty: hard})
	}
}

// BenchmarkGround is most of the wait before the first round's first frame.
func BenchmarkGround(b *testing.B) {
	for b.Loop() {
		paintGround(render.MustSheet(islandArt))
	}
}
