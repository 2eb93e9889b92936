// Package assets embeds the sample bots, maps and tests.
package assets

import (
	"embed"
	"io/fs"
	"path"
)

// Samples holds bots/GAME/NAME/FILE, maps/GAME/FILE and tests/GAME/FILE.
//
//go:embed bots maps tests
var Samples embed.FS

// OutsideStarter is a Ritual bot in Python.
//
//go:embed outside/starter.py
var OutsideStarter []byte

//go:embed minions
var minions embed.FS

// MinionLibrary returns a file that any minion in Lua may require.
func MinionLibrary(file string) (text string, found bool) {
	data, err := minions.ReadFile(path.Join("minions", file))
	return string(data), err == nil
}

// MinionLibraries returns the text of every such file, by its name.
func MinionLibraries() map[string]string {
	texts := map[string]string{}
	entries, _ := minions.ReadDir("minions") // embedded files cannot fail to read
	for _, entry := range entries {
		texts[entry.Name()], _ = MinionLibrary(entry.Name())
	}
	return texts
}

// BotNames lists a game's bundled bots.
func BotNames(game string) []string {
	entries, _ := fs.ReadDir(Samples, path.Join("bots", game)) // a game may have none
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

// BotFiles returns the text of a bundled bot's files by name, or nil if there is no such bot.
func BotFiles(game, name string) map[string]string {
	for _, known := range BotNames(game) {
		if known != name {
			continue
		}
		folder := path.Join("bots", game, name)
		entries, _ := fs.ReadDir(Samples, folder) // embedded files cannot fail to read
		files := map[string]string{}
		for _, entry := range entries {
			text, _ := Samples.ReadFile(path.Join(folder, entry.Name()))
			files[entry.Name()] = string(text)
		}
		return files
	}
	return nil
}
