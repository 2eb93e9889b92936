package botcode

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// Borrowings tells of each bot that has another's code among its files, as a lone file can among its neighbours.
// Only bots that have a Folder count.
func Borrowings(bots []Bot) (notes []string) {
	owners := ownersOf(bots)
	for _, bot := range bots {
		if bot.Folder == "" {
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(bot.Sources())) {
			owner, found := owners.of(realPath(filepath.Join(bot.Folder, name)))
			if !found || owner.FirstFile() == bot.FirstFile() {
				continue
			}
			note := fmt.Sprintf("%s loads code that belongs to %s.", bot.Name, owner.Name)
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}

// owners holds each bot by the real path of its file, or of its folder if that is all its own.
type owners map[string]Bot

func ownersOf(bots []Bot) owners {
	found := owners{}
	for _, bot := range bots {
		if bot.FirstFile() == "" {
			continue
		}
		own := bot.FirstFile()
		if LeadsFolder(bot.Entry) {
			own = bot.Folder
		}
		// An original goes before a link to it.
		if _, taken := found[realPath(own)]; !taken || !isLink(own) {
			found[realPath(own)] = bot
		}
	}
	return found
}

func (o owners) of(path string) (Bot, bool) {
	for {
		owner, found := o[path]
		if found || filepath.Dir(path) == path {
			return owner, found
		}
		path = filepath.Dir(path)
	}
}

func realPath(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}
