package search

import (
	"cmp"
	"image/color"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/app/views/explorer"
	"grimoire/app/workspace"
	"grimoire/assets/source"
	"grimoire/editor"
	"grimoire/editor/diff"
	"grimoire/editor/ui"
)

// results lists hits under their files, above a view of the selected one.
type results struct {
	owner   *Search
	content fyne.CanvasObject
	list    *ui.List
	files   []*file
	rows    []row
	// isReplacing gives each hit a tick, and shows what would take its place. onTicked follows a change of the ticks.
	isReplacing bool
	onTicked    func()

	frame  *fyne.Container
	height float32
	wraps  bool
	viewer *editor.Editor
	viewed viewed
	// compared has the viewer's lines, if it shows a replacement.
	compared []diff.Line
}

// A row is a hit, or with an index of -1 the heading of a file.
type row struct {
	file  *file
	index int
}

type viewed struct{ path, before, after string }

func newResults(owner *Search) *results {
	r := &results{owner: owner, frame: container.NewStack(), height: 18 * ui.Em()}
	r.list = ui.NewList(func() int { return len(r.rows) }, r.draw)
	r.list.RowHeight = 1.65
	r.list.OnActivate = r.activate
	r.list.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeySpace && r.isReplacing && r.list.Selected() >= 0 {
			r.toggle(r.rows[r.list.Selected()])
			return true
		}
		return r.navigate(key)
	}
	r.frame.Hide()
	r.content = ui.NewDock(ui.AtBottom, &r.height, 10, r.frame, r.list)
	return r
}

// show keeps the selection where it was, as far as it can.
func (r *results) show(files []*file) {
	was := row{file: &file{}}
	if selected := r.list.Selected(); selected >= 0 {
		was = r.rows[selected]
	}
	r.files, r.rows = files, nil
	selected := -1
	for _, f := range files {
		for index := -1; index < len(f.hits); index++ {
			if f.path == was.file.path && index <= max(was.index, 0) {
				selected = len(r.rows)
			}
			r.rows = append(r.rows, row{f, index})
		}
	}
	if len(files) > 0 {
		selected = max(selected, 1)
	}
	r.list.Select(selected)
	r.view()
}

// navigate moves the selection or opens it, and reports whether the key was one for that.
func (r *results) navigate(key *fyne.KeyEvent) bool {
	used := r.list.Navigate(key)
	if used {
		r.view()
	}
	return used
}

// tickEms is how far the ticks reach into a row.
const tickEms = 2.4

func (r *results) activate(index int, x float32) {
	switch clicked := r.rows[index]; {
	case r.isReplacing && x >= 0 && x < tickEms*ui.Em():
		r.list.Mark(index)
		r.toggle(clicked)
	case index == r.list.Selected():
		at := clicked.file.hits[max(clicked.index, 0)].at
		column, length := columnsOf(clicked.file.lines[at.Start.Line], at.Start.Offset, at.End.Offset)
		if code := r.owner.files.OpenCode(source.Place{File: clicked.file.path}); code != nil {
			code.Editor.Select(at.Start.Line+1, column, length)
		}
	default:
		r.list.Select(index)
		r.view()
		ui.Focus(r.list)
	}
}

func columnsOf(line string, start, end int) (column, length int) {
	return utf8.RuneCountInString(line[:start]) + 1, utf8.RuneCountInString(line[start:end])
}

func (r row) hits() []hit {
	if r.index < 0 {
		return r.file.hits
	}
	return r.file.hits[r.index : r.index+1]
}

func (r row) isTicked() bool {
	return slices.ContainsFunc(r.hits(), func(h hit) bool { return !h.isSkipped })
}

func (r *results) toggle(which row) {
	hits, skips := which.hits(), which.isTicked() || which.file.isFixed
	for i := range hits {
		hits[i].isSkipped = skips
	}
	r.list.Refresh()
	r.view()
	r.onTicked()
}

// view shows the selected hit in its file, with what would change there.
func (r *results) view() {
	selected := r.list.Selected()
	if selected < 0 {
		r.close()
		return
	}
	f := r.rows[selected].file
	wanted := viewed{f.path, f.text, f.text}
	if r.isReplacing {
		wanted.after = f.replaced()
	}
	if wanted != r.viewed {
		r.open(wanted)
	}
	at := f.hits[max(r.rows[selected].index, 0)].at
	column, length := columnsOf(f.lines[at.Start.Line], at.Start.Offset, at.End.Offset)
	if r.compared == nil {
		r.viewer.Select(at.Start.Line+1, column, length)
	} else {
		row := slices.IndexFunc(r.compared, func(l diff.Line) bool { return l.Old == at.Start.Line+1 })
		r.viewer.GoTo(row+1, column)
	}
}

func (r *results) open(wanted viewed) {
	r.close()
	r.viewed = wanted
	if l := r.owner.files.LanguageOf(wanted.path); wanted.before == wanted.after {
		r.viewer = editor.NewViewer(l, wanted.before)
	} else {
		r.compared = diff.Of(wanted.before, wanted.after)
		r.viewer = editor.NewComparison(l, r.compared)
	}
	r.viewer.SetWrapping(r.wraps)
	r.viewer.OnKey = r.viewer.PassFunctionKey
	ui.Hold(r.frame, r.viewer)
}

func (r *results) close() {
	if r.viewer != nil {
		r.viewer.Close()
		ui.Hold(r.frame, nil)
	}
	r.viewer = nil
	r.viewed = viewed{}
	r.compared = nil
}

func (r *results) setWrapping(wraps bool) {
	r.wraps = wraps
	if r.viewer != nil {
		r.viewer.SetWrapping(wraps)
	}
}

func (r *results) draw(index int, cells *ui.Cells) {
	shown := r.rows[index]
	if r.isReplacing {
		drawTick(cells, shown.isTicked())
	}
	if shown.index >= 0 {
		r.drawHit(shown.file, shown.file.hits[shown.index], cells)
		return
	}
	folder, name := filepath.Split(r.owner.project.Relative(shown.file.path))
	cells.AddIcon(explorer.Looks(workspace.KindOf(name)))
	cells.Write(name, ui.Style{Bold: true})
	cells.Write(filepath.ToSlash(filepath.Clean(cmp.Or(folder, " "))), ui.Style{Ink: ui.Muted, Size: -1})
	cells.WriteRight(strconv.Itoa(len(shown.file.hits)), ui.Style{Ink: ui.Muted, Size: -1})
	if _, isUnsaved := r.owner.unsaved[shown.file.path]; isUnsaved {
		cells.Write("unsaved", ui.Style{Ink: ui.Gold, Size: -2})
	}
	if shown.file.isFixed && r.isReplacing {
		cells.Write("not UTF-8, so it cannot be changed here", ui.Style{Ink: ui.Caution, Size: -2})
	}
}

func drawTick(cells *ui.Cells, isTicked bool) {
	box := cells.Take(1.2).Square(1.05 * ui.Em())
	if isTicked {
		cells.Fill(box, ui.Accent, 3)
		cells.Icon(box, ui.Check, ui.OnAccent)
	} else {
		cells.Outline(box, ui.Faint, 3)
	}
}

func (r *results) drawHit(f *file, h hit, cells *ui.Cells) {
	const mostBefore, mostShown = 40, 200
	line, start, end := f.lines[h.at.Start.Line], h.at.Start.Offset, h.at.End.Offset
	number := ui.Style{Ink: ui.Faint, Mono: true, Size: -1, Align: fyne.TextAlignTrailing}
	cells.Text(cells.Take(3), strconv.Itoa(h.at.Start.Line+1), number)
	cells.Skip(4)
	if h.note != "" {
		cells.WriteRight(h.note, ui.Style{Ink: ui.Caution, Size: -2})
	}
	write := func(text string, ink ui.Ink, wash color.Color) {
		text = strings.ReplaceAll(strings.ToValidUTF8(text[:min(len(text), mostShown)], ""), "\t", " ")
		style := ui.Style{Ink: ink, Mono: true}
		if width := min(style.Measure(text).Width, cells.Width); wash != nil {
			cells.Paint(ui.NewBox(cells.X, cells.Y+2, width, cells.Height-4), wash, 2)
		}
		cells.Skip(cells.Text(cells.Box, text, style))
	}
	before := strings.TrimLeft(line[:start], " \t")
	if len(before) > mostBefore {
		before = "…" + before[len(before)-mostBefore:]
	}
	write(before, ui.Muted, nil)
	if r.isReplacing && !h.isSkipped {
		left := cells.X
		write(line[start:end], ui.Muted, ui.Faded(ui.Danger, 0.28))
		cells.Fill(ui.NewBox(left, cells.Y+cells.Height/2, cells.X-left, 1), ui.Muted, 0)
		write(h.with, ui.Text, ui.Faded(ui.Good, 0.28))
	} else {
		write(line[start:end], ui.Text, ui.Faded(ui.Gold, 0.28))
	}
	write(line[end:], ui.Muted, nil)
}
