package workspace

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"grimoire/arena/botcode"
	"grimoire/arena/challenge"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/replay"
	"grimoire/arena/situation"
	"grimoire/arena/tournament"
	"grimoire/assets/source"
	"grimoire/scripting/minion"
)

// A Kind is what a file is, going by its name.
type Kind uint8

// The kinds of file.
const (
	Other Kind = iota
	Folder
	Lua
	// Minion is a minion's program in assembly, and MinionLua one in Lua.
	Minion
	MinionLua
	// Bytecode is a minion program in the contest's JSON.
	Bytecode
	Map
	Replay
	Picture
	Tournament
	// Team is the file that makes a folder a team of units.
	Team
	// Situation is a position from which to play.
	Situation
	// Python is the source of an outside bot.
	Python
	// Challenge is the file that makes a folder a challenge.
	Challenge
	// WebPage is for a browser.
	WebPage
)

// IsProgram reports whether files of the kind are minions' programs.
func (k Kind) IsProgram() bool { return k == Minion || k == MinionLua || k == Bytecode }

// A kindRow says how files of one kind are named and checked.
type kindRow struct {
	kind Kind
	// names are in lower case. A * at the start of one stands for anything.
	names []string
	check checker
}

// kinds is the table of file kinds. A file belongs to the first row that matches its name.
var kinds = []kindRow{
	{Map, []string{"*" + mapfile.Extension}, checkText(mapfile.MaxBytes, checkMap)},
	{Situation, []string{"*" + situation.Extension}, checkText(situation.MaxBytes, checkSituation)},
	{Team, []string{botcode.TeamFile}, checkText(source.MaxCodeBytes, checkTeam)},
	{Challenge, []string{challenge.File}, checkChallenge},
	{Bytecode, []string{"*.json"}, checkText(mapfile.MaxBytes, checkBytecode)},
	{MinionLua, []string{"*" + minion.Extension}, checkText(source.MaxCodeBytes, checkProgram)},
	{Lua, []string{"*.lua"}, checkText(source.MaxCodeBytes, checkLua)},
	{Minion, []string{"*.minion", "*.txt"}, checkText(source.MaxCodeBytes, checkProgram)},
	{Python, []string{"*.py"}, checkText(source.MaxCodeBytes, checkPython)},
	{Replay, []string{"*" + replay.Extension}, checkReplay},
	{Tournament, []string{"*" + tournament.Extension}, checkTournament},
	{Picture, []string{"*.png", "*.gif"}, cannotCheck},
	{WebPage, []string{"*.html"}, cannotCheck},
}

// KindOf tells a file's kind from its name, in any letter case.
func KindOf(path string) Kind {
	name := strings.ToLower(filepath.Base(path))
	for _, row := range kinds {
		for _, pattern := range row.names {
			if ending, isWild := strings.CutPrefix(pattern, "*"); name == pattern ||
				isWild && strings.HasSuffix(name, ending) {
				return row.kind
			}
		}
	}
	return Other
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
	if stat, err := os.Stat(path); err != nil || !source.IsPlain(stat) { // opening a named pipe would block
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
	if kind := KindOf(name); kind == Map || kind == Situation {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name
}
