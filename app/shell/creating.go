package shell

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"grimoire/app/views/setupview"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gamemap"
	"grimoire/arena/mapfile"
	"grimoire/arena/trace"
	"grimoire/editor/ui"
	"grimoire/vm"
)

const newMinion = `; This program runs from the top on every tick. Only r0 is kept between ticks.

.alias x r1
.alias y r2
.alias life r3
.alias uses r4

start:
    GetOwnInformation x, y, life, uses
    Add x, 1, x
    MoveTo x, y                 ; ends the tick
`

// currentFolder is where something new belongs: by the selection in the tree, or else in the root.
func (s *Shell) currentFolder() string {
	switch node := s.explorer.Selected(); {
	case node == nil:
		return s.root
	case node.Kind == workspace.Folder:
		return node.Path
	default:
		return filepath.Dir(node.Path)
	}
}

func (s *Shell) newItems(folder string) []*fyne.MenuItem {
	return []*fyne.MenuItem{
		fyne.NewMenuItem("New bot…", s.newBot),
		fyne.NewMenuItem("New minion…", func() { s.newMinion(folder) }),
		fyne.NewMenuItem("New map…", s.newMap),
		fyne.NewMenuItem("New file…", func() { s.newFile(folder) }),
		fyne.NewMenuItem("New folder…", func() { s.newFolder(folder) }),
	}
}

// create asks for a name, and makes something under it. build returns the file to open, if any.
func (s *Shell) create(what, folder, extension string, build func(path string) (open string, err error)) {
	s.askName(what, &folder, extension, ui.NewParagraph(s.goesIn(folder), ui.Style{Ink: ui.Muted}), build)
}

func (s *Shell) goesIn(folder string) string {
	return "It goes in " + filepath.Join(filepath.Base(s.root), workspace.Relative(s.root, folder)) + "."
}

// createForGame is create with a choice of game, in one of whose folders it goes.
func (s *Shell) createForGame(
	what, kind, extension string, build func(game arena.Game, path string) (open string, err error),
) {
	var game arena.Game
	var folder string
	where := ui.NewParagraph("", ui.Style{Ink: ui.Muted})
	choose := func(chosen arena.Game) {
		game = chosen
		folder = filepath.Join(workspace.GameFolder(s.root, chosen), kind)
		where.SetText(game.Info().About + " " + s.goesIn(folder))
	}
	choose(s.currentGame())
	chooser := setupview.GameChooser(game, choose)
	s.askName(what, &folder, extension, ui.Column(8, chooser, ui.AtLeast(0, 2.8, where)),
		func(path string) (string, error) { return build(game, path) })
}

func (s *Shell) askName(
	what string, folder *string, extension string, about fyne.CanvasObject,
	build func(path string) (open string, err error),
) {
	ui.Prompt{
		Title: "New " + what, Extra: about, Hint: "name", Confirm: "Create",
		Accept: func(name string) error {
			path, err := workspace.NewPath(*folder, workspace.WithExtension(name, extension))
			if err != nil {
				return err
			}
			open, err := build(path)
			s.rescan()
			if err != nil {
				return err
			}
			s.explorer.Reveal(path)
			if open != "" {
				s.openFile(open)
			}
			return nil
		},
	}.Show(s.window.Canvas())
}

func (s *Shell) createFile(what, folder, extension string, text string) {
	s.create(what, folder, extension, func(path string) (string, error) {
		return path, workspace.CreateFile(path, []byte(text))
	})
}

func (s *Shell) newFile(folder string) {
	s.createFile("file", folder, "", "")
}

func (s *Shell) newMinion(folder string) {
	s.createFile("minion", folder, vm.Extensions[0], newMinion)
}

func (s *Shell) newFolder(folder string) {
	s.create("folder", folder, "", func(path string) (string, error) { return "", workspace.CreateFolder(path) })
}

func (s *Shell) newMap() {
	s.createForGame("map", workspace.MapsFolder, mapfile.Extension, func(game arena.Game, path string) (string, error) {
		blank := &gamemap.Map{Game: game.Info().Name, Terrain: trace.OpenGround(game.Info())}
		if err := workspace.CreateFile(path, []byte(mapfile.Text(game, blank))); err != nil {
			return "", err
		}
		_, start := blank.CountStarts(game.Info())
		s.insist(fmt.Sprintf("Paint the ground, then place %ss with the flag tool (S). Or start from Generate, at "+
			"the right.", start), ui.Gold)
		return path, nil
	})
}

// newBot starts from the simplest sample, and takes the first seat of the match.
func (s *Shell) newBot() {
	s.createForGame("bot", workspace.BotsFolder, "", func(game arena.Game, folder string) (string, error) {
		info := game.Info()
		sample, _ := botcode.Bundled(info.Name, info.Starter)
		for name, text := range sample.Files {
			if err := workspace.CreateFile(filepath.Join(folder, name), []byte(text)); err != nil {
				return "", err
			}
		}
		entry := filepath.Join(folder, sample.Entry)
		s.switchGame(game)
		s.seatFirst(entry)
		if err := s.playPlan(); err == nil {
			s.insist(fmt.Sprintf("%s starts as a copy of the %s, and has taken seat 1.", filepath.Base(folder),
				info.Starter), ui.Gold)
		}
		return entry, nil
	})
}
