package ritual_test

import (
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games/ritual"
	"grimoire/arena/timeline"
)

func TestKitingKeepsItsDistance(t *testing.T) {
	play(t, "0.........1", nil, plan(`summon("wolf", "right", "kite", { gap = 4 })`)).
		wantBoard(12, "summoner 0,0 100", "summoner 10,0 100", "wolf 6,0 30")
	// It backs away along the row, since the water is no way out.
	play(t, "~~0~~~~~ 1....... ~~~~~~~~", nil, plan(`summon("wolf", "down", "kite", { gap = 5 })`)).
		wantBoard(12, "summoner 2,0 100", "summoner 0,1 100", "wolf 5,1 30")
}

func TestAGuardGoesForAnIntruderThoughAnotherEnemyIsNearer(t *testing.T) {
	s := play(t, "2........ .0.....1. .........", arena.Settings{"max_ticks": 6},
		plan(`summon("wolf", "right", "guard", { x = 5, y = 1, radius = 2 })`))
	s.wantBoard(6, "summoner 1,1 100", "summoner 7,1 75", "summoner 0,0 100", "wolf 6,1 30")
}

func TestAGuardReturnsToItsPost(t *testing.T) {
	play(t, "0.........1", nil, plan(`summon("wolf", "right", "guard", { x = 5, y = 0, radius = 2 })`)).
		wantBoard(12, "summoner 0,0 100", "summoner 10,0 100", "wolf 5,0 30")
}

func TestTacticsStayWithinGasOnAnyMap(t *testing.T) {
	for _, side := range []int{4, 50, 300} {
		rows := slices.Repeat([]string{strings.Repeat(".", side)}, side)
		rows[side/2] = strings.Repeat(".", side/2) + "0" + strings.Repeat(".", side/2-1)
		rows[0] = "1" + rows[0][1:]
		s := play(t, strings.Join(rows, " "), arena.Settings{"max_ticks": 4}, plan(
			`summon("wolf", "right", "guard", { x = 2, y = 2, radius = 1000 })`,
			`summon("wolf", "down", "kite", { gap = 1000 })`))
		if got := s.told(event.Faulted, event.Failed); len(got) > 0 || len(s.after(4).Entities) != 4 {
			t.Errorf("on a side of %d: %q", side, got)
		}
	}
}

func TestFleeingOutlivesTheFogOnGeneratedMaps(t *testing.T) {
	const maps, ticks, seats = 20, 200, 4
	fleer := botcode.Bot{Name: "fleer", Entry: "bot.lua", Files: map[string]string{
		"bot.lua":         plan(`summon("wolf", "up", "flee")`, `summon("wolf", "left", "flee")`),
		"flee.minion.lua": `require("tactics").flee_fog()`,
	}}
	summoned, alive := 0, 0
	for seed := range maps {
		record := playSetup(t, arena.Setup{
			Seed: int64(seed), Bots: slices.Repeat([]botcode.Bot{fleer}, seats),
			Settings: arena.Settings{"max_ticks": ticks, "summoner_life": 1_000_000},
		})
		story, err := record.Timeline(ritual.Rules{}.Info())
		if err != nil {
			t.Fatal(err)
		}
		s := scenario{t, record, story}
		summoned += wolvesOf(s.after(2))
		alive += wolvesOf(s.after(ticks))
		if faults := s.told(event.Faulted); len(faults) > 0 {
			t.Errorf("map %d: %q", seed, faults)
		}
	}
	t.Logf("%d of %d wolves live", alive, summoned)
	if summoned < maps || alive*10 < summoned*9 {
		t.Error("too few of them escape the fog")
	}
}

func wolvesOf(scene *timeline.Scene) (count int) {
	for _, e := range scene.Entities {
		if ritual.Kind(e.Kind) == ritual.Wolf {
			count++
		}
	}
	return count
}
