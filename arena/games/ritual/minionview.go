package ritual

import (
	"slices"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/vm"
)

// A minionView is the world as one minion's program sees it.
type minionView struct {
	match  *match
	minion *entity
	vision vision
	// quarry is what a cat senses, or nil.
	quarry  *entity
	phantom vm.Occupant
}

func (v *minionView) resetFor(m *match, minion *entity) {
	v.match = m
	v.minion = minion
	v.quarry = nil
	v.vision.reset(m.tuning, m.terrain, minion.seat)
	v.vision.add(m.tuning, minion.kind, minion.at)
	if minion.kind == Cat {
		v.quarry = m.quarry(minion)
	}
}

// quarry is the nearest living enemy summoner, or its oldest mouse.
func (m *match) quarry(cat *entity) *entity {
	var nearest *entity
	for _, s := range m.summoners {
		if !s.dead && s.seat != cat.seat &&
			(nearest == nil || cat.at.DistanceSquared(s.at) < cat.at.DistanceSquared(nearest.at)) {
			nearest = s
		}
	}
	if nearest == nil {
		return nil
	}
	if i := slices.IndexFunc(nearest.minions, func(e *entity) bool { return e.kind == Mouse }); i >= 0 {
		return nearest.minions[i]
	}
	return nearest
}

func (v *minionView) Tile(x, y int32) (vm.Tile, bool) {
	m, p := v.match, grid.Point{X: int(x), Y: int(y)}
	if !m.terrain.Contains(p) {
		return vm.Tile{}, false
	}
	index, inView := m.terrain.Index(p), v.vision.eyes[0].covers(p)
	tile := vm.Tile{Terrain: terrainCode(m.terrain.Tiles[index], inView), Fog: m.fog > 0 && m.fogged(p)}
	if e := m.occupants[index]; e != nil {
		tile.Occupant = v.perceive(e, inView)
	}
	return tile, true
}

func (v *minionView) perceive(e *entity, inView bool) *vm.Occupant {
	switch {
	case v.vision.notices(e.at, e.seat):
		return &e.public
	case e == v.quarry && !inView:
		// The id is the cat's own invention, so it cannot tell a mouse from a summoner.
		v.phantom = vm.Occupant{
			Kind: int32(Summoner), Life: int32(v.match.kinds[Summoner].life),
			ID: v.match.publicID("phantom", v.minion.id),
		}
		return &v.phantom
	default:
		return nil
	}
}

func (v *minionView) Self() vm.Self {
	e := v.minion
	return vm.Self{X: int32(e.at.X), Y: int32(e.at.Y), Life: int32(e.stats[StatLife]), Uses: int32(e.stats[StatUses])}
}

func (v *minionView) Log(_ int, value vm.Value) {
	e := v.minion
	place := e.machine.Place()
	v.match.recorder.Log(event.Event{Type: event.Logged, Seat: e.seat, Entity: e.id, Place: place}, value.Text)
}
