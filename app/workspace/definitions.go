package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"grimoire/arena/games"
	"grimoire/assets/source"
	"grimoire/scripting/luals"
)

// DefinitionsFolder holds what the Lua language server reads. It is hidden, so its files are no bots.
const DefinitionsFolder = ".definitions"

// WriteDefinitions describes every game's Lua API to outside editors. Settings
// that are there already stay; it reports whether they differ from ours.
func WriteDefinitions(root string) (ownSettings bool, err error) {
	folder := filepath.Join(root, DefinitionsFolder)
	if err := CheckInside(root, folder); err != nil {
		return false, err
	}
	if err := os.Mkdir(folder, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return false, source.FileError(root, err)
	}
	files := map[string]string{"sandbox.lua": luals.Sandbox()}
	var described []luals.Game
	for _, game := range games.All {
		api := luals.Game{Name: game.Info().Name, Folder: GameFolder("", game), API: game.API()}
		files[api.Name+".lua"] = luals.Definitions(api)
		described = append(described, api)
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
