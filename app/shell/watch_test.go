//go:build linux && cgo

package shell

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/replay"
	"grimoire/arena/timeline"
)

func TestFirstStartPlaysAMatchThatCanBeWatchedEveryWay(t *testing.T) {
	u := firstStart(t)
	view := ask(u.shownMatch)
	u.see("Welcome to Grimoire")
	u.await("the match to play by itself", func() bool { return view.Playing() && view.Tick() >= 2 })
	if count := u.sand(); count < 40_000 {
		t.Errorf("only %d pixels of desert are on the screen", count)
	}

	u.press("space", "Home", "Right")
	u.await("one step", func() bool { return view.Tick() == 1 && !view.Playing() })
	u.press("End")
	u.see(" wins")
	end := ask(view.Tick)
	counter := u.see(fmt.Sprintf("%d/%d", end, end))
	u.drag(counter.AddXY(-60, 4), counter.AddXY(-200, 4), counter.AddXY(-400, 4))
	u.await("scrubbing backward", func() bool { return view.Tick() > 0 && view.Tick() < end/2 })

	u.press("Home")
	summoner := ask(func() timeline.Entity { return view.Scene().Entities[6] })
	u.clickAt(u.tile(summoner.At), "1")
	u.see("100 / 100")
	whole := u.sand()
	u.press("v")
	if seen := u.sand(); seen > whole/2 || seen == 0 {
		t.Errorf("one bot sees %d pixels of desert, of %d", seen, whole)
	}
}

func TestAMatchIsSetUpPlayedSavedAndOpenedAgain(t *testing.T) {
	u := firstStart(t)
	u.saveElsewhere(filepath.Join(u.root, "bots", "bumper.lua"),
		"function tick(world)\n  if world.tick == 0 then return punch('up') end\n  if world.tick == 3 then "+
			"error('oops') end\nend\n")
	u.click("Set up")
	u.click("Clear")
	u.see("takes 2 to 8 players")
	page := ask(u.active.content)
	u.clickAt(u.seeIn(page, "bumper"), "1")
	u.clickAt(u.seeIn(page, "stalker"), "1")
	u.click("Generated map")
	u.click("crossroads")
	u.click("500")
	u.press("ctrl+a")
	u.typeText("x")
	u.see("max_ticks must be a whole number")
	u.press("BackSpace")
	u.typeText("10")
	u.click("Play")
	u.await("the new match", func() bool {
		return u.hash() != "" && u.stage.view.Record().Result.Ticks == 10 && u.active == u.stage
	})
	if plan := ask(func() []string { return u.plan.Set }); !slices.Equal(plan, []string{"max_ticks=10"}) {
		t.Errorf("settings %q", plan)
	}

	u.press("Home", "ctrl+3")
	u.see("bumper could not punch up: nobody is there")
	u.press("ctrl+2")
	u.click("bumper.lua:3: oops")
	u.await("the line at fault", func() bool {
		line, _ := u.activeEditor().Cursor()
		return u.activeCode().name == "bumper.lua" && line == 3 && u.stage.view.Tick() == 3
	})

	hash := ask(u.hash)
	u.command("Save the replay")
	u.typeText("mine")
	u.press("Return")
	u.see("Saved replays/mine.replay")
	path := u.open("replays/mine.replay")
	saved, err := replay.Load(games.All, path)
	if err != nil || saved.Record.Result.Hash != hash || ask(u.hash) != hash ||
		saved.Record.Verify(t.Context(), saved.Game) != nil {
		t.Errorf("%v, or the replay is not the match", err)
	}
}

func TestAKillOnTheLastTickNamesOneWinnerEverywhere(t *testing.T) {
	u := firstStart(t)
	view := ask(u.shownMatch)
	result := ask(view.Record).Result
	winner := result.Seats[slices.IndexFunc(result.Seats, func(s arena.SeatResult) bool { return s.Place == 1 })]
	for range 2 {
		u.press("End")
		u.see(winner.Bot + " wins")
		u.await("the final standings", func() bool {
			return slices.EqualFunc(view.Scene().Seats, result.Seats, func(a event.SeatState, b arena.SeatResult) bool {
				return a.Place == b.Place && a.Points == b.Points
			})
		})
		u.press("Left")
		u.await("no winner yet", func() bool { return !u.shows(" wins") && find(labelsOf(view.Side), "1st") == nil })
	}
}

func TestTheWelcomeLeadsToAnEditThatChangesTheMatch(t *testing.T) {
	u := firstStart(t)
	before := ask(u.hash)
	u.click("Edit the apprentice")
	u.press("ctrl+e", "Home", "Right")
	u.await("one step", func() bool { return u.stage.view.Tick() == 1 })
	u.press("ctrl+e", "ctrl+e", "ctrl+e")
	u.typeText("20")
	u.press("ctrl+s")
	u.see("it first differs in tick")
	u.see("apprentice: 8th → ")
	if !ask(func() bool { return u.hash() != before && u.stage.view.Tick() == 1 && u.stage.view.Difference() >= 0 }) {
		t.Error("the match did not change, or lost its tick")
	}
	if !strings.Contains(u.readFile(ask(u.active.path)), "local TEMPER = 20\n") {
		t.Error("the edit was not saved")
	}
}

func TestTheManualShowsAndItsLinksLead(t *testing.T) {
	u := firstStart(t)
	u.press("F1")
	u.see("A workspace is a plain folder")
	u.click("Minion code")
	u.see("InitInteger steps, 0")
	u.command("Light theme")
	u.click("The Ritual")
	u.click("a Lua bot")
	u.see("function tick(world)")
	u.press("shift+F1")
	u.typeText("xpcall handler")
	u.see("runs after the failed calls")
}
