package death

import (
	"math"
	"slices"

	"grimoire/arena"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// A sight is what some units of a scene see, by the same lines as in a match.
type sight struct {
	field        *field
	seat, vision int
}

// sightOf is the game's arena.Sight. A base stands for all its team's units.
func sightOf(scene *timeline.Scene, settings arena.Settings, viewer *timeline.Entity) timeline.Sight {
	s := &sight{newField(scene.Terrain), viewer.Seat, NewTuning(settings).vision}
	for i := range scene.Entities {
		e := &scene.Entities[i]
		b := &body{at: e.At, squares: slices.Collect(e.Squares())}
		if looks := e.ID == viewer.ID || e.Seat == viewer.Seat && viewer.Kind == KindBase; e.Kind == KindUnit && looks {
			u := &unit{body: *b}
			b, u.unit = &u.body, u
		} else if e.Kind == KindUnit {
			continue // the living hide nothing
		}
		// A stranger's replay may say anything.
		if len(s.field.bodies) <= math.MaxUint16 && slices.Contains(b.squares, grid.Point{}) && s.field.fits(b, b.at) {
			s.field.add(b)
		}
	}
	return s
}

func (s *sight) Tile(p grid.Point) (seen bool) {
	s.field.around(p, s.vision, func(u *unit) { seen = seen || s.field.inSight(u.at, p, nil) })
	return seen
}

func (s *sight) Entity(e *timeline.Entity) bool {
	return e.Kind == KindBase || e.Seat == s.seat && e.Kind == KindUnit || s.Tile(e.At)
}

func (*sight) Unseen(symbol byte) byte { return symbol }
