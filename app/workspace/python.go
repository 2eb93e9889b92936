package workspace

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/assets"
	"grimoire/assets/source"
)

// WritePythonBot writes the Python kit beside a script, in place of an older one. If there is no such script, it
// writes a game's starter there, and reports so. It replaces nothing but the kit.
func WritePythonBot(script string, game arena.Rules) (isNew bool, err error) {
	folder, starter := filepath.Dir(script), assets.PythonStarter(game.Info().Name)
	if len(starter) == 0 {
		return false, fmt.Errorf("the Python kit does not know %s", game.Info().Title)
	}
	if err := writeKit(folder, game); err != nil || exists(script) {
		return false, err
	}
	for _, name := range slices.Sorted(maps.Keys(starter)) {
		path := filepath.Join(folder, name)
		if name == botcode.PythonEntry {
			path = script
		}
		if exists(path) {
			continue
		}
		if err := CreateFile(path, []byte(starter[name])); err != nil {
			return false, err
		}
	}
	return true, nil
}

// writeKit leaves out the files of other games, unless the folder has them already.
func writeKit(folder string, game arena.Rules) error {
	kit := filepath.Join(folder, botcode.KitFolder)
	if err := CreateFolder(folder); err != nil {
		return err
	}
	if err := checkKit(kit); err != nil {
		return err
	}
	if err := CreateFolderInside(folder, kit); err != nil {
		return err
	}
	for name, text := range assets.PythonKit() {
		path := filepath.Join(kit, name)
		isOthers := func(other arena.Game) bool {
			return other.Info() != game.Info() && strings.HasPrefix(name, other.Info().Name)
		}
		if slices.ContainsFunc(games.All, isOthers) && !exists(path) {
			continue
		}
		if err := writeAnew(path, bytesOf([]byte(text))); err != nil {
			return source.FileError(path, err)
		}
	}
	return nil
}

// gamesOfKit lists those that the kit in a folder has the files of.
func gamesOfKit(folder string) []arena.Game {
	return slices.DeleteFunc(slices.Clone(games.All), func(game arena.Game) bool {
		return !exists(filepath.Join(folder, botcode.KitFolder, game.Info().Name+".py"))
	})
}

// MayPlay is false for a bot.py whose kit is for other games.
func MayPlay(script string, game arena.Game) bool {
	if filepath.Base(script) != botcode.PythonEntry { // any other may lie beside a kit that it does not use
		return true
	}
	known := gamesOfKit(filepath.Dir(script))
	return len(known) == 0 || slices.Contains(known, game)
}

// ScriptOf is the script in Python that a file belongs to, going by where the kit lies, or "". That is a bot.py
// beside the kit, or else the file itself.
func ScriptOf(path string) string {
	const farthest = 3
	folder := filepath.Dir(path)
	for range farthest + 1 {
		if entry := filepath.Join(folder, botcode.PythonEntry); exists(entry) && botcode.HasKit(folder) {
			return entry
		}
		folder = filepath.Dir(folder)
	}
	if botcode.IsPython(path) && botcode.HasKit(filepath.Dir(path)) {
		return path
	}
	return ""
}

// checkKit refuses to write over a package of the user's own that has the kit's name.
func checkKit(kit string) error {
	const first = "__init__.py"
	title, _, _ := strings.Cut(assets.PythonKit()[first], "\n")
	if path := filepath.Join(kit, first); exists(path) && !strings.HasPrefix(startOf(path), title) {
		return fmt.Errorf("%s: this is not Grimoire's kit, so it is left alone; rename it, or use another folder", kit)
	}
	return nil
}

// checkPython finds only the mistakes in its parameters. The rest is for Python to find.
func checkPython(path, text string) source.Diagnostics {
	return botcode.CheckParams(path, text, nil, nil)
}
