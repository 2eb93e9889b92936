package race

import (
	"slices"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/grid"
)

type match struct {
	*arena.Setup
	*tuning
	recorder *event.Recorder
	runners  []grid.Point
	resigned []bool
	over     bool
}

func (game) Start(setup *arena.Setup, recorder *event.Recorder) arena.Match {
	seats := len(setup.Bots)
	m := &match{
		Setup: setup, tuning: arena.ReadSettings((*tuning).describe, setup.Settings), recorder: recorder,
		runners: slices.Clone(setup.Map.Spawns[:seats]), resigned: make([]bool, seats),
	}
	for seat, at := range m.runners {
		m.emit(seat, event.Event{Type: event.Spawned, At: at})
	}
	return m
}

func (m *match) emit(seat int, e event.Event) {
	e.Seat = seat
	e.Entity = event.ID(seat + 1)
	m.recorder.Emit(e)
}

func (m *match) Over() bool { return m.over }

func (m *match) Tick(tick int, ask func(seat int) control.Order) {
	for seat := range m.runners {
		if !m.resigned[seat] {
			m.obey(seat, ask(seat))
		}
	}
	goal := m.Map.Terrain.Centre()
	m.over = slices.Contains(m.runners, goal) || tick+1 >= m.maxTicks
	if m.over {
		m.finish(goal)
	}
}

// finish puts those at the goal first, and those who resigned last.
func (m *match) finish(goal grid.Point) {
	merits := make([]int, len(m.runners))
	for seat, at := range m.runners {
		if m.resigned[seat] {
			merits[seat] = -1
		} else if at == goal {
			merits[seat] = 1
			m.emit(seat, event.Event{Type: event.Scored, Value: 1})
		}
	}
	for seat, place := range arena.Places(merits, func(a, b int) int { return b - a }) {
		m.emit(seat, event.Event{Type: event.Placed, Value: place})
	}
}

// obey takes any text, since orders also come from strangers' replays.
func (m *match) obey(seat int, order control.Order) {
	m.resigned[seat] = order == control.Resign
	if way := slices.Index(grid.DirectionNames, string(order)); way >= 0 {
		to := m.runners[seat].Step(grid.Direction(way))
		if m.Map.Terrain.Contains(to) && m.Map.Terrain.At(to) == grass {
			m.runners[seat] = to
			m.emit(seat, event.Event{Type: event.Moved, At: to})
		}
	}
}
