// Package help is what the window offers a newcomer: the manual, the welcome card, and the strip that leads through
// the lessons. The lessons' own files and judging are in app/lessons.
package help

import (
	"io/fs"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/views/manual"
	"grimoire/arena/games"
	"grimoire/editor/ui"
)

// A Manual opens the pages of docs in a tab.
type Manual struct {
	tabs  *documents.Tabs
	pages fs.FS
}

// NewManual opens nothing yet.
func NewManual(tabs *documents.Tabs, pages fs.FS) *Manual { return &Manual{tabs, pages} }

type manualPage struct {
	documents.Page
	view *manual.View
}

func (p *manualPage) TypedKey(key *fyne.KeyEvent) bool { return p.view.TypedKey(key) }

func (m *Manual) open() *manual.View {
	if page := documents.First[*manualPage](m.tabs); page != nil {
		m.tabs.Activate(page)
		return page.view
	}
	view := manual.New(m.pages)
	label := ui.Tab{Icon: ui.Book, IconInk: ui.Good, Title: "Manual"}
	m.tabs.Add(&manualPage{documents.Page{Label: label, Body: view.Content}, view})
	return view
}

// Show opens the manual at a page, such as "ritual.md".
func (m *Manual) Show(page string) { m.open().Show(page) }

// Commands are the groups of the Help menu. version describes the build.
func Commands(m *Manual, tutor *Tutor, path commands.Group, version string) []commands.Group {
	canvas := tutor.project.Canvas
	page := func(name, file string) commands.Command {
		return commands.New(name, commands.NoKey, func() { m.Show(file) })
	}
	var rules commands.Group
	for _, game := range games.All {
		rules = append(rules,
			page("Rules of "+strings.Replace(game.Info().Title, "The ", "the ", 1), game.Info().Name+".md"))
	}
	about := func() {
		ui.Ask(canvas, "Grimoire",
			"An IDE and arena for programming games, under the MIT licence. Version "+version+".",
			ui.Choice{Text: "Copy the version", Do: func() { fyne.CurrentApp().Clipboard().SetContent(version) }},
			ui.Choice{Text: "Credits", Do: func() { m.Show("credits.md") }},
			ui.Choice{Text: "Close"})
	}
	return []commands.Group{{
		commands.New("Manual", commands.Plain(fyne.KeyF1), func() { m.Show(manual.FirstPage) }),
		commands.New("Search the manual…", commands.Shift(fyne.KeyF1), func() { m.open().Search(canvas) }),
	}, tutor.commands(), path, slices.Concat(commands.Submenu("How to", commands.Group{
		page("Write a bot in Lua", "summoners.md"),
		page("Write a bot in Python", "python.md"),
		page("Find out why your bot loses", "explaining.md"),
		page("Debug a bot or a minion", "debugger.md"),
		page("Prove that a change is better", "comparing.md"),
		page("Tune a bot's numbers", "tuning.md"),
		page("Paint a map", "painter.md"),
	}), commands.Submenu("Reference", rules, commands.Group{
		page("Minions in Lua", "minion-lua.md"),
		page("Minion instructions", "minions.md"),
		page("The Lua sandbox", "lua-sandbox.md"),
		page("The command line", "commands.md"),
	})), {commands.New("About Grimoire", commands.NoKey, about)}}
}
