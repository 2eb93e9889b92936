package treasure

import (
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
)

func playLua(t *testing.T, setup *arena.Setup) *arena.Record {
	t.Helper()
	run := arena.Start(Rules{}, setup)
	scripts := arena.NewScripts(run)
	defer scripts.Close()
	record, err := run.Record(t.Context(), scripts)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// logOf plays the body of a tick function against idle bots.
func logOf(t *testing.T, picture, body string, settings ...string) string {
	t.Helper()
	setup := drawn(t, picture, 1, append([]string{"max_ticks=1"}, settings...)...)
	for seat := range setup.Bots {
		setup.Bots[seat] = botcode.Bot{
			Entry: "bot.lua", Files: map[string]string{"bot.lua": "function tick(world) " + body + " end"},
		}
		body = ""
	}
	var lines []string
	for _, chunk := range playLua(t, setup).Chunks {
		for e := range chunk.Events() {
			if e.Type.Topic() == event.TopicLog {
				lines = append(lines, strings.ReplaceAll(event.LogText(e), "\t", " "))
			}
		}
	}
	return strings.Join(lines, "; ")
}

func TestWhatABotIsTold(t *testing.T) {
	const picture = "1#2..4/.3...."
	for body, want := range map[string]string{
		"local me = world.me print(me.name, me.x, me.health, me.score, " +
			"me.carrying, me.item)": "player 1 0 100 0 false nil",
		"for _, p in ipairs(world.players) do print(p.name, p.distance) end":               "player 3 1; player 2 2",
		"print(#world.stashes, world.stashes[1].mine, world.stash.treasure)":               "3 true 0",
		"print(world.tile(1, 0)) print(world.tile(3, 0)) print(world.tile(-1, 0))":         "wall 0; unseen; nil",
		"print(world.step_to(1, 1)) print(world.step_to(1, 0)) print(world.step_to(0, 0))": "se 1; nil; nil",
		"print(world.explore())": "se 3",
		"return attack('up')":    `bot.lua:1: attack: "up" is not a direction; use one of n, ne, e, se, s, sw, w, nw`,
		"return 'n'":             `bot.lua:1: tick returned a string; return an order, such as move("ne"), or nothing`,
	} {
		expect(t, body, logOf(t, picture, body), want)
	}
	const errs = "for _, m in ipairs(world.messages) do print(m.error) end return drop()"
	expect(t, "messages", logOf(t, picture, errs, "max_ticks=2"), string(refusedEmptyDrop))
}

func TestPathsGoRoundPlayersAndKeepToKnownFloor(t *testing.T) {
	expect(t, "round a player", logOf(t, "12./...", "print(world.step_to(2, 0))"), "se 2")
	expect(t, "through the unseen", logOf(t, "1#./.#./.#./..2", "print(world.step_to(2, 0))"), "s 6")
}

func TestNothingOutOfSightLeaks(t *testing.T) {
	const probe = `for y = 0, 2 do for x = 0, 7 do print(world.tile(x, y), world.step_to(x, y)) end end
		print(#world.players, #world.stashes, world.explore())`
	expect(t, "the two dungeons", logOf(t, "1......./......../.......2", probe),
		logOf(t, "1..#####/...#2.#./...#####", probe))
}

func TestExploringCoversTheDungeonAndThenPatrols(t *testing.T) {
	const body = `if world.tick == 59 then print(world.tile(0, 6), select(2, world.tile(0, 0)) > 20) end return move(world.explore())`
	expect(t, "log",
		logOf(t, "1......./#######./#######./#######./######2./#######./........", body, "max_ticks=60"), "floor true")
}

func TestBundledBotsDifferInStrengthAndMethod(t *testing.T) {
	if testing.Short() {
		t.Skip("plays eighteen whole matches")
	}
	names := []string{"prospector", "brigand", "magpie"}
	var points, kills, thefts [3]int
	for seed := range 18 {
		setup := &arena.Setup{Seed: int64(seed)}
		for seat := range names {
			bot, _ := botcode.Bundled(info.Name, names[(seat+seed)%3])
			setup.Bots = append(setup.Bots, bot)
		}
		if err := setup.Complete(Rules{}); err != nil {
			t.Fatal(err)
		}
		record := playLua(t, setup)
		if err := record.Verify(t.Context(), Rules{}); err != nil {
			t.Fatal(err)
		}
		for seat, result := range record.Result.Seats {
			expect(t, result.Bot, result.FirstError, "")
			points[(seat+seed)%3] += result.Points
			kills[(seat+seed)%3] += result.Kills
		}
		for _, chunk := range record.Chunks {
			for e := range chunk.Events() {
				if e.Type == event.Acted && e.Code == EffectSteal {
					thefts[(e.Seat+seed)%3]++
				}
			}
		}
	}
	if points[0] >= points[1] || points[1] >= points[2] || kills[1] == 0 || kills[0]+kills[2]+thefts[0] > 0 ||
		thefts[2] <= thefts[1] {
		t.Errorf("%v have the points %v, kills %v and thefts %v", names, points, kills, thefts)
	}
}
