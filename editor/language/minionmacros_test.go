package language

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/assets/source"
)

func minionAmongFiles() Language {
	files := map[string]string{
		"lib/moves.minion": "; Goes home.\n.macro home x, y\nMoveTo x, y\n.endmacro", "lib/typo.minion": "\nFly",
		"bot.lua": "", "wolves/a.minion": "",
	}
	return MinionIn("wolves/a.minion", Folder{
		Path: "/bot", List: func() []string { return slices.Sorted(maps.Keys(files)) },
		Read: func(file string) (string, error) {
			if text, found := files[file]; found {
				return text, nil
			}
			return "", fs.ErrNotExist
		},
	})
}

const includingMoves = ".include \"../lib/moves.minion\"\n"

func TestAMacroAndItsOwnNamesLeadToTheirDefinitions(t *testing.T) {
	for text, want := range map[string]string{
		"m|\nm:\n.macro m\n.endmacro":                   "m\nm:\n.macro |m\n.endmacro",
		"JMP m|\n.macro m\n.endmacro\nm:":               "JMP m\n.macro m\n.endmacro\n|m:",
		"a:\n.macro m a\nLog |a\n.endmacro":             "a:\n.macro m |a\nLog a\n.endmacro",
		".macro m\na: JMP a\n.endmacro\na: JMP |a":      ".macro m\na: JMP a\n.endmacro\n|a: JMP a",
		"a:\n.macro m\nJMP |a\na: DoNothing\n.endmacro": "a:\n.macro m\nJMP a\n|a: DoNothing\n.endmacro",
	} {
		d := open(testMinion, text)
		if at, _ := d.Definition(d.Caret()); annotate(d, at) != want {
			t.Errorf("%q leads to %q", text, annotate(d, at))
		}
	}
}

func TestAnIncludedMacroIsColouredExplainedAndFound(t *testing.T) {
	d := open(minionAmongFiles(), includingMoves+"ho|me 1, 2")
	symbol := d.SymbolAt(d.Caret())
	want := source.Place{File: filepath.FromSlash("/bot/lib/moves.minion"), Line: 2, Column: 8}
	if symbol == nil || symbol.Elsewhere != want || symbol.Help.Doc != "Goes home. (lib/moves.minion)" ||
		d.Colours(1)[0].Style != Function || len(d.Analysis().Problems) > 0 {
		t.Errorf("got %+v, and %v", symbol, d.Analysis().Problems)
	}
	if hint := open(minionAmongFiles(), includingMoves+"home 1, |").Hint(); hint.Active.in(hint.Signature) != "y" {
		t.Errorf("the hint is %+v", hint)
	}
}

func TestMacrosParametersAndFilesAreCompleted(t *testing.T) {
	for text, want := range map[string]string{
		includingMoves + "hom|":                          "home",
		".macro m limit\nLog limi|\n.endmacro":           "limit",
		".macro m limit\n.endmacro\nLog limit|":          "",
		`.include "|"`:                                   "../lib/moves.minion ../lib/typo.minion",
		`.include "../lib/mov|"`:                         "moves.minion",
		".alias far r1\n" + includingMoves + "home far|": "far",
	} {
		var names []string
		for _, c := range open(minionAmongFiles(), text).Completions() {
			names = append(names, c.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%q offers %q", text, got)
		}
	}
}

func TestAProblemInAnotherFileIsShownOnTheLineThatLeadsToIt(t *testing.T) {
	for text, want := range map[string]string{
		"DoNothing\n .include \"../lib/typo.minion\"": `wolves/a.minion:2:2: lib/typo.minion:2:1: unknown instruction`,
		includingMoves + `home "x", 2`:                `wolves/a.minion:2:1: warning: lib/moves.minion:3:8: "x" is`,
	} {
		if got := minionAmongFiles().Analyse(text).Problems.Error(); !strings.HasPrefix(got, want) {
			t.Errorf("got %s", got)
		}
	}
}

func TestAMacrosBodyIsIndented(t *testing.T) {
	d := open(testMinion, "|")
	typeIn(d, ".macro m\nDoNothing\n.endmacro")
	if d.Text() != ".macro m\n    DoNothing\n.endmacro" {
		t.Errorf("got %q", d.Text())
	}
}
