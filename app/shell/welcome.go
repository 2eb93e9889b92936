package shell

import (
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/assets/look"
	"grimoire/scripting/source"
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
		s.say("Type another number, such as 20, and press Ctrl+S. The match plays again at once.", look.Gold)
	}
	var others *look.Button
	others = look.NewButton(look.Swords, "Try another game", look.Solid, func() {
		var items []*fyne.MenuItem
		for _, game := range games.All {
			if game != games.Default() {
				items = append(items, fyne.NewMenuItem(game.Info().Title, func() { s.playGame(game) }))
			}
		}
		look.ShowMenu(others, items...)
	}).WithTip("The Run menu switches between the games")
	text := fmt.Sprintf("Each summoner here is a Lua script, and each minion runs a small program. Number 1 is yours: the %s. Change one number in it, and see the match change.", firstBot)
	match.view.SetWelcome(look.Pad(10, 10, look.Column(0, look.Card(look.Popup, look.Pad(10, 8, look.Column(8,
		look.Row(6, look.Glyph(look.Sparkle, look.Gold), look.Grow(look.NewLine("Welcome to Grimoire", look.Style{Bold: true})), look.NewTool(look.Close, "Dismiss", s.dismissWelcome)),
		look.NewParagraph(text, look.Style{Ink: look.Muted}),
		look.NewButton(look.Sparkle, "Take five short lessons", look.Primary, s.tutor.resume),
		look.NewButton(look.Pencil, "Edit the "+firstBot, look.Solid, edit),
		look.NewButton(look.Book, "How it is played", look.Solid, func() { s.showManual("ritual.md") }),
		others,
	))))))
}
