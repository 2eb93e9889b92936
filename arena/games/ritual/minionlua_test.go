package ritual_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games/ritual"
)

// stalkerInLua is stalker with its wolf rewritten.
func stalkerInLua(t *testing.T) botcode.Bot {
	wolf, err := os.ReadFile("../../../scripting/minion/testdata/gas/hunter.minion.lua")
	if err != nil || strings.Count(string(wolf), "\n") >= 40 {
		t.Fatalf("the wolf has %d lines: %v", strings.Count(string(wolf), "\n"), err)
	}
	bot, _ := botcode.Bundled("ritual", "stalker")
	delete(bot.Files, "hunter.minion")
	bot.Files["hunter.minion.lua"] = string(wolf)
	bot.Files["bot.lua"] = strings.Replace(bot.Files["bot.lua"],
		"{ goal.x, goal.y, world.width, world.height, radius, howl }",
		"{ goal_x = goal.x, goal_y = goal.y, radius = radius, howl = howl }", 1)
	return bot
}

// deeds are a match's events, but for what tells one program from another: its name, its gas, and the order's text.
func deeds(record *arena.Record) (all []event.Event, wolves int) {
	for _, chunk := range record.Chunks {
		for e := range chunk.Events() {
			if e.Type == event.Spawned && strings.HasPrefix(e.Place.File, "hunter.") {
				wolves++
			}
			e.Place = event.Event{}.Place
			if e.Type != event.Ordered && (e.Type != event.StatSet || e.Code != ritual.StatGas) {
				all = append(all, e)
			}
		}
	}
	return all, wolves
}

func TestStalkersWolfInLuaTakesTheSameActions(t *testing.T) {
	matches, summoned := 100, 0
	if testing.Short() {
		matches = 5
	}
	for seed := range matches {
		bots := bundledSeats(seed, 2+seed%7)
		bots[0], _ = botcode.Bundled("ritual", "stalker")
		want, _ := deeds(playSetup(t, arena.Setup{Seed: int64(seed), Bots: slices.Clone(bots)}))
		bots[0] = stalkerInLua(t)
		got, wolves := deeds(playSetup(t, arena.Setup{Seed: int64(seed), Bots: bots}))
		if !slices.Equal(got, want) {
			t.Errorf("match %d goes otherwise", seed)
		}
		summoned += wolves
	}
	if summoned < matches {
		t.Errorf("only %d wolves were summoned", summoned)
	}
}
