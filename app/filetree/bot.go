package filetree

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/editor/ui"
)

// A botLanguage is one in which a new bot may be written.
type botLanguage struct {
	name, about, subfolder string
	// write makes a bot in a new folder, and returns its first file. start opens that, and gives it a seat.
	write func(game arena.Game, folder string) (entry string, err error)
	start func(t *Tree, game arena.Game, entry string)
}

var botLanguages = []botLanguage{
	{"Lua", "It runs in Grimoire's sandbox and debugger.", workspace.BotsFolder, writeLuaBot, (*Tree).startLuaBot},
	{
		"Python", "It is a program of its own, and needs Python 3.9 or later.", workspace.OutsideFolder,
		writePythonBot, (*Tree).startPythonBot,
	},
}

// NewBot asks for a language and a name, copies a simple bot, and gives that the first seat of the working match.
func (t *Tree) NewBot() {
	var names []string
	for _, language := range botLanguages {
		names = append(names, language.name)
	}
	chosen := botLanguages[0]
	about := ui.NewParagraph(chosen.about, ui.Style{Ink: ui.Muted})
	form := &gameForm{what: "bot", subfolder: chosen.subfolder}
	languages := ui.Column(8, ui.NewChooser(names, nil, 0, func(i int) {
		chosen = botLanguages[i]
		about.SetText(chosen.about)
		form.subfolder = chosen.subfolder
		form.place()
	}), about)
	form.options = func(arena.Game) fyne.CanvasObject { return languages }
	t.createForGame(form, func(game arena.Game, folder string) (string, error) {
		entry, err := chosen.write(game, folder)
		if err == nil {
			t.project.Rescan()
			chosen.start(t, game, entry)
		}
		return "", err
	})
}

func writeLuaBot(game arena.Game, folder string) (string, error) {
	sample, _ := botcode.Bundled(game.Info().Name, game.Info().Starter)
	for name, text := range sample.Files {
		if err := workspace.CreateFile(filepath.Join(folder, name), []byte(text)); err != nil {
			return "", err
		}
	}
	return filepath.Join(folder, sample.Entry), nil
}

func (t *Tree) startLuaBot(game arena.Game, entry string) {
	t.matches.Plans.SwitchGame(game)
	t.matches.Plans.SeatFirst(entry)
	if err := t.matches.Play(); err == nil {
		t.project.Status.ShowImportant(fmt.Sprintf("%s starts as a copy of the %s, and has taken seat 1.",
			botcode.NameOf(entry), game.Info().Starter), ui.Gold)
	}
	t.files.Open(entry)
}

func writePythonBot(game arena.Game, folder string) (string, error) {
	script := filepath.Join(folder, botcode.PythonEntry)
	_, err := workspace.WritePythonBot(script, game)
	return script, err
}

func (t *Tree) startPythonBot(_ arena.Game, script string) {
	t.files.Open(script)
	t.matches.PlayScript(script)
}
