package play_test

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/play"
	"grimoire/arena/games"
	"grimoire/arena/games/treasure"
	"grimoire/arena/tournament"
)

func TestAPlainJSONMapOfPowerNodesIsPaintedPlayedDebuggedAndContested(t *testing.T) {
	u := apptest.FirstStart(t)
	path := filepath.Join(u.Project.Root, "nodes", "maps", "map1.json")
	u.SaveElsewhere(path,
		`{"grid": ["A.X....", ".......", "...P...", ".......", "....X.B"], "units": {"1": [[0, 0]], "2": [[6, 4]]},
		"health": {"1": [30], "2": [30]}, "author": "Ada"}`)
	u.Await("the file", func() bool { return len(u.Project.Tree().MapsFor(play.GameNamed("nodes"))) == 7 })
	u.Open("nodes/maps/map1.json")
	u.See("2 units")
	u.Press("3")
	u.Stroke(apptest.At(1, 3))
	u.Press("s")
	u.Stroke(apptest.At(0, 1))
	u.See("4 units")
	u.Click("Run on this map")
	u.Await("the match", func() bool {
		return u.View().Record() != nil && u.View().Game().Info().Name == "nodes"
	})
	for _, want := range []string{
		`"A....R."`, `"resources": [[5, 1], [1, 3]]`, `"2": [[6, 4], [6, 3]]`, `"1": [30, 30]`, `"author": "Ada"`,
	} {
		if saved := u.ReadFile(path); !strings.Contains(saved, want) || strings.Contains(saved, "format") {
			t.Errorf("want %s in %s", want, saved)
		}
	}

	u.Await("the start", func() bool {
		u.View().Pause()
		u.View().Seek(0)
		return true
	})
	u.See("energy 10/100")
	u.ClickAt(u.Tile(apptest.At(6, 3)))
	u.See("'s unit 2")
	u.Press("F6")
	u.Await("the debugger", func() bool { return u.Debugger.Lua() != nil && u.Debugger.Lua().State() != nil })
	u.Press("shift+F6")

	fyne.DoAndWait(func() {
		u.Tournaments.Plan = tournament.Plan{
			Game: "nodes", Bots: u.Project.Tree().BotsFor(play.GameNamed("nodes"))[1:], Maps: []string{path}, Rounds: 2,
		}
	})
	u.Click("Tournament")
	u.See("4 matches.")
	u.Click("Run the tournament")
	u.Await("the end", func() bool { return u.Report().Over })
	if first := apptest.Ask(u.Report).Standings[0]; first.Name != "conductor" {
		t.Errorf("%s came first", first.Name)
	}
}

func TestTreasureWarIsPaintedPlayedDebuggedAndRunAsATournament(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Open("treasure/maps/crypt.map.json")
	u.Press("2", "b")
	u.Stroke(apptest.At(3, 3))
	u.See("is in a wall")
	u.Press("ctrl+z")
	u.Stroke(apptest.At(13, 10), apptest.At(15, 10))
	u.See("ready to play")
	u.Press("ctrl+s")

	u.Click("Run on this map")
	u.Await("a match on it", func() bool {
		record := u.View().Record()
		return u.Tabs.Active() == u.Matches.Current() && record != nil && record.Result.Ticks == 1000 &&
			record.Setup.Map.Terrain.At(apptest.At(14, 10)) == treasure.Wall
	})
	u.ClickSummonerAt(0) // the player, not the stash that it stands on
	u.Await("the player", func() bool {
		e := u.View().Selected()
		return e != nil && e.Kind == treasure.KindPlayer
	})
	u.Press("F6")
	u.Await("the debugger", func() bool { return u.Debugger.Lua() != nil && u.Debugger.Lua().State() != nil })
	u.Press("F11") // the first turn starts by loading the file
	u.Await("the next turn", func() bool { return !u.Debugger.Lua().Busy() && u.Debugger.Lua().State().At.Tick == 1 })
	u.SeeIn(apptest.Ask(u.Debugger.Lua().Panel), "world")
	u.Press("shift+F6")

	fyne.DoAndWait(func() {
		u.Tournaments.Plan = tournament.Plan{
			Game: "treasure", Bots: u.Plans.Current().Bots, Set: []string{"max_ticks=300"}, Rounds: 2,
		}
	})
	u.Press("ctrl+t")
	u.Click("Run the tournament")
	u.Await("the end", func() bool { return u.Report().Over })
	if report := apptest.Ask(u.Report); report.Matches != 6 || report.Standings[0].Points == 0 {
		t.Errorf("%d matches gave %+v", report.Matches, report.Standings)
	}
	u.See("magpie")
}

func TestWithNoTabOpenACardRunsEachGame(t *testing.T) {
	u := apptest.FirstStart(t)
	for _, game := range games.All {
		u.Press("ctrl+w")
		u.Click(game.Info().Title)
		u.Await("its match", func() bool { return u.Matches.Current() != nil && u.View().Game() == game })
	}
}
