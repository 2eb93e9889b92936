package fairness

import (
	"context"
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
	"grimoire/arena/worker"
)

var pool worker.Pool

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	status := m.Run()
	pool.Close()
	os.Exit(status)
}

// sketch makes a short measurement of a map whose spawns are drawn as digits.
func sketch(rows ...string) Config {
	m := &gamemap.Map{Game: "ritual", Terrain: grid.FromRows(rows)}
	for digit := byte('1'); slices.Contains(m.Terrain.Tiles, digit); digit++ {
		at := m.Terrain.Point(slices.Index(m.Terrain.Tiles, digit))
		m.Spawns = append(m.Spawns, at)
		m.Terrain.Set(at, '.')
	}
	return Config{Game: games.All.Default(), Map: m, Matches: 1, Seed: 1, Settings: arena.Settings{"max_ticks": 30}}
}

func mirrored() Config {
	return sketch(
		"..........",
		"....!!....",
		".1......2.",
		"..*....*..",
		"....^^....",
		"..........",
	)
}

// lopsided walls its second spawn in at the edge, where the fog comes first.
func lopsided() Config {
	return sketch(
		"..........!2",
		"...........!",
		"............",
		"....1.......",
		"............",
		"............",
		"............",
	)
}

func script(text string) []botcode.Bot {
	return []botcode.Bot{{Name: "script", Entry: botcode.EntryFile, Files: map[string]string{botcode.EntryFile: text}}}
}

func measure(t *testing.T, config Config) Report {
	t.Helper()
	report, err := Measure(t.Context(), &pool, config, nil)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestALopsidedMapIsUnfairToTheRightSpawn(t *testing.T) {
	r := measure(t, lopsided())
	if r.Verdict != Unfair || r.Spawns[0].Standing != Favoured || r.Spawns[1].High >= r.Average ||
		!strings.Contains(r.Summary, "spawn 2 at (11, 0) is handicapped") {
		t.Errorf("%s %+v", r.Summary, r.Spawns)
	}
}

func TestASymmetricMapIsFair(t *testing.T) {
	r := measure(t, mirrored())
	if r.Verdict != Fair || !strings.HasPrefix(r.Summary, "Fair by symmetry") || r.Errors > 0 {
		t.Errorf("%s %+v %s", r.Summary, r.Spawns, r.FirstError)
	}
}

func TestRidgeIsUnfairToItsCorners(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many matches")
	}
	t.Parallel()
	m, game, err := mapfile.Load(games.All, "testdata/ridge.map.json")
	if err != nil {
		t.Fatal(err)
	}
	stalker, _ := botcode.Bundled(m.Game, "stalker") // one bot shows it in a fifth of the time
	r := measure(t, Config{Game: game, Map: m, Seed: 2, Bots: []botcode.Bot{stalker}, Matches: 64})
	if r.Verdict != Unfair || !strings.Contains(r.Summary, "spawns 1, 2, 3 and 4 are handicapped") {
		t.Errorf("%s %+v", r.Summary, r.Spawns)
	}
}

func TestBotsThatCannotPlayShowNothing(t *testing.T) {
	for name, text := range map[string]string{
		"cannot start":          `function tick(`,
		"always fails":          `function tick() error("oops") end`,
		"fails after its first": `function tick(world) assert(world.tick == 0) return move("up") end`,
	} {
		config := lopsided()
		config.Bots = script(text)
		config.Limit = MaxMatches
		r := measure(t, config)
		if r.Verdict != Undecided || r.Summary != "Cannot tell: the bots could not play." || r.Matches != 64 {
			t.Errorf("%s: %s %+v", name, r.Summary, r.Spawns)
		}
	}
	config := mirrored()
	config.Bots = script(`function tick(`)
	if r := measure(t, config); r.Verdict != Fair || !strings.Contains(r.Summary, "could not play") {
		t.Errorf("the proof needs no bots: %s", r.Summary)
	}
}

func TestMatchesThatAreAllDrawnShowNothing(t *testing.T) {
	config := lopsided()
	config.Bots = script(`function tick() end`)
	config.Settings = arena.Settings{"max_ticks": 1}
	if r := measure(t, config); r.Verdict != Undecided || !strings.Contains(r.Summary, "the same points") {
		t.Error(r.Summary)
	}
}

func TestFaultsAreCountedBesideErrors(t *testing.T) {
	config := sketch(".....", ".1.2.", ".....")
	config.Bots = script(`function tick(world) if world.tick == 0 then return summon("mouse", "up", "bad") end end`)
	config.Bots[0].Files["bad.minion"] = "GetFromArray r1, 5, r2"
	if r := measure(t, config); r.Faults == 0 || r.Errors != 0 {
		t.Errorf("%d faults, %d errors: %s", r.Faults, r.Errors, r.FirstError)
	}
}

func TestNeitherABotsHabitNorTheFirstMoveCounts(t *testing.T) {
	for name, order := range map[string]string{
		"whoever is nearer the left edge dies first": `return move("left")`,
		"whoever moves first dies first":             ``,
	} {
		config := sketch("...*....", "........", ".1....2.", "........", "........") // the bush spoils the symmetry
		config.Bots = script("function tick() " + order + " end")
		config.Settings = arena.Settings{"fog_start": 1, "fog_interval": 1}
		if r := measure(t, config); r.Verdict != Fair || r.Symmetric || r.Spawns[0].Wins+r.Spawns[1].Wins != 1 {
			t.Errorf("%s: %s %+v", name, r.Summary, r.Spawns)
		}
	}
}

func TestDeathsLieOnTheOriginalMap(t *testing.T) {
	config := lopsided()
	config.Bots = script(`function tick(world) if world.tick == 0 then return summon("mouse", "up", "none") end end`)
	config.Bots[0].Files["none.minion"] = ""
	r := measure(t, config)
	want := make([]int32, len(config.Map.Terrain.Tiles))
	want[config.Map.Terrain.Index(config.Map.Spawns[1])] = int32(r.Matches)
	if !slices.Equal(r.Deaths, want) || r.Errors > 0 {
		t.Errorf("%v %s", r.Deaths, r.FirstError)
	}
}

func TestTheNumberOfWorkersChangesNothing(t *testing.T) {
	config := mirrored()
	config.Map.Terrain.Set(grid.Point{}, '*')
	config.Settings = arena.Settings{"fog_start": 1, "fog_interval": 1, "place_2_points": 0}
	config.Limit = 128
	config.Bots = script(
		`function tick() if math.random(9) == 1 then error(math.random(999)) end return move(({"up", "left"})[math.random(2)]) end`)
	config.Jobs = 1
	alone := measure(t, config)
	config.Jobs = 3
	together := measure(t, config)
	if !reflect.DeepEqual(alone, together) || alone.Matches != 128 || alone.Errors == 0 ||
		!strings.HasPrefix(alone.FirstError, "script: ") {
		t.Errorf("%+v\n%+v", alone, together)
	}
}

func TestCancellingStopsAtAPartialReportWithNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	config := lopsided()
	config.Matches = MaxMatches
	_, err := Measure(ctx, &pool, config, func(r Report) {
		if r.Verdict != "" || r.Planned != MaxMatches || len(r.Spawns) != 2 {
			t.Errorf("%+v", r)
		}
		cancel()
	})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestWhatCannotBeMeasuredIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Config){
		"needs 2 to 8 spawns": func(c *Config) { c.Map.Spawns = nil },
		"is in lava":          func(c *Config) { c.Map.Terrain.Set(c.Map.Spawns[0], '!') },
		"has no setting":      func(c *Config) { c.Settings["luck"] = 1 },
		"number of matches":   func(c *Config) { c.Matches = -1 },
		"the limit must be":   func(c *Config) { c.Matches, c.Limit = 100, 99 },
		"number of jobs":      func(c *Config) { c.Jobs = -1 },
	} {
		config := mirrored()
		spoil(&config)
		if _, err := Measure(t.Context(), &pool, config, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkMeasure(b *testing.B) {
	m, game, err := mapfile.Load(games.All, "../../assets/maps/ritual/crossroads.map.json")
	for err == nil && b.Loop() {
		_, err = Measure(b.Context(), &pool, Config{Game: game, Map: m}, nil)
	}
	if err != nil {
		b.Fatal(err)
	}
}
