package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/views/manual"
	"grimoire/app/views/matchview"
	"grimoire/app/workspace"
	"grimoire/arena/games"
	"grimoire/editor"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
)

func (s *Shell) listCommands() []command {
	return slices.Concat(s.fileCommands(), s.editCommands(), s.viewCommands(), s.runCommands(), s.watchCommands(),
		s.debugCommands(),
		menu("Design", slices.Concat(s.paintCommands(), s.mapCommands(), s.teamCommands())), s.helpCommands())
}

func (s *Shell) fileCommands() []command {
	onSelection := on(s.explorer.Selected)
	return menu("File", []command{
		do("New bot…", key{fyne.KeyN, ctrl}, s.newBot),
		do("New minion…", key{fyne.KeyN, ctrl | shift}, func() { s.newMinion(s.currentFolder()) }),
		do("New map…", key{}, s.newMap),
		do("New file…", key{}, func() { s.newFile(s.currentFolder()) }),
		do("New folder…", key{}, func() { s.newFolder(s.currentFolder()) }),
	}, []command{
		do("Open a file or replay…", key{fyne.KeyO, ctrl}, func() { s.browse(s.root, false, s.openFile) }),
		do("Open a workspace…", key{}, func() { s.browse(filepath.Dir(s.root), true, s.openPath) }),
		do("Go to file…", key{fyne.KeyP, ctrl}, s.showFilePicker),
	}, append([]command{
		do("Save", key{fyne.KeyS, ctrl}, s.saveActive).when(func() bool {
			return s.activeCode() != nil || s.activeMap() != nil || s.activeTeam() != nil || s.canSaveReplay()
		}),
		do("Save all", key{fyne.KeyS, ctrl | shift}, func() { s.saveEach(s.files(), nil) }),
		do("Save the replay…", key{}, s.saveReplay).when(s.canSaveReplay),
	}, submenu("Export and convert", []command{
		do("Export a picture…", key{}, s.exportPicture).when(s.canExport),
		do("Export an animation…", key{}, s.exportAnimation).when(s.canExport),
	}, s.bytecodeCommands())...), []command{
		onSelection("Duplicate…", key{}, func(node *workspace.Node) { s.duplicate(node.Path) }),
		onSelection("Rename…", key{}, func(node *workspace.Node) { s.rename(node.Path) }),
		onSelection("Delete…", key{}, func(node *workspace.Node) { s.delete(node.Path) }),
	}, []command{
		do("Close the tab", key{fyne.KeyW, ctrl}, func() { s.closeDocument(s.active) }).
			when(func() bool { return s.active != nil }),
		do("Quit", key{fyne.KeyQ, ctrl}, s.quit),
	})
}

func (s *Shell) saveActive() {
	if d, isFile := s.active.(fileDocument); isFile {
		s.save(d, nil)
	} else {
		s.saveReplay()
	}
}

func (s *Shell) activeEditor() *editor.Editor {
	if code := s.activeCode(); code != nil {
		return code.editor
	}
	return nil
}

// An editable is the code editor, the painter or the designer.
type editable interface {
	Undo()
	Redo()
	Cut()
	Copy()
	Paste()
	SelectAll()
}

func (s *Shell) activeEditable() editable {
	switch d := s.active.(type) {
	case *codeDocument:
		return d.editor
	case *mapDocument:
		return d.painter
	case *teamDocument:
		return d.designer
	default:
		return nil
	}
}

func (s *Shell) editCommands() []command {
	edit := on(s.activeEditor)
	standard := func(name string, shortcut fyne.Shortcut, run func(editable)) command {
		c := do(name, key{}, func() { run(s.activeEditable()) }).when(func() bool { return s.activeEditable() != nil })
		c.standard = shortcut
		return c
	}
	clipboard := fyne.CurrentApp().Clipboard()
	groups := [][]command{{
		standard("Undo", &fyne.ShortcutUndo{}, editable.Undo),
		standard("Redo", &fyne.ShortcutRedo{}, editable.Redo),
	}, {
		standard("Cut", &fyne.ShortcutCut{Clipboard: clipboard}, editable.Cut),
		standard("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}, editable.Copy),
		standard("Paste", &fyne.ShortcutPaste{Clipboard: clipboard}, editable.Paste),
		standard("Select all", &fyne.ShortcutSelectAll{}, editable.SelectAll),
	}}
	for _, commands := range editor.Menu {
		var group []command
		for _, c := range commands {
			group = append(group, edit(c.Name, key{c.Key, c.Held}, c.Run))
		}
		groups = append(groups, group)
	}
	return menu("Edit", groups...)
}

// shownMatch is the match whose board is in view, or nil.
func (s *Shell) shownMatch() *matchview.View {
	if s.stage == nil || !s.frame.stage.Visible() {
		return nil
	}
	return s.stage.view
}

func (s *Shell) shownBoard() *board.Board {
	if view := s.shownMatch(); view != nil {
		return view.Board
	}
	return boardOf(s.active)
}

func (s *Shell) viewCommands() []command {
	zoom := on(s.shownBoard)
	restyle := func() {
		s.applyTheme()
		s.refresh()
	}
	resize := func(by float32) func() {
		return func() {
			s.prefs.Theme.FontSize += by
			restyle()
		}
	}
	pane := func(name string, k fyne.KeyName, index int) command {
		c := do(name, key{k, ctrl}, func() { s.togglePane(index) })
		c.checked = func() bool { return s.paneShown() && s.prefs.Pane == index }
		return c
	}
	tree := do("Workspace tree", key{fyne.KeyB, ctrl}, func() { s.showTree(!s.frame.tree.Visible()) })
	tree.checked = s.frame.tree.Visible
	return menu("View", []command{
		do("Command palette…", key{fyne.KeyP, ctrl | shift}, s.showPalette),
		do("Next tab", key{fyne.KeyPageDown, ctrl}, func() { s.cycleTabs(1) }),
		do("Previous tab", key{fyne.KeyPageUp, ctrl}, func() { s.cycleTabs(-1) }),
		do("Move the keyboard to the next panel", key{fyne.KeyE, ctrl}, s.cycleFocus),
	}, []command{
		tree,
		toggle("Match beside code", key{fyne.KeyBackslash, ctrl}, &s.prefs.MatchBesideCode, s.refresh),
		pane("Problems", fyne.Key1, problemsPane), pane("Log", fyne.Key2, logPane),
		pane("Events", fyne.Key3, eventsPane),
	}, []command{
		zoom("Zoom in", key{fyne.KeyEqual, 0}, (*board.Board).ZoomIn),
		zoom("Zoom out", key{fyne.KeyMinus, 0}, (*board.Board).ZoomOut),
		zoom("Fit the map", key{fyne.Key0, 0}, (*board.Board).Fit),
		toggle("Close in as the fog does", key{}, &s.prefs.FollowZone, restyle),
	}, []command{
		toggle("Light theme", key{}, &s.prefs.Theme.Light, restyle),
		do("Larger text", key{fyne.KeyEqual, ctrl}, resize(1)),
		do("Smaller text", key{fyne.KeyMinus, ctrl}, resize(-1)),
		do("Usual text size", key{fyne.Key0, ctrl}, func() { resize(ui.DefaultFontSize - s.prefs.Theme.FontSize)() }),
	})
}

func (s *Shell) runCommands() []command {
	idle := func() bool { return s.debugging == nil }
	return menu("Run", []command{
		do("Run the match", key{fyne.KeyF5, 0}, s.runMatch).when(idle),
		do("Run with a new seed", key{fyne.KeyR, ctrl}, s.runWithNewSeed),
		do("Set up the match", key{fyne.KeyM, ctrl}, s.showSetup),
		do("Outside bots…", key{}, s.editOutsideBots),
		do("Cancel", key{}, s.cancelWork).when(func() bool {
			return s.working() || s.stage != nil && s.stage.view.Running()
		}),
	}, s.playCommands(), s.tournamentCommands(), []command{
		do("Host a live game…", key{}, s.askToHost),
		do("Stop hosting", key{}, func() { s.hosting().stop() }).when(func() bool { return s.hosting() != nil }),
	})
}

func (s *Shell) watchCommands() []command {
	watch := on(s.shownMatch)
	return menu("Watch", []command{
		watch("Play or pause", key{fyne.KeySpace, 0}, (*matchview.View).TogglePlay),
		watch("Forward a tick", key{fyne.KeyRight, 0}, (*matchview.View).Step),
		watch("Back a tick", key{fyne.KeyLeft, 0}, (*matchview.View).StepBack),
		watch("To the start", key{fyne.KeyHome, 0}, func(v *matchview.View) { v.Seek(0) }),
		watch("To the end", key{fyne.KeyEnd, 0}, (*matchview.View).SeekEnd),
		watch("Faster", key{fyne.KeyUp, 0}, func(v *matchview.View) { v.ChangeSpeed(1) }),
		watch("Slower", key{fyne.KeyDown, 0}, func(v *matchview.View) { v.ChangeSpeed(-1) }),
	}, []command{
		watch("To the first difference", key{fyne.KeyD, 0}, func(v *matchview.View) { v.Seek(v.Difference()) }).
			when(func() bool { return s.stage.view.Difference() >= 0 }),
		watch("To the next fault", key{fyne.KeyF, 0}, (*matchview.View).NextFault).
			when(func() bool { return s.stage.view.Log.Faults() > 0 }),
		watch("Chart life or score", key{fyne.KeyC, 0}, func(v *matchview.View) { s.say(v.NextChart(), ui.Muted) }),
		toggle("Pause on faults", key{}, &s.prefs.PauseOnFaults, s.refresh),
	}, []command{
		watch("Select the next entity", key{fyne.KeyN, 0}, func(v *matchview.View) { v.SelectNext(1) }),
		watch("Select the previous entity", key{fyne.KeyN, shift}, func(v *matchview.View) { v.SelectNext(-1) }),
		watch("Toggle the selected bot's view", key{fyne.KeyV, 0}, (*matchview.View).ToggleSight),
		watch("Toggle the selected bot's marks", key{fyne.KeyM, 0}, (*matchview.View).ToggleMarks).
			when(func() bool { return s.stage.view.Selected() != nil }),
	})
}

func (s *Shell) helpCommands() []command {
	page := func(name string, k key, file string) command { return do(name, k, func() { s.showManual(file) }) }
	var rules []command
	for _, game := range games.All {
		rules = append(rules,
			page("Rules of "+strings.Replace(game.Info().Title, "The ", "the ", 1), key{}, game.Info().Name+".md"))
	}
	return menu("Help", []command{
		page("Manual", key{fyne.KeyF1, 0}, manual.FirstPage),
		do("Search the manual…", key{fyne.KeyF1, shift}, func() { s.openManual().Search(s.window.Canvas()) }),
	}, s.lessonCommands(), rules, []command{
		page("Writing a summoner", key{}, "summoners.md"),
		page("Minion instructions", key{}, "minions.md"),
		page("Painting maps", key{}, "painter.md"),
		page("Designing a team", key{}, "designer.md"),
		page("Tournaments", key{}, "tournaments.md"),
		page("Hosting a live game", key{}, "hosting.md"),
	}, []command{do("About Grimoire", key{}, s.showAbout)})
}
