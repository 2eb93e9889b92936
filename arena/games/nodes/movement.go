package nodes

import (
	"grimoire/arena/event"
	"grimoire/arena/grid"
)

// moveUnits moves all at once, so no unit's place in the list counts.
func (m *match) moveUnits() {
	goals := make([]grid.Point, len(m.units))
	for i, u := range m.units {
		goals[i] = m.goal(u)
		u.blocked = false
	}
	// A unit that stays may stop the one behind it.
	for stopped := m.clashes(goals); len(stopped) > 0; stopped = m.clashes(goals) {
		for _, i := range stopped {
			goals[i], m.units[i].blocked = m.units[i].at, true
		}
	}
	for i, u := range m.units {
		if goals[i] != u.at {
			u.at = goals[i]
			m.emit(u, event.Event{Type: event.Moved, At: u.at})
		}
	}
}

func (m *match) goal(u *unit) grid.Point {
	if to := u.at.Step(u.action.direction); u.action.verb == move && m.allows(u, m.cannotEnter(to)) {
		return to
	}
	return u.at
}

func (m *match) cannotEnter(to grid.Point) string {
	switch {
	case !m.terrain.Contains(to):
		return "the map ends there"
	case m.terrain.At(to) == Wall:
		return "a wall is in the way"
	default:
		return ""
	}
}

// clashes lists the movers that would share a tile or swap, and records each.
func (m *match) clashes(goals []grid.Point) (stopped []int) {
	for i, u := range m.units {
		for j, other := range m.units {
			if i != j && goals[i] != u.at && (goals[i] == goals[j] || goals[i] == other.at && goals[j] == u.at) {
				stopped = append(stopped, i)
				m.emit(u, event.Event{Type: event.Acted, Code: EffectBump, Other: other.id, At: goals[i]})
				break
			}
		}
	}
	return stopped
}
