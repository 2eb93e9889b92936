package search_test

import (
	"path/filepath"
	"strings"
	"testing"

	"grimoire/app/apptest"
	"grimoire/assets/source"
)

// marked is files in which @ stands for the name to be renamed, and ^ is the caret.
type marked map[string]string

func (m marked) with(word string) map[string]string {
	files := map[string]string{}
	for name, text := range m {
		files[name] = strings.NewReplacer("@", word, "^", "").Replace(text)
	}
	return files
}

// open puts the caret at the mark. The name is "old".
func (m marked) open(t *testing.T) *apptest.User {
	t.Helper()
	u := startWith(t, m.with("old"))
	for name, text := range m {
		text = strings.ReplaceAll(text, "@", "old")
		if strings.Contains(text, "^") {
			u.Files.OpenCode(source.PlaceAt(filepath.Join(u.Project.Root, name), text, strings.Index(text, "^")))
		}
	}
	return u
}

func rename(u *apptest.User, to string) {
	u.T.Helper()
	u.Press("F2")
	u.See("Rename old")
	u.Type(to)
	u.Press("Return")
}

func TestRenamingTakesJustWhatMeansTheSame(t *testing.T) {
	for title, files := range map[string]marked{
		"a local": {first: `old = 1 local @ = old -- old
			do local old = @ print(old) end
			repeat local old = 2 until old
			print("é", ^@, {old = @}, function(old) return old end)`},
		"a global": {
			first: "require 'more' function tick() ^@(_G.@) end", second: "function @() local old = 1 return old end",
			"bots/b/bot.lua": "function old() end function tick() old() end",
		},
		"a module's field": {
			first: "local m = require 'more' local other = {old = 1} " +
				"function tick() m.@(other.old) m['@']() end",
			second:                 "local M = {} function M.^@() return M.@ end return M",
			"bots/a/more_test.lua": "test('it', function() require('more').@() end)",
			"bots/a/w.minion.lua":  "local m = require('more') m.@()",
		},
		"a method": {first: `local Wolf = {} Wolf.__index = Wolf
			function Wolf:@() end function Wolf:run() self:@() end
			local Bat = {old = function() end}
			function tick() local w = setmetatable({}, Wolf) w:^@() w:run() Bat:old() end`},
		"a field in lib": {
			"lib/tools/init.lua": "return {@ = 1}", first: "function tick() return require('tools').^@ end",
			"treasure/bots/t.lua": "local t = require 'lib.tools' function tick() print(t.@) end",
			kept:                  "function tick() return require('tools').old end",
		},
		"a label": {
			"bots/a/w.minion": ".macro twice old\n  Log old\n.endmacro\n:@ ; old\n  Log \"old\"\n  JMP ^@\n",
			"bots/a/x.minion": ":old\n  JMP old\n", first: "",
		},
		"an included constant": {
			"bots/a/w.minion": ".include \"c.minion\"\nLog ^@\n", "bots/a/c.minion": ".const @ 5\n",
			"bots/a/x.minion": ".include \"c.minion\"\nLog @\n", first: "",
		},
		"a macro": {"bots/a/w.minion": ".macro @ a\n  Log a\n.endmacro\n:old\n  ^@ 1\n  JMP old\n", first: ""},
	} {
		t.Run(title, func(t *testing.T) {
			u := files.open(t)
			rename(u, "fresher")
			u.Read("Renamed old to fresher")
			expect(u, files.with("fresher"))
			u.Press("ctrl+z")
			expect(u, files.with("old"))
			u.Press("ctrl+y")
			expect(u, files.with("fresher"))
		})
	}
}

func TestANameThatWouldChangeTheMeaningIsRefused(t *testing.T) {
	lua := marked{first: "taken = 1 ^@ = 2 function tick() local inner = 3 print(@, inner) end"}
	assembly := marked{first: "", "bots/a/w.minion": ":taken\n:^@\n  JMP @\n"}
	for _, c := range []struct {
		files    marked
		refusals map[string]string
	}{
		{lua, map[string]string{
			"taken": "already means", "inner": "already means", "end": "cannot be a name", "pairs": "Lua's own",
			"summon": "the game's own", "a.b": "letters, digits",
		}},
		{assembly, map[string]string{"taken": "taken", "r1": "r1"}},
	} {
		u := c.files.open(t)
		for word, reason := range c.refusals {
			rename(u, word)
			u.Read("It was not renamed")
			u.Read(reason)
			u.Press("Escape")
			expect(u, c.files.with("old"))
		}
	}
}

func TestTheGamesNamesStay(t *testing.T) {
	u := marked{first: "function tick(world) return world.^me end"}.open(t)
	u.Press("F2")
	u.Read("me is the game's own name")
}

func TestUsesThatCannotBeFollowedAreAskedAbout(t *testing.T) {
	files := marked{first: `local M = {^@ = 1} function tick() print(M.@, loadstring("")().@, "old") end`}
	u := files.open(t)
	rename(u, "fresh")
	u.See("a string")
	expect(u, files.with("old"))
	u.Click("Rename 3")
	expect(u, files.with("fresh"))
}

func TestAFieldThatMayBeLookedUpIsAskedAbout(t *testing.T) {
	files := marked{first: "local SIDES = {^@ = 1}\nfunction tick(world) return SIDES[world.step_to(1, 1)] end"}
	u := files.open(t)
	rename(u, "fresh")
	u.See("Rename 1")
	u.Read("bot.lua:2 reads its table")
	expect(u, files.with("old"))
}

func TestGoingToADefinitionInAnotherFile(t *testing.T) {
	for caller, want := range map[string]string{
		"require 'more' function tick() ^shared() end":                 second + ":2",
		"local m = require 'more' function tick() m.new():^bite() end": second + ":4",
		"local m = require 'more' function tick() m.^new( end":         second + ":3",
		"require 'mo^re'": second + ":1",
		"function tick() require('tools').^f() end":             "lib/tools/init.lua:2",
		"function tick() return summon('wolf', 'up', '^w') end": "bots/a/w.minion:1",
	} {
		u := marked{
			first: caller, "lib/tools/init.lua": "return {\nf = print}", "bots/a/w.minion": "DoNothing",
			second: "local M = {}\nfunction shared() end\n" +
				"function M.new() return setmetatable({}, {__index = M}) end\n" +
				"function M:bite() end\nreturn M",
		}.open(t)
		u.Press("F12")
		line, _ := u.Code().Editor.Cursor()
		if got := (source.Place{File: u.Project.Relative(u.Code().Path()), Line: line}).String(); got != want {
			t.Errorf("%s led to %s", caller, got)
		}
	}
}
