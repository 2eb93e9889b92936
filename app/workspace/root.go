package workspace

import (
	"path/filepath"

	"grimoire/arena/botcode"
	"grimoire/arena/games"
)

// RootOf finds the workspace of a file, if one is close above it. With none it gives the file's own folder.
func RootOf(file string) (root string, found bool) {
	const depthOfABotsFile = 3
	folder := file
	for range depthOfABotsFile {
		folder = filepath.Dir(folder)
		// A game's folder has bots and maps too, so it may look like a workspace.
		if outer := filepath.Dir(folder); isGameFolder(folder) && botcode.IsWorkspace(outer) {
			return outer, true
		}
		if botcode.IsWorkspace(folder) {
			return folder, true
		}
	}
	return filepath.Dir(file), false
}

func isGameFolder(folder string) bool {
	game, err := games.All.Find(filepath.Base(folder))
	return err == nil && game != games.All.Default()
}
