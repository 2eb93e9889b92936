package treasure

import (
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// A scenario is a match on a drawn map, whose events are checked as a replay's would be.
type scenario struct {
	*Match
	t        testing.TB
	run      *arena.Run
	timeline *timeline.Timeline
}

// byTurn gives each seat its order.
type byTurn []control.Order

func (orders byTurn) Turn(_, seat int) control.Order {
	if seat < len(orders) {
		return orders[seat]
	}
	return ""
}

func at(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

// drawn reads rows split by "/", where digits are spawns. No treasure appears unless a setting says so.
func drawn(t testing.TB, picture string, seed int64, settings ...string) *arena.Setup {
	t.Helper()
	m := &gamemap.Map{Game: info.Name, Terrain: grid.FromRows(strings.Split(picture, "/"))}
	for digit := byte('1'); slices.Contains(m.Terrain.Tiles, digit); digit++ {
		i := slices.Index(m.Terrain.Tiles, digit)
		m.Spawns = append(m.Spawns, m.Terrain.Point(i))
		m.Terrain.Tiles[i] = Floor
	}
	chosen, err := arena.ParseSettings(Rules{}, append([]string{"treasure_per_player=0"}, settings...))
	if err != nil {
		t.Fatal(err)
	}
	return &arena.Setup{
		Map: m, Seed: seed, Settings: chosen.WithDefaults(Rules{}), Bots: make([]botcode.Bot, len(m.Spawns)),
	}
}

func begin(t testing.TB, rules arena.Rules, setup *arena.Setup) *scenario {
	t.Helper()
	s := &scenario{
		t: t, run: arena.Start(rules, setup), timeline: timeline.New(&info, setup.Map.Terrain, len(setup.Bots)),
	}
	s.Match, _ = s.run.Match.(*Match)
	s.record(s.run.Opening)
	return s
}

func stage(t testing.TB, picture string, settings ...string) *scenario {
	return begin(t, Rules{}, drawn(t, picture, 1, settings...))
}

func (s *scenario) record(chunk event.Chunk) {
	s.t.Helper()
	if err := s.timeline.Append(chunk); err != nil {
		s.t.Fatal(err)
	}
}

func (s *scenario) play(orders ...control.Order) { s.record(s.run.Tick(byTurn(orders))) }

func (s *scenario) look(seat int) *View {
	var v View
	s.Look(seat, &v)
	return &v
}

func (s *scenario) told(seat int, text string) {
	s.t.Helper()
	if messages := s.look(seat).Messages; !slices.ContainsFunc(messages, func(m Message) bool {
		return m.Text == text
	}) {
		s.t.Errorf("seat %d was told %v, not %q", seat, messages, text)
	}
}

func (s *scenario) refused(seat int, why refusal) {
	s.t.Helper()
	s.told(seat, string(why))
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
