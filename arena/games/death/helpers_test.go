package death

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/gamemap"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
)

// In a scenario, the bases of "a" and "b" are on these squares of a field 128 wide. "a" faces up, and "b" down.
var homeA, homeB = xy(68, 116), xy(68, 12)

func xy(x, y int) grid.Point { return grid.Point{X: x, Y: y} }

// A piece is one unit of a scenario.
type piece struct {
	// at is left alone if it is zero.
	at grid.Point
	// shape has spaces between its rows. The default is one square.
	shape string
	// life is the body of that function, and code is the rest of the file.
	life, code string
}

func botOf(name string, pieces ...piece) botcode.Bot {
	bot, roster := botcode.Bot{Name: name, Entry: botcode.TeamFile, Files: map[string]string{}}, team.Team{}
	for i, p := range pieces {
		kind := team.Type{Name: fmt.Sprint("u", i), Code: fmt.Sprint("u", i, ".lua"), Count: 1, Shape: []string{"@"}}
		if p.shape != "" {
			kind.Shape = strings.Fields(p.shape)
		}
		bot.Files[kind.Code] = "function life() " + p.life + " end " + p.code
		roster.Types = append(roster.Types, kind)
	}
	bot.Files[botcode.TeamFile] = roster.Text()
	return bot
}

// plain makes round numbers: weight counts for nothing, a small unit moves in every tick with a pipe of 2,
// and a shot of strength 4 flies 4 squares a tick for 14, takes half the hp of one square and costs it 0.4.
var plain = arena.Settings{"bytes_per_square": 1_000_000, "stride_base": 0, "damage": 250, "max_ticks": 1000}

func with(base, changes arena.Settings) arena.Settings {
	settings := maps.Clone(base)
	maps.Copy(settings, changes)
	return settings
}

func setupOf(t testing.TB, settings arena.Settings, bots ...botcode.Bot) *arena.Setup {
	t.Helper()
	field := &gamemap.Map{
		Game: info.Name, Terrain: grid.New(16, 16, Open), Spawns: []grid.Point{xy(8, 14), xy(8, 1), xy(1, 8)},
	}
	field.Terrain.Set(xy(12, 8), Rock)
	setup := &arena.Setup{Map: field, Settings: with(plain, settings), Bots: bots}
	if err := setup.Complete(Rules{}); err != nil {
		t.Fatal(err)
	}
	return setup
}

// A scenario is a match under a test's control.
type scenario struct {
	*match
	t       testing.TB
	run     *arena.Run
	players control.Controller
	events  []event.Event
}

func begin(t testing.TB, setup *arena.Setup) *scenario {
	run := arena.Start(Rules{}, setup)
	scripts := arena.NewScripts(run)
	t.Cleanup(scripts.Close)
	m, _ := run.Match.(*match)
	return &scenario{match: m, t: t, run: run, players: run.WithForfeits(scripts)}
}

// stage puts the pieces of teams "a", "b" and so on in their places. A second team is added if there is none.
func stage(t testing.TB, settings arena.Settings, teams ...[]piece) *scenario {
	t.Helper()
	if len(teams) == 1 {
		teams = append(teams, []piece{{}})
	}
	var bots []botcode.Bot
	for seat, pieces := range teams {
		bots = append(bots, botOf(string(rune('a'+seat)), pieces...))
	}
	s := begin(t, setupOf(t, settings, bots...))
	for seat, pieces := range teams {
		for i, p := range pieces {
			if u := s.sides[seat].units[i]; p.at != (grid.Point{}) && !s.field.fits(&u.body, p.at) {
				t.Fatalf("no room at %v", p.at)
			} else if p.at != (grid.Point{}) {
				s.field.move(u, p.at)
			}
		}
	}
	return s
}

func (s *scenario) a(i int) *unit { return s.sides[0].units[i] }

func (s *scenario) enemy() *unit { return s.sides[1].units[0] }

// through plays up to the end of a tick, or of the game.
func (s *scenario) through(tick int) *scenario {
	for s.run.Ticks() <= tick && !s.over {
		s.events = slices.AppendSeq(s.events, s.run.Tick(s.players).Events())
	}
	return s
}

// log has all that was printed, and every error.
func (s *scenario) log() string {
	var lines []string
	for _, e := range s.events {
		if e.Type == event.Printed || e.Type == event.Failed {
			lines = append(lines, strings.ReplaceAll(e.Text, "\t", " "))
		}
	}
	return strings.Join(lines, "|")
}

func (s *scenario) places() (places []int) {
	for _, seat := range s.run.Result().Seats {
		places = append(places, seat.Place)
	}
	return places
}

func want[T any](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(wanted) {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantIn(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q lacks %q", text, part)
		}
	}
}

// at is Lua that runs in one tick.
func at(tick int, code string) string { return fmt.Sprintf(" if tick == %d then %s end ", tick, code) }
