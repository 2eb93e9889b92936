package cli_test

import (
	"strings"
	"testing"
)

func TestCompletionOffersWhatFits(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "new", ".")
	succeed(t, "map", "generate", "--game", "nodes", "--out", "s.map.json")
	for _, name := range []string{"s.LUA", "s.minion", "s.replay", "s.tournament", "s.png", "s\n:0.lua"} {
		write(t, ".", name, "")
	}
	// The last word is cobra's directive: 4 ends the word, 6 leaves it open, and 8 hands endings to the shell.
	for line, want := range map[string]string{
		"match --game ":                     "ritual treasure nodes death :4",
		"serve --game ":                     "treasure :4",
		"tournament --format ga":            "gauntlet :4",
		"match --set kill_p":                "kill_points= :6",
		"map generate --density la":         "lava= :6",
		"map generate --symmetry h":         "half-turn :4",
		"match wyvern s":                    "stalker s.LUA :4",
		"match bots/st":                     "bots/stalker/ :6",
		"match --game death le":             "legion :4",
		"match --map s.map.json con":        "conductor :4",
		"tournament --map s.map.json con":   "conductor :4",
		"map fairness s.map.json --bot con": "conductor :4",
		"serve pro":                         "prospector :4",
		"compare a b ":                      ":4",
		"match --map s":                     "s.map.json :4",
		"match --map /":                     "map.json :8",
		"map generate --out s":              "s.map.json :4",
		"tournament --out s":                "s.tournament :4",
		"results s":                         "s.tournament :4",
		"replay s.r":                        "s.replay :4",
		"replay s.replay --png s":           "s.png :4",
		"exec s.mi":                         "s.minion :4",
		"new s":                             ":4",
		"match --seed ":                     ":4",
		"worker --nats-ca ":                 ":0",
		"s":                                 "serve settings s.LUA s.map.json s.minion s.replay s.tournament :4",
	} {
		got := grimoire(t, strings.Split("__completeNoDesc "+line, " ")...)
		if strings.Join(strings.Fields(got.stdout), " ") != want {
			t.Errorf("%q offers %q, not %q", line, got.stdout, want)
		}
	}
}
