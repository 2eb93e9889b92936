package shell

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/app/workspace"
	"grimoire/arena/gamemap"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// checkedKinds are the files whose problems are listed.
var checkedKinds = []workspace.Kind{workspace.Lua, workspace.Minion, workspace.Map, workspace.Team}

// checkedOnDisk reports whether a file is of a kind that the code editor does not check.
func checkedOnDisk(path string) bool {
	kind := workspace.KindOfFile(path)
	return kind == workspace.Map || kind == workspace.Team
}

// problems lists the errors and warnings of the whole workspace. An open file's come from its editor.
type problems struct {
	shell  *Shell
	list   *ui.List
	byFile map[string]source.Diagnostics
	rows   source.Diagnostics
	// unchecked waits for the check in the background.
	unchecked map[string]bool
	checking  ui.Task
}

func newProblems(s *Shell) *problems {
	p := &problems{shell: s, byFile: map[string]source.Diagnostics{}, unchecked: map[string]bool{}}
	p.list = ui.NewList(func() int { return len(p.rows) }, p.draw)
	p.list.RowHeight, p.list.Empty = 1.6, "No problems in this workspace."
	p.list.Tip = func(row int) string { return p.rows[row].Message }
	p.list.OnActivate = func(row int, _ float32) { s.openAt(p.rows[row].Place, false) }
	return p
}

// check reads files from disk in the background, and forgets those that have gone.
func (p *problems) check(paths []string) {
	for _, path := range slices.Concat(paths, slices.Collect(maps.Keys(p.byFile))) {
		if slices.Contains(checkedKinds, workspace.KindOfFile(path)) {
			p.unchecked[path] = true
		}
	}
	unchecked, root := maps.Clone(p.unchecked), p.shell.root
	ui.Start(&p.checking, func(ctx context.Context) (map[string]source.Diagnostics, error) {
		found := map[string]source.Diagnostics{}
		for path := range unchecked {
			// A .txt file may be anything, so it counts as a program only while it is open.
			isText := strings.EqualFold(filepath.Ext(path), ".txt")
			if stat, err := os.Stat(path); err == nil && stat.Mode().IsRegular() && !isText &&
				workspace.Within(root, path) && ctx.Err() == nil {
				// A team also reports the problems of its code, which are listed under their own files.
				found[path] = slices.DeleteFunc(workspace.CheckFile(path), func(d source.Diagnostic) bool {
					return d.File != path && workspace.KindOf(d.File) == workspace.Lua
				})
			} else {
				found[path] = nil
			}
		}
		return found, nil
	}, func(found map[string]source.Diagnostics, _ error) {
		clear(p.unchecked)
		for _, code := range p.shell.codeDocuments() {
			if !checkedOnDisk(code.path()) {
				delete(found, code.path())
			}
		}
		for _, painted := range documentsOf[*mapDocument](p.shell) {
			delete(found, painted.path())
		}
		for _, designed := range documentsOf[*teamDocument](p.shell) {
			delete(found, designed.path())
		}
		maps.Copy(p.byFile, found)
		p.refresh()
	})
}

// reportMap takes a painter's findings.
func (p *problems) reportMap(path string, problems []gamemap.Problem) {
	var found source.Diagnostics
	for _, problem := range problems {
		found = append(found, source.Diagnostic{Message: problem.Message, Warning: problem.Warning})
	}
	if !slices.Equal(found, p.byFile[path]) {
		p.byFile[path] = found
		p.refresh()
	}
}

// report takes an editor's findings. Those of a map that is open as text come from the disk.
func (p *problems) report(path string, found source.Diagnostics) {
	if path != "" && !checkedOnDisk(path) {
		p.byFile[path] = found
	}
	p.refresh()
}

func (p *problems) refresh() {
	maps.DeleteFunc(p.byFile, func(_ string, found source.Diagnostics) bool { return len(found) == 0 })
	p.rows = p.rows[:0]
	for _, path := range slices.Sorted(maps.Keys(p.byFile)) {
		for _, problem := range p.byFile[path] {
			problem.File = path
			p.rows = append(p.rows, problem)
		}
	}
	p.list.Refresh()
	p.shell.explorer.List.Refresh()
	p.shell.refresh()
}

func (p *problems) hasErrors() bool {
	return slices.ContainsFunc(p.rows, func(d source.Diagnostic) bool { return !d.Warning })
}

func (p *problems) draw(row int, cells *ui.Cells) {
	problem := p.rows[row]
	if problem.Warning {
		cells.AddIcon(ui.Warning, ui.Caution)
	} else {
		cells.AddIcon(ui.Error, ui.Danger)
	}
	cells.WriteRight(wording.Clip(workspace.Shorten(p.shell.root, problem.String()), 60),
		ui.Style{Ink: ui.Info, Size: -1})
	cells.Write(workspace.Shorten(p.shell.root, problem.Message), ui.Style{})
}

// fileInk colours a file in the tree by its worst problem, and a folder by the worst within.
func (s *Shell) fileInk(path string) (ink ui.Ink) {
	for file, found := range s.problems.byFile {
		if !workspace.Within(path, file) {
			continue
		}
		ink = ui.Caution
		if found.Err() != nil {
			return ui.Danger
		}
	}
	return ink
}
