package explain_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/explain"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
)

// TestMain fixes the seed, which -rapid.seed can still change.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func gameOf(t testing.TB, name string) arena.Game {
	game, err := games.All.Find(name)
	check(t, err)
	return game
}

// A played match has the facts that were gathered as it went.
type played struct {
	game   arena.Game
	record *arena.Record
	facts  []byte
}

func play(t testing.TB, game arena.Game, setup arena.Setup) played {
	t.Helper()
	setup.Forfeits = true
	check(t, setup.Complete(game))
	run := arena.Start(game, &setup)
	gatherer := explain.NewGatherer(game.Info(), setup.Map.Terrain, len(setup.Bots), run.Opening)
	run.Watch(gatherer)
	scripts := arena.NewScripts(run)
	defer scripts.Close()
	record, err := run.Record(t.Context(), run.WithForfeits(scripts))
	check(t, err)
	return played{game, record, gatherer.Pack()}
}

// reportOf explains the bot of some name.
func reportOf(t testing.TB, name string, matches ...played) *explain.Report {
	t.Helper()
	info := matches[0].game.Info()
	explainer, facts := explain.NewExplainer(info, name), new(explain.Facts)
	for number, m := range matches {
		names := m.record.Setup.SeatNames()
		check(t, facts.Unpack(info, len(names), m.facts))
		for seat := range names {
			if names[seat] == name {
				explainer.Add(explain.Match{Number: number, Facts: facts, Seat: seat, Names: names, MapName: "here"})
			}
		}
	}
	return explainer.Report()
}

func luaBot(name, code string) botcode.Bot {
	return botcode.Bot{Name: name, Entry: botcode.EntryFile, Files: map[string]string{botcode.EntryFile: code}}
}

func bundled(t testing.TB, game, name string) botcode.Bot {
	bot, err := botcode.Freeze(game, name)
	check(t, err)
	return bot
}

// duel is a short Ritual between a, at (1, 1), and b, at (2, 1), given the bodies of their tick functions.
func duel(t *testing.T, row, a, b string, settings arena.Settings) played {
	t.Helper()
	plain := strings.Repeat(".", len(row))
	text := `{"format":1,"game":"ritual","grid":["` + plain + `","` + row + `","` + plain + `"],"spawns":[[1,1],[2,1]]}`
	m, game, problems := mapfile.Check(games.All, "duel", text)
	check(t, problems.Err())
	setup := arena.Setup{Map: m, Settings: arena.Settings{"max_ticks": 40}, Bots: []botcode.Bot{
		luaBot("a", "function tick(world)\n"+a+"\nend"), luaBot("b", "function tick(world)\n"+b+"\nend"),
	}}
	setup.Bots[1].Files["rest.minion"] = "DoNothing"
	setup.Bots[1].Files["bad.minion"] = "InitInteger r1, 1\nDiv r1, 0, r1\nDoNothing"
	for name, value := range settings {
		setup.Settings[name] = value
	}
	return play(t, game, setup)
}

func (p played) eventsIn(tick int, kind event.Type) (events []event.Event) {
	for e := range p.record.Chunk(tick).Events() {
		if e.Type == kind {
			events = append(events, e)
		}
	}
	return events
}

// labels writes a table as "label ×count; …".
func labels(r *explain.Report, topic explain.Topic) string {
	var words []string
	for _, f := range r.Table(topic).Figures {
		words = append(words, f.Label()+" ×"+explain.Number(float64(f.Count)))
	}
	return strings.ReplaceAll(strings.Join(words, "; "), "×1.0", "×1")
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
