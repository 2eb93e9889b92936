package language

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"grimoire/scripting"
	"grimoire/vm"
)

func TestCompletions(t *testing.T) {
	const names = ".alias count r3\n.const COST 5\n:corner\n"
	for _, test := range []struct {
		language Language
		text     string
		// want is how the list starts; "." ends it.
		want string
	}{
		{testMinion, "gti|", "GetTileInformation ."},
		{testMinion, "a: add|", "Add AddBooleanToArray"},
		{testMinion, ".|", "const param alias dialect include macro endmacro ."},
		{testMinion, names + "JMP co|", "corner count ."},
		{testMinion, names + "Add co|", "count ."},
		{testMinion, names + "Add r1, CO|", "COST count corner ."},
		{testMinion, "Mov r1|", "r1 r10"},
		{testMinion, "CMP r1, #wo|", "WOLF ."},
		{testMinion, "Log \"r|", "."},
		{testMinion, "; ad|", "."},
		{testMinion, ":ad|", "."},
		{testMinion, ".const W|", "."},
		{testMinion, "DoNothing r|", "."},
		{testLua, "world.|", "me tile ."},
		{testLua, "x = 'a'..math.fl|", "floor ."},
		{testLua, "s:up|", "upper ."},
		{testLua, "do local sun end\nlocal function f(sum)\n  return su|\nend", "sum summon ."},
		{testLua, "for _, enemy in pairs(t) do\n  ene|\nend", "enemy ."},
		{testLua, "local e = {life = 1}\nprint(e.li|)", "life ."},
		{testLua, "local M = {}\nfunction M.go() end\nM.|", "go ."},
		{testLua, "local a, su|", "."},
		{testLua, "function f(su|", "."},
		{testLua, "local function f()\n  su|", "summon ."},
		{testLua, "g(function() su|", "summon ."},
		{testLua, "local fun|", "function ."},
		{testLua, "local f|", "."},
		{testLua, "x = 1.|", "."},
		{testLua, "--[[\nsu|", "."},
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

func TestEveryInstructionIsExplained(t *testing.T) {
	for _, in := range vm.Instructions {
		d := open(testMinion, "|"+strings.ToLower(in.Name))
		help, _ := d.HelpAt(d.Caret())
		if help.Signature != in.Signature() || help.Doc != in.Doc || help.Note != fmt.Sprint(in.Gas, " gas") ||
			len(help.Operands) != len(in.Operands) {
			t.Errorf("%s has the help %+v", in.Name, help)
		}
	}
}

func TestTheWholeLibraryIsOfferedAndExplained(t *testing.T) {
	for _, entry := range scripting.Library {
		d := open(testLua, entry.Name+"|")
		help, _ := d.HelpAt(d.Left(d.Caret()))
		if offered := d.Completions(); help.Doc != entry.Doc || len(offered) == 0 || offered[0].Help.Doc != entry.Doc {
			t.Errorf("%s has the help %+v and the completions %v", entry.Name, help, offered)
		}
	}
}

func TestHelp(t *testing.T) {
	for _, test := range []struct {
		language   Language
		text, want string
	}{
		{testMinion, "Log 1\n; Runs away.\n:flee\nJMP |flee", ":flee; instruction 1; Runs away."},
		{testMinion, ".const N 5 ; how many\nLog #|N", ".const N 5; constant; how many"},
		{testMinion, "Log |LAVA", ".const LAVA 4; terrain; "},
		{testMinion, ".alias n r2\nLog |R2", "r2; register; Null at the start of every tick. Also called n."},
		{testLua, "function tick(world) return |world.me end", "world; parameter; "},
		{testLua, "function tick(world) return world.|me end", "world.me; game; You."},
		{testLua, "-- Adds.\nlocal add = function(a, ...) end\n|add()", "add(a, ...); function; Adds."},
		{testLua, "local summon\n|summon()", "summon; local; "},
		{testLua, "function Bot:go(x) end\nb:|go()", "Bot:go(x); function; "},
		{testLua, "-- |summon", "; ; "},
	} {
		d := open(test.language, test.text)
		help, _ := d.HelpAt(d.Caret())
		if got := help.Signature + "; " + help.Note + "; " + help.Doc; got != test.want {
			t.Errorf("%q is explained as %q, want %q", test.text, got, test.want)
		}
	}
}

func TestTheHintMarksTheOperandBeingTyped(t *testing.T) {
	for _, test := range []struct {
		language   Language
		text, want string
	}{
		{testMinion, "Add|", ""},
		{testMinion, "Add |", "a"},
		{testMinion, `x: add r1, "a, b", r|`, "result"},
		{testMinion, "UseAbility |", "parameter"},
		{testMinion, "Add r1 ; a|", ""},
		{testLua, "summon(f(1, 2), {3, 4},\n ',', |", "r0"},
		{testLua, "summon(world.tile(1, |", "y"},
		{testLua, "print(1, 2, |", "..."},
		{testLua, "s:rep(|", "n"},
		{testLua, "summon()|", ""},
		{testLua, "function tick(|", ""},
	} {
		hint := open(test.language, test.text).Hint()
		if got := hint.Active.in(hint.Signature); got != test.want || hint.Empty() != (got == "") {
			t.Errorf("%q marks %q in %q, want %q", test.text, got, hint.Signature, test.want)
		}
	}
}

func TestDefinitions(t *testing.T) {
	for _, test := range []struct {
		language   Language
		text, want string
	}{
		{testMinion, "JMP é|\n  :é", "JMP é\n  :|é"},
		{testMinion, ".alias s r1\nLog #|s", ".alias |s r1\nLog #s"},
		{testLua, "local a\ndo local a end\nprint(|a)", "local |a\ndo local a end\nprint(a)"},
		{testLua, "local a\nfor a = 1, 2 do print(a|) end", "local a\nfor |a = 1, 2 do print(a) end"},
		{testLua, "M.f|()\nfunction M.f() end", "M.f()\nfunction M.|f() end"},
		{testLua, "function f() return |n end\nn = 1", "function f() return n end\n|n = 1"},
		{testLua, "local a, b = function() end\n|a()", "local |a, b = function() end\na()"},
	} {
		d := open(test.language, test.text)
		if at, found := d.Definition(d.Caret()); !found || annotate(d, at) != test.want {
			t.Errorf("%q leads to %q, want %q", test.text, annotate(d, at), test.want)
		}
	}
}

func TestTheOutlineFollowsEditsBeforeTheNextAnalysis(t *testing.T) {
	d := open(testLua, "|local function a() end\nlocal x\nfunction B:c( -- unfinished")
	d.Insert("\n\n")
	var got []string
	landmarks, _ := d.Outline()
	for _, s := range landmarks {
		got = append(got, fmt.Sprint(s.Name, "@", s.At.Line))
	}
	if want := []string{"a@2", "B.c@4"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
