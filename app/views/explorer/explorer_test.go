package explorer

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/editor/ui"
	"grimoire/editor/ui/uitest"
)

// explore shows a workspace of three files, and collects what the explorer asks of its host.
func explore(t *testing.T) (screen *uitest.Screen, e *Explorer, asked *[]string) {
	t.Helper()
	root := t.TempDir()
	err := os.CopyFS(root, fstest.MapFS{"bots/wolf/bot.lua": {}, "bots/wolf/pup.minion": {}, "notes.txt": {}})
	if err != nil {
		t.Fatal(err)
	}
	tree, err := workspace.Scan(root)
	if err != nil {
		t.Fatal(err)
	}
	asked = new([]string)
	note := func(verb string) func(string) {
		return func(path string) { *asked = append(*asked, verb+" "+filepath.Base(path)) }
	}
	screen = uitest.New(t)
	e = New(Host{Open: note("open"), Rename: note("rename"), Delete: note("delete"), Ink: func(string) ui.Ink {
		return ""
	}})
	e.SetTree(tree)
	screen.Show(e.List)
	return screen, e, asked
}

func TestATapOpensAFileOrTogglesAFolder(t *testing.T) {
	screen, _, asked := explore(t)
	screen.Tap("bots")
	screen.Tap("wolf")
	screen.Tap("bot.lua")
	uitest.Equal(t, "asked", fmt.Sprint(*asked), "[open bot.lua]")
	screen.Tap("bots")
	uitest.Equal(t, "the rows", screen.Text(), "bots notes.txt")
}

func TestTheKeysWalkTheTree(t *testing.T) {
	screen, e, asked := explore(t)
	ui.Focus(e.List)
	screen.Press(fyne.KeyDown, fyne.KeyRight, fyne.KeyDown, fyne.KeyRight, fyne.KeyDown, fyne.KeyF2)
	screen.Press(fyne.KeyLeft, fyne.KeyDelete, fyne.KeyLeft)
	uitest.Equal(t, "asked", fmt.Sprint(*asked), "[rename bot.lua delete wolf]")
	uitest.Equal(t, "the rows", screen.Text(), "bots wolf notes.txt")
}

func TestTheSelectionStaysOnItsFileWhenOthersAppear(t *testing.T) {
	screen, e, _ := explore(t)
	root := e.tree.Root.Path
	pup := filepath.Join(root, "bots", "wolf", "pup.minion")
	e.Reveal(pup)
	screen.See("pup.minion")
	err := os.Mkdir(filepath.Join(root, "archive"), 0o700)
	if err != nil {
		t.Fatal(err)
	}
	tree, err := workspace.Scan(root)
	if err != nil {
		t.Fatal(err)
	}
	e.SetTree(tree)
	screen.See("archive")
	uitest.Equal(t, "the selection", e.Selected().Path, pup)
}
