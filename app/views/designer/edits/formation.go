package edits

import (
	"fmt"
	"slices"

	"grimoire/arena/games/death"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
)

// A Unit is one of a formation. Places are those of origins, from the base.
type Unit struct {
	// Type and Number count from 0.
	Type, Number int
	Squares      []grid.Point
	// At is where it was placed, if it was, and otherwise Starts.
	At, Starts grid.Point
	Placed     bool
}

// Overlaps reports whether the unit's place is taken, so that it starts elsewhere.
func (u Unit) Overlaps() bool { return u.At != u.Starts }

// A Formation is all of a team's units.
type Formation []Unit

// Formation works out where the units stand. For a random formation it is one example, in which none is Placed.
func (d *Document) Formation() (f Formation) {
	places, types := death.Formation(&d.Team)
	for i, starts := range places {
		t, u := &d.Team.Types[types[i]], Unit{Type: types[i], At: starts, Starts: starts}
		if i > 0 && types[i-1] == u.Type {
			u.Number, u.Squares = f[i-1].Number+1, f[i-1].Squares
		} else {
			u.Squares = t.Squares()
		}
		u.Placed = !d.Team.Random && u.Number < len(t.At)
		if u.Placed {
			u.At = t.At[u.Number]
		}
		f = append(f, u)
	}
	return f
}

// UnitAt returns the uppermost unit on a square, or nil.
func (f Formation) UnitAt(square grid.Point) *Unit {
	for i, u := range slices.Backward(f) {
		if slices.Contains(u.Squares, grid.Point{X: square.X - u.At.X, Y: square.Y - u.At.Y}) {
			return &f[i]
		}
	}
	return nil
}

// Reach is how far from the base the farthest origin is, along either axis.
func (f Formation) Reach() (reach int) {
	for _, u := range f {
		reach = max(reach, u.At.Radius(grid.Point{}))
	}
	return min(reach, team.MaxReach)
}

func withinReach(p grid.Point) grid.Point {
	return grid.Point{X: min(max(p.X, -team.MaxReach), team.MaxReach), Y: min(max(p.Y, -team.MaxReach), team.MaxReach)}
}

func span(squares []grid.Point) (left, right int) {
	for _, square := range squares {
		left = min(left, square.X)
		right = max(right, square.X)
	}
	return left, right
}

// Opposite is the place across the base's column from another, and whether a unit there would be clear of one here.
func Opposite(squares []grid.Point, at grid.Point) (_ grid.Point, apart bool) {
	left, right := span(squares)
	return withinReach(grid.Point{X: -at.X - left - right, Y: at.Y}), at.X+left > 0 || at.X+right < 0
}

// Place puts down a unit of the chosen type: one that has no place yet, or else a new one.
func (d *Document) Place(at grid.Point, mirror bool) error {
	t, places := d.Type(), []grid.Point{withinReach(at)}
	if opposite, apart := Opposite(t.Squares(), places[0]); mirror && apart && !slices.Contains(t.At, opposite) {
		places = append(places, opposite)
	}
	if len(t.At)+len(places) > t.Count+d.room() {
		return fmt.Errorf("a team may have %d units", team.MaxUnits)
	}
	t.At = append(t.At, places...)
	t.Count = max(t.Count, len(t.At))
	return nil
}

// partner is the number of the placed unit that mirrors another, or -1.
func (d *Document) partner(u Unit, mirror bool) int {
	if opposite, _ := Opposite(u.Squares, u.At); mirror && u.Placed && opposite != u.At {
		return slices.Index(d.Team.Types[u.Type].At, opposite)
	}
	return -1
}

// Move gives a unit a place, and with mirror gives its partner the opposite one.
func (d *Document) Move(u Unit, to grid.Point, mirror bool) {
	t, partner := &d.Team.Types[u.Type], d.partner(u, mirror)
	d.Chosen = u.Type
	to = withinReach(to)
	if u.Placed {
		t.At[u.Number] = to
	} else {
		t.At = append(t.At, to)
	}
	if partner >= 0 {
		t.At[partner], _ = Opposite(u.Squares, to)
	}
}

// Dismiss takes a unit out of the team, and with mirror its partner.
func (d *Document) Dismiss(u Unit, mirror bool) {
	t, partner := &d.Team.Types[u.Type], d.partner(u, mirror)
	d.Chosen = u.Type
	for _, number := range []int{max(u.Number, partner), min(u.Number, partner)} {
		if number >= 0 {
			t.Count--
		}
		if number >= 0 && number < len(t.At) {
			t.At = slices.Delete(t.At, number, number+1)
		}
	}
}

// MoveAll flips or turns the places of all the units about the base.
func (d *Document) MoveAll(motion grid.Motion) {
	const side = 2*team.MaxReach + 1
	for _, t := range d.Team.Types {
		for i, at := range t.At {
			if motion == grid.FlipAcross {
				t.At[i], _ = Opposite(t.Squares(), at)
			} else {
				t.At[i] = motion.Apply(at.Add(grid.Point{X: side / 2, Y: side / 2}), side, side).
					Add(grid.Point{X: -side / 2, Y: -side / 2})
			}
		}
	}
}
