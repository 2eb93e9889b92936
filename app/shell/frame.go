package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/preferences"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
)

// A frame is the window's layout. redraw fills it from the parts.
type frame struct {
	parts   *Parts
	prefs   *preferences.Preferences
	content fyne.CanvasObject
	bar     *commands.Bar
	panel   *panel
	// treeKeptFor is the debugging session in which the user asked for the tree. It gives way to any other one.
	treeKeptFor debugger.Session

	tabs *ui.Tabs
	// Each of these holds one thing at a time, and is hidden while it holds none.
	page, match, side *fyne.Container
	// stage has the match beside the page.
	stage       *fyne.Container
	team, blank fyne.CanvasObject
	position    *ui.Label

	run, cancel, bench, difference, versions, host, improve *ui.Button
}

func newFrame(p *Parts) *frame {
	f := &frame{
		parts: p, prefs: p.Project.Prefs, panel: newPanel(p), blank: blankPage(p), team: p.Teams.NewButtons(),
		page: container.NewStack(), match: container.NewStack(), side: container.NewStack(),
		position: ui.NewLabel("", ui.Style{Ink: ui.Muted, Size: -1}),
	}
	p.Files.CodeCreated.Listen(func(code *documents.Code) {
		code.Editor.OnCursor = f.showPosition
		code.Editor.OnKey = func(key *fyne.KeyEvent) bool { return ui.IsFunctionKey(key) && f.bar.RunKey(key) }
	})
	top, bottom := f.topBar(), f.bottomBar()
	f.stage = ui.NewDock(ui.AtRight, &f.prefs.StageWidth, f.roomForPage(), f.match, f.page)
	centre := ui.NewDock(ui.AtBottom, &f.prefs.PaneHeight, 16, f.panel.body, f.stage)
	centre = ui.Column(0, p.Tutor.Content, p.Path.Strip(), ui.Grow(centre))
	centre = ui.Column(0, top, ui.Grow(ui.NewDock(ui.AtRight, &f.prefs.SideWidth, 44, f.side, centre)))
	centre = ui.NewDock(ui.AtLeft, &f.prefs.TreeWidth, 52, p.Tree.Content, centre)
	f.content = container.NewStack(ui.Column(0, ui.Rule(), ui.Grow(centre), ui.Rule(), bottom), ui.NewTipLayer())
	return f
}

func (f *frame) topBar() fyne.CanvasObject {
	p := f.parts
	f.tabs = ui.NewTabs(func(i int) { p.Tabs.Activate(p.Tabs.All()[i]) })
	f.tabs.OnClose = func(i int) { p.Tabs.Close(p.Tabs.All()[i]) }
	f.bench = ui.NewButton(ui.Flask, "Test bench", ui.Flat, p.Debugger.OpenBench).
		WithTip("Step through this program, with no Lua (F7)")
	f.versions = ui.NewTool(ui.Scales, "Keep this version, compare it with the kept one, or tune it", func() {
		offered := append(p.Tournaments.VersionCommands(), p.Versions.Commands()...)
		ui.ShowMenu(f.versions, commands.MenuItems(offered)...)
	})
	f.host = ui.NewButton(ui.Broadcast, "Host", ui.Flat, p.Hosting.Ask).
		WithTip("Host this game live, for bots on the network")
	f.improve = ui.NewButton(ui.Sparkle, "", ui.Flat, func() {
		ui.ShowMenu(f.improve, commands.MenuItems(slices.Concat(
			commands.Group{p.Matches.PlayOnCommand()}, p.Takeovers.Commands(),
			commands.Group{p.Matches.SaveTickCommand(), p.Tests.KeepCommand()},
		))...)
	}).WithTip("Run this match with your code, play it by hand, or keep it as a situation or a test")
	f.run = ui.NewButton(ui.Bolt, "Run", ui.Primary, p.Matches.Run)
	return ui.On(ui.Bar, ui.Row(0, ui.Grow(f.tabs), ui.Pad(6, 2, ui.Row(4,
		f.bench, f.team, f.versions, f.improve, f.host,
		ui.NewButton(ui.Trophy, "Tournament", ui.Flat, p.Tournaments.ShowSetup).
			WithTip("Set up many matches, to rate the bots (Ctrl+T)"),
		ui.NewButton(ui.Sliders, "Set up", ui.Flat, p.Matches.ShowSetup).
			WithTip("Choose the bots, map, seed and settings (Ctrl+M)"),
		f.run,
	))))
}

func (f *frame) bottomBar() fyne.CanvasObject {
	p := f.parts
	f.cancel = ui.NewButton("", "Cancel", ui.Flat, p.Matches.Cancel)
	f.difference = ui.NewButton(ui.Sparkle, "Go there", ui.Flat, func() {
		view := p.Matches.Current().View
		view.Seek(view.Difference())
	}).WithTip("Go to the first tick that differs (D)")
	return ui.On(ui.Bar, ui.Row(8, ui.AtLeast(22, 0, f.panel.tabs), f.panel.filter, ui.Grow(p.Project.Status.Label),
		f.difference, f.cancel, ui.Pad(8, 0, f.position)))
}

func (f *frame) redraw() {
	p := f.parts
	session, shown := p.Debugger.Session(), p.Matches.ShownView()
	if session != nil {
		session.Refresh()
	}
	if current := p.Matches.Current(); current != nil {
		current.Refresh()
	}
	if page := documents.Active[documents.WithWrapping](p.Tabs); page != nil {
		page.SetWrapping(f.prefs.WrapLines)
	}
	p.Path.Refresh()
	page, match, side := f.arrangement()
	ui.Hold(f.page, page)
	ui.Hold(f.match, match)
	ui.Hold(f.side, side)
	ui.SetRoom(f.stage, f.roomForPage())
	f.panel.redraw()
	treeGivesWay := session != nil && session != f.treeKeptFor && side == session.Panel()
	ui.SetVisible(p.Tree.Content, f.prefs.ShowTree && !treeGivesWay)
	f.showTabs()

	ui.SetVisible(f.difference, shown != nil && shown.Difference() >= 0)
	ui.SetVisible(f.versions, p.Plans.ActiveBot() != "")
	f.showImprove()
	f.showRun()
	ui.SetVisible(f.host, p.Hosting.Possible())
	ui.SetVisible(f.cancel, p.Project.Jobs.Busy())
	ui.SetVisible(f.bench, p.Debugger.CanBench() && session == nil)
	ui.SetVisible(f.team, p.Teams.InFront() && p.Teams.Designer() == nil && session == nil)
	f.showPosition()
	f.content.MinSize() // lays out what has changed, so that whatever comes next finds the right sizes
	f.bar.Refresh()
}

// roomForPage is in ems. While a minion's Lua is debugged, the board gives way to the instructions beside that.
func (f *frame) roomForPage() float32 {
	code := documents.Active[*documents.Code](f.parts.Tabs)
	if f.parts.Debugger.Minion() != nil && code != nil && code.Assembly() != nil && f.prefs.ShowAssembly {
		return 53
	}
	return 26
}

// showRun lets Run step back while the page in front has a button of its own for the same.
func (f *frame) showRun() {
	weight, tip := ui.Primary, "Save the match's files and run it from the start (F5)"
	if documents.Active[documents.WithRun](f.parts.Tabs) != nil {
		weight, tip = ui.Flat, "Run what this page sets up (F5)"
	}
	f.run.Tip = tip
	f.run.SetWeight(weight)
}

// showImprove leaves out the button's text beside code, where the bar has less room.
func (f *frame) showImprove() {
	shown, text := f.parts.Matches.Shown(), ""
	if documents.Active[*play.Match](f.parts.Tabs) != nil {
		text = "Improve"
	}
	f.improve.SetText(text)
	ui.SetVisible(f.improve, shown != nil && shown.Scratch() == nil && !f.parts.Debugger.Active())
}

// arrangement says what goes in the page, beside it, and in the side panel. Any may be nil.
func (f *frame) arrangement() (page, match, side fyne.CanvasObject) {
	p := f.parts
	active := p.Tabs.Active()
	if active == nil {
		return f.blank, nil, nil
	}
	if shown := p.Matches.Shown(); shown != nil {
		match = shown.Content()
	}
	if _, isMatch := active.(*play.Match); !isMatch {
		page = active.Content()
	}
	if d, hasSide := active.(documents.WithSide); hasSide {
		side = d.Side()
	}
	if p.Debugger.Active() && isAboutTheMatch(active) {
		side = p.Debugger.Session().Panel()
	}
	return page, match, side
}

// isAboutTheMatch reports whether the log and the debugger belong with a document.
func isAboutTheMatch(d documents.Document) bool {
	switch d.(type) {
	case *play.Match, *documents.Code:
		return true
	default:
		return false
	}
}

func (f *frame) showTabs() {
	p := f.parts
	all, working := p.Tabs.All(), p.Matches.Working()
	tabs := make([]ui.Tab, len(all))
	for i, d := range all {
		tabs[i] = d.Tab()
		tabs[i].Pinned = d == p.Matches.Current() || working != nil && d == working.Match
	}
	f.tabs.Set(tabs, slices.Index(all, p.Tabs.Active()))
}

func (f *frame) showPosition() {
	text := ""
	if code := documents.Active[*documents.Code](f.parts.Tabs); code != nil {
		text = code.Position()
	}
	f.position.SetText(text)
}

// toggleTree leaves the preference on during a debugging session, so that the tree comes back afterwards.
func (f *frame) toggleTree() {
	show, session := !f.parts.Tree.Content.Visible(), f.parts.Debugger.Session()
	f.treeKeptFor = nil
	if show {
		f.treeKeptFor = session
	}
	f.prefs.Update(func(v *preferences.Values) { v.ShowTree = show || session != nil })
}
