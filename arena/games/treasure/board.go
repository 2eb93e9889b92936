package treasure

import (
	"grimoire/arena/event"
	"grimoire/arena/grid"
)

// A cell is what is on a tile. It never holds both a stash and a treasure.
type cell struct {
	player, stash seatTag
	treasureID    event.ID
	treasure      Treasure
}

// A seatTag is a seat's number from 1, which keeps pointers out of the board.
type seatTag uint16

const nobody seatTag = 0

func (p *player) tag() seatTag { return seatTag(p.seat + 1) }

func (m *Match) holder(t seatTag) *player {
	if t == nobody {
		return nil
	}
	return m.seats[t-1]
}

func (m *Match) cell(at grid.Point) *cell { return &m.cells[m.terrain.Index(at)] }

func (m *Match) isFloor(at grid.Point) bool {
	return m.terrain.Contains(at) && m.terrain.At(at) == Floor
}

// bare reports whether a tile has neither a stash nor a treasure.
func (m *Match) bare(at grid.Point) bool {
	c := m.cell(at)
	return c.stash == nobody && c.treasure == NoTreasure
}

func (m *Match) floorsFrom(spawns []grid.Point) (floors []grid.Point) {
	found := make([]bool, len(m.cells))
	for _, spawn := range spawns {
		if found[m.terrain.Index(spawn)] {
			continue
		}
		for _, at := range m.flood.Region(m.terrain, ground, spawn) {
			found[m.terrain.Index(at)] = true
			floors = append(floors, at)
		}
	}
	return floors
}

// randomFloor draws among the floors that suit. On a crowded map it settles for the next that does.
func (m *Match) randomFloor(suits func(grid.Point) bool) (grid.Point, bool) {
	const draws = 16
	i := 0
	for try := range draws + len(m.floors) {
		if try < draws {
			i = m.random.IntN(len(m.floors))
		} else {
			i = (i + 1) % len(m.floors)
		}
		if suits(m.floors[i]) {
			return m.floors[i], true
		}
	}
	return grid.Point{}, false
}

// maxOnGround keeps players who litter within timeline.MaxEntities.
const maxOnGround = 4096

func (m *Match) topUp() {
	for m.onGround < min(m.treasurePerPlayer*len(m.players), maxOnGround) {
		at, found := m.randomFloor(func(at grid.Point) bool { return *m.cell(at) == cell{} })
		if !found {
			return
		}
		m.lay(Treasure(1+m.random.IntN(len(treasureNames)-1)), at)
	}
}

// lay puts a treasure on a bare tile.
func (m *Match) lay(t Treasure, at grid.Point) {
	c := m.cell(at)
	c.treasure = t
	c.treasureID = m.enter(KindTreasure, 0, at, grid.Down, t.Name())
	m.onGround++
}

// spill lays a treasure on the nearest bare tile. With none, it is lost.
func (m *Match) spill(t Treasure, near grid.Point) {
	if route, found := m.flood.Nearest(m.terrain, ground, near, m.bare); found && m.onGround < maxOnGround {
		m.lay(t, route.To)
	}
}
