package ritual

import (
	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/vm"
)

// minions implements arena.Minions.
type minions struct{}

func (minions) UsualKind() int { return int(Wolf) }

func (minions) Watch(played arena.Match, id event.ID, think func(arena.MinionTurn)) {
	m, _ := played.(*match)
	m.watched = id
	m.watcher = think
}

func (minions) GasSpent(played arena.Match, seat int) int {
	m, _ := played.(*match)
	return m.summoners[seat].gasSpent
}

func (minions) Memories(played arena.Match) map[event.ID]vm.Contents {
	m, _ := played.(*match)
	memories := map[event.ID]vm.Contents{}
	for e := range m.entities {
		if layout := layoutOf(e.machine); layout != nil {
			memories[e.id] = layout.OwnContents(e.memory.R0)
		}
	}
	return memories
}

func (m *match) watchedTurn(e *entity) arena.MinionTurn {
	route := func(target grid.Point) []grid.Point {
		steps := []grid.Direction{e.facing}
		if e.kind != Spectre {
			steps, _ = m.pathFor(e, target)
		}
		tiles := []grid.Point{e.at}
		for i, step := range steps {
			tiles = append(tiles, tiles[i].Step(step))
		}
		return tiles
	}
	return arena.MinionTurn{
		Machine: e.machine, World: &m.view, Memory: e.memory, Gas: m.gas, Offset: m.recorder.Offset(),
		Vision: m.kinds[e.kind].vision, Route: route,
	}
}
