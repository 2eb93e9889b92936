package ritual_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/gamemap"
	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/assets"
)

var bundledSeeds = flag.Int("bundled.seeds", 60, "how many matches the bundled bots are measured over")

// A bundledTally counts what happened in a match.
type bundledTally map[string]int

// bundledSeats draws some of the bundled bots, in an order that depends on the seed.
func bundledSeats(seed, count int) []botcode.Bot {
	names := assets.BotNames("ritual")
	var bots []botcode.Bot
	for _, i := range rand.New(rand.NewPCG(uint64(seed), 0)).Perm(len(names))[:count] {
		bot, _ := botcode.Bundled("ritual", names[i])
		bots = append(bots, bot)
	}
	return bots
}

// bundledPlay plays a match, and fails the test at any bot error or minion fault.
func bundledPlay(t *testing.T, setup arena.Setup) (arena.Result, bundledTally) {
	t.Helper()
	record := playSetup(t, setup)
	tally, kinds := bundledTally{}, map[event.ID]ritual.Kind{}
	for ticks, chunk := range record.Chunks {
		for e := range chunk.Events() {
			if e.Type == event.Failed || e.Type == event.Faulted {
				t.Fatalf("seed %d, tick %d: %s: %s", setup.Seed, ticks-1, record.Setup.Bots[e.Seat].Name,
					event.LogText(e))
			}
			tally.add(e, kinds, ticks)
		}
	}
	return record.Result, tally
}

func (tally bundledTally) add(e event.Event, kinds map[event.ID]ritual.Kind, ticksPlayed int) {
	switch e.Type {
	case event.Spawned:
		kinds[e.Entity] = ritual.Kind(e.Code)
		tally[ritual.Kind(e.Code).String()]++
	case event.Removed:
		tally[kinds[e.Entity].String()+" "+e.Text]++
	case event.Killed:
		tally["credited kill"]++
	case event.Refused:
		tally["refusal"]++
	case event.Printed, event.Logged:
		tally["log line"]++
	case event.Acted:
		tally[ritual.Rules{}.Info().Effects[e.Code].Name]++
		if e.Entity != 0 && e.Other != 0 && ticksPlayed <= 20 {
			tally["blow in the first 20 ticks"]++
		}
	}
}

func TestBundledBotsHaveShortLines(t *testing.T) {
	for _, name := range assets.BundledNames("ritual") {
		for file, text := range assets.BotFiles("ritual", name) {
			file = name + "/" + file
			for i, line := range strings.Split(text, "\n") {
				if len(line) >= 90 {
					t.Errorf("%s:%d: the line has %d columns", file, i+1, len(line))
				}
			}
		}
	}
}

// With -v, this prints the figures of docs/bots.md.
func TestBundledBotsPutOnAShow(t *testing.T) {
	if testing.Short() {
		t.Skip("plays sixty matches")
	}
	matches := *bundledSeeds
	total, matchesWith := bundledTally{}, bundledTally{}
	points, wins := bundledTally{}, bundledTally{}
	for seed := 1; seed <= matches; seed++ {
		result, tally := bundledPlay(t, arena.Setup{Seed: int64(seed), Bots: bundledSeats(seed, 8)})
		total["tick"] += result.Ticks
		for what, count := range tally {
			total[what] += count
			matchesWith[what]++
		}
		for _, seat := range result.Seats {
			points[seat.Bot] += seat.Points
			if seat.Place == 1 {
				wins[seat.Bot]++
			}
		}
	}
	expect := func(what string, sum int, low, high float64) {
		t.Helper()
		mean := float64(sum) / float64(matches)
		t.Logf("%s: %.2f", what, mean)
		if mean < low || mean > high {
			t.Errorf("%s is %.2f, want %v to %v", what, mean, low, high)
		}
	}

	for _, name := range assets.BotNames("ritual") {
		expect("mean points of "+name, points[name], 3, 20)
		expect("share of wins of "+name, wins[name], 0, 0.5)
	}
	expect("stalker's lead over apprentice", points["stalker"]-points["apprentice"], 4, 17)

	expect("ticks a match", total["tick"], 120, 260)
	expect("credited kills a match", total["credited kill"], 6, 7)
	expect("deaths in the fog a match", total["summoner died in the fog"], 0, 1.2)
	expect("refusals a match", total["refusal"], 0, 2)
	expect("log lines a match", total["log line"], 0, 2)

	for kind := ritual.Dragon; kind <= ritual.Armadillo; kind++ {
		expect("share of matches with: "+kind.String(), matchesWith[kind.String()], 0.6, 1)
	}
	for _, sight := range []struct {
		what  string
		share float64
	}{
		{"blow in the first 20 ticks", 0.85},
		{"summoner died in lava", 0.25},
		{"dragon died of an arrow", 0.4},
		{"arrow was spent on an armadillo", 0.25},
		{"howl", 0.9},
		{"dig", 0.5},
		{"raise", 0.7},
	} {
		expect("share of matches with: "+sight.what, matchesWith[sight.what], sight.share, 1)
	}
}

// The seed is chosen to show the game off, and any change to a bot may spoil it.
func TestBundledBotsShowcaseMatch(t *testing.T) {
	_, tally := bundledPlay(t, arena.Setup{Seed: 263})
	for _, what := range []string{
		"blow in the first 20 ticks", "summoner died in lava", "dragon died of an arrow", "dig", "raise",
	} {
		if tally[what] == 0 {
			t.Errorf("the match has no %q; choose another seed", what)
		}
	}
}

// bundledRubble scatters terrain and spawns at random, so that much of it is cut off.
func bundledRubble(random *rand.Rand, width, height, players int) *gamemap.Map {
	m := &gamemap.Map{Game: "ritual", Terrain: grid.New(width, height, ritual.Desert)}
	obstacles := []byte{ritual.Mountain, ritual.Water, ritual.Bush, ritual.Lava}
	density := random.IntN(50)
	for i := range m.Terrain.Tiles {
		if random.IntN(100) < density {
			m.Terrain.Tiles[i] = obstacles[random.IntN(len(obstacles))]
		}
	}
	for _, i := range random.Perm(width * height)[:players] {
		m.Terrain.Tiles[i] = ritual.Desert
		m.Spawns = append(m.Spawns, m.Terrain.Point(i))
	}
	return m
}

func TestBundledBotsCopeWithAnyMap(t *testing.T) {
	if testing.Short() {
		t.Skip("plays sixty matches")
	}
	for _, size := range []struct{ width, height, matches int }{
		{2, 2, 10}, {3, 3, 10}, {7, 5, 10}, {2, 40, 10}, {60, 9, 10}, {21, 33, 10}, {1024, 30, 1}, {300, 300, 1},
	} {
		t.Run(fmt.Sprintf("%dx%d", size.width, size.height), func(t *testing.T) {
			for seed := range size.matches {
				players := min(8-seed%7, size.width*size.height)
				random := rand.New(rand.NewPCG(uint64(seed), uint64(size.width)))
				bundledPlay(t, arena.Setup{
					Seed: int64(seed), Bots: bundledSeats(seed, players), Settings: arena.Settings{"max_ticks": 120},
					Map: bundledRubble(random, size.width, size.height, players),
				})
			}
		})
	}
}

var unusualSettings = map[string]arena.Settings{
	"little gas":  {"gas": 500, "lua_budget": 20_000},
	"no mana":     {"summoner_mana": 0},
	"much mana":   {"summoner_mana": 1000, "mana_regen": 20},
	"free arrows": {"arrow_cost": 0, "max_ticks": 100},
	"quick fog":   {"fog_start": 0, "fog_interval": 1},
	"short sight": {"summoner_vision": 2, "wolf_vision": 1, "arrow_vision": 0, "bush_radius": 0},
	"long reach":  {"summoner_vision": 100, "wolf_howl_radius": 30, "wolf_speed": 4, "cat_speed": 4},
	"no ability":  {"wolf_uses": 0, "mole_uses": 0, "mouse_ticks": 0},
}

func TestBundledBotsCopeWithOtherSettings(t *testing.T) {
	if testing.Short() {
		t.Skip("plays sixteen whole matches")
	}
	for name, settings := range unusualSettings {
		t.Run(name, func(t *testing.T) {
			for seed := range 2 {
				bundledPlay(t, arena.Setup{Seed: int64(seed), Bots: bundledSeats(seed, 8), Settings: settings})
			}
		})
	}
}
