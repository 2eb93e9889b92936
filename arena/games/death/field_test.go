package death

import (
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena/grid"
)

// The field's shortcuts must agree with looking at every square and unit.
func TestTheFieldAgreesWithAPlainSearch(t *testing.T) {
	const side = 5 * Grain // the last patches lie partly off the field
	point := func(margin int) *rapid.Generator[grid.Point] {
		along := rapid.IntRange(-margin, side+margin-1)
		return rapid.Custom(func(r *rapid.T) grid.Point { return xy(along.Draw(r, "x"), along.Draw(r, "y")) })
	}
	rapid.Check(t, func(r *rapid.T) {
		terrain := grid.New(side/Grain, side/Grain, Open)
		for _, p := range rapid.SliceOfN(point(0), 0, 4).Draw(r, "rocks") {
			terrain.Set(xy(p.X/Grain, p.Y/Grain), Rock)
		}
		f, units := newField(terrain), map[grid.Point]*unit{}
		for i, p := range rapid.SliceOfN(point(0), 20, 40).Draw(r, "units") {
			u := &unit{body: body{seat: i % 3, at: p, squares: []grid.Point{{}}}}
			u.unit = u
			if !f.fits(&u.body, p) {
				continue
			}
			f.add(&u.body)
			if to := point(0).Draw(r, "to"); f.fits(&u.body, to) {
				f.move(u, to)
			}
			u.dead = i%4 == 0
			if u.dead {
				f.makeCorpse(u)
			}
			units[u.at] = u
		}
		hides := func(p grid.Point) bool {
			onField := uint(p.X) < side && uint(p.Y) < side
			return !onField || terrain.At(xy(p.X/Grain, p.Y/Grain)) == Rock || units[p] != nil && units[p].dead
		}
		for range 20 {
			from, to := point(0).Draw(r, "from"), point(3).Draw(r, "at")
			isClear, line := true, newRay(from, xy(to.X-from.X, to.Y-from.Y))
			for range from.Steps(to) - 1 {
				line = line.next()
				isClear = isClear && !hides(line.at)
			}
			if f.inSight(from, to, nil) != isClear {
				r.Fatalf("from %v to %v should give %v", from, to, isClear)
			}
			checkNeighbours(r, f, units, from)
		}
	})
}

func checkNeighbours(r *rapid.T, f *field, units map[grid.Point]*unit, centre grid.Point) {
	radius, skipped := rapid.IntRange(1, 20).Draw(r, "radius"), rapid.IntRange(noSeat, 2).Draw(r, "skipped")
	found, _ := f.neighbours(nil, centre, radius, skipped)
	times := map[*unit]int{}
	for _, n := range found {
		if f.unitOf(n) != units[n.at()] {
			r.Fatalf("the wrong unit is listed at %v", n.at())
		}
		times[f.unitOf(n)]++
	}
	for at, u := range units {
		if isNear := !u.dead && u.seat != skipped && at.Radius(centre) <= radius; isNear != (times[u] == 1) {
			r.Fatalf("the unit at %v is listed %d times round %v", at, times[u], centre)
		}
	}
}
