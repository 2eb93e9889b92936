package shell

import (
	"fyne.io/fyne/v2"

	"grimoire/app/views/manual"
	"grimoire/app/views/setupview"
	"grimoire/editor/ui"
)

// A setupDocument is the page on which the next match is chosen.
type setupDocument struct{ view *setupview.View }

func (*setupDocument) path() string { return "" }

func (*setupDocument) close() {}

func (d *setupDocument) content() fyne.CanvasObject { return d.view.Content }

func (*setupDocument) tab() ui.Tab {
	return ui.Tab{Icon: ui.Sliders, IconInk: ui.Accent, Title: "Set-up"}
}

func (s *Shell) showSetup() {
	if open := documentsOf[*setupDocument](s); len(open) > 0 {
		open[0].view.SetTree(s.tree)
		s.activate(open[0])
		return
	}
	d := &setupDocument{}
	s.fillSetup(d)
	s.add(d)
}

func (s *Shell) fillSetup(d *setupDocument) {
	d.view = setupview.New(&s.plan, s.game(), s.outside(), s.runMatch, s.switchGame)
	s.styleBoard(d)
	d.view.SetTree(s.tree)
}

// A manualDocument is the manual.
type manualDocument struct{ view *manual.View }

func (*manualDocument) path() string { return "" }

func (*manualDocument) close() {}

func (d *manualDocument) content() fyne.CanvasObject { return d.view.Content }

func (*manualDocument) tab() ui.Tab {
	return ui.Tab{Icon: ui.Book, IconInk: ui.Good, Title: "Manual"}
}

func (s *Shell) openManual() *manual.View {
	d := findDocument(s, func(*manualDocument) bool { return true })
	if d == nil {
		d = &manualDocument{manual.New(s.config.Manual)}
		s.add(d)
	}
	s.activate(d)
	return d.view
}

// showManual opens the manual at a page, such as "ritual.md".
func (s *Shell) showManual(page string) { s.openManual().Show(page) }

func (s *Shell) showAbout() {
	ui.Ask(s.window.Canvas(), "Grimoire",
		"An IDE and arena for programming games, under the MIT licence. Version "+s.config.Version+".",
		ui.Choice{Text: "Copy the version", Do: func() { fyne.CurrentApp().Clipboard().SetContent(s.config.Version) }},
		ui.Choice{Text: "Credits", Do: func() { s.showManual("credits.md") }},
		ui.Choice{Text: "Close"})
}

// blankPage shows when no tab is open.
func (s *Shell) blankPage() fyne.CanvasObject {
	button := func(icon ui.Icon, text string, do func()) fyne.CanvasObject {
		return ui.NewButton(icon, text, ui.Solid, do)
	}
	return ui.On(ui.Page, ui.Row(0, ui.Grow(), ui.Column(8,
		ui.NewLabel("Grimoire", ui.Style{Ink: ui.Gold, Size: 14, Bold: true, Align: fyne.TextAlignCenter}),
		ui.NewButton(ui.Play, "Run the match", ui.Primary, s.runMatch),
		button(ui.Sliders, "Set up a match", s.showSetup),
		button(ui.Plus, "Write a new bot", s.newBot),
		button(ui.Book, "Read the manual", func() { s.showManual(manual.FirstPage) }),
	), ui.Grow()))
}
