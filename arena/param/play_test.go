package param_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/param"
)

type files = map[string]string

type values = map[string]float64

func save(t *testing.T, folder string, own files) string {
	t.Helper()
	for name, text := range own {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func open(t *testing.T, own files) botcode.Bot {
	t.Helper()
	return must(botcode.Open("ritual", save(t, t.TempDir(), own)))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// play returns what a bot and its minions print or fail with in a few ticks, each line once, and the hash.
func play(t *testing.T, name string, bot botcode.Bot) (said []string, hash string) {
	t.Helper()
	game := must(games.All.Find(name))
	setup := arena.Setup{Seed: 1, Settings: arena.Settings{"max_ticks": 4}}
	setup.Bots = []botcode.Bot{bot.Clone(), bot.Clone()}
	if err := setup.Complete(game); err != nil {
		t.Fatal(err)
	}
	run, lineup := arena.StartBots(game, &setup, nil)
	record := must(run.Record(t.Context(), lineup))
	for _, chunk := range record.Chunks {
		for e := range chunk.Events() {
			if line := event.LogText(e); e.Type.Topic() == event.TopicLog && !slices.Contains(said, line) {
				said = append(said, line)
			}
		}
	}
	return said, record.Result.Hash
}

const summoner = `local A = param("A", 9, -20, 20)
local B = require("lib.numbers").B
function tick(world)
  print("summoner", A, B)
  local program = ({ "inlua", "assembled" })[world.tick + 1]
  if program then return summon("mouse", world.tick == 0 and "left" or "right", program) end
end`

var everyLanguage = files{
	"bot.lua":           summoner,
	"lib/numbers.lua":   `return { B = param('B', 0.5, 0, 1) }`,
	"inlua.minion.lua":  "print(param(\"C\", 3, 1, 50) * require(\"lib.numbers\").B)\n",
	"assembled.minion":  ".include \"lib/shared.minion\"\nLog D\nDoNothing\n",
	"lib/shared.minion": ".param D 700 1 900 ; a comment\n",
	"unused.lua":        `param("A", 1, 1, 1)`,
}

const oneUnit = `{"format": 1, "units": [{"name": "ant", "count": 2, "shape": ["@"]}]}`

func TestValuesPlayJustAsTheRewrittenSourceDoes(t *testing.T) {
	simple := files{"bot.lua": `function tick() print(param("A", 9, 1, 2000)) end function get_actions() tick() return {} end`}
	for _, c := range []struct {
		game   string
		own    files
		values values
		want   []string
	}{
		{"ritual", everyLanguage, values{"A": -11, "B": 1, "C": 40, "D": 8}, []string{"40", "8", "summoner\t-11\t1"}},
		{"ritual", everyLanguage, values{"A": 1}, []string{"1.5", "700", "summoner\t1\t0.5"}},
		{"treasure", simple, values{"A": 1000}, []string{"1000"}},
		{"nodes", simple, values{"A": 1000}, []string{"1000"}},
		{"death", files{"team.json": oneUnit, "ant.lua": `function life() print(param("A", 9, 1, 2000)) end`},
			values{"A": 1000}, []string{"1000"}},
	} {
		bot := open(t, c.own)
		said, hash := play(t, c.game, must(param.Set(bot, c.values)))
		if !slices.Equal(slices.Sorted(slices.Values(said)), c.want) {
			t.Errorf("%s says %q, not %q", c.game, said, c.want)
		}
		frozen := must(botcode.Freeze(c.game, bot.Folder))
		frozen.Params = c.values
		if _, got := play(t, c.game, frozen); got != hash {
			t.Errorf("%s plays otherwise when frozen", c.game)
		}
		written := maps.Clone(c.own)
		for name, data := range must(param.Rewrite(bot, c.values)) {
			written[name] = string(data)
		}
		if _, got := play(t, c.game, must(botcode.Open(c.game, save(t, bot.Folder, written)))); got != hash {
			t.Errorf("%s plays otherwise when the values are written", c.game)
		}
	}
}

func TestAnOldBotDoesNotNoticeParam(t *testing.T) {
	for code, want := range map[string]string{
		`print(param, _G.param, rawget(_G, "param"))`:                          "nil\tnil\tnil",
		`for name in pairs(_G) do assert(name ~= "param") end print("none")`:   "none",
		`function param(name) return name end print(param("x y", 30, 2, 1))`:   "x y",
		`require("own") print(param("x y", 30, 2, 1))`:                         "own",
		`setmetatable(_G, { __index = function() return 5 end }) print(param)`: "5",
		`local t = {} t.param("A", 1, 1, 1)`:                                   "attempt to call field 'param'",
		`param({})`:                                                            "attempt to call global 'param'",
	} {
		bot := open(t, files{"bot.lua": code + " function tick() end", "own.lua": `param = function() return "own" end`})
		if said, _ := play(t, "ritual", bot); len(said) == 0 || !strings.Contains(said[0], want) {
			t.Errorf("%s says %q, not %q", code, said, want)
		}
	}
}

func TestAMistakeIsAnErrorAtItsLineInAMatch(t *testing.T) {
	for file, c := range map[string]struct{ text, want string }{
		"lib/numbers.lua":   {"\nreturn { B = param('B', 2, 0, 1) }", "lib/numbers.lua:2:14: the usual value of B"},
		"lib/shared.minion": {"\n\n.param A 8 -20 20", "lib/shared.minion:3: A is declared as 8 (-20 to 20) here"},
	} {
		own := maps.Clone(everyLanguage)
		own[file] = c.text
		said, _ := play(t, "ritual", open(t, own))
		if len(said) == 0 || !strings.HasPrefix(said[0], strings.Replace(c.want, ":14", "", 1)) {
			t.Errorf("it says %q, not %q", said, c.want)
		}
	}
}
