package design_test

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/position"
	"grimoire/arena/render"
	"grimoire/arena/replay"
	"grimoire/arena/situation"
)

const cornered = `{"format": 1, "game": "ritual", "seed": 1, "tick": 12,
 "grid": ["........", "..^.....", "........", "........"],
 "bots": ["../bots/apprentice", null],
 "entities": [
   {"kind": "summoner", "seat": 0, "x": 0, "y": 0, "life": 40, "attacker": 1},
   {"kind": "summoner", "seat": 1, "x": 7, "y": 3}]}`

func openCornered(u *apptest.User) string {
	path := filepath.Join(u.Project.Root, workspace.SituationsFolder, "cornered.situation.json")
	u.SaveElsewhere(path, cornered)
	fyne.DoAndWait(func() { u.Files.Open(path) })
	u.See("ready to play")
	return path
}

func staged(u *apptest.User) *situation.Situation {
	return apptest.Ask(func() *situation.Situation { return u.Maps.Painter().Hand.Snapshot() })
}

// awaitPlayed waits for a finished match from a position that passes a test.
func awaitPlayed(u *apptest.User, test func(*position.Position) bool) *arena.Record {
	u.T.Helper()
	u.Await("the situation's match", func() bool {
		record := u.View().Record()
		return record != nil && record.Setup.Position != nil && test(record.Setup.Position)
	})
	return apptest.Ask(u.View().Record)
}

func anyPosition(*position.Position) bool { return true }

func TestASituationIsBuiltPlayedFromItsTickPlayedAgainAndSavedAsAReplay(t *testing.T) {
	u := apptest.FirstStart(t)
	path := openCornered(u)
	u.Stroke(apptest.At(0, 0), apptest.At(1, 2))
	u.Click("40")
	u.Press("ctrl+a")
	u.Type("900")
	u.See("from 1 to 100")
	u.Press("ctrl+a")
	u.Type("55")
	u.Press("Return")
	u.Stroke(apptest.At(4, 1))
	u.See("seat 1's wolf")
	if wolf := staged(u).Position.Entities[2]; wolf.Values.Text("program") != "wolf.minion" {
		t.Errorf("placed %+v", wolf)
	}
	u.Press("m")
	u.Stroke(apptest.At(3, 0), apptest.At(5, 2))
	u.Press("Delete")
	u.Await("the wolf to go", func() bool { return len(u.Maps.Painter().Hand.Situation.Position.Entities) == 2 })
	u.Press("2")
	u.Stroke(apptest.At(7, 3))
	u.See("the summoner at (7, 3)")
	u.Press("ctrl+z")
	u.See("ready to play")

	u.Press("F5")
	awaitPlayed(u, anyPosition)
	if saved := u.ReadFile(path); !strings.Contains(saved, `"x": 1, "y": 2, "life": 55, "attacker": 1}`) {
		t.Errorf("saved %s", saved)
	}
	u.Press("Home")
	u.See("12/")
	u.Click("Edit the situation")
	u.Press("s")
	u.Stroke(apptest.At(7, 3), apptest.At(5, 3))
	u.Press("ctrl+s")
	before := awaitPlayed(u, func(p *position.Position) bool { return p.Entities[1].At == apptest.At(5, 3) })

	bot := u.Open("bots/apprentice/bot.lua")
	u.SaveElsewhere(bot, "function tick() end\n")
	u.Await("the bot's new code", func() bool {
		record := u.View().Record()
		return record != nil && record.Setup.Position != nil && record.Result.Hash != before.Result.Hash
	})
	u.Command("Save the replay")
	u.Press("Return")
	u.See("Saved replays/seed-1.replay")
	r, err := replay.Load(games.All, filepath.Join(u.Project.Root, "replays/seed-1.replay"))
	if err != nil || r.Timeline.First() != 12 {
		t.Errorf("the replay: %v", err)
	}

	u.Click("cornered")
	fyne.DoAndWait(func() { u.Matches.PlayFrom(games.All.Default(), nil) })
	u.Await("the usual match from its start", func() bool {
		match := u.View().Match()
		return match.Setup.Position == nil && u.View().Tick() < 12
	})
}

func TestMyBotHasItsStarInAnySeatOfASituation(t *testing.T) {
	u := apptest.FirstStart(t)
	path := openCornered(u)
	awaitMine := func(seat int) {
		u.Await("the star", func() bool { return u.Maps.Painter().Board.Colours() == render.ColoursFor(seat) })
	}
	awaitMine(0)
	u.SaveElsewhere(path, strings.Replace(cornered, `"../bots/apprentice", null`, `"wyvern", "../bots/apprentice"`, 1))
	awaitMine(1)
	fyne.DoAndWait(func() { u.Plans.Mine.Choose(u.Plans.Game(), "stalker") })
	awaitMine(-1)
}

func TestBothDebuggersStopAtBreakpointsInASituation(t *testing.T) {
	u := apptest.FirstStart(t)
	path := openCornered(u)
	u.SaveElsewhere(path, strings.Replace(cornered, "]}",
		`, {"kind": "wolf", "seat": 0, "x": 3, "y": 2, "program": "wolf"}]}`, 1))
	u.Await("the outside change", func() bool { return len(u.Maps.Painter().Hand.Situation.Position.Entities) == 3 })
	u.Press("F5")
	awaitPlayed(u, anyPosition)

	line := u.LineOf(u.Open("bots/apprentice/wolf.minion"), "IsNull")
	u.GoToLine(line)
	u.Press("F9", "F5")
	u.AwaitLine(line)
	u.See("tick 12")
	u.Press("shift+F6")
	u.Command("Remove this file's breakpoints")

	bot := u.Open("bots/apprentice/bot.lua")
	u.SaveElsewhere(bot, "function tick()\n  local x = 1\nend\n")
	u.AwaitText("function tick()", false)
	u.GoToLine(2)
	u.Press("F9", "F5")
	u.Await("the Lua debugger", func() bool { return u.Debugger.Lua() != nil && u.Shows("tick 12") })
}

func TestEachGameGetsANewSituationAndOneFromATickOfItsMatch(t *testing.T) {
	if testing.Short() {
		t.Skip("plays three matches of each game")
	}
	u := apptest.FirstStart(t)
	for _, game := range games.All {
		u.Command("Switch to " + game.Info().Title)
		u.Await("the match", func() bool { return u.View().Game() == game && u.Matches.Current().UpToDate() })
		fyne.DoAndWait(func() { u.View().Seek(9) })
		entities := len(apptest.Ask(u.View().Scene).Entities)
		u.Command("Save this tick as a situation")
		u.See("Save tick 9")
		u.Press("Return")
		u.See("ready to play")
		if p := staged(u).Position; p.Tick != 9 || len(p.Entities) != entities {
			t.Errorf("%s: tick %d, with %d of %d entities", game.Info().Name, p.Tick, len(p.Entities), entities)
		}
		u.Press("F5")
		awaitPlayed(u, func(p *position.Position) bool { return p.Tick == 9 })

		u.Command("New situation")
		u.Type("fresh")
		u.Press("Return")
		u.See("ready to play")
		if s := staged(u); s.Game != game || len(s.Bots) != 2 || s.Bots[0] == "" {
			t.Errorf("made %s", s.Text())
		}
		u.Press("F5")
		awaitPlayed(u, func(p *position.Position) bool { return p.Tick == 0 })
	}
}

func TestASituationsDraftReturnsAndAMalformedOneOpensAsTextAtItsError(t *testing.T) {
	u := apptest.FirstStart(t)
	path := openCornered(u)
	u.RightClickAt(u.Tile(apptest.At(7, 3)))
	u.Click("Seats")
	u.Click("apprentice")
	u.Click("stalker")
	draft := staged(u)
	u.Leave()

	u = apptest.Start(t, u.Config)
	u.See("Recovered")
	if got := staged(u); got.Text() != draft.Text() || got.Bots[0] != "../bots/stalker" ||
		len(got.Position.Entities) != 1 || u.ReadFile(path) != cornered {
		t.Errorf("recovered %s", got.Text())
	}
	u.Press("ctrl+s")
	u.Command("Edit the situation as text")
	u.AwaitText("{\n  \"format\"", false)

	broken := filepath.Join(filepath.Dir(path), "broken.situation.json")
	u.SaveElsewhere(broken, strings.Replace(cornered, "summoner", "sumoner", 1))
	fyne.DoAndWait(func() { u.Files.Open(broken) })
	u.See("has no kind")
	u.See("Ln 5, Col 13")
}

func TestTheWorkingSituationReturnsAfterARestartUnlessItHasGone(t *testing.T) {
	u := apptest.FirstStart(t)
	path := openCornered(u)
	u.Press("F5")
	awaitPlayed(u, anyPosition)
	u.Leave()

	u = apptest.Start(t, u.Config)
	awaitPlayed(u, anyPosition)
	u.Leave()

	u.SaveElsewhere(path, "{")
	u = apptest.Start(t, u.Config)
	if apptest.Ask(u.View().Record).Setup.Position != nil {
		t.Error("the usual match did not take its place")
	}
}
