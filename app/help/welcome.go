package help

import (
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/preferences"
	"grimoire/app/views/manual"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/assets/source"
	"grimoire/editor/ui"
)

// FirstBot is the sample that the welcome leads to, and FirstEdit the start of the line in it to change.
const (
	FirstBot  = "apprentice"
	FirstEdit = "local TEMPER = "
)

func (t *Tutor) dismissWelcome() {
	for _, m := range documents.All[*play.Match](t.tabs) {
		m.View.SetWelcome(nil)
	}
	t.project.Prefs.Update(func(v *preferences.Values) { v.Welcomed = true })
}

// Welcome puts a card on the current match, if the user is new and the workspace has the bot that the card is about.
func (t *Tutor) Welcome(pages *Manual) {
	view := t.matches.Current().View
	path := filepath.Join(t.project.Root, workspace.BotsFolder, FirstBot, botcode.EntryFile)
	reading, _ := workspace.Read(path) // with no text there is no welcome
	offset := strings.Index(reading.Text, FirstEdit)
	if t.project.Prefs.Welcomed || offset < 0 {
		return
	}
	edit := func() {
		t.dismissWelcome()
		t.project.Prefs.Update(func(v *preferences.Values) { v.MatchBesideCode = true })
		value := offset + len(FirstEdit)
		place := source.PlaceAt(path, reading.Text, value)
		if code := t.files.OpenCode(place); code != nil {
			code.Editor.Select(place.Line, place.Column, strings.IndexByte(reading.Text[value:]+"\n", '\n'))
		}
		view.Seek(0)
		view.Play()
		t.project.Status.Show("Type another number, such as 20, and press Ctrl+S. The match plays again at once.",
			ui.Gold)
	}
	var others *ui.Button
	others = ui.NewButton(ui.Swords, "Try another game", ui.Solid, func() {
		var items []*fyne.MenuItem
		for _, game := range games.All {
			if game != games.All.Default() {
				items = append(items, fyne.NewMenuItem(game.Info().Title, func() { t.matches.PlayGame(game) }))
			}
		}
		ui.ShowMenu(others, items...)
	}).WithTip("The Run menu switches between the games")
	text := fmt.Sprintf("Each summoner here is a Lua script, and each minion runs a small program. The star is "+
		"yours: the %s. Change one number in it, and see the match change.", FirstBot)
	view.SetWelcome(ui.Pad(10, 10, ui.Column(0, ui.Card(ui.Popup, ui.Pad(10, 8, ui.Column(8,
		ui.Row(6, ui.Glyph(ui.Sparkle, ui.Gold), ui.Grow(ui.NewLine("Welcome to Grimoire", ui.Style{Bold: true})),
			ui.NewTool(ui.Close, "Dismiss", t.dismissWelcome)),
		ui.NewParagraph(text, ui.Style{Ink: ui.Muted}),
		ui.NewButton(ui.Sparkle, "Take six short lessons", ui.Primary, t.resume),
		ui.NewButton(ui.Crown, "Challenges and the ladder", ui.Solid, func() { t.ShowPath() }),
		ui.NewButton(ui.Pencil, "Edit the "+FirstBot, ui.Solid, edit),
		ui.NewButton(ui.Book, "Read the tutorial", ui.Solid, func() { pages.Show(manual.FirstPage) }),
		others,
	))))))
}
