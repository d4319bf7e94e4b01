package main

import (
	"fmt"
	"strings"

	"picab/games"
	"picab/games/catcher"
	"picab/games/gems"
	"picab/games/lanes"
)

// catalogue is the games, in the lobby's order.
var catalogue = []games.Info{
	lanes.Info,
	gems.Info,
	catcher.Info,
}

func findGame(id string) (*games.Info, error) {
	var ids []string
	for i := range catalogue {
		if strings.EqualFold(catalogue[i].ID, id) {
			return &catalogue[i], nil
		}
		ids = append(ids, catalogue[i].ID)
	}
	return nil, fmt.Errorf("there is no game %q; choose from: %s", id, strings.Join(ids, ", "))
}
