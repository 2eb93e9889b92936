package lint_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/assets/source"
)

// debianLibraries is where the packages that scripts/setup installs keep their Lua.
const debianLibraries = "/usr/share/lua/5.1"

const userOfLibraries = `
local List, tablex, pretty = require("pl.List"), require("pl.tablex"), require("pl.pretty")
local class, stringx, Set = require("pl.class"), require("pl.stringx"), require("pl.Set")
local json, inspect, argparse = require("dkjson"), require("inspect"), require("argparse")
local Brain = class()
function Brain:_init(world) self.me = tablex.deepcopy(world.me) end
function tick(world)
  local wolves = List(world.entities):filter(function(e) return e.kind == "wolf" end)
  print(inspect(world), json.encode(world.me, {indent = true}), pretty.write(world.rules), Brain(world).me.far)
  print(stringx.split(world.me.id), Set{"a"}, argparse("bot"):parse({}), tablex.keys(world.me), wolves:len())
  return move(tablex.find({"up"}, "up") and world.«step_too→step_to»(1, world.me.«manna→mana»)), «Brian→Brain»
end`

func TestRealLibrariesGetNoWarningsAndHideNoneOfABots(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	libraries := files{}
	for _, pattern := range []string{"pl/*.lua", "dkjson.lua", "inspect.lua", "argparse.lua"} {
		paths, _ := filepath.Glob(filepath.Join(debianLibraries, pattern))
		if len(paths) == 0 {
			t.Fatalf("%s has no %s: run scripts/setup test", debianLibraries, pattern)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			libraries[strings.TrimPrefix(path, debianLibraries+"/")] = source.DecodeFile(path, data)
		}
	}
	bot := libraries.with("bot.lua", marks.ReplaceAllString(userOfLibraries, "$1"))
	if got := marked(bot["bot.lua"], bot.check(t, "ritual", "bot.lua")); got != userOfLibraries {
		t.Error(got)
	}
	for name, text := range libraries {
		for _, folder := range []files{{name: text}, bot} {
			if found := folder.check(t, "ritual", name); len(found) > 0 {
				t.Errorf("among %d files: %v", len(folder), found)
			}
		}
	}
}
