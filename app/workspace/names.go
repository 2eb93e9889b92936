package workspace

import (
	"path/filepath"
	"slices"
	"strings"

	"grimoire/arena/botcode"
	"grimoire/assets/source"
	"grimoire/scripting"
	"grimoire/scripting/lint"
	"grimoire/scripting/minion"
)

// FolderOfCode is that of the bot or team that a file belongs to.
func FolderOfCode(path string) string {
	root, _, _ := locateLua(path)
	return root
}

// Meanings finds all that a word stands for in a file of Lua that has some text, and in those that run beside it.
// Files are named by their whole paths.
func (c LuaCheck) Meanings(word, path, text string) ([]source.Meaning, error) {
	root, name, folder := c.folderOf(path)
	paths := map[string]string{name: path}
	if read := folder.Read; minion.IsSource(path) {
		folder = lint.Folder{APIs: [][]scripting.Entry{minion.API()}}
		folder.Read = func(module string) (string, error) { // a minion's require tries NAME.minion.lua first
			own := strings.TrimSuffix(module, ".lua") + minion.Extension
			if text, err := read(own); err == nil {
				paths[module] = botcode.PathIn(root, own)
				return text, nil
			}
			return read(module)
		}
	}
	meanings, err := lint.Meanings(word, name, text, folder)
	for _, m := range meanings {
		for i, use := range m.Uses {
			if paths[use.File] == "" {
				paths[use.File] = botcode.PathIn(root, use.File)
			}
			m.Uses[i].File = paths[use.File]
		}
	}
	return meanings, err
}

// FilesNamed lists the paths that a string in a file of code may stand for, likeliest first: as a module if it is
// required, and otherwise as a program or an included file.
func FilesNamed(path, name string, isRequired bool) (paths []string) {
	root := FolderOfCode(path)
	beside := func(name string) string {
		return filepath.ToSlash(Relative(root, filepath.Join(filepath.Dir(path), name)))
	}
	files := slices.Concat([]string{beside(name)}, botcode.ProgramFiles(name))
	if isRequired && minion.IsSource(path) {
		files = minion.ModuleFiles(name)
	} else if isRequired {
		files = slices.Concat(scripting.ModuleFiles(name), scripting.ModuleFilesOn(beside("?.lua"), name))
	}
	for _, file := range files {
		if kind := KindOf(file); filepath.IsLocal(file) && (kind == Lua || kind.IsProgram()) {
			paths = append(paths, botcode.PathIn(root, file))
		}
	}
	return paths
}
