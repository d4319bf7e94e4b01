package gems

import (
	"strings"
	"testing"

	"picab/games"
	"picab/hw"
	"picab/render"
)

func TestTheMapIsTheSameAfterAHalfTurn(t *testing.T) {
	tiles := mapTiles()
	expect(t, "tiles", len(tiles), cells)
	swapped := strings.NewReplacer("Y", "B", "B", "Y", "C", "K", "K", "C").Replace(tiles)
	for c := range cells {
		if tiles[c] != swapped[cells-1-c] {
			t.Errorf("column %d of row %d has no twin", c%columns, c/columns)
		}
	}
}

func TestTheIslandAtEachDifficulty(t *testing.T) {
	for i, difficulty := range allDifficulties {
		level := difficulties[difficulty]
		is := islands()[level]
		expect(t, "traps", len(is.traps), []int{4, 6, 10}[i])
		expect(t, "reaction in ms", level.rival.reaction*1000/games.Second, []int{600, 350, 150}[i])
		for _, deck := range is.decks() {
			expect(t, "bridge width", deck.Dy()*pixel/tile, []int{3, 2, 1}[i])
		}
		home := is.bases[cycle]
		expect(t, "base in the south-west", home.x < columns*tile/4 && home.y > rows*tile*3/4, true)
		expect(t, "rocks", len(is.rocks), 8)
		for _, rock := range is.rocks {
			for slot := range gemsAtRock {
				if at := rock.slot(slot); !reachable(is, at) || is.wet(at) {
					t.Errorf("slot %d of the rock at %v is not on dry, open ground", slot, rock.at)
				}
			}
		}
		for c := range cell(cells) {
			if is.effort[c] > 0 && is.toBase[cycle][c] == unreachable {
				t.Errorf("tile %d is cut off", c)
			}
		}
	}
}

func TestNoOpenGroundIsPaintedAsSea(t *testing.T) {
	is, ground := islands()[difficulties[easy]], loadArt().ground[0]
	for y := -tile; y < (rows+1)*tile; y += pixel {
		for x := -tile; x < (columns+1)*tile; x += pixel {
			screenX, screenY := point{x, y}.screen()
			color := ground.At(screenX+bleed, screenY+bleed)
			if is.open(point{x, y}) && color >= render.Blue.Shade(0) && color <= render.Blue.Shade(4) {
				t.Fatalf("a robot can stand in the sea at (%d, %d)", screenX, screenY)
			}
		}
	}
}

// cruise puts Cycle somewhere, at full speed.
func (tb *table) cruise(at point, arrows ...hw.Button) *robot {
	b := &tb.robots[cycle]
	b.at, b.velocity = at, heading(hw.Set(arrows...)).times(topSpeed, pixel)
	return b
}

func TestDrivingAnswersOnTheTickOfThePress(t *testing.T) {
	tb := newTable(games.Classic, games.Normal)
	before := tb.robots[cycle].at
	tb.step(hw.Press(hw.Right, hw.Jump))
	b := &tb.robots[cycle]
	expect(t, "moved and rose", b.at.x > before.x && b.height() > 0, true)
	expect(t, "leant", tb.game.show.puppets[cycle].lean > 0, true)
}

func TestSpeeds(t *testing.T) {
	speed := func(at point, arrows ...hw.Button) int64 {
		tb := newTable(games.Classic, easy)
		b := tb.cruise(at, arrows...)
		tb.hold(20, arrows...)
		before := b.at
		tb.hold(1, arrows...)
		return b.at.minus(before).dot(b.at.minus(before))
	}
	grass := speed(tileAt(16, 8), hw.Right)
	expect(t, "wading is half speed, squared", speed(tileAt(9, 13), hw.Right)*4, grass)
	expect(t, "a bridge is full speed", speed(tileAt(9, 10), hw.Right), grass)
	if diagonal := speed(tileAt(17, 9), hw.Right, hw.Up); diagonal > grass || diagonal < grass*98/100 {
		t.Errorf("a diagonal's squared speed is %d, and a straight line's %d", diagonal, grass)
	}
}

func TestTheShoreBlocksEvenAJump(t *testing.T) {
	tb := newTable(games.Classic, games.Normal)
	b := tb.cruise(tileAt(15, 15), hw.Down)
	for range 300 {
		tb.step(hw.Press(hw.Down, hw.Jump))
	}
	expect(t, "row", b.at.y/tile, rows-1)
}

func TestARobotSlidesRoundEverySolidThing(t *testing.T) {
	for offset := -12; offset <= 12; offset++ {
		tb := newTable(games.Classic, easy)
		rock := tileAt(15, 3)
		b := tb.cruise(rock.plus(point{offset * pixel, 2 * tile}), hw.Up)
		tb.hold(45, hw.Up)
		if b.at.y > rock.y-tile/2 {
			t.Errorf("%d pixels off centre, Cycle caught on the rock", offset)
		}
	}
}

func TestAFourWayStickReachesEveryTile(t *testing.T) {
	is := islands()[difficulties[hard]]
	reached := map[cell]bool{cellAt(is.start(cycle)): true}
	for queue := []cell{cellAt(is.start(cycle))}; len(queue) > 0; queue = queue[1:] {
		for n := range 4 {
			if to, effort := is.step(queue[0], n); effort > 0 && !reached[to] {
				reached[to], queue = true, append(queue, to)
			}
		}
	}
	for c := range cell(cells) {
		if is.effort[c] > 0 && !reached[c] {
			t.Errorf("column %d of row %d needs a diagonal", c%columns, c/columns)
		}
	}
}

func TestAJumpLastsSixTenthsAndAnEarlyPressCounts(t *testing.T) {
	for early, again := range map[int]bool{1: true, 6: true, 15: false} {
		tb := newTable(games.Classic, games.Normal)
		b := &tb.robots[cycle]
		tb.step(hw.Press(hw.Jump))
		for tick := 2; tick <= 36; tick++ {
			expect(t, "in the air", b.airborne(), true)
			if tick == 37-early {
				tb.step(hw.Press(hw.Jump))
			} else {
				tb.hold(1)
			}
		}
		expect(t, "in the air after 0.6 s", b.airborne(), false)
		tb.hold(1)
		expect(t, "jumped again", b.airborne(), again)
	}
}

func TestWhatAJumpClears(t *testing.T) {
	trap, narrowBank, wideBank := tileAt(15, 10).minus(point{x: 24 * pixel}), tileAt(8, 2), tileAt(7, 12)
	for _, c := range []struct {
		name                string
		from                point
		jump, boots, clears bool
	}{
		{"a trap, driving", trap, false, false, false},
		{"a trap", trap, true, false, true},
		{"narrow water, driving", narrowBank, false, false, false},
		{"narrow water", narrowBank, true, false, true},
		{"wide water", wideBank, true, false, false},
		{"wide water, in Boots", wideBank, true, true, true},
	} {
		tb := newTable(arcade, games.Normal)
		b := tb.cruise(c.from, hw.Right)
		if c.boots {
			b.booted = bootsTicks
		}
		if c.jump {
			tb.step(hw.Press(hw.Right, hw.Jump))
		}
		clears := true
		for range 64 {
			tb.hold(1, hw.Right)
			clears = clears && !b.wading && b.trips == 0
		}
		expect(t, c.name, clears, c.clears)
	}
}
