package cli_test

import (
	"maps"
	"strings"
	"testing"
)

func layTunable(t *testing.T) {
	lay(t, map[string]string{
		"mine/bot.lua":            "local N = param(\"LUCK\", 1, 1, 9)\nfunction tick() print(\"luck \" .. N) end\n",
		"clash/bot.lua":           "local N = param(\"N\", 1, 1, 9)\nreturn summon('cat', 'up', 'cat')\n",
		"clash/cat.minion":        "DoNothing\n.param N 2 1 9\n",
		"range/bot.lua":           "\n\nlocal N = param(\"N\", 1, 9, 1)\n",
		"range/cat.minion.lua":    "local most = 3\nprint(param(\"M\", 1, 1, most))\n",
		"range/unsummoned.minion": ".param F nan 0 1\nMoveTo F, F\n",
	})
}

func TestAValueIsPlayedStoredAndPlayedOnWith(t *testing.T) {
	layTunable(t)
	run := func(line string) string { return succeed(t, strings.Fields(line)...) }
	wantInOrder(t, succeed(t, briefly("match --log --param LUCK=7 --replay a.replay mine mine")...),
		"mine #1: luck 7", "mine #2: luck 1", "mine #1 played with LUCK=7.")
	stored := decode[struct{ Params []map[string]float64 }](t, run("replay --json a.replay")).Params
	if len(stored) != 2 || !maps.Equal(stored[0], map[string]float64{"LUCK": 7}) || len(stored[1]) > 0 {
		t.Errorf("it stores %v", stored)
	}
	wantInOrder(t, run("match --log --from a.replay --at 1"), "1  mine #1: luck 7")
	wantInOrder(t, run("match --log --from a.replay --at 1 --param LUCK=3 --replay b.replay"),
		"0  mine #1: luck 7", "1  mine #1: luck 3")
	wantInOrder(t, run("replay --json --tick 0 b.replay"), `"LUCK":7`)
	wantInOrder(t, run("replay --verify b.replay"), "verified")
}

func TestASituationFromAMatchWithValuesPlaysThem(t *testing.T) {
	layTunable(t)
	succeed(t, briefly("match --param LUCK=7 --replay a.replay mine mine")...)
	succeed(t, "replay", "a.replay", "--tick", "1", "--situation", "s.situation.json")
	wantInOrder(t, succeed(t, "match", "--log", "--from", "s.situation.json"), "luck 7", "luck 1")
}

func TestATournamentKeepsItsValues(t *testing.T) {
	layTunable(t)
	const cup = "tournament --rounds 1 --out cup.tournament mine mine"
	for range 2 {
		wantInOrder(t, succeed(t, briefly(cup+" --param LUCK=7")...), "mine (LUCK=7)")
	}
	if got := grimoire(t, briefly(cup)...); !strings.Contains(got.stderr, "its --param is LUCK=7, not none") {
		t.Errorf("with other values: %+v", got)
	}
	wantInOrder(t, succeed(t, "results", "--json", "cup.tournament"), `"params":{"LUCK":7}`)
	wantInOrder(t, succeed(t, briefly("compare --log --seats 2 --param LUCK=7 mine mine")...),
		"mine (old): luck 1", "mine (LUCK=7): luck 7")
}

func TestAValueThatDoesNotFitIsRefused(t *testing.T) {
	layTunable(t)
	for given, want := range map[string]string{
		"LUKC=2": `did you mean "LUCK"?`, "LUCK=10": "LUCK must be from 1 to 9, not 10", "LUCK=1.5": "whole numbers",
		"LUCK": "expected NAME=VALUE", "LUCK=NaN": "not a plain number", "LUCK=2 --param LUCK=3": "given twice",
	} {
		for _, command := range []string{"match", "tournament", "compare"} {
			got := grimoire(t, briefly(command+" mine mine --param "+given)...)
			if got.status == 0 || !strings.Contains(got.stderr, want) {
				t.Errorf("%s --param %s: %+v", command, given, got)
			}
		}
	}
}

func TestCheckNamesTheLineOfABadParameter(t *testing.T) {
	layTunable(t)
	for file, want := range map[string]string{
		"clash/bot.lua":           ":1: N is declared as 1 (1 to 9) here, but as 2 (1 to 9) at cat.minion:2",
		"clash/cat.minion":        ":2: N is declared as 2 (1 to 9) here, but as 1 (1 to 9) at bot.lua:1",
		"range/bot.lua":           ":3:11: the least of N, 9, is above its most, 1",
		"range/cat.minion.lua":    ":2:7: the most of M must be a plain number",
		"range/unsummoned.minion": ":1:1: the usual value of F must be a plain number",
	} {
		got := grimoire(t, "check", file)
		if told := got.stdout + got.stderr; got.status != 1 || strings.Count(told, file) != 1 ||
			!strings.Contains(told, file+want) {
			t.Errorf("%s: %+v", file, got)
		}
	}
}
