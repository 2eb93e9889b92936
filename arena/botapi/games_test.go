package botapi_test

import (
	_ "embed"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games"
)

//go:embed testdata/inspector.lua
var inspector string

// A stored match is played again to be seen, so all that a bot can observe must stay as it is
// while a game's Info.Rules does: the fields, their order, and the text of every error.
func TestABotThatPrintsAllItIsGivenKeepsItsHash(t *testing.T) {
	lone := botcode.Bot{
		Name: "i", Entry: "bot.lua", Files: map[string]string{"bot.lua": inspector, "idle.minion": "DoNothing\n"},
	}
	team := botcode.Bot{Name: "t", Entry: botcode.TeamFile, Files: map[string]string{
		"ant.lua":        inspector,
		botcode.TeamFile: `{"format":1,"units":[{"name":"ant","code":"ant.lua","count":2,"shape":["@"]}]}` + "\n",
	}}
	for _, test := range []struct {
		game string
		bot  botcode.Bot
		hash string
	}{
		{"ritual", lone, "a8697c92171dcf2c14876e0468f9b624"},
		{"treasure", lone, "d1cfda415a5a1026a49999ed9b434f83"},
		{"nodes", lone, "00e1a2e2240560cbbb1f7f16e640ee19"},
		{"death", team, "f20aa8f71e9225cd56b20edb096f7a35"},
	} {
		game, err := games.All.Find(test.game)
		if err != nil {
			t.Fatal(err)
		}
		setup := &arena.Setup{
			Seed: 3, Bots: []botcode.Bot{test.bot, test.bot},
			Settings: arena.Settings{"max_ticks": 60, "lua_budget": 1_000_000},
		}
		if err := setup.Complete(game); err != nil {
			t.Fatal(err)
		}
		run := arena.Start(game, setup)
		scripts := arena.NewScripts(run)
		result, err := run.Play(t.Context(), scripts, func(event.Chunk) error { return nil })
		scripts.Close()
		if err != nil || result.Hash != test.hash {
			t.Errorf("%s: the hash is %s, want %s (%v)", test.game, result.Hash, test.hash, err)
		}
	}
}
