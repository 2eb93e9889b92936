package cli_test

import (
	"encoding/xml"
	"fmt"
	"os"
	"strings"
	"testing"

	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
)

const duel = `{"format": 1, "game": "ritual", "grid": ["......", "......"], "bots": ["../bots/mine", null],
 "entities": [{"kind": "summoner", "seat": 0, "x": 0, "y": 0}, {"kind": "summoner", "seat": 1, "x": 1, "y": 0}]}`

// asTable is Lua for a function that gives the duel with some bots.
const asTable = `local function duel(bots) return {game = "ritual", grid = {"......", "......"}, bots = bots, ` +
	`entities = {{kind = "summoner", seat = 0, x = 0, y = 0}, {kind = "summoner", seat = 1, x = 1, y = 0}}} end `

const puncher = `function tick(world) return punch("right") end`

func layTests(t *testing.T, tests string) {
	lay(t, map[string]string{
		"bots/mine/bot.lua": puncher, "tests/duel.situation.json": duel, "tests/a_test.lua": tests,
		"tests/help.lua": "return {check = function(n)\n  assert(n == 0)\nend}",
	})
}

func wantInOrder(t *testing.T, output string, parts ...string) {
	t.Helper()
	rest := output
	for _, part := range parts {
		_, after, found := strings.Cut(rest, part)
		if !found {
			t.Fatalf("no %q at its place in\n%s", part, output)
		}
		rest = after
	}
}

func TestANewWorkspaceHasPassingTestsForEachGame(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "new", ".")
	output := succeed(t, "test")
	for _, game := range games.All {
		if strings.Count(output, game.Info().Starter+botcode.TestSuffix) < 2 {
			t.Errorf("%s has too few tests:\n%s", game.Info().Name, output)
		}
	}
	if strings.Contains(output, " in tick ") {
		t.Errorf("a starter has troubles:\n%s", output)
	}
}

func TestPlayGivesTheStateAsItStandsThen(t *testing.T) {
	layTests(t, asTable+`
test("file", function()
  local state = play("duel.situation.json", 2)
  assert(state.tick == 2 and state.grid[2] == "......" and state.entities[2].life < 100)
  assert(state.seats[1].bot == "mine" and state.seats[1].place == 0 and state.seats[1].kills == 0)
  assert(#find_all(state.events, {seat = 0, target_seat = 1}) == 2)
  assert(play("duel.situation.json", 0).entities[2].life == 100)
  assert(play("duel.situation.json", 1e9).seats[2].place == 2)
end)
test("null", function()
  local life = play("duel.situation.json", 3).entities[2].life
  assert(play(duel{"../bots/mine", false}, 3).entities[2].life == life)
  assert(play(duel{"../bots/mine", nil}, 3).entities[2].life == life)
  assert(play(duel{nil, "../bots/mine"}, 3).entities[2].life == 100)
end)
test("a later start", function()
  local later = duel{}
  later.tick = 7
  assert(play(later, 3).tick == 10)
end)`)
	wantInOrder(t, succeed(t, "test"), "3 tests passed")
}

func TestEachFailureIsNamedAndTheOthersGoOn(t *testing.T) {
	layTests(t, "\ufeff"+strings.ReplaceAll(`test("bare", function()
  local life = 40
  assert(life > 50)
end)
test("worded", function() assert(1 == 2, "not so") end)
test("in a module", function()
  require("help").check(3)
end)
test("loops", function() while true do pcall(function() while true do end end) end end)
test("hoards", function() local t = {} for i = 1, 1e6 do t[i] = string.rep("x", 4e6) .. i end end)
test("plays for ever", function() while true do play("duel.situation.json", 0) end end)
test("not the comparison's fault", function() if 1 < 2 then assert(nil) end end)
test("sets", function() shared = 1 end)
test("shares nothing", function() print("hello") assert(shared == nil) end)`, "\n", "\r\n"))
	write(t, "tests", "B_TEST.lua", "test('x', function()\n  x = = 1\nend)")
	got := grimoire(t, "test", "tests", "tests/a_test.lua")
	wantInOrder(t, got.stdout, "tests/B_TEST.lua:2: ",
		"tests/a_test.lua:3: assert(life > 50) failed: it compared 40 with 50\n",
		"tests/a_test.lua:5: not so: it compared 1 with 2\n",
		"tests/a_test.lua:7: help.lua:2: assert(n == 0) failed: it compared 3 with 0\n",
		"tests/a_test.lua:9: ", "may run only", "tests/a_test.lua:10: out of memory",
		"tests/a_test.lua:11: a test may play at most", "end end) failed\n",
		"ok    tests/a_test.lua  shares nothing\n      printed: hello", "8 of 10 tests failed")
	if got.status != 1 {
		t.Errorf("status %d", got.status)
	}
}

func TestABotsErrorIsToldWithItsTest(t *testing.T) {
	layTests(t, `test("hurts", function() assert(play("duel.situation.json", 3).entities[2].life < 100) end)`)
	write(t, "bots/mine", "bot.lua", "function tick()\n  error('oops')\nend")
	wantInOrder(t, grimoire(t, "test").stdout, "it compared 100 with 100",
		"mine had an error in tick 0 (3 in all): bots/mine/bot.lua:2: oops")
}

func TestFindingNoTestIsAFailure(t *testing.T) {
	layTests(t, "-- to do")
	for path, want := range map[string]string{
		".": "no tests in .", "bots": "no tests in bots", "gone": "gone: no such file",
		"tests/help.lua": "ends in _test.lua",
	} {
		if got := grimoire(t, "test", path); got.status != 1 || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: %+v", path, got)
		}
	}
}

func TestBadArgumentsOfPlayAreExplained(t *testing.T) {
	for call, want := range map[string]string{
		`play("gone.situation.json", 1)`:                  "gone.situation.json: no such file",
		`play("bad.situation.json", 1)`:                   "bad.situation.json:2:",
		`play("duel.situation.json", -1)`:                 "0 or more",
		`play("duel.situation.json")`:                     "number expected",
		`play(duel{"nobody-knows"}, 1)`:                   "no such file, folder or bundled bot",
		`play({game = "ritual", grid = {print}}, 1)`:      "grid[1] is a function",
		`local t = {} t.a = t t.b = t play(t, 1)`:         "holds itself",
		`play({game = "ritual", seed = 0/0}, 1)`:          "seed is not a finite number",
		`play({}, 1)`:                                     "must name its game",
		`test("inner", function() end)`:                   "cannot hold another",
		`play({game = "ritual", grid = {[1e6] = ""}}, 1)`: "grid has a key",
	} {
		layTests(t, asTable+`test("t", function() `+call+` end)`)
		write(t, "tests", "bad.situation.json", strings.Replace(duel, `"x": 1`, `"x": 99`, 1))
		wantInOrder(t, grimoire(t, "test").stdout, "tests/a_test.lua:1: ", want)
	}
}

func TestATestReachesOnlyWhatItMay(t *testing.T) {
	const secret = `function tick() end error("hush")`
	attempts := []string{
		`require("../../secret")`, `require("link")`, `require("bots.mine.bot")`, `io.open("x")`,
		`play("../../secret.situation.json", 1)`, `play("link.situation.json", 1)`,
		`play("../.hidden.situation.json", 1)`,
		`play("../notes.txt", 1)`, `play(duel{"../../secret.lua"}, 1)`, `play(duel{"exec:touch started"}, 1)`,
	}
	tests := asTable
	for i, attempt := range attempts {
		tests += fmt.Sprintf("test('%d', function() %s end)\n", i, attempt)
	}
	lay(t, map[string]string{
		"secret.lua": secret, "secret.situation.json": `{"format": 1, "game": "hush"}`,
		"w/.hidden.situation.json": `{"format": 1, "game": "hush"}`, "w/notes.txt": "hush",
		"w/.definitions/a.lua": "", "w/bots/mine/bot.lua": secret, "w/tests/a_test.lua": tests,
		"w/tests/link.lua": "-> ../../secret.lua", "w/tests/link.situation.json": "-> ../../secret.situation.json",
	})
	got := grimoire(t, "test", "w").stdout
	wantInOrder(t, got, fmt.Sprintf("%d of %[1]d tests failed", len(attempts)))
	if _, err := os.Stat("started"); err == nil || strings.Contains(got, "hush") {
		t.Errorf("it got through:\n%s", got)
	}
}

func TestATestInABotsFolderRequiresItsModulesAndIsNoPartOfIt(t *testing.T) {
	lay(t, map[string]string{
		"mine/bot.lua": "local sum = require('lib.sum')\n" + puncher, "mine/two.lua": "return 2",
		"mine/lib/sum.lua": "return 1 + require('two')",
	})
	digest := func() string {
		bot, err := botcode.Freeze("ritual", "mine")
		must(t, err)
		return bot.Digest()
	}
	before := digest()
	must(t, os.Mkdir("mine/tests", 0o777))
	write(t, "mine/tests", "sum_test.lua", `test("sum", function() assert(require("lib.sum") == 3) end)`)
	wantInOrder(t, succeed(t, "test"), "1 test passed")
	if digest() != before {
		t.Error("a test made a new version of the bot")
	}
}

func TestATournamentLeavesOutTestsButNotABotOfSuchAName(t *testing.T) {
	lay(t, map[string]string{"a.lua": puncher, "old_test.lua": puncher, "a_test.lua": `test("t", function() end)`})
	got := grimoire(t, briefly("tournament --rounds 1 a.lua a_test.lua old_test.lua")...)
	if got.status != 0 || strings.Contains(got.stdout, "a_test") || !strings.Contains(got.stdout, "old_test") {
		t.Errorf("%+v", got)
	}
}

func TestTestsAndTheirModulesAreNotListedAsBots(t *testing.T) {
	layTests(t, "")
	write(t, "bots", "mine_test.lua", "")
	tree, err := workspace.Scan(".")
	must(t, err)
	if bots := tree.Bots(); len(bots) != 1 || len(tree.Tests()) != 2 {
		t.Errorf("the bots are %q, and the tests %q", bots, tree.Tests())
	}
}

func TestJUnitIsValidWhateverTheNames(t *testing.T) {
	layTests(t, `test("<a & \"b\">\0\255]]>", function() print("\27[2J") error("\1</failure>") end)
test("fine", function() end)`)
	for range 2 { // a report replaces the last without a word
		if got := grimoire(t, "test", "--junit", "out.xml"); got.stderr != "" || strings.Contains(got.stdout, "\x1b") {
			t.Fatalf("%+v", got)
		}
	}
	var report struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Cases    []struct {
			Name    string `xml:"name,attr"`
			Failure string `xml:"failure"`
		} `xml:"testsuite>testcase"`
	}
	must(t, xml.Unmarshal([]byte(read(t, "out.xml")), &report))
	if report.Tests != 2 || report.Failures != 1 || report.Cases[0].Name != "<a & \"b\">\ufffd\ufffd]]>" ||
		report.Cases[0].Failure != "tests/a_test.lua:1: \ufffd</failure>" || report.Cases[1].Failure != "" {
		t.Errorf("%+v", report)
	}
}
