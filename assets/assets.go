// Package assets embeds the sample bots, maps and tests, the strong rivals, the challenges and the Python kit.
package assets

import (
	"embed"
	"maps"
	"path"
	"slices"
)

// Samples holds bots/GAME/NAME/FILE, maps/GAME/FILE and tests/GAME/FILE.
//
//go:embed bots maps tests
var Samples embed.FS

//go:embed outside/grimoire/*.py outside/starters/*/*.py outside/starters/*/*.minion
var outside embed.FS

// PythonKit returns the text of each file of the kit for outside bots, by name.
// Those that serve one game have names that start with the game's.
func PythonKit() map[string]string { return filesIn(outside, "outside/grimoire") }

// PythonStarter returns the text of each file of a game's first bot in Python, by name. It may have none.
func PythonStarter(game string) map[string]string {
	return filesIn(outside, path.Join("outside/starters", game))
}

//go:embed minions
var minions embed.FS

// MinionLibrary returns a file that any minion in Lua may require.
func MinionLibrary(file string) (text string, found bool) {
	data, err := minions.ReadFile(path.Join("minions", file))
	return string(data), err == nil
}

// MinionLibraries returns the text of every such file, by its name.
func MinionLibraries() map[string]string { return filesIn(minions, "minions") }

// BotNames lists a game's sample bots. They play when none is named, and a new workspace has copies of them.
func BotNames(game string) []string { return namesIn(Samples, path.Join("bots", game)) }

// rivals holds rivals/GAME/NAME/FILE. Each also has the files of its game's commonFolder.
//
//go:embed rivals
var rivals embed.FS

const commonFolder = "common"

// RivalNames lists a game's strong bots, which play only when they are named.
func RivalNames(game string) []string {
	return slices.DeleteFunc(namesIn(rivals, path.Join("rivals", game)), func(name string) bool {
		return name == commonFolder
	})
}

// BundledNames lists every bot of a game that can be given by name.
func BundledNames(game string) []string { return slices.Concat(BotNames(game), RivalNames(game)) }

// BotFiles returns the text of a bundled bot's files by name, or nil if there is no such bot.
func BotFiles(game, name string) map[string]string {
	switch {
	case slices.Contains(BotNames(game), name):
		return filesIn(Samples, path.Join("bots", game, name))
	case slices.Contains(RivalNames(game), name):
		files := filesIn(rivals, path.Join("rivals", game, commonFolder))
		maps.Copy(files, filesIn(rivals, path.Join("rivals", game, name)))
		return files
	}
	return nil
}

// challenges holds challenges/NAME/FILE.
//
//go:embed challenges
var challenges embed.FS

// ChallengeNames lists the bundled challenges, easiest first.
func ChallengeNames() []string { return namesIn(challenges, "challenges") }

// ChallengeFiles returns the text of a bundled challenge's files by name.
func ChallengeFiles(name string) map[string]string {
	return filesIn(challenges, path.Join("challenges", name))
}

func namesIn(files embed.FS, folder string) (names []string) {
	entries, _ := files.ReadDir(folder) // a game may have none
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func filesIn(files embed.FS, folder string) map[string]string {
	texts := map[string]string{}
	for _, name := range namesIn(files, folder) {
		text, _ := files.ReadFile(path.Join(folder, name)) // embedded files cannot fail to read
		texts[name] = string(text)
	}
	return texts
}
