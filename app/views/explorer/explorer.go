// Package explorer is the tree of the workspace's files, as a ui.List of the rows that are unfolded.
//
// Make an [Explorer] with [New], and call [Explorer.SetTree] after every scan of the workspace, and once before
// anything else. It never touches the disk: it asks its [Host] to open, rename and delete.
package explorer

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/editor/ui"
)

// EmptyText is what the tree says of a workspace with nothing in it.
const EmptyText = "The folder is empty."

// Host is what the tree asks of the window.
type Host struct {
	Open           func(path string)
	Rename, Delete func(path string)
	// Menu returns the items for a file or folder.
	Menu func(node *workspace.Node) []*fyne.MenuItem
	// Ink returns the colour of a file's name, or "" for the usual one.
	Ink func(path string) ui.Ink
}

// An Explorer lists a workspace.
type Explorer struct {
	List *ui.List
	// Expanded holds the folders that are open.
	Expanded map[string]bool

	host Host
	tree *workspace.Tree
	rows []row
}

type row struct {
	*workspace.Node
	depth int
}

// New returns an empty explorer.
func New(host Host) *Explorer {
	e := &Explorer{host: host, Expanded: map[string]bool{}}
	e.List = ui.NewList(func() int { return len(e.rows) }, e.draw)
	e.List.OnActivate = e.activate
	e.List.OnMenu = e.showMenu
	e.List.OnKey = e.typed
	e.List.Empty = EmptyText
	return e
}

// SetTree shows a workspace, and keeps the selection on its path.
func (e *Explorer) SetTree(tree *workspace.Tree) {
	selected := e.Selected()
	e.tree, e.rows = tree, e.rows[:0]
	e.add(tree.Root, 0)
	e.List.Select(-1)
	if selected != nil {
		e.List.Mark(e.rowOf(selected.Path))
	}
}

func (e *Explorer) add(folder *workspace.Node, depth int) {
	for _, node := range folder.Children {
		e.rows = append(e.rows, row{node, depth})
		if e.Expanded[node.Path] {
			e.add(node, depth+1)
		}
	}
}

func (e *Explorer) rowOf(path string) int {
	return slices.IndexFunc(e.rows, func(r row) bool { return r.Path == path })
}

// Selected returns the selected file or folder, or nil.
func (e *Explorer) Selected() *workspace.Node {
	if i := e.List.Selected(); i >= 0 {
		return e.rows[i].Node
	}
	return nil
}

// Reveal opens the folders above a path, and selects it.
func (e *Explorer) Reveal(path string) {
	root := e.tree.Root.Path
	for folder := filepath.Dir(path); folder != root && workspace.Within(root, folder); folder = filepath.Dir(folder) {
		e.Expanded[folder] = true
	}
	e.SetTree(e.tree)
	e.List.Select(e.rowOf(path))
}

// RevealWithin opens and selects a folder, and shows as much of what it holds as fits.
func (e *Explorer) RevealWithin(folder string) {
	e.Expanded[folder] = true
	e.Reveal(folder)
	if e.Selected() != nil {
		e.List.Reveal(e.rowOf(folder) + len(e.Selected().Children))
		e.List.Reveal(e.rowOf(folder))
	}
}

// Looks returns the icon of a kind of file, and its colour.
func Looks(kind workspace.Kind) (ui.Icon, ui.Ink) {
	switch kind {
	case workspace.Folder:
		return ui.Folder, ui.Muted
	case workspace.Lua:
		return ui.Moon, ui.Function
	case workspace.Python:
		return ui.Snake, ui.Good
	case workspace.MinionLua:
		return ui.MoonRune, ui.Variable
	case workspace.Minion, workspace.Bytecode:
		return ui.Rune, ui.Variable
	case workspace.Map:
		return ui.Map, ui.Gold
	case workspace.Situation:
		return ui.Pawn, ui.Info
	case workspace.Team:
		return ui.Flag, ui.Good
	case workspace.Challenge:
		return ui.Sparkle, ui.Gold
	case workspace.Replay:
		return ui.Film, ui.Accent
	case workspace.Tournament:
		return ui.Trophy, ui.Gold
	case workspace.Picture, workspace.WebPage:
		return ui.Eye, ui.Good
	default:
		return ui.File, ui.Muted
	}
}

func (e *Explorer) draw(index int, cells *ui.Cells) {
	r := e.rows[index]
	cells.Skip(float32(r.depth) * 0.9 * ui.Em())
	icon, ink := Looks(r.Kind)
	if r.Kind == workspace.Folder {
		icon = ui.Right
		if e.Expanded[r.Path] {
			icon = ui.Down
		}
	}
	cells.AddIcon(icon, ink)
	cells.Write(workspace.ShortName(r.Name()),
		ui.Style{Ink: e.host.Ink(r.Path), Bold: r.depth == 0 && r.Kind == workspace.Folder})
}

func (e *Explorer) activate(index int, _ float32) {
	e.List.Select(index)
	if r := e.rows[index]; r.Kind == workspace.Folder {
		e.expand(r.Path, !e.Expanded[r.Path])
	} else {
		e.host.Open(r.Path)
	}
}

func (e *Explorer) expand(folder string, open bool) {
	delete(e.Expanded, folder)
	if open {
		e.Expanded[folder] = true
	}
	e.SetTree(e.tree)
}

func (e *Explorer) showMenu(index int, at fyne.Position) {
	node := e.tree.Root
	e.List.Select(index)
	if index >= 0 {
		node = e.rows[index].Node
	}
	ui.ShowMenuAt(ui.CanvasOf(e.List), at, e.host.Menu(node)...)
}

func (e *Explorer) typed(key *fyne.KeyEvent) bool {
	node := e.Selected()
	switch {
	case node == nil:
		return false
	case key.Name == fyne.KeyF2:
		e.host.Rename(node.Path)
	case key.Name == fyne.KeyDelete:
		e.host.Delete(node.Path)
	case key.Name == fyne.KeyLeft && !e.Expanded[node.Path]:
		e.List.Select(max(e.rowOf(filepath.Dir(node.Path)), 0))
	case key.Name == fyne.KeyLeft || key.Name == fyne.KeyRight:
		e.expand(node.Path, key.Name == fyne.KeyRight && node.Kind == workspace.Folder)
	default:
		return false
	}
	return true
}
