package shell

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/app/views/explorer"
	"grimoire/app/workspace"
	"grimoire/assets/source"
	"grimoire/editor/ui"
)

// browse lets the user choose a file, or a folder, by walking the disk or by typing a path.
func (s *Shell) browse(folder string, wantsFolder bool, chosen func(path string)) {
	enter := func(path string) func() { return func() { s.browse(path, wantsFolder, chosen) } }
	var options []option
	if wantsFolder {
		options = append(options,
			option{icon: ui.Check, ink: ui.Good, text: "Choose this folder", choose: func() { chosen(folder) }})
	}
	if parent := filepath.Dir(folder); parent != folder {
		options = append(options, option{icon: ui.Up, ink: ui.Muted, text: "..", note: parent, choose: enter(parent)})
	}
	offer := func(path, text string) (option, bool) {
		stat, err := os.Stat(path)
		if err == nil && stat.IsDir() {
			return option{
				icon: ui.Folder, ink: ui.Muted, text: text + string(filepath.Separator), choose: enter(path),
			}, true
		}
		icon, ink := explorer.Looks(workspace.KindOfFile(path))
		return option{icon: icon, ink: ink, text: text, choose: func() { chosen(path) }}, err == nil && !wantsFolder &&
			stat.Mode().IsRegular()
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		s.complain(source.FileError(folder, err))
	}
	foldersFirst := func(a, b os.DirEntry) int { return cmp.Compare(b.Type()&os.ModeDir, a.Type()&os.ModeDir) }
	slices.SortStableFunc(entries, foldersFirst)
	for _, entry := range entries[:min(len(entries), workspace.MaxEntries)] {
		if o, fits := offer(filepath.Join(folder, entry.Name()), entry.Name()); fits &&
			!strings.HasPrefix(entry.Name(), ".") {
			options = append(options, o)
		}
	}
	s.pick(folder+"  —  type a name, or a whole path", func(typed string) []option {
		path := strings.TrimSpace(typed)
		if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~") {
			path = home + path[1:]
		}
		if o, fits := offer(filepath.Clean(path), filepath.Clean(path)); fits && filepath.IsAbs(path) {
			return []option{o}
		}
		return matching(options, typed)
	})
}
