package cli_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckReportsEachOfNineMistakes(t *testing.T) {
	path := write(t, t.TempDir(), "typos.lua", read(t, "testdata/typos.lua"))
	const want = `:4:28: warning: world has no field "entites"; did you mean "entities"?
:5:18: warning: e.kind is never "wolfe"; did you mean "wolf"?
:5:33: warning: me has no field "manna"; did you mean "mana"?
:5:41: warning: nothing sets "STRIEK"; did you mean "STRIKE"?
:6:7: warning: summon makes an order, which does nothing unless tick returns it
:6:14: warning: "wolff" is not a minion; did you mean "wolf"?
:6:23: warning: "north" is not a direction; did you mean "up"?
:6:32: warning: there is no program "nosuch"
:9:21: warning: world has no field "step_too"; did you mean "step_to"?
`
	if got := strings.ReplaceAll(succeed(t, "check", path), path, ""); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestCheckReportsEverySyntaxError(t *testing.T) {
	const text = "\uFEFFif a != b then\r\n  retrun 1\r\nend\r\nx = = 2\r\n"
	for _, name := range []string{"a.lua", "a.minion.lua"} {
		got := grimoire(t, "check", write(t, t.TempDir(), name, text))
		if got.status != 1 || strings.Count(got.stdout, "\n") != 3 || !strings.Contains(got.stdout, ":4:5: expected") {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestCheckFindsNothingInTheLuaOfANewWorkspace(t *testing.T) {
	root := filepath.Join(t.TempDir(), "new")
	succeed(t, "new", root)
	args := []string{"check"}
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".lua") && !strings.Contains(path, ".definitions") {
			args = append(args, path)
		}
		return err
	})
	if got := succeed(t, args...); got != "" || err != nil || len(args) < 30 {
		t.Errorf("%d files: %v\n%s", len(args), err, got)
	}
}

func TestCheckKnowsTheGameAndTheOtherFilesOfLua(t *testing.T) {
	root, lone := filepath.Join(t.TempDir(), "new"), t.TempDir()
	succeed(t, "new", root)
	put := func(name, text string) string {
		folder := filepath.Join(root, filepath.Dir(name))
		if err := os.MkdirAll(folder, 0o777); err != nil {
			t.Fatal(err)
		}
		return write(t, folder, filepath.Base(name), text)
	}
	const northward = `function tick() return move("n") end`
	put("lib/near/init.lua", "return function(world) return world.entities[1] end")
	put("lib/pup.minion", "DoNothing")
	put("mine/walk.lua", "return function() end")
	team := put("mine/team.json", `{"format":1,"units":[{"name":"a","code":"units/a.lua","shape":["@"]}]}`)
	for _, test := range []struct {
		args []string
		want string
	}{
		{[]string{put("bots/a.lua", northward)}, `did you mean "up"?`},
		{[]string{put("treasure/bots/a.lua", northward)}, ""},
		{[]string{write(t, lone, "a.lua", northward)}, ""},
		{[]string{"--game", "ritual", write(t, lone, "a.lua", northward)}, `did you mean "up"?`},
		{[]string{put("mine/units/a.lua", `require("walk") function life() move("forwrd") end`)}, `"forward"?`},
		{[]string{team}, `"forward"?`},
		{[]string{put("bots/b/bot.lua", `local near, m = require("near"), require("math")
			function tick(w) print(os.clock(), bit.band(1, 2), m.pi, package.path, debug.traceback(), near(w).knid)
				return summon("wolf", "up", "pup") end`)}, `"kind"?`},
		{[]string{put("bots/c.lua", `function tick() io.open("notes") end`)}, "io.open is not available"},
		{[]string{put("tests/a_test.lua", `test("a", function() assert(play("a.json", 1).tikc) end)`)}, `"tick"?`},
	} {
		got := succeed(t, append([]string{"check"}, test.args...)...)
		if !strings.Contains(got, test.want) || strings.Count(got, "\n") != min(len(test.want), 1) {
			t.Errorf("%q: got %q, want %q", test.args, got, test.want)
		}
	}
}

func TestCheckHoldsAGoalToTheAPIOfChallenges(t *testing.T) {
	bundled, _ := filepath.Glob("../../assets/challenges/*/goal.lua")
	if got := succeed(t, append([]string{"check"}, bundled...)...); got != "" {
		t.Error(got)
	}
	folder := t.TempDir()
	write(t, folder, "challenge.json", "{}")
	got := succeed(t, "check", write(t, folder, "goal.lua", `function goal(now) loose("late") return now.tikc > 1 end`))
	if strings.Count(got, "\n") != 2 || !strings.Contains(got, `"lose"?`) || !strings.Contains(got, `"tick"?`) {
		t.Error(got)
	}
}

func TestCheckFindsEachMistakeInAFolderOnce(t *testing.T) {
	root := filepath.Join(t.TempDir(), "bots")
	succeed(t, "new", root)
	write(t, root, "notes.txt", "Buy milk.")
	if got := succeed(t, "check", root, "../../assets/challenges"); got != "" {
		t.Error(got)
	}
	team := filepath.Join(root, "death", "bots", "swarm")
	write(t, team, "team.json", `{"format": 1, "units": [{"name": "a", "code": "a.lua", "count": 1, "shape": ["@"]}]}`)
	write(t, team, "a.lua", "function tick() return math.flor(1) end")
	write(t, filepath.Join(root, "bots", "stalker"), "odd.minion", "Fly r1")
	got := grimoire(t, "check", root)
	if got.status != 1 || strings.Count(got.stdout, "flor") != 1 || !strings.Contains(got.stdout, "odd.minion:1") {
		t.Errorf("%+v", got)
	}
	if got := grimoire(t, "check", t.TempDir()); got.status != 1 || !strings.Contains(got.stdout, "it holds no code") {
		t.Errorf("%+v", got)
	}
}
