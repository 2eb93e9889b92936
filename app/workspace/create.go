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
	"grimoire/assets/source"
)

// The folders of a workspace.
const (
	BotsFolder        = "bots"
	MapsFolder        = "maps"
	ReplaysFolder     = "replays"
	TournamentsFolder = "tournaments"
	TestsFolder       = "tests"
	// KeptFolder holds earlier versions of bots.
	KeptFolder = "kept"
	// OutsideFolder holds the bots that are not Lua, away from bots/*.
	OutsideFolder = "outside"
)

// Create fills a folder with the sample bots, maps and tests, and definitions for outside
// editors. It refuses one that holds anything but hidden files, such as .git.
func Create(folder string) error {
	if err := checkVacant(folder); err != nil {
		return err
	}
	// Half a workspace would open as if it were whole, and stand in the way of another try. So it is made out of sight.
	draft := filepath.Join(folder, ".grimoire-new")
	_ = os.RemoveAll(draft) // a kill may have left one; if it stays, the copy fails
	defer os.RemoveAll(draft)
	if err := copySamples(draft); err != nil {
		return source.FileError(folder, err)
	}
	if _, err := WriteDefinitions(folder); err != nil {
		return err
	}
	entries, err := os.ReadDir(draft)
	for i := 0; i < len(entries) && err == nil; i++ {
		err = move(filepath.Join(draft, entries[i].Name()), filepath.Join(folder, entries[i].Name()))
	}
	if err != nil {
		return source.FileError(folder, err)
	}
	return nil
}

// IsVacant reports whether Create would take a folder.
func IsVacant(folder string) bool { return checkVacant(folder) == nil }

func checkVacant(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return source.FileError(folder, err)
	}
	for _, entry := range entries {
		if !isHidden(entry.Name()) {
			return fmt.Errorf("%s: the folder is not empty; choose a new or empty one", folder)
		}
	}
	return nil
}

func copySamples(folder string) error {
	if err := os.MkdirAll(filepath.Join(folder, ReplaysFolder), 0o777); err != nil {
		return err
	}
	for _, game := range games.All {
		for _, kind := range []string{BotsFolder, MapsFolder, TestsFolder} {
			files, _ := fs.Sub(assets.Samples, kind+"/"+game.Info().Name) // the name is valid
			if err := os.CopyFS(filepath.Join(GameFolder(folder, game), kind), files); err != nil &&
				!errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		if len(assets.PythonStarter(game.Info().Name)) == 0 {
			continue
		}
		outside := filepath.Join(GameFolder(folder, game), OutsideFolder)
		if _, err := WritePythonBot(filepath.Join(outside, "starter.py"), game); err != nil {
			return err
		}
	}
	return nil
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") }
