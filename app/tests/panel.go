package tests

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena/bottest"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A Panel lists the tests, with the failures first. It is one of the window's bottom panes.
type Panel struct {
	List *ui.List
	// Buttons go in the status bar while the panel shows.
	Buttons fyne.CanvasObject

	tests         *Tests
	keep          *ui.Button
	rows          []row
	total, failed int
	troubled      bool
}

// A row is a test, or beneath it one of its troubles or a line that it printed.
type row struct {
	result  *bottest.Result
	trouble *bottest.Trouble
	printed *string
}

func newPanel(ts *Tests) *Panel {
	p := &Panel{tests: ts}
	p.List = ui.NewList(func() int { return len(p.rows) }, p.draw)
	p.List.RowHeight = 1.6
	p.List.Tip = p.tip
	p.List.OnActivate = func(i int, _ float32) {
		p.List.Mark(i)
		ts.open(p.rows[i].result, p.rows[i].trouble)
	}
	p.keep = ui.NewButton(ui.Plus, "Keep as a test", ui.Flat, ts.askToKeep).
		WithTip("Write the match on show as a situation and a test")
	p.Buttons = ui.Row(0, ui.NewTool(ui.Play, runTitle+" (Ctrl+Shift+T)", ts.RunAll), p.keep)
	p.update()
	return p
}

// Label puts the tally on the panel's tab, where it shows even while the panel is closed.
func (p *Panel) Label(tab *ui.Tab) {
	ui.SetVisible(p.keep, p.tests.canKeep())
	switch {
	case p.failed > 0:
		tab.Icon, tab.IconInk = ui.Error, ui.Danger
		tab.Note = fmt.Sprint(p.failed, " failed")
	case p.troubled:
		tab.Icon, tab.IconInk = ui.Warning, ui.Caution
		tab.Note = strconv.Itoa(p.total)
	case p.total > 0:
		tab.Icon, tab.IconInk = ui.Check, ui.Good
		tab.Note = strconv.Itoa(p.total)
	}
	if p.tests.Running() {
		tab.IconInk = ui.Faint
	}
}

// update lists the latest results, and keeps the selection on its test.
func (p *Panel) update() {
	var selected *bottest.Result
	if i := p.List.Selected(); i >= 0 {
		selected = p.rows[i].result
	}
	results := p.tests.Results()
	slices.SortStableFunc(results, func(a, b bottest.Result) int { return p.rank(&a) - p.rank(&b) })
	failedBefore := p.failed
	p.rows = nil
	p.total = len(results)
	p.failed = 0
	p.troubled = false
	for i := range results {
		p.add(&results[i])
	}
	p.List.Empty = "No tests yet. Pause a match where your bot does well or dies, and click “Keep as a test” below."
	if len(p.tests.project.Tree().Tests()) > len(p.tests.results) {
		p.List.Empty = "Running the tests…"
	}
	p.List.Mark(slices.IndexFunc(p.rows, func(r row) bool { return selected != nil && isSameTest(r.result, selected) }))
	if p.failed > failedBefore {
		p.List.Reveal(0)
	}
	p.List.Refresh()
}

func (p *Panel) add(result *bottest.Result) {
	p.rows = append(p.rows, row{result: result})
	for i := range result.Troubles {
		p.rows = append(p.rows, row{result: result, trouble: &result.Troubles[i]})
		p.troubled = true
	}
	for i := range result.Printed {
		p.rows = append(p.rows, row{result: result, printed: &result.Printed[i]})
	}
	if !result.Passed() {
		p.failed++
	}
}

// reveal selects the first test of a file, and reports whether there is one.
func (p *Panel) reveal(file string) bool {
	i := slices.IndexFunc(p.rows, func(r row) bool { return r.result.File.Path == file })
	if i >= 0 {
		p.List.Select(i)
	}
	return i >= 0
}

// rank puts failures first, then tests with troubles, and then those of the game that is being played.
func (p *Panel) rank(result *bottest.Result) int {
	switch {
	case !result.Passed():
		return 0
	case len(result.Troubles) > 0:
		return 1
	case workspace.GameOf(result.File.Path) == p.tests.matches.Plans.Game():
		return 2
	default:
		return 3
	}
}

func isSameTest(a, b *bottest.Result) bool { return a.File == b.File && a.Name == b.Name }

// markOf is the icon that says how a test went.
func markOf(result *bottest.Result) (ui.Icon, ui.Ink) {
	if result.Passed() {
		return ui.Check, ui.Good
	}
	return ui.Error, ui.Danger
}

func (p *Panel) draw(i int, cells *ui.Cells) {
	r, project := p.rows[i], p.tests.project
	link := ui.Style{Ink: ui.Info, Size: -1}
	switch {
	case r.printed != nil:
		cells.Take(1.2)
		cells.Write(*r.printed, ui.Style{Ink: ui.Muted})
	case r.trouble != nil:
		cells.Take(1.2)
		cells.AddIcon(ui.Warning, ui.Caution)
		cells.WriteRight(p.placeName(r.trouble.Place), link)
		cells.Write(r.trouble.Summary()+": "+r.trouble.Message, ui.Style{})
	default:
		icon, ink := markOf(r.result)
		if p.tests.stale[r.result.File.Path] {
			ink = ui.Faint
		}
		cells.AddIcon(icon, ink)
		cells.WriteRight(p.placeName(r.result.Place()), link)
		cells.Write(r.result.Title(), ui.Style{Bold: !r.result.Passed()})
		if failure := r.result.Failure; failure != nil {
			cells.Write(workspace.Shorten(project.Root, failure.Message), ui.Style{Ink: ui.Danger})
		}
	}
}

// placeName keeps the line's number, however long the path is.
func (p *Panel) placeName(place source.Place) string {
	const longest = 48
	return source.Place{File: wording.Clip(p.tests.project.Relative(place.File), longest), Line: place.Line}.String()
}

func (p *Panel) tip(i int) string {
	switch r := p.rows[i]; {
	case r.printed != nil:
		return *r.printed
	case r.trouble != nil:
		return r.trouble.Describe(p.tests.project.Relative)
	case !r.result.Passed():
		return workspace.Shorten(p.tests.project.Root, r.result.Failure.Message)
	default:
		return ""
	}
}
