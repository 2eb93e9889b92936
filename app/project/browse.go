package project

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/app/commands"
	"grimoire/app/views/explorer"
	"grimoire/app/workspace"
	"grimoire/assets/source"
	"grimoire/editor/ui"
)

// Browse lets the user choose a file, or a folder, by walking the disk or by typing a path.
func (p *Project) Browse(folder string, wantsFolder bool, chosen func(path string)) {
	enter := func(path string) func() { return func() { p.Browse(path, wantsFolder, chosen) } }
	var options []commands.Option
	if wantsFolder {
		options = append(options, commands.Option{
			Icon: ui.Check, Ink: ui.Good, Text: "Choose this folder", Choose: func() { chosen(folder) },
		})
	}
	if parent := filepath.Dir(folder); parent != folder {
		options = append(options,
			commands.Option{Icon: ui.Up, Ink: ui.Muted, Text: "..", Note: parent, Choose: enter(parent)})
	}
	offer := func(path, text string) (commands.Option, bool) {
		stat, err := os.Stat(path)
		if err == nil && stat.IsDir() {
			text += string(filepath.Separator)
			return commands.Option{Icon: ui.Folder, Ink: ui.Muted, Text: text, Choose: enter(path)}, true
		}
		icon, ink := explorer.Looks(workspace.KindOfFile(path))
		fits := err == nil && !wantsFolder && source.IsPlain(stat)
		return commands.Option{Icon: icon, Ink: ink, Text: text, Choose: func() { chosen(path) }}, fits
	}
	for _, drive := range workspace.Drives() {
		if filepath.Dir(folder) == folder && drive != folder {
			options = append(options,
				commands.Option{Icon: ui.Folder, Ink: ui.Muted, Text: drive, Choose: enter(drive)})
		}
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		p.Status.ShowError(source.FileError(folder, err))
	}
	foldersFirst := func(a, b os.DirEntry) int { return cmp.Compare(b.Type()&os.ModeDir, a.Type()&os.ModeDir) }
	slices.SortStableFunc(entries, foldersFirst)
	for _, entry := range entries[:min(len(entries), workspace.MaxEntries)] {
		o, fits := offer(filepath.Join(folder, entry.Name()), entry.Name())
		if fits && !strings.HasPrefix(entry.Name(), ".") {
			options = append(options, o)
		}
	}
	hint := folder + "  —  type a name, or a whole path"
	commands.Pick(p.Canvas, hint, "Nothing here matches.", func(typed string) []commands.Option {
		path := strings.Trim(strings.TrimSpace(typed), `"`) // Windows copies a path in quotes
		if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~") {
			path = home + path[1:]
		}
		if filepath.IsAbs(path) {
			path = workspace.AsOnDisk(filepath.Clean(path))
			if o, fits := offer(path, path); fits {
				return []commands.Option{o}
			}
		}
		return commands.Matching(options, typed)
	})
}
