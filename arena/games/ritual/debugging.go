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

func (minions) CanStand(kind int, tile byte) bool {
	return Kind(kind) == Spectre || tile != Mountain && Kind(kind).crosses()[tile]
}

// placePiece trusts the test bench to have checked the tile, the program and r0.
func (m *match) placePiece(piece arena.Piece) {
	e := &entity{
		kind: Kind(piece.Kind), seat: piece.Seat, at: piece.At, facing: piece.Facing, owner: m.summoners[piece.Seat],
	}
	if piece.Program != "" {
		e.machine, _ = m.machine(piece.Seat, piece.Program)
		e.memory.R0, _ = vm.ParseValue(piece.R0)
	}
	m.spawn(e)
}

func (minions) Watch(played arena.Match, id event.ID, think func(arena.MinionTurn)) {
	m, _ := played.(*match)
	m.watched = id
	m.watcher = think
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
