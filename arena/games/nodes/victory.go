package nodes

import (
	"grimoire/arena/event"
)

// The ways to win, as a Placed event words them.
const (
	byResignation = "by resignation"
	byElimination = "by elimination"
	byEnergy      = "by energy"
	byNodes       = "by holding every node"
	onUnits       = "on the tiebreak: more units"
	onHealth      = "on the tiebreak: more health"
	onEnergy      = "on the tiebreak: more energy"
	inDraw        = "in a draw"
)

const nobody = -1

func (m *match) nodesHeld(seat int) (count int) {
	for _, at := range m.nodes {
		if m.terrain.At(at) == nodeOf(seat) {
			count++
		}
	}
	return count
}

func (m *match) countHolds() {
	for seat := range m.teams {
		m.teams[seat].held++
		if len(m.nodes) == 0 || m.nodesHeld(seat) < len(m.nodes) {
			m.teams[seat].held = 0
		}
	}
}

// claim is the way in which a team has won, if any.
func (m *match) claim(seat int) string {
	switch t := m.teams[seat]; {
	case t.resigned:
	case m.teams[rival(seat)].resigned:
		return byResignation
	case m.countUnits(rival(seat)) == 0:
		return byElimination
	case t.energy >= m.maxEnergy:
		return byEnergy
	case t.held >= m.holdTurns:
		return byNodes
	}
	return ""
}

func (m *match) judge() {
	switch first, second := m.claim(0), m.claim(1); {
	case m.teams[0].resigned && m.teams[1].resigned:
		m.finish(nobody, inDraw)
	case first != "" && second == "":
		m.finish(0, first)
	case first == "" && second != "":
		m.finish(1, second)
	case first != "" || m.tick+1 >= m.maxTicks:
		m.finish(m.tiebreak())
	}
}

func (m *match) tiebreak() (winner int, how string) {
	var units, health [teams]int
	for _, u := range m.units {
		units[u.seat]++
		health[u.seat] += u.stats[statHealth]
	}
	ways := [...]string{onUnits, onHealth, onEnergy}
	for i, measure := range [...][teams]int{units, health, {m.teams[0].energy, m.teams[1].energy}} {
		if measure[0] > measure[1] {
			return 0, ways[i]
		} else if measure[1] > measure[0] {
			return 1, ways[i]
		}
	}
	return nobody, inDraw
}

func (m *match) finish(winner int, how string) {
	m.over = true
	for seat := range m.teams {
		placed, points := event.Event{Type: event.Placed, Seat: seat, Value: 1, Text: how}, 0
		switch winner {
		case seat:
			points = m.winPoints
		case nobody:
			points = m.drawPoints
		default:
			placed.Value, placed.Text = 2, ""
		}
		m.recorder.Emit(event.Event{Type: event.Scored, Seat: seat, Value: points})
		m.recorder.Emit(placed)
	}
}
