package botcode

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/assets/source"
	"grimoire/scripting/minion"
	"grimoire/vm"
)

// A file of the workspace's lib folder counts as a bot's own, unless the bot has one of that name. So it is stored,
// weighed and kept like any other, and only PathOf knows where it came from.

// SharedFolder lies at the top of a workspace, and holds code for all of its bots.
const SharedFolder = "lib"

// IsWorkspace reports whether a folder is laid out as a new workspace is.
// A folder called bots proves nothing by itself.
func IsWorkspace(folder string) bool {
	has := func(name string) bool { return isFolder(filepath.Join(folder, name)) }
	// Older workspaces have no definitions, and Git leaves out a replays folder that is empty.
	return has("bots") &&
		(has(".definitions") || has("maps") && has("replays") || holdsMap(filepath.Join(folder, "maps")))
}

func isFolder(path string) bool {
	stat, err := os.Stat(path)
	return err == nil && stat.IsDir()
}

func holdsMap(folder string) bool {
	entries, _ := os.ReadDir(folder) // with no folder there are no maps
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		return strings.HasSuffix(strings.ToLower(entry.Name()), ".map.json")
	})
}

// SharedFor returns the lib folder of the workspace that a bot's folder lies in, or "" if it lies in none.
// The lib folder need not exist.
func SharedFor(folder string) string {
	const farthest = 6
	if folder == "" {
		return ""
	}
	folder, _ = filepath.Abs(folder) // with no working folder, there is no workspace
	for range farthest + 1 {
		outer := filepath.Dir(folder)
		// A game's folder has bots and maps too.
		if IsWorkspace(folder) && (isFolder(filepath.Join(folder, ".definitions")) || !IsWorkspace(outer)) {
			return filepath.Join(folder, SharedFolder)
		}
		folder = outer
	}
	return ""
}

// hasOwn reports whether a folder has a file, or another that would be found under the same name.
func hasOwn(folder, name string) bool {
	stem := ProgramName(name)
	rivals := []string{name, stem + "/init.lua"}
	if IsProgram(name) {
		rivals = []string{name, stem + minion.Extension, stem + vm.Extensions[0]}
	}
	return slices.ContainsFunc(rivals, func(rival string) bool {
		_, err := os.Lstat(filepath.Join(folder, filepath.FromSlash(rival)))
		return err == nil
	})
}

// findShared gives the lib folder and the name there of a file that a bot's folder lacks. The bot may say "lib/" first.
func findShared(folder, name string) (shared, inner string, found bool) {
	shared = SharedFor(folder)
	if shared == "" || !isFolder(shared) || hasOwn(folder, name) {
		return "", "", false
	}
	for _, inner := range []string{name, strings.TrimPrefix(name, SharedFolder+"/")} {
		if _, err := os.Lstat(filepath.Join(shared, filepath.FromSlash(inner))); err == nil {
			return shared, inner, true
		}
	}
	return "", "", false
}

// readOwnOrShared is readCode for a bot's folder, and then for the lib folder.
func readOwnOrShared(folder, name string) (string, error) {
	text, err := readCode(folder, name)
	if !errors.Is(err, fs.ErrNotExist) || isHidden(name) {
		return text, err
	}
	shared, inner, found := findShared(folder, name)
	switch {
	case !found:
		return "", source.FileError(name, fs.ErrNotExist)
	case isLink(shared):
		return "", fmt.Errorf("%s: the workspace's %s is a link; make it a real folder", name, SharedFolder)
	}
	return readCode(shared, inner)
}

// PathIn is where a file of the bot in some folder lies: in that folder, or else in the workspace's lib.
func PathIn(folder, name string) string {
	if shared, inner, found := findShared(folder, filepath.ToSlash(name)); found && filepath.IsLocal(name) {
		return filepath.Join(shared, filepath.FromSlash(inner))
	}
	return filepath.Join(folder, filepath.FromSlash(name))
}

// PathOf is PathIn for a bot that has a Folder.
func (b Bot) PathOf(name string) string { return PathIn(b.Folder, name) }

// NamesIn is the reverse of PathIn. It lists the names by which the bot in a folder could load a file.
func NamesIn(folder, path string) (names []string) {
	if name, err := filepath.Rel(folder, path); err == nil && folder != "" && filepath.IsLocal(name) {
		return []string{filepath.ToSlash(name)}
	}
	shared := SharedFor(folder)
	inner, err := filepath.Rel(shared, path)
	if shared == "" || err != nil || !filepath.IsLocal(inner) {
		return nil
	}
	names = []string{filepath.ToSlash(inner), SharedFolder + "/" + filepath.ToSlash(inner)}
	return slices.DeleteFunc(names, func(name string) bool { return hasOwn(folder, name) })
}

// Reaches reports whether the bot in a folder could load a file.
func Reaches(folder, path string) bool { return len(NamesIn(folder, path)) > 0 }
