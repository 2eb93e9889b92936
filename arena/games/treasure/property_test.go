package treasure

import (
	"bytes"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
)

func TestEventsTellAllThatHappensAndScoresAddUp(t *testing.T) {
	choices := slices.Concat(slices.Sorted(maps.Keys(orders)), slices.Repeat([]control.Order{PickUp, Drop}, 6))
	choices = slices.DeleteFunc(choices, func(o control.Order) bool { return o == control.Resign })
	rapid.Check(t, func(r *rapid.T) {
		setup := drawn(t, "1.2./.#../3..4", rapid.Int64().Draw(r, "seed"), "damage=50", "treasure_per_player=1")
		s := begin(t, Rules{}, setup)
		for range 60 {
			s.play(rapid.SliceOfN(rapid.SampledFrom(choices), 4, 4).Draw(r, "orders")...)
			scene, taken := s.timeline.Last(), map[grid.Point]bool{}
			for seat, p := range s.seats {
				e, state := scene.Entity(p.id), scene.Seats[seat]
				shown := e.At == p.at && int(e.Stats[StatHealth]) == p.health &&
					e.Stats[StatCarrying] > 0 == (p.inHand != NoTreasure)
				hoard := int(scene.Entity(p.stashID).Stats[StatHoard])
				if !shown || taken[p.at] || !s.isFloor(p.at) || hoard != p.hoard.Count ||
					state.Points != 10*hoard+state.Kills {
					r.Fatalf("%+v is shown as %+v, %+v", p, e, state)
				}
				taken[p.at] = true
			}
			if len(scene.Entities) != 8+s.onGround {
				r.Fatalf("%d entities, with %d on the ground", len(scene.Entities), s.onGround)
			}
		}
	})
}

func TestGeneratedMapsAreConnected(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		blueprint := gamemap.Blueprint{
			Seed: rapid.Int64().Draw(r, "seed"), Size: rapid.IntRange(4, 80).Draw(r, "size"),
			Players:   rapid.IntRange(2, 8).Draw(r, "players"),
			Symmetry:  grid.Symmetry(rapid.IntRange(0, int(grid.Eightfold)).Draw(r, "symmetry")),
			Densities: []int{0, rapid.IntRange(0, 500).Draw(r, "walls")},
		}
		m, err := arena.Generate(Rules{}, blueprint)
		if err != nil {
			r.Fatal(err)
		}
		reached := len(new(grid.Flood).Region(m.Terrain, ground, m.Spawns[0]))
		if problems := m.Problems(Rules{}); len(problems) > 0 || len(m.Spawns) != blueprint.Players ||
			reached != bytes.Count(m.Terrain.Tiles, []byte{Floor}) {
			r.Fatalf("%v: %q", problems, m.Terrain.Rows())
		}
	})
	expect(t, "the usual size", usualSetup(t, 1).Map.Terrain.Bounds().Max.String(), "(60,45)")
}
