package workspace

import (
	"context"
	"errors"
	"maps"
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
	for _, row := range kinds {
		if row.kind == kind {
			return row.check(path)
		}
	}
	return cannotCheck(path)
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
