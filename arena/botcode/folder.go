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

// Locate returns the folder of the bot that a file belongs to, by a path that is relative if the file's is, and the
// file's name there.
func Locate(file string) (folder, name string) {
	root := folderOf(file)
	own, _ := filepath.Abs(filepath.Dir(file))
	up, _ := filepath.Rel(own, root) // neither fails, since one holds the other
	down, _ := filepath.Rel(root, own)
	return filepath.Join(filepath.Dir(file), up), path.Join(filepath.ToSlash(down), filepath.Base(file))
}

// Shadowing warns of a file of assembly beside which lies a minion in Lua of the same name.
func Shadowing(file string) source.Diagnostics {
	own := filepath.Base(file)
	name := ProgramName(own)
	if !strings.EqualFold(filepath.Ext(own), vm.Extensions[0]) {
		return nil
	}
	if _, err := os.Stat(filepath.Join(filepath.Dir(file), name+minion.Extension)); err != nil {
		return nil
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
		return nil
	})
	return files
}
