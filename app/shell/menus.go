package shell

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/design"
	"grimoire/app/documents"
	"grimoire/app/help"
	"grimoire/app/preferences"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
)

// menus arranges every command. Where two share a key, the earlier has it while it is enabled.
func (w *Window) menus() []commands.Command {
	p := w.parts
	return slices.Concat(
		commands.Menu("File", w.fileCommands()...),
		commands.Menu("Edit", p.Tabs.EditCommands(p.Search.Commands(), p.Versions.Commands())...),
		commands.Menu("View", w.frame.viewCommands()...),
		commands.Menu("Run", append(p.Matches.RunCommands(),
			p.Tests.Commands(), p.Tournaments.Commands(), p.Hosting.Commands())...),
		commands.Menu("Watch", append(p.Matches.WatchCommands(), p.Takeovers.Commands())...),
		commands.Menu("Debug", p.Debugger.Commands(p.Teams.InFront)...),
		commands.Menu("Design",
			slices.Concat(design.PaintCommands(p.Maps, p.Teams), p.Maps.Commands(), p.Maps.SituationCommands(),
				p.Teams.Commands())),
		commands.Menu("Help", help.Commands(p.Manual, p.Tutor, p.Path.Commands(), w.config.Version)...),
	)
}

func (w *Window) fileCommands() []commands.Group {
	p, root := w.parts, w.parts.Project.Root
	activeFile := func() documents.FileDocument { return documents.Active[documents.FileDocument](p.Tabs) }
	save := func() {
		if d := activeFile(); d != nil {
			p.Files.Save(d, nil)
		} else {
			p.Matches.SaveReplay()
		}
	}
	return []commands.Group{p.Tree.NewCommands(), {
		commands.New("Open a file or replay…", commands.Ctrl(fyne.KeyO), func() {
			p.Project.Browse(root, false, p.Files.Open)
		}),
		commands.New("Open a workspace…", commands.NoKey, func() {
			p.Project.Browse(filepath.Dir(root), true, w.OpenPath)
		}),
		commands.New("Go to file…", commands.Ctrl(fyne.KeyP), p.Tree.ShowPicker),
	}, append(commands.Group{
		commands.New("Save", commands.Ctrl(fyne.KeyS), save).
			When(func() bool { return activeFile() != nil || p.Matches.CanSaveReplay() }),
		commands.New("Save all", commands.CtrlShift(fyne.KeyS), p.Files.SaveAll),
		commands.New("Save the replay…", commands.NoKey, p.Matches.SaveReplay).When(p.Matches.CanSaveReplay),
		p.Matches.SaveTickCommand(),
	}, commands.Submenu("Export and convert", p.Matches.ExportCommands(), p.Files.BytecodeCommands())...),
		p.Tree.SelectionCommands(), {
			commands.On(p.Tabs.Active)("Close the tab", commands.Ctrl(fyne.KeyW), p.Tabs.Close),
			commands.New("Quit", commands.Ctrl(fyne.KeyQ), w.quit),
		}}
}

func (f *frame) viewCommands() []commands.Group {
	p, prefs := f.parts, f.prefs
	zoom, ctrl := commands.On(p.Matches.ShownBoard), commands.Ctrl
	setTextSize := func(size float32) { prefs.Update(func(v *preferences.Values) { v.Theme.FontSize = size }) }
	return []commands.Group{{
		commands.New("Command palette…", commands.CtrlShift(fyne.KeyP), func() { f.bar.ShowPalette() }),
		commands.New("Next tab", ctrl(fyne.KeyPageDown), func() { p.Tabs.Cycle(1) }),
		commands.New("Previous tab", ctrl(fyne.KeyPageUp), func() { p.Tabs.Cycle(-1) }),
		commands.New("Move the keyboard to the next panel", ctrl(fyne.KeyE), f.cycleFocus),
	}, append(commands.Group{
		commands.New("Workspace tree", ctrl(fyne.KeyB), f.toggleTree).Checked(p.Tree.Content.Visible),
		commands.Toggle("Match beside code", ctrl(fyne.KeyBackslash), &prefs.MatchBesideCode, prefs.Changed.Send),
		p.Files.AssemblyCommand(),
		p.Sliders.Command(),
	}, f.panel.commands()...), {
		zoom("Zoom in", commands.Plain(fyne.KeyEqual), (*board.Board).ZoomIn),
		zoom("Zoom out", commands.Plain(fyne.KeyMinus), (*board.Board).ZoomOut),
		zoom("Fit the map", commands.Plain(fyne.Key0), (*board.Board).Fit),
		commands.Toggle("Close in as the fog does", commands.NoKey, &prefs.FollowZone, prefs.Changed.Send),
	}, append(commands.Group{
		commands.Toggle("Light theme", commands.NoKey, &prefs.Theme.Light, prefs.Changed.Send),
		commands.Toggle("Wrap long lines", commands.Key{Name: fyne.KeyZ, Modifiers: fyne.KeyModifierAlt},
			&prefs.WrapLines, prefs.Changed.Send),
	}, commands.Submenu("Text size", commands.Group{
		commands.New("Larger text", ctrl(fyne.KeyEqual), func() { setTextSize(prefs.Theme.FontSize + 1) }),
		commands.New("Smaller text", ctrl(fyne.KeyMinus), func() { setTextSize(prefs.Theme.FontSize - 1) }),
		commands.New("Usual text size", ctrl(fyne.Key0), func() { setTextSize(ui.DefaultFontSize) }),
	})...)}
}
