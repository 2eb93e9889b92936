package lint_test

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"grimoire/arena/botcode"
	"grimoire/arena/bottest"
	"grimoire/arena/games"
	"grimoire/assets/source"
	"grimoire/scripting"
	"grimoire/scripting/lint"
	"grimoire/scripting/minion"
)

// files are a bot's, by name.
type files map[string]string

// folder has the API of a game, or with "" of each.
func (f files) folder(game string) lint.Folder {
	folder := lint.Folder{Read: func(name string) (string, error) {
		if text, found := f[name]; found {
			return text, nil
		}
		return "", fs.ErrNotExist
	}}
	folder.HasProgram = func(name string) bool {
		return slices.ContainsFunc(botcode.ProgramFiles(name), func(file string) bool { return f[file] != "" })
	}
	for _, g := range games.All {
		if game == "" || g.Info().Name == game {
			folder.APIs = append(folder.APIs, g.API())
		}
	}
	if game == "tests" {
		folder.APIs = append(folder.APIs, bottest.API)
		folder.IsTest = true
	}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if minion.IsSource(name) {
			folder.Guests = append(folder.Guests, lint.Guest{File: name, API: minion.API()})
		}
		if botcode.IsProgram(name) {
			folder.Programs = append(folder.Programs, botcode.ProgramName(name))
		} else {
			folder.Lua = append(folder.Lua, name)
		}
	}
	return folder
}

func (f files) check(tb testing.TB, game, name string) source.Diagnostics {
	tb.Helper()
	if mistakes := scripting.Check(name, f[name]); len(mistakes) > 0 {
		tb.Fatal(mistakes)
	}
	return lint.Check(name, f[name], f.folder(game))
}

func (f files) with(name, text string) files {
	changed := maps.Clone(f)
	changed[name] = text
	return changed
}

// split gives what lies before, under and after an underline.
func split(text string, d source.Diagnostic) (before, underlined, after string) {
	lines := strings.SplitAfter(text, "\n")
	line := []rune(lines[d.Line-1])
	start, end := d.Column-1, d.Column-1+d.Length
	return strings.Join(lines[:d.Line-1], "") + string(line[:start]), string(line[start:end]),
		string(line[end:]) + strings.Join(lines[d.Line:], "")
}

// marked writes each warning into a text, as «word» or «word→fix».
func marked(text string, found source.Diagnostics) string {
	for _, d := range slices.Backward(found) {
		before, underlined, after := split(text, d)
		if d.Fix != "" {
			underlined += "→" + d.Fix
		}
		text = before + "«" + underlined + "»" + after
	}
	return text
}
