package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/bottest"
	"grimoire/arena/games"
	"grimoire/assets/source"
	"grimoire/scripting"
	"grimoire/scripting/lint"
	"grimoire/scripting/minion"
)

// LuaWarnings holds a file of plain Lua, which has some text, to the API of its game. That is the game of its folder,
// if that tells; or else the one whose words it uses most, and among equals the likeliest. Unsaved has the text of
// other files by their absolute paths, and may be nil.
func LuaWarnings(file, text string, likeliest arena.Game, unsaved map[string]string) source.Diagnostics {
	whole, _ := filepath.Abs(file) // with no working folder, there are no other files
	root, name, isTeam := locateLua(whole)
	folder := lintFolder(root, unsaved)
	shared := botcode.SharedFor(root)
	folder.IsShared = shared != "" && Within(shared, whole)
	switch game, isTold := gameOfFolder(whole); {
	case botcode.IsTest(file):
		folder.APIs = [][]scripting.Entry{slices.Concat(bottest.API, paramEntry(likeliest))}
		folder.IsTest = true
	case isTeam:
		folder.APIs = [][]scripting.Entry{games.All.WithTeams().API()}
	case isTold:
		folder.APIs = [][]scripting.Entry{game.API()}
	default:
		for _, game := range slices.Concat(arena.Catalog{likeliest}, games.All) {
			folder.APIs = append(folder.APIs, game.API())
		}
	}
	found := lint.Check(name, text, folder)
	for i := range found {
		found[i].File = file
	}
	return found
}

// paramEntry is the one function of a game's that tests have too.
func paramEntry(game arena.Game) []scripting.Entry {
	return slices.DeleteFunc(game.API(), func(e scripting.Entry) bool { return e.Name != scripting.ParamFunction })
}

// locateLua is botcode.Locate, for a team's units too.
func locateLua(file string) (root, name string, isTeam bool) {
	const farthest = 3
	root, name = botcode.Locate(file)
	if _, err := os.Stat(filepath.Join(root, botcode.EntryFile)); err == nil {
		return root, name, false
	}
	folder, inTeam := root, name
	for range farthest + 1 {
		if _, err := os.Stat(filepath.Join(folder, botcode.TeamFile)); err == nil {
			return folder, inTeam, true
		}
		inTeam = path.Join(filepath.Base(folder), inTeam)
		folder = filepath.Dir(folder)
	}
	return root, name, false
}

func lintFolder(root string, unsaved map[string]string) lint.Folder {
	read := func(name string) (string, error) {
		if text, isOpen := unsaved[botcode.PathIn(root, name)]; isOpen {
			return text, nil
		}
		return new(botcode.Nobody(root)).Read(name)
	}
	folder := lint.Folder{Read: read, HasProgram: func(name string) bool {
		return slices.ContainsFunc(botcode.ProgramFiles(name), func(file string) bool {
			_, err := read(file)
			return !errors.Is(err, fs.ErrNotExist) // one that cannot be read has a problem of its own
		})
	}}
	for _, name := range botcode.ListCode(root) {
		switch {
		case minion.IsSource(name):
			folder.Guests = append(folder.Guests, lint.Guest{File: name, API: minion.API()})
		case botcode.IsTest(name):
			folder.Guests = append(folder.Guests, lint.Guest{File: name, API: bottest.API})
		case !botcode.IsProgram(name):
			folder.Lua = append(folder.Lua, name)
		}
		if program := SummonedAs(name); program != "" && !slices.Contains(folder.Programs, program) {
			folder.Programs = append(folder.Programs, program)
		}
	}
	return folder
}

// SummonedAs is the name by which a file is summoned, or "" if it is no program. It leaves out .txt and .json files,
// which are as likely to be notes or data.
func SummonedAs(file string) string {
	if !minion.IsSource(file) && !strings.EqualFold(filepath.Ext(file), ".minion") {
		return ""
	}
	return botcode.ProgramName(file)
}
