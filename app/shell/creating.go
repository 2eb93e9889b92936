package shell

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/trace"
	"grimoire/assets/look"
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
	look.Prompt{
		Title: "New " + what, Message: "It goes in " + filepath.Join(filepath.Base(s.root), workspace.Relative(s.root, folder)) + ".", Hint: "name", Confirm: "Create",
		Accept: func(name string) error {
			path, err := workspace.NewPath(folder, workspace.WithExtension(name, extension))
			if err != nil {
				return err
			}
			open, err := build(path)
			if s.rescan(); err != nil {
				return err
			}
			if s.explorer.Reveal(path); open != "" {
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
	info := games.Default().Info()
	s.createFile("map", filepath.Join(s.root, workspace.MapsFolder), mapfile.Extension, mapfile.Text(&arena.Map{Game: info.Name, Terrain: trace.OpenGround(info)}))
}

// newBot starts from the simplest sample, and takes the first seat of the match.
func (s *Shell) newBot() {
	s.create("bot", filepath.Join(s.root, workspace.BotsFolder), "", func(folder string) (string, error) {
		info := games.Default().Info()
		sample, _ := arena.BundledBot(info.Name, firstBot)
		for name, text := range sample.Files {
			if err := workspace.CreateFile(filepath.Join(folder, name), []byte(text)); err != nil {
				return "", err
			}
		}
		entry := filepath.Join(folder, sample.Entry)
		if len(s.plan.Bots) == 0 {
			s.plan.Bots = []string{firstBot}
		}
		if s.plan.Bots = slices.Insert(s.plan.Bots, 0, entry); len(s.plan.Bots) > info.MaxSeats || s.plan.Map != "" {
			s.plan.Bots = slices.Delete(s.plan.Bots, 1, 2) // there may be no seat to spare
		}
		if err := s.playPlan(); err == nil {
			s.insist(fmt.Sprintf("%s starts as a copy of the %s, and has taken seat 1.", filepath.Base(folder), firstBot), look.Gold)
		}
		return entry, nil
	})
}
