// The tests here are contracts: what every game must do, so that the tools can treat all alike.
// A new game gets them by being in games.All and having a line in fixtures.
package games_test

import (
	"flag"
	"maps"
	"os"
	"slices"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/games"
	"grimoire/arena/games/race"
	"grimoire/arena/worker"
	"grimoire/assets"
)

// catalog has the manual's example, as well as the real games.
var catalog = append(slices.Clone(games.All), race.Game)

// A fixture is the little that the contracts must be told about a game.
type fixture struct {
	// handler is the Lua function that is called each turn.
	handler string
	// small are settings that make a match cheap.
	small arena.Settings
	// mapSeats is how many seats each bundled map has at least, or 0 if the game bundles no maps.
	mapSeats int
}

var fixtures = map[string]fixture{
	"ritual":   {handler: "tick", mapSeats: 2},
	"treasure": {handler: "tick", mapSeats: 8},
	"nodes":    {handler: "get_actions", mapSeats: 2},
	"death":    {handler: "life", mapSeats: 2, small: arena.Settings{"field_size": 96, "team_size": 12, "damage": 200}},
	"race":     {handler: "tick"},
}

// TestMain fixes the seed, which -rapid.seed can still change.
func TestMain(m *testing.M) {
	worker.ServeIfWorker(catalog)
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// A subject is the game that a contract is being tried on.
type subject struct {
	arena.Game
	fixture
}

func eachGame(t *testing.T, contract func(*testing.T, subject)) {
	for _, game := range catalog {
		t.Run(game.Info().Name, func(t *testing.T) {
			own, found := fixtures[game.Info().Name]
			if !found {
				t.Fatal("the game needs a line in fixtures")
			}
			contract(t, subject{game, own})
		})
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// luaBot returns a bot that runs some code each turn. In a game of teams, it has one unit.
func (s subject) luaBot(turn string) botcode.Bot {
	files := map[string]string{"bot.lua": "function " + s.handler + "(world) " + turn + " end"}
	if s.Abilities().TeamFormat == nil {
		return botcode.Bot{Name: "bot", Entry: "bot.lua", Files: files}
	}
	files[botcode.TeamFile] = `{"format": 1, "units": [{"name": "u", "code": "bot.lua", "count": 1, "shape": ["@"]}]}`
	return botcode.Bot{Name: "bot", Entry: botcode.TeamFile, Files: files}
}

// goodBots returns up to three that play the game properly.
func (s subject) goodBots() (bots []botcode.Bot) {
	info := s.Info()
	if s.Game == race.Game {
		return must(botcode.OpenAll(info.Name, []string{"race/testdata/sprinter.lua", "race/testdata/sprinter.lua"}))
	}
	names := assets.BotNames(info.Name)
	return must(botcode.OpenAll(info.Name, names[:min(3, len(names), info.MaxSeats)]))
}

// setup returns a cheap match of at most so many ticks.
func (s subject) setup(seed int64, ticks int, bots ...botcode.Bot) arena.Setup {
	setup := arena.Setup{Seed: seed, Bots: bots, Settings: arena.Settings{arena.MaxTicksSetting: ticks}}
	maps.Copy(setup.Settings, s.small)
	if err := setup.Complete(s); err != nil {
		panic(err)
	}
	return setup
}

// play plays a match with its bots' Lua, in this process.
func (s subject) play(t *testing.T, setup arena.Setup) *arena.Record {
	run := arena.Start(s, &setup)
	scripts := arena.NewScripts(run)
	defer scripts.Close()
	return must(run.Record(t.Context(), run.WithForfeits(scripts)))
}

// orders is a controller that needs no bots.
type orders func(tick, seat int) control.Order

func (o orders) Turn(tick, seat int) control.Order { return o(tick, seat) }

var samples = map[arena.Game]*arena.Record{}

// sample returns a match between good bots, which is played only once. The caller must not change it.
func (s subject) sample(t *testing.T) *arena.Record {
	if samples[s.Game] == nil {
		samples[s.Game] = s.play(t, s.sampleSetup(3))
	}
	return samples[s.Game]
}

func (s subject) sampleSetup(seed int64) arena.Setup { return s.setup(seed, 150, s.goodBots()...) }
