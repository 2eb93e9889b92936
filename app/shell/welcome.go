package shell

import (
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/assets/source"
	"grimoire/editor/ui"
)

// firstSeed gives the sample bots a match that shows what the game has.
const firstSeed = 263

// firstBot is the sample that the welcome leads to, and firstEdit the line in it to change.
const (
	firstBot  = "apprentice"
	firstEdit = "local TEMPER = "
)

func (s *Shell) dismissWelcome() {
	s.prefs.Welcomed = true
	for _, match := range documentsOf[*matchDocument](s) {
		match.view.SetWelcome(nil)
	}
	s.refresh()
}

// welcome offers the first edit, if the workspace has the bot that it is about.
func (s *Shell) welcome(match *matchDocument) {
	path := filepath.Join(s.root, workspace.BotsFolder, firstBot, botcode.EntryFile)
	reading, _ := workspace.Read(path) // with no text there is no welcome
	offset := strings.Index(reading.Text, firstEdit)
	if s.prefs.Welcomed || offset < 0 {
		return
	}
	edit := func() {
		s.dismissWelcome()
		s.prefs.MatchBesideCode = true
		value := offset + len(firstEdit)
		if place := source.PlaceAt(path, reading.Text, value); s.openCode(place) != nil {
			s.activeEditor().Select(place.Line, place.Column, strings.IndexByte(reading.Text[value:]+"\n", '\n'))
		}
		match.view.Seek(0)
		match.view.Play()
		s.say("Type another number, such as 20, and press Ctrl+S. The match plays again at once.", ui.Gold)
	}
	var others *ui.Button
	others = ui.NewButton(ui.Swords, "Try another game", ui.Solid, func() {
		var items []*fyne.MenuItem
		for _, game := range games.All {
			if game != games.All.Default() {
				items = append(items, fyne.NewMenuItem(game.Info().Title, func() { s.playGame(game) }))
			}
		}
		ui.ShowMenu(others, items...)
	}).WithTip("The Run menu switches between the games")
	text := fmt.Sprintf("Each summoner here is a Lua script, and each minion runs a small program. Number 1 is "+
		"yours: the %s. Change one number in it, and see the match change.", firstBot)
	match.view.SetWelcome(ui.Pad(10, 10, ui.Column(0, ui.Card(ui.Popup, ui.Pad(10, 8, ui.Column(8,
		ui.Row(6, ui.Glyph(ui.Sparkle, ui.Gold), ui.Grow(ui.NewLine("Welcome to Grimoire", ui.Style{Bold: true})),
			ui.NewTool(ui.Close, "Dismiss", s.dismissWelcome)),
		ui.NewParagraph(text, ui.Style{Ink: ui.Muted}),
		ui.NewButton(ui.Sparkle, "Take five short lessons", ui.Primary, s.tutor.resume),
		ui.NewButton(ui.Pencil, "Edit the "+firstBot, ui.Solid, edit),
		ui.NewButton(ui.Book, "How it is played", ui.Solid, func() { s.showManual("ritual.md") }),
		others,
	))))))
}
