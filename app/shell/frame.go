package shell

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/app/views/matchview"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// The panes of the bottom panel.
const (
	problemsPane = iota
	logPane
	eventsPane
)

// A frame is the window's layout. It holds no state: refresh fills it from the shell's.
type frame struct {
	shell   *Shell
	content fyne.CanvasObject

	tabs, panes *ui.Tabs
	// Each of these holds one thing at a time, and is hidden while it holds none.
	page, stage, side, pane, filter           *fyne.Container
	tree                                      fyne.CanvasObject
	team                                      fyne.CanvasObject
	blank                                     fyne.CanvasObject
	status, position                          *ui.Label
	cancel, bench, difference, versions, host *ui.Button
}

func newFrame(s *Shell) *frame {
	f := &frame{
		shell: s, page: container.NewStack(), stage: container.NewStack(), side: container.NewStack(),
		pane: container.NewStack(), filter: container.NewStack(),
		status: ui.NewLine("", ui.Style{Size: -1}), position: ui.NewLabel("", ui.Style{Ink: ui.Muted, Size: -1}),
	}
	f.tabs = ui.NewTabs(func(i int) { s.activate(s.documents[i]) })
	f.tabs.OnClose = func(i int) { s.closeDocument(s.documents[i]) }
	f.panes = ui.NewTabs(s.togglePane)
	f.cancel = ui.NewButton("", "Cancel", ui.Flat, s.cancelWork)
	f.bench = ui.NewButton(ui.Flask, "Test bench", ui.Flat, s.openBench).
		WithTip("Step through this program, with no Lua (F7)")
	f.difference = ui.NewButton(ui.Sparkle, "Go there", ui.Flat, func() {
		s.stage.view.Seek(s.stage.view.Difference())
	}).WithTip("Go to the first tick that differs (D)")
	f.versions = ui.NewTool(ui.Scales, "Keep this version of the bot, or compare it with the kept one", func() {
		ui.ShowMenu(f.versions, s.menus.items(commandKeep, commandCompare)...)
	})
	var add *ui.Button
	add = ui.NewTool(ui.Plus, "New bot, minion or map", func() { ui.ShowMenu(add, s.newItems(s.currentFolder())...) })
	f.tree = ui.Column(0, ui.Heading(strings.ToUpper(wording.Clip(filepath.Base(s.root), 16)), add),
		ui.Grow(s.explorer.List))
	f.blank = s.blankPage()
	f.team = s.teamButtons()
	f.host = ui.NewButton(ui.Broadcast, "Host", ui.Flat, s.askToHost).
		WithTip("Run this game live, for bots on the network")

	top := ui.On(ui.Bar, ui.Row(0, ui.Grow(f.tabs), ui.Pad(6, 2, ui.Row(4,
		f.bench, f.team, f.versions,
		f.host,
		ui.NewButton(ui.Trophy, "Tournament", ui.Flat, s.showContest).
			WithTip("Play many matches, and rate the bots (Ctrl+T)"),
		ui.NewButton(ui.Sliders, "Set up", ui.Flat, s.showSetup).
			WithTip("Choose the bots, map, seed and settings (Ctrl+M)"),
		ui.NewButton(ui.Play, "Run", ui.Primary, s.runMatch).
			WithTip("Save the match's files and play it from the start (F5)"),
	))))
	centre := ui.NewDock(ui.AtRight, &s.prefs.StageWidth, 26, f.stage, f.page)
	centre = ui.Column(0, s.tutor.content, ui.Grow(ui.NewDock(ui.AtBottom, &s.prefs.PaneHeight, 16, f.pane, centre)))
	centre = ui.Column(0, top, ui.Grow(ui.NewDock(ui.AtRight, &s.prefs.SideWidth, 44, f.side, centre)))
	centre = ui.NewDock(ui.AtLeft, &s.prefs.TreeWidth, 52, f.tree, centre)
	bottom := ui.On(ui.Bar, ui.Row(8, ui.AtLeast(24, 0, f.panes), f.filter, ui.Grow(f.status), f.difference, f.cancel,
		ui.Pad(8, 0, f.position)))
	f.content = container.NewStack(ui.Column(0, ui.Rule(), ui.Grow(centre), ui.Rule(), bottom), ui.NewTipLayer())
	return f
}

func (f *frame) refresh() {
	s := f.shell
	page, stage, side := f.arrangement()
	ui.Hold(f.page, page)
	ui.Hold(f.stage, stage)
	ui.Hold(f.side, side)
	f.refreshPane()
	givesWay := s.debugging != nil && !s.debugging.showTree && side == s.debugging.session.Panel()
	ui.SetVisible(f.tree, s.prefs.ShowTree && !givesWay)
	tabs := make([]ui.Tab, len(s.documents))
	for i, d := range s.documents {
		tabs[i] = d.tab()
		tabs[i].Pinned = d == s.stage || d == s.liveMatch()
	}
	f.tabs.Set(tabs, slices.Index(s.documents, s.active))
	ui.SetVisible(f.difference, s.shownMatch() != nil && s.stage.view.Difference() >= 0)
	ui.SetVisible(f.versions, s.currentBot() != "")
	ui.SetVisible(f.host, s.canHost())
	ui.SetVisible(f.cancel, s.working())
	ui.SetVisible(f.bench, s.canBench() && s.debugging == nil)
	ui.SetVisible(f.team, s.currentTeam() != "" && s.activeTeam() == nil && s.debugging == nil)
	if t := s.openTrial(); t != nil {
		t.refresh()
	}
	f.refreshPosition()
	f.content.MinSize() // lays out what has changed, so that whatever comes next finds the right sizes
}

// arrangement says what goes in the page, beside it, and in the side panel. Any may be nil.
func (f *frame) arrangement() (page, stage, side fyne.CanvasObject) {
	s := f.shell
	switch d := s.active.(type) {
	case nil:
		return f.blank, nil, nil
	case *matchDocument:
		stage = d.content()
		side = d.view.Side
	case *codeDocument:
		page = d.content()
		if s.stage != nil && (s.prefs.MatchBesideCode || s.debugging != nil) {
			stage = s.stage.content()
		}
	case *mapDocument:
		return d.content(), nil, d.painter.Side
	case *teamDocument:
		return d.content(), nil, d.designer.Side
	case *setupDocument:
		return d.content(), nil, d.view.Side
	case *contestDocument:
		return d.content(), nil, d.view.Side
	case *tournamentDocument:
		return d.content(), nil, d.view.Side
	default:
		return d.content(), nil, nil
	}
	if s.debugging != nil {
		side = s.debugging.session.Panel()
	}
	return page, stage, side
}

func (f *frame) refreshPane() {
	s := f.shell
	count := func(n int) string {
		if n == 0 {
			return ""
		}
		return strconv.Itoa(n)
	}
	tabs := []ui.Tab{
		problemsPane: {Title: "Problems", Note: count(len(s.problems.rows))}, logPane: {Title: "Log"},
		eventsPane: {Title: "Events"},
	}
	if s.problems.hasErrors() {
		tabs[problemsPane].Icon, tabs[problemsPane].IconInk = ui.Error, ui.Danger
	}
	var pane, filter fyne.CanvasObject = s.problems.list, nil
	if s.prefs.Pane != problemsPane {
		pane = ui.Pad(10, 6, ui.Column(0, ui.NewLine("No match is open.", ui.Style{Ink: ui.Muted})))
	}
	if s.stage != nil {
		view := s.stage.view
		if faults := view.Log.Faults(); faults > 0 {
			tabs[logPane].Note = count(faults)
			tabs[logPane].IconInk = ui.Danger
			tabs[logPane].Icon = ui.Warning
		}
		if story := map[int]*matchview.Story{logPane: view.Log, eventsPane: view.Events}[s.prefs.Pane]; story != nil {
			pane, filter = story.List, story.Filter
		}
	}
	active := s.prefs.Pane
	if !s.paneShown() {
		active = -1
		pane = nil
		filter = nil
	}
	f.panes.Set(tabs, active)
	ui.Hold(f.filter, filter)
	ui.Hold(f.pane, pane)
}

func (f *frame) refreshPosition() {
	code := f.shell.activeCode()
	if code == nil {
		f.position.SetText("")
		return
	}
	line, column := code.editor.Cursor()
	parts := []string{fmt.Sprintf("Ln %d, Col %d", line, column)}
	if dialect := code.editor.Dialect(); dialect != "" {
		parts = append(parts, dialect+" dialect")
	}
	if code.disk != nil {
		parts = append(parts, code.disk.Format())
	}
	f.position.SetText(strings.Join(parts, "   ·   "))
}

// paneShown leaves the room to a page that has nothing to do with the match, unless the pane was asked for there.
func (s *Shell) paneShown() bool {
	switch s.active.(type) {
	case *matchDocument, *codeDocument:
		return s.prefs.ShowPane
	default:
		return s.prefs.ShowPane && s.active != nil && s.paneWanted == s.active
	}
}

// togglePane shows a pane of the bottom panel, or hides it if it shows already.
func (s *Shell) togglePane(pane int) {
	s.prefs.ShowPane = !s.paneShown() || s.prefs.Pane != pane
	s.prefs.Pane = pane
	s.paneWanted = s.active
	s.refresh()
}

func (s *Shell) showPane(pane int) {
	s.prefs.ShowPane = true
	s.prefs.Pane = pane
	s.paneWanted = s.active
	s.refresh()
}

// working reports whether there is long work that Cancel would stop.
func (s *Shell) working() bool { return s.opening.Busy() || s.exporting.Busy() || s.tracing.Busy() }

func (s *Shell) cancelWork() {
	s.opening.Cancel()
	s.exporting.Cancel()
	s.tracing.Cancel()
	if s.stage != nil {
		s.stage.seeksBreakpoint = false
		s.stage.view.CancelRun()
	}
	s.say("Cancelled.", ui.Muted)
	s.refresh()
}
