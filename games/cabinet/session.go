package cabinet

import (
	"picab/games"
	"picab/games/service"
	"picab/hw"
	"picab/render"
	"picab/render/sound"
)

// session is one game, from its start to its place in the table.
type session struct {
	title  *title
	table  tableKey
	game   games.Game
	replay *games.Replay
	// seated is set while two players have their own controls.
	seated bool
	failed bool
	// music is what the game last asked for, which plays on under the pause screen.
	music  sound.Music
	result games.Result
	// entered is set once the result has been offered to the table. Rank is 0 if it earned no place.
	entered bool
	rank    int
	// ticks counts those of play. The price is taken, and settled set, when the round ends.
	ticks, price int
	settled      bool
}

func (s *session) isAction() bool { return s.title.info.Action != 0 }

func (s *session) needsInitials() bool { return s.rank > 0 && s.result.Name == "" }

func (s *session) patience() int {
	if s.isAction() {
		return gamePatience
	}
	return editorPatience
}

// startGame starts the chosen title with the chosen mode and difficulty.
func (c *Cabinet) startGame() {
	seated := c.session != nil && c.session.seated
	c.leaveGame()
	t := c.title()
	s := &session{title: t, table: t.table(), seated: t.info.Modes[t.mode].TwoPlayers, price: c.priceOf(t)}
	start := games.Start{
		Seed: c.random.Seed(), Mode: s.table.mode, Difficulty: s.table.difficulty, Saved: t.saved,
		TimingOffset: service.OffsetTicks(c.settings), AllLevels: c.settings.Games.CatcherAllLevels,
	}
	c.guard(t, &s.failed, func() { s.game = t.info.New(start) })
	if s.isAction() && s.table == t.defaultTable() {
		s.replay = games.NewReplay(t.info, start)
	}
	c.session = s
	if s.seated && !seated {
		c.cutTo(&seats{})
		return
	}
	c.cutTo(s.opening())
}

// opening is the screen that play starts or resumes with.
func (s *session) opening() screen {
	if s.isAction() {
		return &countdown{}
	}
	return &playing{session: s}
}

func (c *Cabinet) tickGame(in hw.Input) {
	s := c.session
	if !s.settled {
		s.ticks++
	}
	if s.replay != nil && !s.result.Over {
		s.replay.Record(in)
	}
	c.guard(s.title, &s.failed, func() {
		s.game.Tick(in, &c.out)
		s.result = s.game.Result()
	})
	s.music = c.out.Music
	if c.out.Save != nil && !s.failed {
		s.title.saved = c.out.Save
		c.save(savePrefix+s.title.info.ID, s.title.info.Save.Version, c.out.Save)
	}
}

func (c *Cabinet) drawGame(canvas *render.Canvas) {
	s := c.session
	c.guardDrawing(s.title, &s.failed, canvas, canvas.Visible(), func() { s.game.Draw(canvas, c.look(s.table)) })
}

// enterScore puts the result in its table straight away, so that a power cut
// while the initials are being chosen loses only the initials.
func (c *Cabinet) enterScore() {
	s := c.session
	if s.entered || s.result.Old {
		return
	}
	s.entered = true
	entry := Entry{
		Game: s.table.game, Mode: s.table.mode, Difficulty: s.table.difficulty,
		Name: s.result.Name, Score: s.result.Score, TieBreak: s.result.TieBreak,
	}
	if entry.Name == "" {
		entry.Name = noName
	}
	s.rank = c.scores.add(entry, ranking{tiesToNewest: s.title.info.TiesToNewest, oneEach: s.result.Name != ""})
	if s.rank == 0 {
		return
	}
	c.saveScores()
	if s.rank == 1 && s.replay != nil && !s.failed {
		s.title.bestRun, s.title.demo.overFor = s.replay, clockPeriod
		c.save(replayPrefix+s.table.game, games.ReplayVersion, s.replay.Encode())
	}
}

// leaveGame ends any session, keeping its score and any initials so far.
func (c *Cabinet) leaveGame() {
	if c.session == nil {
		return
	}
	c.settle()
	c.enterScore()
	if entry, ok := c.screen.(*initials); ok && entry.touched {
		c.signScore(string(entry.letters[:]))
	}
	c.session = nil
}

func (c *Cabinet) signScore(name string) {
	c.scores.table(c.session.table)[c.session.rank-1].Name = name
	c.saveScores()
}

// apologise leaves a game that has panicked.
func (c *Cabinet) apologise() {
	c.apology, c.apologyLeft = "Sorry! "+c.session.title.info.Title+" went wrong and had to stop.", 8*games.Second
	c.leaveGame()
	c.out.Play(c.sounds.deny)
	c.cutTo(&selection{})
}
