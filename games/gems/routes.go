package gems

// The effort of crossing a tile, where grass is 10.
const (
	// Paths and bridges are no faster than grass, but bots keep to them as people do, and so meet the traps.
	pathEffort  = 8
	grassEffort = 10
	// Narrow water can be jumped.
	narrowEffort = 11
	wideEffort   = 20
	narrowTiles  = 3

	unreachable = 1<<15 - 1
)

// routes has the least effort from each tile to one goal.
type routes [cells]int16

// survey works out each tile's effort, and the ways home.
func (is *island) survey() {
	for c := range cell(cells) {
		switch {
		case !is.open(c.middle()):
		case is.bridge[c] || isPath(is.tiles[c]):
			is.effort[c] = pathEffort
		case !is.wet(c.middle()):
			is.effort[c] = grassEffort
		case is.channelWidth(c) <= narrowTiles:
			is.effort[c] = narrowEffort
		default:
			is.effort[c] = wideEffort
		}
	}
	for who, base := range is.bases {
		is.plan(&is.toBase[who], cellAt(base))
	}
}

func (is *island) channelWidth(c cell) int {
	west, east := c, c
	for isShallows(is.tiles[west-1]) {
		west--
	}
	for isShallows(is.tiles[east+1]) {
		east++
	}
	return int(east-west) + 1
}

var neighbours = [...]struct{ across, down int }{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}

// step returns a tile's nth neighbour and the effort of getting there, or 0 if
// there is no way. A diagonal may not cut a corner, of a solid or of water.
func (is *island) step(from cell, n int) (to cell, effort int) {
	const straight, diagonal = 5, 7
	across, down := neighbours[n].across, neighbours[n].down
	column, row := int(from)%columns+across, int(from)/columns+down
	if column < 0 || column >= columns || row < 0 || row >= rows {
		return from, 0
	}
	to = cell(row*columns + column)
	if across == 0 || down == 0 {
		return to, straight * int(is.effort[to])
	}
	beside, below := is.effort[from+cell(across)], is.effort[to-cell(across)]
	if min(is.effort[to], beside, below) == 0 {
		return to, 0
	}
	return to, diagonal * int(max(is.effort[to], beside, below))
}

// plan fills in the routes to a goal. It spreads out from the goal through a
// queue, and visits a tile again if a better way to it turns up.
func (is *island) plan(r *routes, goal cell) {
	for c := range r {
		r[c] = unreachable
	}
	var queue [cells]cell
	var queued [cells]bool
	r[goal], queue[0] = 0, goal
	for head, tail := 0, 1; head < tail; head++ {
		from := queue[head%cells]
		queued[from] = false
		for n := range neighbours {
			to, effort := is.step(from, n)
			if total := int(r[from]) + effort; effort > 0 && total < int(r[to]) {
				r[to] = int16(total)
				if !queued[to] {
					queue[tail%cells], queued[to] = to, true
					tail++
				}
			}
		}
	}
}

// next returns the tile to go to from another, or that one at the goal.
func (is *island) next(r *routes, from cell) cell {
	best, least := from, unreachable
	for n := range neighbours {
		to, effort := is.step(from, n)
		if total := int(r[to]) + effort; effort > 0 && r[to] < r[from] && total < least {
			best, least = to, total
		}
	}
	return best
}
