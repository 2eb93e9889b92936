package shell

import (
	"fyne.io/fyne/v2"

	"grimoire/app/manual"
	"grimoire/app/setupview"
	"grimoire/assets/look"
)

// A setupDocument is the page on which the next match is chosen.
type setupDocument struct{ view *setupview.View }

func (*setupDocument) path() string { return "" }

func (*setupDocument) close() {}

func (d *setupDocument) content() fyne.CanvasObject { return d.view.Content }

func (*setupDocument) tab() look.Tab {
	return look.Tab{Icon: look.Sliders, IconInk: look.Accent, Title: "Set-up"}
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

func (*manualDocument) tab() look.Tab {
	return look.Tab{Icon: look.Book, IconInk: look.Good, Title: "Manual"}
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
	look.Ask(s.window.Canvas(), "Grimoire", "An IDE and arena for programming games, under the MIT licence. Version "+s.config.Version+".",
		look.Choice{Text: "Copy the version", Do: func() { fyne.CurrentApp().Clipboard().SetContent(s.config.Version) }},
		look.Choice{Text: "Credits", Do: func() { s.showManual("credits.md") }},
		look.Choice{Text: "Close"})
}

// blankPage shows when no tab is open.
func (s *Shell) blankPage() fyne.CanvasObject {
	button := func(icon look.Icon, text string, do func()) fyne.CanvasObject {
		return look.NewButton(icon, text, look.Solid, do)
	}
	return look.On(look.Page, look.Row(0, look.Grow(), look.Column(8,
		look.NewLabel("Grimoire", look.Style{Ink: look.Gold, Size: 14, Bold: true, Align: fyne.TextAlignCenter}),
		look.NewButton(look.Play, "Run the match", look.Primary, s.runMatch),
		button(look.Sliders, "Set up a match", s.showSetup),
		button(look.Plus, "Write a new bot", s.newBot),
		button(look.Book, "Read the manual", func() { s.showManual(manual.FirstPage) }),
	), look.Grow()))
}
