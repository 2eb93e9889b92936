package shell

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/preferences"
	"grimoire/editor/ui"
)

// A pane is one tab of the bottom panel.
type pane struct {
	title string
	key   fyne.KeyName
	// fill returns the pane's content and any filter for it, and may put a count and an icon on its tab.
	fill func(tab *ui.Tab) (content, filter fyne.CanvasObject)
}

// A panel is the bottom panel. Its tabs and filter go in the status bar.
type panel struct {
	parts *Parts
	prefs *preferences.Preferences
	// panes is indexed by preferences.Pane.
	panes        []pane
	tabs         *ui.Tabs
	body, filter *fyne.Container
	// wantedOn is the document on which the panel was last asked for.
	wantedOn documents.Document
}

func newPanel(parts *Parts) *panel {
	p := &panel{parts: parts, prefs: parts.Project.Prefs, body: container.NewStack(), filter: container.NewStack()}
	p.tabs = ui.NewTabs(func(i int) { p.toggle(preferences.Pane(i)) })
	p.tabs.ShowsAll = true
	problems := parts.Files.Problems
	noMatch := ui.Pad(10, 6, ui.Column(0, ui.NewLine("No match is open.", ui.Style{Ink: ui.Muted})))
	p.panes = []pane{
		preferences.ProblemsPane: {"Problems", fyne.Key1, func(tab *ui.Tab) (_, _ fyne.CanvasObject) {
			if problems.Count() > 0 {
				tab.Note = strconv.Itoa(problems.Count())
			}
			if problems.HasErrors() {
				tab.Icon, tab.IconInk = ui.Error, ui.Danger
			}
			return problems.List, nil
		}},
		preferences.LogPane: {"Log", fyne.Key2, func(tab *ui.Tab) (_, _ fyne.CanvasObject) {
			m := parts.Matches.Current()
			if m == nil {
				return noMatch, nil
			}
			if faults := m.View.Log.Faults(); faults > 0 {
				tab.Note = strconv.Itoa(faults)
				tab.Icon, tab.IconInk = ui.Warning, ui.Danger
			}
			return m.View.Log.List, m.View.Log.Filter
		}},
		preferences.EventsPane: {"Events", fyne.Key3, func(*ui.Tab) (_, _ fyne.CanvasObject) {
			if m := parts.Matches.Current(); m != nil {
				return m.View.Events.List, m.View.Events.Filter
			}
			return noMatch, nil
		}},
		preferences.TestsPane: {"Tests", fyne.Key4, func(tab *ui.Tab) (_, _ fyne.CanvasObject) {
			parts.Tests.Panel.Label(tab)
			return parts.Tests.Panel.List, parts.Tests.Panel.Buttons
		}},
	}
	parts.Project.RevealPane.Listen(func(which preferences.Pane) { p.set(which, true) })
	return p
}

// shows leaves the room to a page that has nothing to do with the match, unless the panel was asked for there.
func (p *panel) shows(which preferences.Pane) bool {
	active := p.parts.Tabs.Active()
	return p.prefs.ShowPane && p.prefs.Pane == which &&
		(isAboutTheMatch(active) || active != nil && active == p.wantedOn)
}

func (p *panel) toggle(which preferences.Pane) { p.set(which, !p.shows(which)) }

func (p *panel) set(which preferences.Pane, shown bool) {
	p.wantedOn = p.parts.Tabs.Active()
	p.prefs.Update(func(v *preferences.Values) {
		v.Pane = which
		v.ShowPane = shown
	})
}

func (p *panel) redraw() {
	tabs, active := make([]ui.Tab, len(p.panes)), -1
	var body, filter fyne.CanvasObject
	for i, pane := range p.panes {
		tabs[i].Title = pane.title
		content, itsFilter := pane.fill(&tabs[i])
		if p.shows(preferences.Pane(i)) {
			active = i
			body, filter = content, itsFilter
		}
	}
	p.tabs.Set(tabs, active)
	ui.Hold(p.filter, filter)
	ui.Hold(p.body, body)
}

func (p *panel) commands() (group commands.Group) {
	for i, pane := range p.panes {
		which := preferences.Pane(i)
		group = append(group, commands.New(pane.title, commands.Ctrl(pane.key), func() { p.toggle(which) }).
			Checked(func() bool { return p.shows(which) }))
	}
	return group
}
