package cabinet

import (
	"encoding/json"
	"errors"

	"picab/games"
	"picab/games/service"
)

// The names and versions of what the cabinet stores. docs/stored-data.md describes them.
const (
	scoresName    = "scores"
	scoresVersion = 1
	booksName     = "books"
	booksVersion  = 1
	replayPrefix  = "replay-"
	savePrefix    = "save-"
)

var errPanicked = errors.New("the game panicked while reading it")

// Scores returns the entries of every stored table, each table in rank order.
func Scores(store Loader) []Entry { return loadScores(store).Entries }

func loadScores(store Loader) scoreBook {
	var book scoreBook
	store.Load(scoresName, scoresVersion, func(_ int, data []byte) error {
		var stored scoreBook
		if err := json.Unmarshal(data, &stored); err != nil {
			return err
		}
		book = stored
		return nil
	})
	return book
}

func (c *Cabinet) load(store Loader) {
	c.scores = loadScores(store)
	store.Load(booksName, booksVersion, c.loadBooks)
	for _, t := range c.allTitles {
		if t.info.Action != 0 {
			store.Load(replayPrefix+t.info.ID, games.ReplayVersion, t.loadBestRun)
		}
		if t.info.Save.Version != 0 {
			store.Load(savePrefix+t.info.ID, t.info.Save.Version, func(version int, data []byte) error {
				return c.loadSave(t, version, data)
			})
		}
	}
}

func (c *Cabinet) loadBooks(_ int, data []byte) error {
	var stored service.Books
	err := json.Unmarshal(data, &stored)
	if err == nil {
		c.books = stored
	}
	return err
}

func (t *title) loadBestRun(_ int, data []byte) error {
	replay, err := games.DecodeReplay(data)
	// A run under other rules is not damage: the bot plays until a new best is set.
	if err == nil && replay.Fits(t.info) == nil && len(replay.Inputs) > 0 {
		t.bestRun = replay
	}
	return err
}

func (c *Cabinet) loadSave(t *title, version int, data []byte) error {
	err, failed := errPanicked, false
	c.guard(t, &failed, func() { data, err = t.info.Save.Open(version, data) })
	if err == nil {
		t.saved = data
	}
	return err
}

func (c *Cabinet) save(name string, version int, data []byte) {
	c.effects.Saves = append(c.effects.Saves, Save{Name: name, Version: version, Data: data})
}

func (c *Cabinet) saveBooks() {
	data, _ := json.Marshal(&c.books) // Numbers and strings always marshal.
	c.save(booksName, booksVersion, data)
}

func (c *Cabinet) saveScores() {
	data, _ := json.Marshal(c.scores) // Numbers and strings always marshal.
	c.save(scoresName, scoresVersion, data)
}
