package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"grimoire/arena/bottest"
	"grimoire/arena/games"
	"grimoire/assets"
	"grimoire/assets/source"
	"grimoire/scripting/luals"
	"grimoire/scripting/minion"
)

// DefinitionsFolder holds what the Lua language server reads. It is hidden, so its files are no bots.
const DefinitionsFolder = ".definitions"

// WriteDefinitions describes every game's Lua API, and those of tests and minions, to outside editors.
// Settings that are there already stay; it reports whether they differ from ours.
func WriteDefinitions(root string) (ownSettings bool, err error) {
	folder := filepath.Join(root, DefinitionsFolder)
	if err := CheckInside(root, folder); err != nil {
		return false, err
	}
	if err := os.Mkdir(folder, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return false, source.FileError(root, err)
	}
	files := map[string]string{"sandbox.lua": luals.Sandbox()}
	for name, text := range assets.MinionLibraries() {
		files[name] = luals.Library(text)
	}
	described := []luals.Game{
		{Name: "tests", Folder: luals.TestFiles, API: bottest.API},
		{Name: "minions", Folder: luals.MinionFiles, API: minion.BeyondLua()},
	}
	for _, game := range games.All {
		described = append(described, luals.Game{Name: game.Info().Name, Folder: GameFolder("", game), API: game.API()})
	}
	for _, api := range described {
		files[api.Name+".lua"] = luals.Definitions(api)
	}
	files[luals.PluginFile] = luals.Plugin(described)
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := writeAnew(path, bytesOf([]byte(text))); err != nil {
			return false, source.FileError(path, err)
		}
	}
	path, settings := filepath.Join(root, luals.SettingsFile), luals.Settings(DefinitionsFolder)
	// The server also reads .luarc.jsonc, but only if there is no .luarc.json to hide it.
	for _, existing := range []string{path, path + "c"} {
		if exists(existing) {
			return string(rawStartOf(existing)) != settings, nil
		}
	}
	return false, WriteBytes(path, []byte(settings))
}
