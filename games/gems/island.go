package gems

import (
	_ "embed"
	"strings"
	"sync"
)

//go:embed island.map
var islandMap string

const (
	columns = 38
	rows    = 17

	// A robot's middle stays this far from the middle of a solid thing.
	rockRadius  = 14 * pixel
	treeRadius  = 9 * pixel
	chestRadius = 15 * pixel
	// coverRadius is how wide a berth a line of sight must give a rock or a tree.
	coverRadius = 12 * pixel

	// The map's tiles are blurred into smooth shores: see blend. Ground is dry
	// from half, and a robot stops a few pixels short of the sea.
	whole     = 1 << 16
	waterline = whole / 2
	seaMargin = whole * 7 / 10
)

// cell numbers the tiles, row after row.
type cell int16

const cells = columns * rows

func cellAt(p point) cell { return cell(p.y/tile*columns + p.x/tile) }

func (c cell) middle() point {
	return point{int(c)%columns*tile + tile/2, int(c)/columns*tile + tile/2}
}

// layer marks some of the tiles, with a border of two all round.
type layer [rows + 4][columns + 4]uint8

func newLayer(tiles string, marked func(tile byte) bool) *layer {
	var l layer
	for c := range cells {
		if marked(tiles[c]) {
			l[c/columns+2][c%columns+2] = 1
		}
	}
	return &l
}

// blend returns how much of the ground around a point is marked, from 0 to
// whole. It is a quadratic spline, so its contours have no corners to catch on.
func (l *layer) blend(p point) int {
	p = p.plus(point{tile, tile})
	if p.x < 0 || p.y < 0 || p.x >= (columns+2)*tile || p.y >= (rows+2)*tile {
		return 0
	}
	across, sum := splineWeights(p.x%tile), 0
	for i, weight := range splineWeights(p.y % tile) {
		row := l[p.y/tile+i][p.x/tile:]
		sum += weight * (across[0]*int(row[0]) + across[1]*int(row[1]) + across[2]*int(row[2]))
	}
	return sum
}

func splineWeights(into int) [3]int {
	const one = 256
	t := into * one / tile
	before, after := (one-t)*(one-t)/(2*one), t*t/(2*one)
	return [3]int{before, one - before - after, after}
}

// rock makes gems of one colour.
type rock struct {
	at    point
	color side
}

// slot is where a rock's nth gem waits: towards its base, away from it, then in front.
func (r rock) slot(n int) point {
	const beside, inFront = 23 * pixel, 20 * pixel
	offset := [gemsAtRock]point{{-beside, 0}, {beside, 0}, {0, inFront}}[n]
	if r.color == kodu {
		offset.x = -offset.x
	}
	return r.at.plus(offset)
}

// solid is a round thing that robots go around.
type solid struct {
	at     point
	radius int
}

// island is the map at one difficulty. It never changes, so rounds share it.
type island struct {
	tiles     string
	land, dry *layer
	bridge    [cells]bool
	// nearby has the solids that reach into each tile.
	nearby [cells][]solid

	bases                    [2]point
	rocks                    []rock
	trees, traps, bootsSpots []point

	// effort is the cost of crossing each tile, or 0 where that cannot be done.
	effort [cells]uint8
	toBase [2]routes
}

var islands = sync.OnceValue(func() map[*difficulty]*island {
	all := map[*difficulty]*island{}
	for _, level := range difficulties {
		all[level] = newIsland(level)
	}
	return all
})

func mapTiles() string {
	var tiles strings.Builder
	for line := range strings.Lines(islandMap) {
		if !strings.HasPrefix(line, "#") {
			tiles.WriteString(strings.TrimSpace(line))
		}
	}
	return tiles.String()
}

func isShallows(tile byte) bool { return tile == 'w' || tile >= '1' && tile <= '3' }

func isPath(tile byte) bool { return strings.IndexByte(":abc*CK", tile) >= 0 }

func newIsland(level *difficulty) *island {
	is := &island{tiles: mapTiles()}
	is.land = newLayer(is.tiles, func(t byte) bool { return t != '~' })
	is.dry = newLayer(is.tiles, func(t byte) bool { return t != '~' && !isShallows(t) })
	for c := range cell(cells) {
		switch t, at := is.tiles[c], c.middle(); {
		case t == 'Y' || t == 'B':
			is.rocks = append(is.rocks, rock{at, side(strings.IndexByte("YB", t))})
			is.addSolid(solid{at, rockRadius})
		case t == 'C' || t == 'K':
			is.bases[strings.IndexByte("CK", t)] = at
			is.addSolid(solid{at, chestRadius})
		case t == 'T':
			is.trees = append(is.trees, at)
			is.addSolid(solid{at, treeRadius})
		case t == '*':
			is.bootsSpots = append(is.bootsSpots, at)
		case t >= 'a' && t <= level.lastTrap:
			is.traps = append(is.traps, at)
		case t >= '1' && int(t-'0') <= level.bridgeWidth:
			is.bridge[c] = true
		}
	}
	is.survey()
	return is
}

func (is *island) addSolid(s solid) {
	for c := range cell(cells) {
		if c.middle().within(s.radius+tile, s.at) {
			is.nearby[c] = append(is.nearby[c], s)
		}
	}
}

// start is where a robot begins: beside its base, facing the island.
func (is *island) start(who side) point {
	offset := point{2 * tile, -tile / 2}
	if who == kodu {
		return is.bases[who].minus(offset)
	}
	return is.bases[who].plus(offset)
}

func (is *island) ashore(p point) bool { return is.land.blend(p) >= seaMargin }

// solidAt returns the solid that covers a point ashore, or nil.
func (is *island) solidAt(p point) *solid {
	nearby := is.nearby[cellAt(p)]
	for i := range nearby {
		if p.within(nearby[i].radius, nearby[i].at) {
			return &nearby[i]
		}
	}
	return nil
}

// open reports whether a robot can be at a point.
func (is *island) open(p point) bool { return is.ashore(p) && is.solidAt(p) == nil }

// wet reports whether a robot at a point would be wading.
func (is *island) wet(p point) bool {
	return is.dry.blend(p) < waterline && is.ashore(p) && !is.bridge[cellAt(p)]
}

// trapWithin returns a trap that is near a point, if there is one.
func (is *island) trapWithin(reach int, p point) (trap point, found bool) {
	for _, trap := range is.traps {
		if p.within(reach, trap) {
			return trap, true
		}
	}
	return point{}, false
}

// inSight reports whether two points are near enough, with no rock or tree between them.
func (is *island) inSight(from, to point) bool {
	if !from.within(sightRange, to) {
		return false
	}
	line := to.minus(from)
	hides := func(cover point) bool {
		offset := cover.minus(from)
		along, aside := offset.dot(line), offset.cross(line)
		return along > 0 && along < line.dot(line) && max(aside, -aside) < coverRadius*int64(line.length())
	}
	for _, rock := range is.rocks {
		if hides(rock.at) {
			return false
		}
	}
	for _, tree := range is.trees {
		if hides(tree) {
			return false
		}
	}
	return true
}
