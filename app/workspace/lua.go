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
	"grimoire/arena/challenge"
	"grimoire/arena/games"
	"grimoire/assets/source"
	"grimoire/scripting"
	"grimoire/scripting/lint"
	"grimoire/scripting/minion"
)

// A LuaCheck holds plain Lua to the API of its game.
type LuaCheck struct {
	// Game is for a file in no other game's folder, and in no team. Outside a workspace, and in its lib folder, it only
	// settles a tie: such a file is for the game whose words it uses most.
	Game arena.Game
	// IsTold says that every file but a test or a goal is for Game.
	IsTold bool
	// Unsaved has the text of other files by their absolute paths. It may be nil.
	Unsaved map[string]string
}

// File is CheckFile with this check for plain Lua.
func (c LuaCheck) File(path string) source.Diagnostics {
	if KindOf(path) != Lua {
		return CheckFile(path)
	}
	return checkText(source.MaxCodeBytes, c.all)(path)
}

func (c LuaCheck) all(path, text string) source.Diagnostics {
	if found := scripting.Check(path, text); len(found) > 0 {
		return found
	}
	return botcode.CheckParams(path, text, c.Unsaved, nil).WithWarnings(c.Warnings(path, text))
}

// Warnings are those of a file that has some text, whatever is on disk.
func (c LuaCheck) Warnings(file, text string) source.Diagnostics {
	_, name, folder := c.folderOf(file)
	found := lint.Check(name, text, folder)
	for i := range found {
		found[i].File = file
	}
	return found
}

// folderOf gives the folder of a file's bot, the file's name there, and what the checks need to know of that folder.
func (c LuaCheck) folderOf(file string) (root, name string, _ lint.Folder) {
	whole, _ := filepath.Abs(file) // with no working folder, there are no other files
	root, name, isTeam := locateLua(whole)
	folder, shared := lintFolder(root, c.Unsaved), botcode.SharedFor(root)
	folder.IsShared = shared != "" && Within(shared, whole)
	folder.IsTest = botcode.IsTest(file)
	switch ofFolder := GameOf(whole); {
	case folder.IsTest:
		folder.APIs = [][]scripting.Entry{slices.Concat(bottest.API, paramEntry(c.Game))}
	case IsGoal(whole):
		folder.APIs = [][]scripting.Entry{challenge.API}
	case c.IsTold:
		folder.APIs = apisOf(c.Game)
	case isTeam:
		folder.APIs = apisOf(games.All.WithTeams())
	case ofFolder != games.All.Default():
		folder.APIs = apisOf(ofFolder)
	case shared != "" && !folder.IsShared:
		folder.APIs = apisOf(c.Game)
	default:
		folder.APIs = slices.Concat(apisOf(c.Game), apisOf(games.All...))
	}
	return root, name, folder
}

// IsGoal reports whether a file is the goal of a challenge, and so has that API in place of a game's.
func IsGoal(file string) bool {
	return strings.EqualFold(filepath.Base(file), challenge.GoalFile) && isInChallenge(file)
}

func isInChallenge(file string) bool {
	_, err := os.Stat(filepath.Join(filepath.Dir(file), challenge.File))
	return err == nil
}

func apisOf(candidates ...arena.Game) (apis [][]scripting.Entry) {
	for _, game := range candidates {
		apis = append(apis, game.API())
	}
	return apis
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
