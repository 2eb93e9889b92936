package workspace

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/replay"
	"grimoire/arena/tournament"
	"grimoire/assets/source"
	"grimoire/scripting"
	"grimoire/vm"
)

// A Kind is what a file is, going by its name.
type Kind uint8

// The kinds of file.
const (
	Other Kind = iota
	Folder
	Lua
	Minion
	// Bytecode is a minion program in the contest's JSON.
	Bytecode
	Map
	Replay
	Picture
	Tournament
	// Team is the file that makes a folder a team of units.
	Team
)

// KindOf tells a file's kind from its name, in any letter case.
func KindOf(path string) Kind {
	name := strings.ToLower(path)
	if strings.HasSuffix(name, mapfile.Extension) {
		return Map
	}
	if filepath.Base(name) == botcode.TeamFile {
		return Team
	}
	switch filepath.Ext(name) {
	case ".lua":
		return Lua
	case ".minion", ".txt":
		return Minion
	case ".json":
		return Bytecode
	case replay.Extension:
		return Replay
	case tournament.Extension:
		return Tournament
	case ".png", ".gif":
		return Picture
	default:
		return Other
	}
}

// KindOfFile is KindOf for a file on disk: it looks into a plain .json, which may be a map or another engine's replay.
func KindOfFile(path string) Kind {
	kind := KindOf(path)
	if kind != Bytecode && kind != Map {
		return kind
	}
	switch start := startOf(path); {
	case replay.IsForeign(games.All, start):
		return Replay
	case startsLikeMap(start):
		return Map
	default:
		return kind
	}
}

// startsLikeMap asks for little, so that a map with a mistake in it is still a map.
func startsLikeMap(start string) bool {
	return strings.HasPrefix(start, "{") && strings.Contains(strings.ToLower(start), `"grid"`)
}

// startOf is empty for a file that cannot be read.
func startOf(path string) string { return strings.TrimSpace(source.Decode(rawStartOf(path))) }

func rawStartOf(path string) []byte {
	const enough = 64 << 10
	if stat, err := os.Stat(path); err != nil || !stat.Mode().IsRegular() { // opening a named pipe would block
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, enough)) // what cannot be read is no map
	return start
}

// ShortName is a file's name for a tab or a list: caldera.map for caldera.map.json.
func ShortName(name string) string {
	if KindOf(name) == Map {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name
}

// CheckFile returns a file's errors and warnings.
func CheckFile(path string) source.Diagnostics {
	kind, limit := KindOfFile(path), int64(source.MaxCodeBytes)
	if kind == Map || kind == Bytecode {
		limit = mapfile.MaxBytes
	}
	var text string
	var err error
	switch kind {
	case Replay:
		_, _, err = replay.LoadMap(games.All, path)
	case Tournament:
		var t *tournament.Tournament
		if t, err = tournament.Open(context.Background(), games.All, path); err == nil {
			t.Close()
		}
	default:
		text, err = source.ReadFile(path, limit)
	}
	if err != nil {
		return source.Diagnostics{{Message: err.Error()}}
	}
	// Bytecode is a JSON list, so an object is a map under another name.
	if kind == Bytecode && strings.HasPrefix(strings.TrimSpace(text), "{") {
		kind = Map
	}
	var found source.Diagnostics
	switch kind {
	case Lua:
		found = scripting.Check(path, text)
	case Minion, Bytecode:
		_, found = vm.Check(path, text)
	case Map:
		_, _, found = mapfile.Check(games.All, path, text)
	case Team:
		bot := botcode.Bot{Files: map[string]string{}, Folder: filepath.Dir(path)}
		found = games.All.WithTeams().Abilities().TeamFormat.Check(path, text, bot.Read)
	case Other, Folder, Picture:
		message := "cannot check this kind of file; expected .minion, .lua, .map.json, team.json, .replay, " +
			".tournament, or a contest .txt or .json"
		found = source.Diagnostics{{Place: source.Place{File: path}, Message: message}}
	case Replay, Tournament:
	}
	return found
}
