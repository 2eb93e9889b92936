package botcode

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"grimoire/assets/source"
	"grimoire/scripting/minion"
	"grimoire/vm"
)

// Locate returns the folder of the bot that a file belongs to, and the file's name there. That is the nearest folder
// with a bot.lua, up to three above the file's own, and otherwise its own.
func Locate(file string) (folder, name string) {
	const farthest = 3
	folder = filepath.Dir(file)
	name = filepath.Base(file)
	for range farthest + 1 {
		if stat, err := os.Stat(filepath.Join(folder, EntryFile)); err == nil && source.IsPlain(stat) {
			return folder, name
		}
		whole, _ := filepath.Abs(folder) // with no working folder, the search ends
		parent := filepath.Base(whole)
		if !filepath.IsLocal(parent) || isHidden(parent) || parent == "." {
			break
		}
		name = path.Join(parent, name)
		folder = filepath.Join(folder, "..")
	}
	return filepath.Dir(file), filepath.Base(file)
}

// Shadowing warns of a file of assembly beside which lies a minion in Lua of the same name.
func Shadowing(file string) source.Diagnostics {
	own := filepath.Base(file)
	name := ProgramName(own)
	if !strings.EqualFold(filepath.Ext(own), vm.Extensions[0]) {
		return nil
	}
	if _, err := os.Stat(filepath.Join(filepath.Dir(file), name+minion.Extension)); err != nil {
		return nil //nolint:nilerr // with no such file, nothing is shadowed
	}
	return source.Diagnostics{{
		Place: source.Place{File: file, Line: 1}, Warning: true,
		Message: fmt.Sprintf("summoning %q runs %s, not this file; rename one of them", name, name+minion.Extension),
	}}
}

// ListCode names the Lua and the programs in a bot's folder, but not those of other bots below it.
// In a very large folder it stops early.
func ListCode(folder string) (files []string) {
	const mostEntries = 4 * MaxFiles
	seen, within := 0, os.DirFS(folder)
	_ = fs.WalkDir(within, ".", func(name string, entry fs.DirEntry, err error) error { // it returns no error
		seen++
		switch {
		case seen > mostEntries:
			return fs.SkipAll
		case err != nil || name == ".":
		case entry.IsDir():
			if _, noBot := fs.Stat(within, path.Join(name, EntryFile)); noBot == nil || isHidden(name) {
				return fs.SkipDir
			}
		case !isHidden(name) && (IsProgram(name) || strings.EqualFold(path.Ext(name), ".lua")):
			files = append(files, name)
		}
		return nil //nolint:nilerr // what cannot be read is left out
	})
	return files
}
