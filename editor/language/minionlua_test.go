package language

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/scripting"
	compiler "grimoire/scripting/minion"
	"grimoire/vm"
)

func folderWith(t *testing.T, files map[string]string) Folder {
	return Folder{
		Path: t.TempDir(), List: func() []string { return slices.Sorted(maps.Keys(files)) },
		Read: func(file string) (string, error) {
			if text, found := files[file]; found {
				return text, nil
			}
			return "", fs.ErrNotExist
		},
	}
}

var botFiles = map[string]string{
	"bot.lua":             `require("shared")`,
	"wolf.minion":         "DoNothing",
	"wolf.minion.lua":     "require 'shared'\nrequire('steps').go(memory.goal_x)",
	"walker.minion":       "DoNothing",
	"pack/pup.minion.lua": "wait()",
	"shared.lua":          "return {}",
	"steps.lua": "require('deep')\nlocal M = {}\n-- Goes.\n" +
		"function M.go(x) move_to(x, memory.row) end\nreturn M",
	"deep.lua":             "return 1",
	"mentioned.lua":        "return 1",
	"commented.minion.lua": `-- require("mentioned")`,
}

func TestMinionsAndTheirSummonersAreCompleted(t *testing.T) {
	folder := folderWith(t, botFiles)
	inMinion := MinionLua("new.minion.lua", folder)
	inBot := BotLua("bot.lua", []scripting.Entry{{Name: "summon", Signature: "summon(kind, dir, program[, r0])"}},
		folder, func(file string) string {
			if name, _, isProgram := strings.Cut(file, ".minion"); isProgram {
				return name
			}
			return ""
		})
	for _, test := range []struct {
		language   Language
		text, want string
	}{
		{inMinion, "mov|", "move_to ."},
		{inMinion, "summo|", "SUMMONER ."},
		{inMinion, "worl|", "."},
		{inMinion, "table.|", "insert remove concat sort ."},
		{inMinion, "memory.goal = 1\nprint(memory.|)", "goal ."},
		{inMinion, "memory.goal = 1\nmemory.go|", "goal ."},
		{inMinion, "local s = require('steps')\nprint(memory.|)", "row ."},
		{inMinion, "local s = require('steps')\ns.|", "go ."},
		{inMinion, "local t = require \"tactics\"\nt.nea|", "nearest_enemy ."},
		{inBot, `summon("wolf", "up", "|")`, "commented pack/pup walker wolf ."},
		{inBot, `summon("wolf", "up", "pack/p|")`, "pup ."},
		{inBot, `summon("w|")`, "."},
		{inBot, `print(1, 2, "w|")`, "."},
		{inBot, `summon("wolf", "up", "wolf", { go| })`, "goal_x"},
		{inBot, "summon('wolf', 'up', 'wolf', {\n  goal_x = 1,\n  ro|\n})", "row"},
		{inBot, `summon("wolf", "up", "wolf", { row = goal| })`, "."},
		{inBot, `summon("wolf", "up", "walker", { goal| })`, "."},
	} {
		var got []string
		for _, c := range open(test.language, test.text).Completions() {
			got = append(got, c.Name)
		}
		if list := strings.Join(append(got, "."), " "); !strings.HasPrefix(list, test.want) {
			t.Errorf("%q offers %s, want %s", test.text, list, test.want)
		}
	}
}

func TestAllThatAMinionCanCallIsExplained(t *testing.T) {
	l := MinionLua("a.minion.lua", Folder{})
	for _, entry := range compiler.API() {
		d := open(l, entry.Name[:len(entry.Name)-1]+"|"+entry.Name[len(entry.Name)-1:])
		if help, _ := d.HelpAt(d.Caret()); help.Doc != entry.Doc {
			t.Errorf("%s has the help %+v", entry.Name, help)
		}
	}
	for text, want := range map[string]string{
		"math.max(1, 2, 3|)":                          "...",
		"local t = require('tactics')\nt.kite(1, 2|)": "from_y",
	} {
		if hint := open(l, text).Hint(); hint.Active.in(hint.Signature) != want {
			t.Errorf("%q has the hint %+v", text, hint)
		}
	}
	d := open(l, "local t = require('tactics')\nt.|kite(1, 2, 3)")
	if help, _ := d.HelpAt(d.Caret()); !strings.HasPrefix(help.Doc, "Keeps a distance") {
		t.Errorf("kite has the help %+v", help)
	}
}

func TestOnlyWhatNoSummonerRequiresServesOnlyMinions(t *testing.T) {
	folder := folderWith(t, botFiles)
	for file, want := range map[string]bool{
		"steps.lua": true, "deep.lua": true, "shared.lua": false, "bot.lua": false, "mentioned.lua": false,
	} {
		if folder.ServesOnlyMinions(file) != want {
			t.Errorf("%s: want %v", file, want)
		}
	}
}

func TestAModulesMistakeShowsThereAndWhereItIsRequired(t *testing.T) {
	const broken = "local M = {}\nfunction M.go()\n  return pairs({})\nend\nreturn M"
	files := maps.Clone(botFiles)
	folder := folderWith(t, files)
	if found := MinionLua("steps.lua", folder).Analyse(broken).Underlined(); len(found) != 1 || found[0].Line != 3 {
		t.Errorf("in the module: %v", found)
	}
	files["steps.lua"] = broken
	analysis := MinionLua("wolf.minion.lua", folder).Analyse(files["wolf.minion.lua"])
	if found := analysis.Problems; len(found) != 1 || found[0].File != filepath.Join(folder.Path, "steps.lua") {
		t.Errorf("listed: %v", found)
	}
	if found := analysis.Underlined(); len(found) != 1 || found[0].Line != 2 ||
		!strings.HasPrefix(found[0].Message, "steps.lua:3: ") {
		t.Errorf("underlined: %v", found)
	}
}

func TestEveryInstructionsGasIsCountedOnALineOfTheMainChunk(t *testing.T) {
	const text = "local function far(x)\n  return x * x > 9\nend\nlocal x, y = me()\nif far(x) then wait() end\n" +
		"if far(y) then wait() end\nmove_to(x, 1)"
	listing := MinionLua("a.minion.lua", Folder{}).Analyse(text).Listing
	total, counted := 0, 0
	for _, s := range listing.Program.Statements {
		total += vm.Instructions[s.Opcode].Gas
		if !strings.Contains(listing.Document.Line(s.Line-1), s.Opcode.String()) {
			t.Errorf("line %d is not %v", s.Line, s.Opcode)
		}
	}
	for line := 3; line <= 6; line++ {
		counted += listing.SourceCosts[line].Gas
	}
	if inner := listing.SourceCosts[1].Gas; counted != total || inner == 0 || inner > listing.SourceCosts[4].Gas {
		t.Errorf("the lines cost %v, and the instructions %d", listing.SourceCosts, total)
	}
}
