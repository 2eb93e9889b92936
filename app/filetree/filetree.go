// Package filetree is the workspace's tree at the left of the window, and what is done to files there: finding,
// creating, duplicating, renaming and deleting them.
//
// It only asks the user, and calls project.Project. The other parts follow a rename or a deletion by its events.
package filetree

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/app/views/explorer"
	"grimoire/app/workspace"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A Tree is the panel and its commands.
type Tree struct {
	Content  fyne.CanvasObject
	Explorer *explorer.Explorer

	project *project.Project
	files   *documents.Files
	matches *play.Matches
}

// New lists the project's files, and keeps up with them.
func New(p *project.Project, files *documents.Files, matches *play.Matches) *Tree {
	t := &Tree{project: p, files: files, matches: matches}
	e := explorer.New(explorer.Host{
		Open: files.Open, Rename: t.rename, Delete: t.delete, Menu: t.menu, Ink: files.Problems.Ink,
	})
	t.Explorer = e
	var add *ui.Button
	add = ui.NewTool(ui.Plus, "New bot, minion, map or situation", func() { ui.ShowMenu(add, t.newItems()...) })
	t.Content = ui.Column(0, ui.Heading(strings.ToUpper(wording.Clip(filepath.Base(p.Root), 16)), add), ui.Grow(e.List))

	p.TreeChanged.Listen(func() { e.SetTree(p.Tree()) })
	p.ChangedOnDisk.Listen(func(change workspace.Change) {
		e.List.Empty = explorer.EmptyText
		if change.Err != nil {
			e.List.Empty = "The folder has gone."
		}
		e.List.Refresh()
	})
	p.Moved.Listen(func(move project.Move) {
		if e.Expanded[move.From] {
			e.Expanded[move.To] = true
		}
	})
	p.RevealPath.Listen(e.Reveal)
	p.RevealFolder.Listen(e.RevealWithin)
	files.Problems.Changed.Listen(e.List.Refresh)
	e.SetTree(p.Tree())
	return t
}

// Expand opens some folders.
func (t *Tree) Expand(folders []string) {
	for _, folder := range folders {
		t.Explorer.Expanded[folder] = true
	}
	t.Explorer.SetTree(t.project.Tree())
}

// Expanded lists the folders that are open.
func (t *Tree) Expanded() []string { return slices.Sorted(maps.Keys(t.Explorer.Expanded)) }

// SelectionCommands act on the selected file or folder.
func (t *Tree) SelectionCommands() commands.Group {
	return t.commandsOn(func() string {
		if node := t.Explorer.Selected(); node != nil {
			return node.Path
		}
		return ""
	})
}

func (t *Tree) commandsOn(path func() string) commands.Group {
	on := commands.On(path)
	return commands.Group{
		on("Duplicate…", commands.NoKey, t.duplicate),
		on("Rename…", commands.NoKey, t.rename),
		on("Delete…", commands.NoKey, t.delete),
	}
}

func (t *Tree) menu(node *workspace.Node) []*fyne.MenuItem {
	items := t.newItems()
	if node.Path == t.project.Root {
		return items
	}
	items = append(items, fyne.NewMenuItemSeparator())
	items = append(items, commands.MenuItems(t.commandsOn(func() string { return node.Path }))...)
	return append(items, fyne.NewMenuItem("Copy path", func() { fyne.CurrentApp().Clipboard().SetContent(node.Path) }))
}

// ShowPicker finds a file by part of its name.
func (t *Tree) ShowPicker() {
	var options []commands.Option
	for _, node := range t.project.Tree().Nodes {
		if node.Kind != workspace.Folder {
			icon, ink := explorer.Looks(node.Kind)
			options = append(options, commands.Option{
				Icon: icon, Ink: ink, Text: node.Name(), Note: filepath.Dir(t.project.Relative(node.Path)),
				Choose: func() { t.files.Open(node.Path) },
			})
		}
	}
	const hint = "Type part of a file's name or folder"
	commands.Pick(t.project.Canvas, hint, "No file matches.", func(typed string) []commands.Option {
		return commands.Matching(options, typed)
	})
}

func (t *Tree) duplicate(path string) {
	ui.Prompt{
		Title: "Duplicate " + filepath.Base(path), Message: "The copy holds what is saved now.", Hint: "name",
		Confirm: "Duplicate",
		Accept: func(name string) error {
			copied, err := workspace.Duplicate(path, workspace.KeepKind(name, path))
			t.project.Rescan()
			if err == nil {
				t.Explorer.Reveal(copied)
			}
			return err
		},
	}.Show(t.project.Canvas)
}

func (t *Tree) rename(path string) {
	ui.Prompt{
		Title: "Rename " + filepath.Base(path), Message: "Code that names this file is not changed.",
		Text: filepath.Base(path), Confirm: "Rename",
		Accept: func(name string) error { return t.project.Rename(path, name) },
	}.Show(t.project.Canvas)
}

// delete saves any edits first, so that the trash has them.
func (t *Tree) delete(path string) {
	ui.Ask(t.project.Canvas, fmt.Sprintf("Delete %s?", filepath.Base(path)),
		fmt.Sprintf("It moves, with any unsaved edits, to the folder %s in this workspace, from which you can "+
			"take it back.", workspace.TrashFolder),
		ui.Cancel, ui.Choice{Text: "Delete", Do: func() { t.files.SaveWithin(path, func() { t.project.Trash(path) }) }})
}
