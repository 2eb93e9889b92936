package whyview

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/arena"
	"grimoire/arena/explain"
	"grimoire/arena/games"
	"grimoire/arena/tournament"
	"grimoire/arena/worker"
	"grimoire/assets/source"
	"grimoire/editor/ui"
	"grimoire/editor/ui/uitest"
)

// A league has been played, and has the report of the bot that died most.
type league struct {
	*tournament.Tournament
	pool   *worker.Pool
	report *explain.Report
}

func playLeague(tb testing.TB, game arena.Game) league {
	tb.Helper()
	check := func(err error) {
		if err != nil {
			tb.Fatal(err)
		}
	}
	l := league{pool: &worker.Pool{}, report: &explain.Report{}}
	tb.Cleanup(l.pool.Close)
	rounds := 1
	if game.Info().Name == "treasure" { // where players seldom meet
		rounds = 6
	}
	var err error
	l.Tournament, err = tournament.Begin(tb.Context(), games.All, "", tournament.Plan{
		Game: game.Info().Name, Rounds: rounds, Seed: new(int64(1)), Set: []string{"max_ticks=500"},
	})
	check(err)
	tb.Cleanup(l.Close)
	check(l.Run(tb.Context(), tournament.Options{Scorer: l.pool}))
	for player := range l.Players() {
		report, err := l.Explain(tb.Context(), player)
		check(err)
		if len(report.Heat) > 0 && (len(l.report.Heat) == 0 || deathsOn(report.Heat[0]) > deathsOn(l.report.Heat[0])) {
			l.report = report
		}
	}
	if len(l.report.Heat) == 0 {
		tb.Fatal("nobody died")
	}
	return l
}

func (l league) show(screen *uitest.Screen, list func(Lead)) *Page {
	page := New(l.Game, Host{
		List: list, Watch: func(Sighting) {}, OpenCode: func(source.Place) {},
		ColourOf: func(string) color.NRGBA { return color.NRGBA{A: 255} },
		DrawMark: func(*ui.Drawing, ui.Box, string) {},
	})
	screen.Show(page.Content)
	page.Show(l.report, nil, "")
	screen.Until(func() bool { return page.heat.painted != nil })
	return page
}

func TestEveryFigureLeadsToMatchesAndADeathToItsTick(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a league of each game")
	}
	for _, game := range games.All {
		t.Run(game.Info().Name, func(t *testing.T) {
			screen, l := uitest.New(t), playLeague(t, game)
			var leads []Lead
			page := l.show(screen, func(lead Lead) { leads = append(leads, lead) })
			page.Sheet.FocusGained()
			for range 150 {
				page.Sheet.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
				clear(page.unfolded) // or the links would move under the keys
				page.redraw()
				page.Sheet.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
			}
			for _, table := range l.report.Tables {
				isLed := slices.ContainsFunc(leads, func(lead Lead) bool { return lead.figure.Topic == table.Topic })
				uitest.Equal(t, table.Title+" leads to matches", isLed, true)
			}
			cell := leads[slices.IndexFunc(leads, func(lead Lead) bool {
				return strings.HasSuffix(lead.About, "on generated maps.")
			})]
			at := cell.Sightings()[0]
			record, err := l.Replay(t.Context(), l.pool, at.Match)
			uitest.Equal(t, "the error in playing it again", err, nil)
			timeline, err := record.Timeline(game.Info())
			uitest.Equal(t, "the error in reading it", err, nil)
			death, _ := timeline.DeathOf(at.Entity)
			uitest.Equal(t, "the ticks until it dies", int(death.Removal.Tick)-at.Tick, cell.runUp)
		})
	}
}

// BenchmarkDraw is the main goroutine's part in an update of the page.
func BenchmarkDraw(b *testing.B) {
	page := playLeague(b, games.All.Default()).show(uitest.New(b), nil)
	for b.Loop() {
		page.redraw()
	}
}
