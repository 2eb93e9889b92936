// Package shell is the window's frame, and the wiring of its parts. What the window does is in the parts' packages.
//
// A [Window] lasts as long as the program. It holds the preferences, and the [Parts] of one project, all of which are
// replaced when another workspace is opened. Each part owns its state, and sends its Changed signal when that changes.
// The frame listens to them all and redraws itself, so no part calls the frame, or knows that it exists.
//
// To add a part, give it a field in Parts, build it in newParts after those that it uses, list its signal in
// Parts.signals, and put its commands in a menu in menus.go. A new page or source of matches needs nothing here: see
// app/documents and app/play. Everything belongs to the main goroutine.
package shell

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/preferences"
	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/arena/worker"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// Config is what a window needs from outside.
type Config struct {
	// Path is a workspace or a file. If empty, the last workspace opens, or a new one in Home.
	Path string
	// Home is where the first workspace is made.
	Home   string
	Store  workspace.Store
	Pool   *worker.Pool
	Manual fs.FS
	// Version describes the build.
	Version string
}

// A Window shows one project at a time.
type Window struct {
	config Config
	window fyne.Window
	prefs  *preferences.Preferences
	// applied is the look that the theme and the boards have now.
	applied look

	// These belong to the project.
	parts   *Parts
	frame   *frame
	session *sessionKeeper
}

type look struct {
	theme      ui.Theme
	followZone bool
}

// Open fills a window with a workspace.
func Open(window fyne.Window, config Config) (*Window, error) {
	prefs, prefsErr := preferences.Load(config.Store)
	w := &Window{config: config, window: window, prefs: prefs}
	w.applyLook()
	window.Resize(fyne.NewSize(prefs.Width, prefs.Height))
	last := prefs.Workspace
	prefs.Changed.Listen(func() {
		w.applyLook()
		w.redraw()
	})
	if err := w.openProject(config.Path); err != nil {
		return nil, err
	}
	w.parts.Project.Status.ShowError(prefsErr)
	w.tellOfStrandedDrafts(last)
	window.SetCloseIntercept(w.quit)
	window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { w.frame.typedKey(key) })
	if keys, ok := window.Canvas().(desktop.Canvas); ok {
		keys.SetOnKeyDown(func(key *fyne.KeyEvent) { w.frame.holdKey(key, true) })
		keys.SetOnKeyUp(func(key *fyne.KeyEvent) { w.frame.holdKey(key, false) })
	}
	window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		for _, file := range files {
			w.OpenPath(file.Path())
		}
	})
	return w, nil
}

// Parts are those of the project that is open now.
func (w *Window) Parts() *Parts { return w.parts }

// OpenPath opens a file, or a folder as the workspace.
func (w *Window) OpenPath(path string) {
	if stat, err := os.Stat(path); err != nil || !stat.IsDir() {
		w.parts.Files.Open(path)
		return
	}
	w.parts.Tabs.ConfirmClosing(w.parts.Tabs.All(), func() {
		if err := w.openProject(path); err != nil {
			w.parts.Project.ErrorDialog("Could not open the workspace", err)
		}
	})
}

// openProject replaces any project with the one of a path. After an error the old one is still open.
func (w *Window) openProject(path string) error {
	root, file, err := w.locate(path)
	if err != nil {
		return err
	}
	p, err := project.Open(project.Window{Canvas: w.window.Canvas(), Prefs: w.prefs, Pool: w.config.Pool}, root)
	if err != nil {
		return err
	}
	if w.parts != nil {
		w.Close()
	}
	w.prefs.Workspace = root
	w.parts = newParts(p, w.config.Manual)
	w.session = &sessionKeeper{parts: w.parts}
	w.frame = newFrame(w.parts)
	w.frame.bar = commands.NewBar(p.Canvas, w.menus())
	w.window.SetMainMenu(w.frame.bar.Menu)
	w.window.SetContent(w.frame.content)
	for _, changed := range w.parts.signals() {
		changed.Listen(w.redraw)
	}

	p.Watch()
	w.session.restore()
	if file != "" {
		if p.Opening.Busy() { // the last session's tournament, which would arrive later and cover the file
			p.Opening.Cancel()
			p.Status.Clear()
		}
		w.parts.Files.Open(file)
	}
	w.parts.Files.Problems.CheckAll()
	return nil
}

// locate finds the workspace of a path, and the file in it to open, if any.
// With no path and no last workspace, it makes the sample.
func (w *Window) locate(path string) (root, file string, err error) {
	if path == "" {
		if stat, err := os.Stat(w.prefs.Workspace); err == nil && stat.IsDir() {
			return w.prefs.Workspace, "", nil
		}
		path = w.config.Home
		if workspace.IsVacant(path) {
			if err := workspace.Create(path); err != nil {
				return "", "", err
			}
		}
	}
	stat, err := os.Stat(path)
	if err != nil {
		return "", "", source.FileError(path, err)
	}
	path, err = filepath.Abs(path)
	path = workspace.AsOnDisk(path)
	if err != nil || stat.IsDir() {
		return path, "", err
	}
	root, found := workspace.RootOf(path)
	// A replay, tournament or map that was sent by someone is no reason to leave one's own workspace.
	if kind := workspace.KindOfFile(path); !found &&
		(kind == workspace.Replay || kind == workspace.Tournament || kind == workspace.Map) {
		root, _, err = w.locate("")
	}
	return root, path, err
}

// tellOfStrandedDrafts says how to get back the unsaved text of a workspace that has gone.
func (w *Window) tellOfStrandedDrafts(root string) {
	if _, err := os.Stat(root); root == "" || err == nil {
		return
	}
	if drafts, _ := (&workspace.Drafts{Store: w.config.Store.For(root)}).All(); len(drafts) > 0 {
		ui.Ask(w.window.Canvas(), "The last workspace has gone",
			fmt.Sprintf("Its unsaved text, of %s, is kept. To get that back, make the folder %s again, and open it.",
				wording.Count(len(drafts), "file"), root), ui.Choice{Text: "OK"})
	}
}

// redraw follows every change that a part announces.
func (w *Window) redraw() {
	if w.parts.Project.Closed() {
		return
	}
	w.frame.redraw()
	title := strings.Join(slices.Compact([]string{filepath.Base(w.parts.Project.Root), "Grimoire"}), " — ")
	if active := w.parts.Tabs.Active(); active != nil {
		title = active.Tab().Title + " — " + title
	}
	if title != w.window.Title() {
		w.window.SetTitle(title)
	}
	w.session.saveSoon()
}

func (w *Window) applyLook() {
	wanted := look{w.prefs.Theme, w.prefs.FollowZone}
	if wanted == w.applied {
		return
	}
	w.applied = wanted
	fyne.CurrentApp().Settings().SetTheme(wanted.theme)
	if w.parts == nil {
		return
	}
	for _, d := range documents.All[documents.WithBoard](w.parts.Tabs) {
		_, isMatch := d.(*play.Match)
		d.Board().SetLight(wanted.theme.Light)
		d.Board().SetFollowsZone(isMatch && wanted.followZone)
	}
}

// Close stops everything, and leaves unsaved text as drafts. It asks nothing, so it also serves for a signal.
func (w *Window) Close() {
	if !w.parts.Project.Closed() {
		w.session.save()
		w.parts.close()
	}
}

func (w *Window) quit() {
	w.parts.Tabs.ConfirmClosing(w.parts.Tabs.All(), func() {
		w.Close()
		w.window.Close()
	})
}
