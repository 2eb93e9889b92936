// Package shell is the window: its tabs, menus and panels, and how they work together.
package shell

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"grimoire/app/views/explorer"
	"grimoire/app/workspace"
	"grimoire/arena/tournament"
	"grimoire/arena/worker"
	"grimoire/editor"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
)

// Config is what a shell needs from outside.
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

// A Shell is one workspace in a window. It belongs to the main goroutine.
type Shell struct {
	config Config
	window fyne.Window
	prefs  preferences
	closed bool
	// What was last written to the store.
	savedPrefs   preferences
	outsideBots  []string
	savedSession session

	root string
	tree *workspace.Tree
	// bots is tree.Bots().
	bots    []string
	watcher *workspace.Watcher
	drafts  *workspace.Drafts
	// versions holds the content last seen of each file that has changed, so that one save re-runs once.
	versions map[string]string
	// breakpoints outlast their files' tabs.
	breakpoints map[string][]editor.Breakpoint
	luaChoices  debugger.LuaChoices
	// plan is the match that Run plays.
	plan workspace.Plan
	// otherPlans holds, by name, those of the other games.
	otherPlans map[string]workspace.Plan
	// contest is the tournament that was set up last.
	contest tournament.Plan

	documents []document
	active    document
	// stage is the match last looked at. It shows beside code, and feeds the log.
	stage     *matchDocument
	debugging *debugging
	// opening reads replays, exporting writes pictures, and tracing prepares the debugger.
	opening, exporting, tracing ui.Task
	remembering                 ui.Timer

	// closing is the last question about unsaved text.
	closing *ui.Dialog

	insistUntil time.Time
	// paneWanted is the document on which the bottom panel was last asked for.
	paneWanted document

	commands []command
	menus    *menus
	explorer *explorer.Explorer
	problems *problems
	frame    *frame
	tutor    *tutor
}

// Open fills a window with a workspace.
func Open(window fyne.Window, config Config) (*Shell, error) {
	s := &Shell{config: config, window: window}
	prefsErr := s.loadPreferences()
	s.applyTheme()
	window.Resize(fyne.NewSize(s.prefs.Width, s.prefs.Height))
	last := s.prefs.Workspace
	if err := s.enter(config.Path); err != nil {
		return nil, err
	}
	s.complain(prefsErr)
	s.tellOfStrandedDrafts(last)
	window.SetCloseIntercept(s.quit)
	window.Canvas().SetOnTypedKey(s.typedKey)
	if keys, ok := window.Canvas().(desktop.Canvas); ok {
		keys.SetOnKeyDown(func(key *fyne.KeyEvent) { s.holdKey(key, true) })
		keys.SetOnKeyUp(func(key *fyne.KeyEvent) { s.holdKey(key, false) })
	}
	window.SetOnDropped(s.dropped)
	return s, nil
}

// enter leaves any workspace, and opens the one of a path.
func (s *Shell) enter(path string) error {
	root, file, err := s.locate(path)
	if err != nil {
		return err
	}
	tree, err := workspace.Scan(root)
	if err != nil {
		return err
	}
	if s.tree != nil {
		s.Close()
	}
	*s = Shell{
		config: s.config, window: s.window, prefs: s.prefs, outsideBots: s.outsideBots, root: root, tree: tree,
		bots: tree.Bots(), otherPlans: map[string]workspace.Plan{}, versions: map[string]string{},
		breakpoints: map[string][]editor.Breakpoint{},
	}
	s.prefs.Workspace = root
	s.drafts = &workspace.Drafts{Store: s.config.Store.For(root), OnError: func(err error) {
		fyne.Do(func() { s.warnOfStore(err) })
	}}
	s.explorer = explorer.New(
		explorer.Host{Open: s.openFile, Rename: s.rename, Delete: s.delete, Menu: s.fileMenu, Ink: s.fileInk})
	s.problems = newProblems(s)
	s.tutor = newTutor(s)
	s.frame = newFrame(s)
	s.commands = s.listCommands()
	s.menus = newMenus(s)
	s.window.SetContent(s.frame.content)
	s.watch()
	s.restoreSession()
	if file != "" {
		if s.opening.Busy() { // the last session's tournament, which would arrive later and cover the file
			s.opening.Cancel()
			s.say("", ui.Muted)
		}
		s.openFile(file)
	}
	s.problems.check(tree.Paths(checkedKinds...))
	s.refresh()
	return nil
}

// Close stops everything, and leaves unsaved text as drafts. It asks nothing, so it also serves for a signal.
func (s *Shell) Close() {
	if s.closed {
		return
	}
	s.saveSession()
	s.closed = true
	for _, task := range []*ui.Task{&s.opening, &s.exporting, &s.tracing, &s.problems.checking} {
		task.Cancel()
	}
	s.remembering.Stop()
	if s.debugging != nil {
		s.debugging.session.Close()
	}
	for _, d := range s.files() {
		s.keepDraft(d.base())
	}
	for _, d := range s.documents {
		d.close()
	}
	if s.watcher != nil {
		s.watcher.Close()
	}
	s.drafts.Close()
}

func (s *Shell) quit() {
	s.confirmClosing(s.documents, func() {
		s.Close()
		s.window.Close()
	})
}

// refresh brings the whole frame up to date. Anything that changes the shell's state ends by calling it.
func (s *Shell) refresh() {
	if s.closed {
		return
	}
	if s.debugging != nil {
		s.debugging.session.Refresh()
	}
	if s.stage != nil && s.stage.hosted != nil {
		s.stage.hosted.refresh()
	}
	s.tutor.refresh()
	s.frame.refresh()
	s.menus.refresh()
	title := strings.Join(slices.Compact([]string{filepath.Base(s.root), "Grimoire"}), " — ")
	if s.active != nil {
		title = s.active.tab().Title + " — " + title
	}
	if title != s.window.Title() {
		s.window.SetTitle(title)
	}
	s.remembering.After(rememberDelay, s.saveSession)
}

// say puts a message in the status line.
func (s *Shell) say(text string, ink ui.Ink) {
	s.insistUntil = time.Time{}
	s.frame.status.Set(workspace.Shorten(s.root, text), ink)
}

// insist is say for a message that background work must not replace before it can be read.
func (s *Shell) insist(text string, ink ui.Ink) {
	s.say(text, ink)
	s.insistUntil = time.Now().Add(2 * time.Second)
}

// mention is say for news of background work.
func (s *Shell) mention(text string, ink ui.Ink) {
	if time.Now().After(s.insistUntil) {
		s.say(text, ink)
	}
}

// complain puts an error, if there is one, in the status line.
func (s *Shell) complain(err error) {
	if err != nil {
		s.insist(err.Error(), ui.Danger)
	}
}

// fail tells of an error in a dialog.
func (s *Shell) fail(title string, err error) {
	ui.Ask(s.window.Canvas(), title, workspace.Shorten(s.root, err.Error()), ui.Choice{Text: "OK"})
}

func (s *Shell) dropped(_ fyne.Position, files []fyne.URI) {
	for _, file := range files {
		s.openPath(file.Path())
	}
}
