package workspace

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena/botcode"
	"grimoire/arena/challenge"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/replay"
	"grimoire/arena/situation"
	"grimoire/arena/tournament"
	"grimoire/assets/source"
	"grimoire/scripting"
	"grimoire/scripting/minion"
)

// CheckFile returns a file's errors and warnings.
func CheckFile(path string) source.Diagnostics {
	kind := KindOfFile(path)
	if kind == Situation && isInChallenge(path) { // a layout lacks its answer, so it cannot be checked alone
		return checkChallenge(filepath.Join(filepath.Dir(path), challenge.File))
	}
	for _, row := range kinds {
		if row.kind == kind {
			return row.check(path)
		}
	}
	return cannotCheck(path)
}

// Path checks a file, or the files in a folder that people write.
func (c LuaCheck) Path(path string) (found source.Diagnostics) {
	if stat, err := os.Stat(path); err != nil || !stat.IsDir() {
		return c.File(path)
	}
	files, err := writtenFilesIn(path)
	if err != nil {
		return unreadable(err)
	}
	isTold := map[string]bool{} // a team or a challenge reports on its code too
	for _, file := range files {
		for _, problem := range c.File(file) {
			if !isTold[problem.Error()] {
				found = append(found, problem)
			}
			isTold[problem.Error()] = true
		}
	}
	return found
}

// writtenFilesIn leaves out plain .txt and .json, which are more often notes and data than the contest's programs.
func writtenFilesIn(folder string) ([]string, error) {
	tree, err := Scan(folder)
	if err != nil {
		return nil, err
	}
	if tree.Truncated {
		return nil, fmt.Errorf("%s: it holds over %d files; name the folders within it", folder, MaxEntries)
	}
	files := slices.DeleteFunc(tree.Paths(Lua, Minion, MinionLua, Python, Map, Team, Situation, Challenge),
		func(file string) bool { return strings.EqualFold(filepath.Ext(file), ".txt") })
	if len(files) == 0 {
		return nil, fmt.Errorf("%s: it holds no code, map, team, situation or challenge", folder)
	}
	return files, nil
}

// A checker reads a file, and returns its errors and warnings.
type checker func(path string) source.Diagnostics

// checkText makes the checker of text files of up to some bytes.
func checkText(limit int64, check func(path, text string) source.Diagnostics) checker {
	return func(path string) source.Diagnostics {
		text, err := source.ReadFile(path, limit)
		if err != nil {
			return unreadable(err)
		}
		return check(path, text)
	}
}

// unreadable reports an error that names its file already.
func unreadable(err error) source.Diagnostics { return source.Diagnostics{{Message: err.Error()}} }

var cannotCheck = checkText(source.MaxCodeBytes, func(path, _ string) source.Diagnostics {
	message := "cannot check this kind of file; expected .minion, .lua, .map.json, .situation.json, team.json, " +
		".replay, .tournament, or a contest .txt or .json"
	return source.Diagnostics{{Place: source.Place{File: path}, Message: message}}
})

func checkMap(path, text string) source.Diagnostics {
	_, _, found := mapfile.Check(games.All, path, text)
	return found
}

func checkSituation(path, text string) source.Diagnostics {
	_, found := situation.Check(games.All, path, text)
	return found
}

func checkChallenge(path string) source.Diagnostics {
	_, err := challenge.Load(games.All, filepath.Dir(path))
	if mistake, isPlaced := errors.AsType[source.Diagnostic](err); isPlaced {
		return source.Diagnostics{mistake}
	} else if err != nil {
		return source.Diagnostics{{Place: source.Place{File: path}, Message: Shorten(filepath.Dir(path), err.Error())}}
	}
	return nil
}

func checkTeam(path, text string) source.Diagnostics {
	bot := botcode.Bot{Files: map[string]string{}, Folder: filepath.Dir(path)}
	game := games.All.WithTeams()
	found := game.Abilities().TeamFormat.Check(path, text, bot.Read)
	for _, name := range slices.Sorted(maps.Keys(bot.Files)) {
		found = append(found, LuaCheck{Game: game, IsTold: true}.Warnings(bot.PathOf(name), bot.Files[name])...)
	}
	return found
}

func checkLua(path, text string) source.Diagnostics {
	return LuaCheck{Game: games.All.Default()}.all(path, text)
}

func checkProgram(path, text string) source.Diagnostics {
	if minion.IsSource(path) {
		if found := scripting.Check(path, text); len(found) > 0 { // the compiler would stop at the first
			return found
		}
	}
	_, found := botcode.CheckProgram(path, text, minion.Options{})
	return append(botcode.CheckParams(path, text, nil, found), botcode.Shadowing(path)...)
}

func checkBytecode(path, text string) source.Diagnostics {
	// Bytecode is a JSON list, so an object is a map under another name.
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		return checkMap(path, text)
	}
	return checkProgram(path, text)
}

func checkReplay(path string) source.Diagnostics {
	if _, _, err := replay.LoadMap(games.All, path); err != nil {
		return unreadable(err)
	}
	return nil
}

func checkTournament(path string) source.Diagnostics {
	t, err := tournament.Open(context.Background(), games.All, path)
	if err != nil {
		return unreadable(err)
	}
	t.Close()
	return nil
}
