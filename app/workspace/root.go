package workspace

import (
	"os"
	"path/filepath"
	"slices"

	"grimoire/arena/games"
)

// RootOf finds the workspace of a file, if one is close above it. With none it gives the file's own folder.
func RootOf(file string) (root string, found bool) {
	const depthOfABotsFile = 3
	folder := file
	for range depthOfABotsFile {
		folder = filepath.Dir(folder)
		// A game's folder has bots and maps too, so it may look like a workspace.
		if outer := filepath.Dir(folder); isGameFolder(folder) && isRoot(outer) {
			return outer, true
		}
		if isRoot(folder) {
			return folder, true
		}
	}
	return filepath.Dir(file), false
}

func isGameFolder(folder string) bool {
	game, err := games.All.Find(filepath.Base(folder))
	return err == nil && game != games.All.Default()
}

// isRoot reports whether a folder is laid out as Create leaves it. A folder called bots proves nothing by itself.
func isRoot(folder string) bool {
	has := func(name string) bool {
		stat, err := os.Stat(filepath.Join(folder, name))
		return err == nil && stat.IsDir()
	}
	if !has(BotsFolder) {
		return false
	}
	// Older workspaces have no definitions, and Git leaves out a replays folder that is empty.
	return has(DefinitionsFolder) || has(MapsFolder) && has(ReplaysFolder) ||
		holdsMap(filepath.Join(folder, MapsFolder))
}

func holdsMap(folder string) bool {
	entries, _ := os.ReadDir(folder) // with no folder there are no maps
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return KindOf(entry.Name()) == Map })
}
