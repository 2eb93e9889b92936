package nodes_test

import (
	"encoding/json"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/gamemap"
	"grimoire/arena/games"
	"grimoire/arena/games/nodes"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
	"grimoire/arena/timeline"
)

var rules = nodes.Rules{}

// A scenario is a match played by hand, and seen only through its events.
type scenario struct {
	t        rapid.TB
	run      *arena.Run
	timeline *timeline.Timeline
	orders   [2]control.Order
	events   []event.Event
}

func parse(t rapid.TB, text string) *gamemap.Map {
	t.Helper()
	m, _, err := mapfile.Parse(games.All, "map1.json", text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// board makes a map of rows between slashes, with any further members.
func board(t rapid.TB, rows string, members ...string) *gamemap.Map {
	t.Helper()
	text, _ := json.Marshal(strings.Split(rows, "/"))
	return parse(t, "{"+strings.Join(append(members, `"game": "nodes"`, `"grid": `+string(text)), ",")+"}")
}

func begin(t rapid.TB, m *gamemap.Map, settings arena.Settings, bots ...botcode.Bot) *scenario {
	t.Helper()
	setup := &arena.Setup{Map: m, Settings: settings, Bots: append(bots, make([]botcode.Bot, 2-len(bots))...)}
	if err := setup.Complete(rules); err != nil {
		t.Fatal(err)
	}
	s := &scenario{t: t, run: arena.Start(rules, setup), timeline: timeline.New(rules.Info(), m.Terrain, 2)}
	s.take(s.run.Opening)
	return s
}

func (s *scenario) take(chunk event.Chunk) {
	if err := s.timeline.Append(chunk); err != nil {
		s.t.Fatal(err)
	}
	s.events = slices.Collect(chunk.Events())
}

func (s *scenario) Turn(_, seat int) control.Order { return s.orders[seat] }

func (s *scenario) play(first, second control.Order) *scenario {
	s.t.Helper()
	if s.run.Match.Over() {
		s.t.Fatalf("the match ended early: %s", s.verdict())
	}
	s.orders = [2]control.Order{first, second}
	s.take(s.run.Tick(s))
	return s
}

func (s *scenario) idle(turns int) *scenario {
	s.t.Helper()
	for range turns {
		s.play("", "")
	}
	return s
}

// picture draws team 1's units as A and team 2's as B.
func (s *scenario) picture() string {
	terrain := s.timeline.Last().Terrain.Clone()
	for _, e := range s.timeline.Last().Entities {
		terrain.Set(e.At, byte('A'+e.Seat))
	}
	return strings.Join(terrain.Rows(), "/")
}

func (s *scenario) energy(seat int) int { return s.timeline.Last().Seats[seat].Tallies[0].Value }

func (s *scenario) health() (all []int) {
	for _, e := range s.timeline.Last().Entities {
		all = append(all, int(e.Stats[0]))
	}
	return all
}

// told is the last tick's events of a type, in words.
func (s *scenario) told(kind event.Type) string {
	var lines []string
	for _, e := range s.events {
		if e.Type == kind && (kind != event.Placed || e.Value == 1) {
			lines = append(lines, s.timeline.Tell(e, []string{"A", "B"}))
		}
	}
	return strings.Join(lines, "; ")
}

func (s *scenario) verdict() string { return s.told(event.Placed) }

func at(x, y int) grid.Point { return grid.Point{X: x, Y: y} }
