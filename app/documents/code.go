package documents

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/app/announce"
	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

// Code is text in an editor: a file, or a bot's code as it was played.
type Code struct {
	*File
	Editor *editor.Editor
	// TextChanged follows every change of the text.
	TextChanged announce.Signal
	// origin names the bot of code that exists only in a match.
	origin string
	// disassembled marks the source of a bytecode file, whose name is then the origin.
	disassembled bool
	// root is the folder of the bot that the file belongs to.
	root string
	// holder has the editor, and any pane beside it.
	holder *fyne.Container
	pane   assemblyPane
	// footer lies under both, and footerStop gives what in it takes the keyboard, or nil.
	footer     *fyne.Container
	footerStop func() fyne.Focusable
}

func (fs *Files) newCode(path, text string) *Code {
	l, compiles := fs.languageAt(path)
	c := &Code{Editor: editor.New(editor.Config{Language: l, Text: text})}
	c.File = fs.NewFile(path, c)
	c.root, _ = botcode.Locate(path)
	c.connect(compiles)
	return c
}

func (c *Code) connect(compiles bool) {
	c.holder = container.NewStack()
	c.footer = container.NewStack()
	c.footer.Hide()
	c.SetContent(ui.Column(0, ui.Grow(c.holder), c.footer))
	c.layOut(compiles)
	c.Editor.OnChanged = func() {
		c.share()
		c.Edited()
		c.TextChanged.Send()
	}
	c.Editor.OnProblems = func(found source.Diagnostics) { c.files.Problems.reportCode(c.Path(), found) }
	c.Editor.OnOpen = func(place source.Place) { c.files.OpenCode(place) }
	c.Editor.OnHistory = func() { c.files.followHistory(c) }
	c.Editor.OnBreakpoints = c.rememberBreakpoints
	c.files.CodeCreated.Send(c)
}

// SetFooter puts something under the code, or with nil takes it away. Stop gives what Ctrl+E visits there, or nil.
func (c *Code) SetFooter(footer fyne.CanvasObject, stop func() fyne.Focusable) {
	ui.Hold(c.footer, footer)
	c.footerStop = stop
}

// Stops implements WithStops.
func (c *Code) Stops() []fyne.Focusable {
	if c.footerStop == nil || c.footerStop() == nil {
		return nil
	}
	return []fyne.Focusable{c.footerStop()}
}

// Text implements Body.
func (c *Code) Text() string { return c.Editor.Text() }

// Load implements Body. It takes any text.
func (c *Code) Load(text string) error {
	c.Editor.Reload(text)
	return nil
}

// Modified implements Body.
func (c *Code) Modified() bool { return c.Editor.Modified() }

// MarkSaved implements Body.
func (c *Code) MarkSaved() { c.Editor.MarkSaved() }

// Editing implements WithEditing.
func (c *Code) Editing() Editing { return c.focused() }

// SetWrapping implements WithWrapping.
func (c *Code) SetWrapping(wraps bool) { c.Editor.SetWrapping(wraps) }

// Tab implements Document.
func (c *Code) Tab() ui.Tab {
	tab := c.File.Tab()
	if c.disassembled {
		tab.Note, tab.Tip = "as source", c.origin+" as source"
	} else if c.disk == nil {
		tab.Note, tab.Tip = "as played", wording.Possessive(c.origin)+" code, as it was played"
	}
	return tab
}

// Moved implements Document. A new name or folder may mean another language or game.
func (c *Code) Moved(move project.Move) {
	if c.disk == nil {
		return
	}
	c.stopSharing()
	c.File.Moved(move)
	c.root, _ = botcode.Locate(c.Path())
	c.share()
	c.setLanguage(c.files.languageAt(c.Path()))
	c.rememberBreakpoints()
}

// Close implements Document.
func (c *Code) Close() {
	c.File.Close()
	c.Editor.Close()
	c.stopSharing()
	if c.pane.Assembly != nil {
		c.pane.Close()
	}
}

// IsMinion reports whether it is a minion in assembly.
func (c *Code) IsMinion() bool { return workspace.KindOf(c.name) == workspace.Minion }

// IsMinionLua reports whether it is a minion in Lua.
func (c *Code) IsMinionLua() bool { return workspace.KindOf(c.name) == workspace.MinionLua }

// IsLua reports whether it is a file of plain Lua.
func (c *Code) IsLua() bool { return workspace.KindOf(c.name) == workspace.Lua }

// Origin names the bot of code that exists only in a match. It is "" for a file.
func (c *Code) Origin() string { return c.origin }

// Show brings the code to the front, at a place if that has a line.
func (c *Code) Show(place source.Place) {
	c.files.tabs.Activate(c)
	if place.Line > 0 {
		c.Editor.GoTo(place.Line, max(place.Column, 1))
	}
}

// Position describes the cursor, the dialect and the encoding, for the status bar.
func (c *Code) Position() string {
	line, column := c.Editor.Cursor()
	parts := []string{fmt.Sprintf("Ln %d, Col %d", line, column)}
	if dialect := c.Editor.Dialect(); dialect != "" {
		parts = append(parts, dialect+" dialect")
	}
	if c.disk != nil {
		parts = append(parts, c.disk.Format())
	}
	return strings.Join(parts, "   ·   ")
}

func (c *Code) rememberBreakpoints() {
	delete(c.files.Breakpoints, c.Path())
	if c.disk != nil && len(c.Editor.Breakpoints()) > 0 {
		c.files.Breakpoints[c.Path()] = c.Editor.Breakpoints()
	}
	c.files.Changed.Send()
}

// OpenCode shows a place in a file, as text. It returns nil if it cannot.
func (fs *Files) OpenCode(place source.Place) *Code {
	code, _ := fs.openAt(place, true).(*Code)
	return code
}

// fix opens a problem's file, and applies its fix there. The file is left unsaved, so that the fix can be undone.
func (fs *Files) fix(problem source.Diagnostic) {
	if code := fs.OpenCode(problem.Place); code != nil {
		code.Editor.Fix(problem)
	}
}

// OpenPlayed shows code that cannot be edited, since it comes from a replay or a bundled bot.
func (fs *Files) OpenPlayed(game arena.Game, origin string, place source.Place, text string) *Code {
	name := place.File
	if workspace.KindOf(name) == workspace.Bytecode {
		name += ".minion" // the text is its disassembly
	}
	c := fs.findPlayed(origin, name, text)
	if c == nil {
		l, compiles := languageOf(name, language.Folder{}, game)
		c = &Code{Editor: editor.New(editor.Config{Language: l, Text: text}), origin: origin}
		c.File = &File{files: fs, body: c, name: name, banner: ui.Column(0)}
		c.connect(compiles)
		c.Editor.SetReadOnly(true)
		c.Editor.SetBreakpoints(fs.breakpointsOfPlayed(origin, name, text))
		c.showBanner(ui.Selection,
			fmt.Sprintf("This is %s code as it was played. It cannot be changed here.", wording.Possessive(origin)))
		fs.tabs.Add(c)
	}
	c.Show(place)
	return c
}

func (fs *Files) findPlayed(origin, name, text string) *Code {
	text = workspace.AsShown(text)
	return Find(fs.tabs, func(c *Code) bool { return c.origin == origin && c.name == name && c.Editor.Holds(text) })
}

// CodeOf is the tab of one of a bot's files, or nil.
func (fs *Files) CodeOf(bot botcode.Bot, file string) *Code {
	if bot.Folder == "" {
		return fs.findPlayed(bot.Name, file, bot.Text(file))
	}
	code, _ := fs.At(bot.PathOf(file)).(*Code)
	return code
}

// BreakpointsOf returns those in one of a bot's files, whether or not that is open.
func (fs *Files) BreakpointsOf(bot botcode.Bot, file string) []editor.Breakpoint {
	switch code := fs.CodeOf(bot, file); {
	case code != nil:
		return code.Editor.Breakpoints()
	case bot.Folder != "":
		return fs.Breakpoints[bot.PathOf(file)]
	default:
		return fs.breakpointsOfPlayed(bot.Name, file, bot.Text(file))
	}
}

// breakpointsOfPlayed borrows those of the workspace's file, if a bot of that name still has the text that was played.
func (fs *Files) breakpointsOfPlayed(origin, name, text string) []editor.Breakpoint {
	for _, path := range slices.Sorted(maps.Keys(fs.Breakpoints)) {
		folder, named := strings.CutSuffix(path, string(filepath.Separator)+filepath.FromSlash(name))
		if !named || filepath.Base(folder) != origin && botcode.NameOf(path) != origin {
			continue
		}
		if saved, err := source.ReadFile(path, source.MaxCodeBytes); err == nil && saved == text {
			return fs.Breakpoints[path]
		}
	}
	return nil
}
