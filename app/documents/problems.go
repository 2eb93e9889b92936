package documents

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"grimoire/app/announce"
	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// checkedKinds are the files whose problems are listed.
var checkedKinds = []workspace.Kind{
	workspace.Lua, workspace.Minion, workspace.MinionLua, workspace.Map, workspace.Team, workspace.Situation,
	workspace.Python,
	workspace.Challenge,
}

// checkedOnDisk reports whether a file is of a kind that the code editor does not check.
func checkedOnDisk(path string) bool {
	kind := workspace.KindOfFile(path)
	return kind == workspace.Map || kind == workspace.Team || kind == workspace.Situation || kind == workspace.Challenge
}

// Problems lists the errors and warnings of the whole workspace. An open file's come from its editor.
type Problems struct {
	List    *ui.List
	Changed announce.Signal

	project *project.Project
	tabs    *Tabs
	byFile  map[string]source.Diagnostics
	rows    source.Diagnostics
	// offers has where each row that was drawn shows its fix.
	offers map[int]ui.Box
	// unchecked waits for the check in the background.
	unchecked  map[string]bool
	checking   ui.Task
	firstCheck ui.Timer
}

func newProblems(owner *project.Project, tabs *Tabs, open func(source.Place), fix func(source.Diagnostic)) *Problems {
	p := &Problems{project: owner, tabs: tabs, byFile: map[string]source.Diagnostics{}, unchecked: map[string]bool{}}
	p.offers = map[int]ui.Box{}
	p.List = ui.NewList(p.Count, p.draw)
	p.List.RowHeight = 1.6
	p.List.Empty = "No problems in this workspace."
	p.List.Tip = func(row int) string { return p.rows[row].Message }
	p.List.OnActivate = func(row int, x float32) {
		if offer := p.offers[row]; p.rows[row].Fix != "" && x >= offer.X && x < offer.X+offer.Width {
			fix(p.rows[row])
		} else {
			open(p.rows[row].Place)
		}
	}
	return p
}

// CheckAll is Check for a whole workspace that has just opened. It lets the first match have the processor first.
func (p *Problems) CheckAll() {
	const delay = 500 * time.Millisecond
	p.firstCheck.After(delay, func() { p.check(p.project.Tree().Paths(checkedKinds...)) })
}

func (p *Problems) stop() {
	p.firstCheck.Stop()
	p.checking.Cancel()
}

// Check reads files from disk in the background, and forgets those that have gone.
func (p *Problems) Check(paths []string) { p.check(slices.Concat(paths, p.codeNear(paths))) }

func (p *Problems) check(paths []string) {
	for _, path := range slices.Concat(paths, slices.Collect(maps.Keys(p.byFile))) {
		if slices.Contains(checkedKinds, workspace.KindOfFile(path)) {
			p.unchecked[path] = true
		}
	}
	unchecked := maps.Clone(p.unchecked)
	ui.Start(&p.checking, func(ctx context.Context) (map[string]source.Diagnostics, error) {
		found := map[string]source.Diagnostics{}
		for path := range unchecked {
			if ctx.Err() == nil {
				found[path] = checkFile(p.project.Root, path)
			}
		}
		return found, nil
	}, func(found map[string]source.Diagnostics, _ error) {
		clear(p.unchecked)
		for _, d := range All[FileDocument](p.tabs) {
			if _, isCode := d.(*Code); !isCode || !checkedOnDisk(d.Path()) {
				delete(found, d.Path()) // its editor knows better
			}
		}
		maps.Copy(p.byFile, found)
		p.rebuild()
	})
}

// codeNear lists the code whose problems may depend on one of some files.
func (p *Problems) codeNear(paths []string) []string {
	folders := map[string]bool{}
	for _, path := range paths {
		if kind := workspace.KindOf(path); kind == workspace.Lua || kind.IsProgram() {
			folder, _ := botcode.Locate(path)
			if shared := botcode.SharedFor(folder); shared != "" && workspace.Within(shared, path) {
				folder = filepath.Dir(shared)
			}
			folders[folder] = true
		}
	}
	code := p.project.Tree().Paths(workspace.Lua, workspace.Minion, workspace.MinionLua)
	return slices.DeleteFunc(code, func(path string) bool {
		for folder := range folders {
			if workspace.Within(folder, path) {
				return false
			}
		}
		return true
	})
}

func checkFile(root, path string) source.Diagnostics {
	// A .txt file may be anything, so it counts as a program only while it is open.
	isText := strings.EqualFold(filepath.Ext(path), ".txt")
	stat, _ := os.Stat(path) // a file that has gone has no problems
	if stat == nil || !source.IsPlain(stat) || isText || !workspace.Within(root, path) {
		return nil
	}
	// A team also reports the problems of its code, which are listed under their own files.
	return slices.DeleteFunc(workspace.CheckFile(path), func(d source.Diagnostic) bool {
		return workspace.KindOf(path) == workspace.Team && workspace.KindOf(d.File) == workspace.Lua
	})
}

// Report takes the findings of the painter or the designer.
func (p *Problems) Report(path string, problems []gamemap.Problem) {
	var found source.Diagnostics
	for _, problem := range problems {
		found = append(found, source.Diagnostic{Message: problem.Message, Warning: problem.Warning})
	}
	if !slices.Equal(found, p.byFile[path]) {
		p.byFile[path] = found
		p.rebuild()
	}
}

// reportCode takes an editor's findings. Those of a map that is open as text come from the disk.
func (p *Problems) reportCode(path string, found source.Diagnostics) {
	if path != "" && !checkedOnDisk(path) {
		p.byFile[path] = found
	}
	p.rebuild()
}

func (p *Problems) rebuild() {
	maps.DeleteFunc(p.byFile, func(_ string, found source.Diagnostics) bool { return len(found) == 0 })
	p.rows = p.rows[:0]
	for _, path := range slices.Sorted(maps.Keys(p.byFile)) {
		for _, problem := range p.byFile[path] {
			if problem.File == path || !workspace.KindOf(path).IsProgram() || !filepath.IsAbs(problem.File) {
				problem.File = path
				p.rows = append(p.rows, problem)
			} else if !p.isListed(problem) {
				p.rows = append(p.rows, problem)
			}
		}
	}
	p.List.Refresh()
	p.Changed.Send()
}

// isListed reports whether a problem that a program has found in another file needs no row of its own. An open module
// of Lua reports those itself, and from its unsaved text.
func (p *Problems) isListed(problem source.Diagnostic) bool {
	isSame := func(d source.Diagnostic) bool { return d.Line == problem.Line && d.Message == problem.Message }
	open := Find(p.tabs, func(c *Code) bool { return c.Path() == problem.File && !c.IsMinion() })
	return open != nil || slices.Contains(p.rows, problem) || slices.ContainsFunc(p.byFile[problem.File], isSame)
}

// Count is the number of errors and warnings.
func (p *Problems) Count() int { return len(p.rows) }

// HasErrors reports whether any is more than a warning.
func (p *Problems) HasErrors() bool {
	return slices.ContainsFunc(p.rows, func(d source.Diagnostic) bool { return !d.Warning })
}

func (p *Problems) draw(row int, cells *ui.Cells) {
	problem, root := p.rows[row], p.project.Root
	if problem.Warning {
		cells.AddIcon(ui.Warning, ui.Caution)
	} else {
		cells.AddIcon(ui.Error, ui.Danger)
	}
	cells.WriteRight(wording.Clip(workspace.Shorten(root, problem.String()), 60), ui.Style{Ink: ui.Info, Size: -1})
	message := workspace.Shorten(root, problem.Message)
	if problem.Fix == "" {
		cells.Write(message, ui.Style{})
		return
	}
	// The offer follows the message, which gives way to it in a narrow list.
	const padding = 8
	label, style := "Change to "+wording.Clip(strings.TrimSpace(problem.Fix), 30), ui.Style{Ink: ui.Accent, Size: -1}
	width := style.Measure(label).Width + 2*padding
	room := cells.Box
	room.Width = max(room.Width-width-padding, 0)
	cells.Skip(cells.Text(room, message, ui.Style{}) + padding)
	p.offers[row] = cells.Take(width / ui.Em())
	cells.Outline(p.offers[row].Inset(0, 2), ui.Line, 4)
	cells.Text(p.offers[row].Inset(padding-1, 0), label, style)
}

// Ink is the colour of a file's worst problem, or of the worst within a folder. It is "" if there is none.
func (p *Problems) Ink(path string) (ink ui.Ink) {
	for _, problem := range p.rows {
		if !workspace.Within(path, problem.File) {
			continue
		}
		ink = ui.Caution
		if !problem.Warning {
			return ui.Danger
		}
	}
	return ink
}
