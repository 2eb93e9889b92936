package shell

import (
	"fyne.io/fyne/v2"

	"grimoire/app/views/manual"
	"grimoire/app/views/setupview"
	"grimoire/editor/ui"
)

// blankPage shows when no tab is open.
func blankPage(p *Parts) fyne.CanvasObject {
	title := ui.NewLine("Grimoire", ui.Style{Ink: ui.Gold, Size: 14, Bold: true, Align: fyne.TextAlignCenter})
	hint := ui.NewLine("Choose a game to watch its bots play.", ui.Style{Ink: ui.Muted, Align: fyne.TextAlignCenter})
	actions := ui.Row(8, ui.Grow(),
		ui.NewButton(ui.Sliders, "Set up a match", ui.Solid, p.Matches.ShowSetup),
		ui.NewButton(ui.Plus, "Write a new bot", ui.Solid, p.Tree.NewBot),
		ui.NewButton(ui.Book, "Read the manual", ui.Solid, func() { p.Manual.Show(manual.FirstPage) }),
		ui.Grow())
	page := ui.Column(24, ui.Column(2, title, hint), setupview.GameCards(p.Matches.PlayGame), actions)
	return ui.On(ui.Page, ui.Float(ui.Pad(48, 0, ui.Midway(page))))
}
