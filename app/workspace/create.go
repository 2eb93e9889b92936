// Package workspace is a user's folder of bots, maps and replays: making it,
// listing it, and reading and writing its files without ever losing one.
package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"grimoire/arena/games"
	"grimoire/assets"
	"grimoire/scripting/source"
)

// The folders of a workspace.
const (
	BotsFolder        = "bots"
	MapsFolder        = "maps"
	ReplaysFolder     = "replays"
	TournamentsFolder = "tournaments"
	// KeptFolder holds earlier versions of bots.
	KeptFolder = "kept"
	// OutsideFolder holds a bot that is not Lua, away from bots/*.
	OutsideFolder = "outside"
)

// Create fills a folder with the sample bots and maps, and definitions for outside
// editors. It refuses one that holds anything but hidden files, such as .git.
func Create(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return source.FileError(folder, err)
	}
	for _, entry := range entries {
		if !isHidden(entry.Name()) {
			return fmt.Errorf("%s: the folder is not empty; choose a new or empty one", folder)
		}
	}
	if err := os.MkdirAll(filepath.Join(folder, ReplaysFolder), 0o777); err != nil {
		return source.FileError(folder, err)
	}
	for _, game := range games.All {
		for _, kind := range []string{BotsFolder, MapsFolder} {
			files, _ := fs.Sub(assets.Samples, kind+"/"+game.Info().Name) // the name is valid
			if err := os.CopyFS(filepath.Join(GameFolder(folder, game), kind), files); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return source.FileError(folder, err)
			}
		}
	}
	outside := filepath.Join(folder, OutsideFolder)
	if err := os.Mkdir(outside, 0o777); err != nil {
		return source.FileError(outside, err)
	}
	if err := WriteBytes(filepath.Join(outside, "starter.py"), assets.OutsideStarter); err != nil {
		return err
	}
	_, err = WriteDefinitions(folder)
	return err
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") }
