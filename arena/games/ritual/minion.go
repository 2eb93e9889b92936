package ritual

import (
	"cmp"
	"fmt"
	"slices"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/vm"
)

func (m *match) minionTurn(e *entity) {
	m.applyHazards(e)
	switch {
	case e.dead:
	case !e.kind.flies() && m.terrain.At(e.at) == Water:
		m.putAshore(e)
	case e.kind == Mouse && e.runs >= m.mouseRuns:
		m.remove(e, "faded away")
	case e.machine != nil: // a minion of a situation may have no program
		m.act(e, m.runProgram(e))
	}
}

// runProgram runs a minion's program for one tick.
func (m *match) runProgram(e *entity) vm.Outcome {
	m.view.resetFor(m, e)
	if e.id == m.watched {
		m.watcher(m.watchedTurn(e))
	} else {
		e.machine.Begin(&m.view, e.memory, m.gas)
		e.machine.Run()
	}
	e.memory = e.machine.Memory()
	e.runs++
	m.setStat(e, StatGas, e.machine.GasUsed())
	e.owner.gasSpent += e.machine.GasUsed()
	outcome := e.machine.Outcome()
	if !e.chargeMemory() && outcome.Fault == "" {
		outcome.Fault = fmt.Sprintf("the arrays that one summoner's minions keep in r0 may take at most %d MiB",
			maxHeldBytes>>20)
	}
	return outcome
}

// maxHeldBytes keeps a stranger's replay, which is re-run with no worker, from exhausting memory.
// It is eight full arrays.
const maxHeldBytes = 32 << 20

// chargeMemory charges a minion's r0 to its summoner, and reports whether there is room for what it added.
func (e *entity) chargeMemory() bool {
	before := e.held
	e.held = 0
	if e.memory.R0.Array() != nil {
		e.held = e.memory.R0.Array().Bytes()
	}
	e.owner.held += e.held - before
	return e.held <= before || e.owner.held <= maxHeldBytes
}

func (m *match) act(e *entity, outcome vm.Outcome) {
	switch {
	case outcome.Fault != "":
		m.fault(e, outcome.Fault, e.machine.Place())
	case outcome.Action == vm.MoveTo && e.kind == Spectre:
		m.drift(e)
	case outcome.Action == vm.MoveTo:
		m.travel(e, grid.Point{X: int(outcome.X), Y: int(outcome.Y)})
	case outcome.Action == vm.UseAbility:
		if reason := m.useAbility(e, outcome.X); reason != "" {
			m.refuse(e, "use its ability", reason)
		}
	}
}

func (m *match) drift(spectre *entity) {
	for range spectre.speed {
		to := spectre.at.Step(spectre.facing)
		if !m.terrain.Contains(to) {
			m.remove(spectre, "drifted off the edge")
			return
		}
		if m.occupant(to) != nil {
			return
		}
		m.move(spectre, to, event.Stepped)
	}
}

func (m *match) pathFor(e *entity, target grid.Point) ([]grid.Direction, bool) {
	return m.paths.Path(m.terrain, e.kind.crosses(), e.at, target)
}

func (m *match) travel(e *entity, target grid.Point) {
	steps := e.speed
	if e.kind == Arrow {
		e.speed = max(e.speed-1, 1)
	}
	path, found := m.pathFor(e, target)
	if !found {
		reason := "no path leads there"
		if !m.terrain.Contains(target) {
			reason = "it is off the map"
		} else if tile := m.terrain.At(target); !e.kind.crosses()[tile] {
			reason = "it is " + describeTile(tile)
		}
		m.refuse(e, fmt.Sprintf("move to (%d, %d)", target.X, target.Y), reason)
	}
	for _, direction := range path[:min(steps, len(path))] {
		to := e.at.Step(direction)
		if other := m.occupant(to); other != nil {
			m.meet(e, other)
			return
		}
		if m.terrain.At(to) == Mountain {
			m.setTile(e, to, Desert, EffectDig)
		}
		m.move(e, to, event.Stepped)
	}
}

// meet is what happens when a minion steps at an occupied tile.
func (m *match) meet(e, other *entity) {
	enemy := other.seat != e.seat
	switch {
	case e.kind == Arrow:
		if enemy {
			m.hurt(e, other, EffectPierce, m.kinds[Arrow].damage)
		}
		m.remove(e, "was spent on "+other.kind.withArticle())
	case e.kind == Wolf && enemy && !other.kind.flies():
		m.hurt(e, other, EffectBite, m.kinds[Wolf].damage)
	}
}

// useAbility returns the reason why it could do nothing, or "".
func (m *match) useAbility(e *entity, parameter int32) string {
	switch {
	case e.kind != Wolf && e.kind != Mole:
		return "only wolves and moles have one"
	case e.stats[StatUses] == 0:
		return "it has no uses left"
	case e.kind == Wolf:
		m.howl(e)
	case parameter < 0 || int(parameter) >= len(grid.DirectionNames):
		return fmt.Sprintf("%d is not a direction", parameter)
	default:
		at := e.at.Step(grid.Direction(parameter))
		if obstacle := m.obstacle(at, ground); obstacle != "" {
			return obstacle + " is in the way"
		}
		m.setTile(e, at, Mountain, EffectRaise)
	}
	m.setStat(e, StatUses, e.stats[StatUses]-1)
	return ""
}

func (m *match) howl(wolf *entity) {
	m.recorder.Emit(event.Event{
		Type: event.Acted, Code: EffectHowl, Seat: wolf.seat, Entity: wolf.id, At: wolf.at, Value: m.howlRadius,
	})
	var victims []*entity
	for e := range m.entities {
		if e.seat != wolf.seat && e.at.Radius(wolf.at) <= m.howlRadius {
			victims = append(victims, e)
		}
	}
	slices.SortFunc(victims, func(a, b *entity) int { return cmp.Or(a.at.X-b.at.X, a.at.Y-b.at.Y) })
	for _, victim := range victims {
		if !victim.dead {
			m.hurt(wolf, victim, EffectMaul, m.howlDamage)
		}
	}
}

// entities yields everything on the board.
func (m *match) entities(yield func(*entity) bool) {
	for _, summoner := range m.summoners {
		if !summoner.dead && !yield(summoner) {
			return
		}
		for _, minion := range summoner.minions {
			if !yield(minion) {
				return
			}
		}
	}
}
