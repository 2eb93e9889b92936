package tournamentview

import (
	"fmt"
	"path/filepath"
	"testing"

	"grimoire/app/views/whyview"
	"grimoire/arena/games"
	"grimoire/arena/render"
	"grimoire/arena/tournament"
	"grimoire/arena/worker"
	"grimoire/editor/ui/uitest"
)

// showLeague shows a league of four short matches, none of them played yet.
func showLeague(t *testing.T, watch func(tournament.Match, int, whyview.Sighting)) (*uitest.Screen, *View) {
	t.Helper()
	pool := &worker.Pool{}
	t.Cleanup(pool.Close)
	plan := tournament.Plan{
		Bots: []string{"apprentice", "cinder"}, Rounds: 2, Seed: new(int64(1)), Set: []string{"max_ticks=10"},
	}
	league, err := tournament.Begin(t.Context(), games.All, filepath.Join(t.TempDir(), "a"+tournament.Extension), plan)
	if err != nil {
		t.Fatal(err)
	}
	screen := uitest.New(t)
	v := New(league, league.Report(Moments), Host{
		Pool: pool, Changed: func() {}, Watch: watch, Sources: league.Origins(),
	})
	t.Cleanup(v.Close)
	screen.Show(v.Content, v.Side)
	return screen, v
}

func TestALeagueIsPlayedAndItsMatchesCanBeWatched(t *testing.T) {
	watched := -1
	screen, v := showLeague(t, func(match tournament.Match, _ int, _ whyview.Sighting) { watched = match.Number })
	screen.See("0 of 4 matches  ·  paused")
	screen.Tap("Continue")
	screen.Until(func() bool { return !v.Playing() && len(v.matches.numbers) == 4 })
	screen.See("4 matches  ·  finished")
	uitest.Equal(t, "Continue is offered", screen.Shows("Continue"), false)
	screen.Tap("Match 3")
	uitest.Equal(t, "the match watched", watched, 2)
	screen.Tap("40") // its points
	screen.See("Where cinder played.")
	screen.Tap("Head to head")
	uitest.Equal(t, "the page", v.pages[v.shown].title, "Head to head")
	uitest.Equal(t, "its one map has a page", screen.Shows("Maps"), false)
}

func TestAPausedLeagueGoesOnToTheSameEnd(t *testing.T) {
	screen, v := showLeague(t, nil)
	screen.Tap("Continue")
	screen.Tap("Pause")
	screen.Until(func() bool { return !v.task.Busy() })
	uitest.Equal(t, "pausing is a failure", screen.Shows("It has stopped"), false)
	v.Play()
	screen.Until(func() bool { return !v.Playing() })
	uitest.Equal(t, "matches", v.Report().Matches, 4)
}

func TestMatchesAreNarrowedAndSorted(t *testing.T) {
	screen, v := showLeague(t, nil)
	screen.Tap("Continue")
	screen.Until(func() bool { return screen.Shows("4 of 4") && !v.Playing() })
	screen.Tap("MATCH")
	screen.Until(func() bool { return v.matches.numbers[0] == 3 })
	screen.Tap("Any result")
	screen.Tap("Won: apprentice")
	screen.See("Where apprentice won.")
	screen.Until(func() bool { return !v.matches.listing.Busy() })
	screen.See(fmt.Sprint(v.Report().Players[0].Wins, " of 4"))
}

func TestMyBotHasTheFirstColourWhereverItWasEntered(t *testing.T) {
	_, v := showLeague(t, nil)
	v.host.MyBot = func() (string, bool) { return "cinder", false }
	v.Recolour()
	uitest.Equal(t, "cinder's colour", v.colourOf(v.report.Players[1]), render.SeatColor(0))
	uitest.Equal(t, "the apprentice's colour", v.colourOf(v.report.Players[0]), render.SeatColor(1))
	uitest.Equal(t, "the bot that is explained first", v.OwnPlayer(), 1)
}

func TestABundledNamesakeOfMyBotIsNotMine(t *testing.T) {
	_, v := showLeague(t, nil)
	v.host.MyBot = func() (string, bool) { return "cinder", true }
	uitest.Equal(t, "mine, among a stranger's bots", v.MyPlayer(), 1)
	v.host.Sources[0] = filepath.Join(t.TempDir(), "apprentice")
	uitest.Equal(t, "mine, beside a bot of the workspace", v.MyPlayer(), tournament.Anyone)
}
