package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/assets/cache"
	"grimoire/assets/source"
)

// GameFolder holds a game's bots, maps and kept versions.
// The default game's is the root, and any other's is named after it.
func GameFolder(root string, game arena.Rules) string {
	if game.Info() == games.All.Default().Info() {
		return root
	}
	return filepath.Join(root, game.Info().Name)
}

var gameSubfolders = []string{BotsFolder, KeptFolder, OutsideFolder, SituationsFolder, TestsFolder}

// GameOf is the game that a file of code is for, going by its folder, or for Python by the kit beside it.
func GameOf(path string) arena.Game {
	if botcode.IsPython(path) {
		if known := gamesOfKit(filepath.Dir(path)); len(known) == 1 {
			return known[0]
		}
	}
	parts := strings.Split(filepath.ToSlash(path), "/")
	for i := len(parts) - 1; i > 0; i-- {
		if slices.Contains(gameSubfolders, parts[i]) {
			if game, err := games.All.Find(parts[i-1]); err == nil {
				return game
			}
		}
	}
	return games.All.Default()
}

// BotsFor lists the bots in a game's folder, or for the default game anywhere but in another's.
func (t *Tree) BotsFor(game arena.Game) []string {
	return slices.DeleteFunc(t.Bots(), func(bot string) bool { return GameOf(bot) != game || t.isOfThePath(bot) })
}

// IsInKept reports whether a bot is a kept version of another.
func IsInKept(root string, game arena.Rules, bot string) bool {
	return Within(filepath.Join(GameFolder(root, game), KeptFolder), bot)
}

// MapsFor lists a game's maps, and any that cannot be read, whose error tells the user why.
func (t *Tree) MapsFor(game arena.Game) []string {
	return slices.DeleteFunc(t.Paths(Map), func(path string) bool {
		own := gameOfMap(path)
		return t.isOfThePath(path) || own != game && (own != nil || !Within(GameFolder(t.Root.Path, game), path))
	})
}

type fileStamp struct {
	path           string
	size, modified int64
}

// mapGames spares reading every map again whenever anything in the workspace changes.
var mapGames = cache.New(8<<20, func(file fileStamp, _ arena.Game) int { return len(file.path) })

// gameOfMap is nil for a map that cannot be read.
func gameOfMap(path string) arena.Game {
	stat, err := os.Stat(path)
	if err != nil {
		return nil
	}
	return mapGames.Get(fileStamp{path, stat.Size(), stat.ModTime().UnixNano()}, func() arena.Game {
		text, _ := source.ReadFile(path, mapfile.MaxBytes) // with no text there is no game
		_, game, _ := mapfile.Parse(games.All, path, text)
		return game
	})
}
