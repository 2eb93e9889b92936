package tournament

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
)

const usualSuffix = " (usual)"

// distinctNames names each bot of a draft, given what the user typed for it.
// Namesakes are told apart by their folders, as in "a/mine" and "b/mine", or failing that by number.
func distinctNames(d draft, typed []string) []string {
	setup := arena.Setup{Bots: slices.Clone(d.bots)}
	if d.spec.Search != nil {
		setup.Bots[Old].Name += usualSuffix
		setup.Bots[New].Name += " (tuned)"
	} else if d.spec.ComparesVersions() {
		setup.Bots[Old].Name += " (old)"
		setup.Bots[New].Name += " (" + cmp.Or(valueWords(d.spec.Params), "new") + ")"
	} else if first := &setup.Bots[0]; len(first.Params) > 0 &&
		slices.ContainsFunc(setup.Bots[1:], func(other botcode.Bot) bool { return other.Name == first.Name }) {
		first.Name += " (" + valueWords(first.Params) + ")"
	}
	namesakes := map[string][]int{}
	for i, bot := range setup.Bots {
		namesakes[bot.Name] = append(namesakes[bot.Name], i)
	}
	for name, group := range namesakes {
		var paths [][]string
		for _, i := range group {
			paths = append(paths, foldersAbove(d.spec.Game, d.bots[i], typed[i]))
		}
		for at, i := range group {
			setup.Bots[i].Name = tellingFolders(paths[at], paths) + name
		}
	}
	return setup.SeatNames()
}

// foldersAbove lists the folders that a bot lies in, the nearest first. A bundled or outside bot has none.
func foldersAbove(game string, bot botcode.Bot, typed string) []string {
	if bot.Outside || isBundled(game, typed) {
		return nil
	}
	path, _ := filepath.Abs(typed) // with no working folder, no file was read either
	if botcode.LeadsFolder(filepath.Base(path)) {
		path = filepath.Dir(path)
	}
	folders := strings.Split(filepath.ToSlash(filepath.Dir(path)), "/")
	slices.Reverse(folders)
	return folders
}

// tellingFolders is, for each other path, the nearest folder in which a path differs from it.
// No more than those is given away, since the names go wherever the results do.
func tellingFolders(own []string, all [][]string) string {
	telling := make([]bool, len(own))
	for _, other := range all {
		for depth, folder := range own {
			if depth >= len(other) || folder != other[depth] {
				telling[depth] = true
				break
			}
		}
	}
	prefix := ""
	for depth, folder := range own {
		if telling[depth] && folder != "" {
			prefix = folder + "/" + prefix
		}
	}
	return prefix
}
