package filetree

import (
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/views/setupview"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/gamemap"
	"grimoire/arena/mapfile"
	"grimoire/editor/ui"
)

// A builder makes something at a path, and returns the file to open, or "".
type builder func(path string) (open string, err error)

// NewCommands create bots, maps, situations, files and folders.
func (t *Tree) NewCommands() commands.Group {
	return commands.Group{
		commands.New("New bot…", commands.Ctrl(fyne.KeyN), t.NewBot),
		commands.New("New minion…", commands.CtrlShift(fyne.KeyN), t.NewMinion),
		commands.New("New map…", commands.NoKey, t.NewMap),
		commands.New("New situation…", commands.NoKey, t.NewSituation),
		commands.New("New file…", commands.NoKey, func() {
			t.create("file", func(path string) (string, error) { return path, workspace.CreateFile(path, nil) })
		}),
		commands.New("New folder…", commands.NoKey, func() {
			t.create("folder", func(path string) (string, error) { return "", workspace.CreateFolder(path) })
		}),
	}
}

// newItems are NewCommands for the tree's own menus, which show no keys.
func (t *Tree) newItems() []*fyne.MenuItem {
	items := commands.MenuItems(t.NewCommands())
	for _, item := range items {
		item.Shortcut = nil
	}
	return items
}

// selectedFolder is where something new belongs: by the selection, or else in the root.
func (t *Tree) selectedFolder() string {
	switch node := t.Explorer.Selected(); {
	case node == nil:
		return t.project.Root
	case node.Kind == workspace.Folder:
		return node.Path
	default:
		return filepath.Dir(node.Path)
	}
}

// create asks for a name, and builds something under it in the selected folder.
func (t *Tree) create(what string, build builder) {
	folder := t.selectedFolder()
	about := ui.NewParagraph(t.project.GoesIn(folder), ui.Style{Ink: ui.Muted})
	t.askName(what, &folder, strings.TrimSpace, about, build)
}

// A gameForm asks for a game, in one of whose folders something new goes.
type gameForm struct {
	what, subfolder, extension string
	// options, unless nil, adds controls for the chosen game.
	options func(arena.Game) fyne.CanvasObject
	// place, once the form is shown, follows a change of its subfolder.
	place func()
}

// createForGame is create with a choice of game.
func (t *Tree) createForGame(form *gameForm, build func(game arena.Game, path string) (open string, err error)) {
	var game arena.Game
	var folder string
	where := ui.NewParagraph("", ui.Style{Ink: ui.Muted})
	extra := ui.Column(0)
	extra.Hide()
	form.place = func() {
		folder = filepath.Join(workspace.GameFolder(t.project.Root, game), form.subfolder)
		where.SetText(game.Info().About + " " + t.project.GoesIn(folder))
	}
	choose := func(chosen arena.Game) {
		if form.options != nil {
			ui.Hold(extra, form.options(chosen))
		}
		game = chosen
		form.place()
	}
	choose(t.matches.Plans.ActiveGame())
	about := ui.Column(8, setupview.GameChooser(game, choose), ui.AtLeast(0, 2.8, where), extra)
	complete := func(name string) string { return workspace.WithExtension(name, form.extension) }
	t.askName(form.what, &folder, complete, about, func(path string) (string, error) { return build(game, path) })
}

// askName reads folder only once the name is given, since the dialog may change it.
// complete adds any extension.
func (t *Tree) askName(
	what string, folder *string, complete func(name string) string, about fyne.CanvasObject, build builder,
) {
	ui.Prompt{
		Title: "New " + what, Extra: about, Hint: "name", Confirm: "Create",
		Accept: func(name string) error {
			path, err := workspace.NewPath(*folder, complete(name))
			if err != nil {
				return err
			}
			open, err := build(path)
			t.project.Rescan()
			if err != nil {
				return err
			}
			t.Explorer.Reveal(path)
			if open != "" {
				t.files.Open(open)
			}
			return nil
		},
	}.Show(t.project.Canvas)
}

// NewMap asks for a name, and opens a blank map.
func (t *Tree) NewMap() {
	t.createForGame(&gameForm{what: "map", subfolder: workspace.MapsFolder, extension: mapfile.Extension},
		func(game arena.Game, path string) (string, error) {
			blank := &gamemap.Map{Game: game.Info().Name, Terrain: game.Info().OpenGround()}
			if err := workspace.CreateFile(path, []byte(mapfile.Text(game, blank))); err != nil {
				return "", err
			}
			_, start := blank.CountStarts(game.Info())
			t.project.Status.ShowImportant(fmt.Sprintf("Paint the ground, then place %ss with the flag tool (S). "+
				"Or start from Generate, at the right.", start), ui.Gold)
			return path, nil
		})
}
