package documents

import (
	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/preferences"
	"grimoire/editor"
	"grimoire/editor/ui"
)

// An assemblyPane is the instructions beside a minion's Lua or, while they are hidden, a rail that brings them back.
type assemblyPane struct {
	*editor.Assembly
	rail fyne.CanvasObject
}

// Assembly is the pane of a minion's Lua, or of a module that only minions use. It is nil for other code.
func (c *Code) Assembly() *editor.Assembly { return c.pane.Assembly }

// layOut gives the code a pane of assembly, or takes it away.
func (c *Code) layOut(compiles bool) {
	if c.pane.Assembly != nil && compiles {
		return
	}
	if c.pane.Assembly != nil {
		c.pane.Close()
		c.pane = assemblyPane{}
	}
	if !compiles {
		ui.Fill(c.holder, c.Editor)
		return
	}
	const roomForBoth = 62 // in ems. In less, the lines of both would be cut short.
	toggle, prefs := c.files.toggleAssembly, c.files.project.Prefs
	c.pane.Assembly = editor.NewAssembly(c.Editor, ui.NewTool(ui.Close, "Hide the assembly (Ctrl+Shift+A)", toggle))
	c.pane.Editor.OnKey = func(key *fyne.KeyEvent) bool { return c.Editor.OnKey != nil && c.Editor.OnKey(key) }
	c.pane.rail = ui.Stretch(ui.On(ui.Panel,
		ui.Column(0, ui.NewTool(ui.Rune, "Show the assembly (Ctrl+Shift+A)", toggle))))
	dock := ui.NewTurningDock(&prefs.AssemblyWidth, &prefs.AssemblyHeight, roomForBoth, c.pane.Content, c.Editor)
	ui.Fill(c.holder, ui.Row(0, ui.Grow(dock), c.pane.rail))
	c.showAssembly()
}

func (c *Code) showAssembly() {
	if c.pane.Assembly == nil {
		return
	}
	shown := c.files.project.Prefs.ShowAssembly
	if !shown && c.focused() == c.pane.Editor {
		c.Editor.Focus()
	}
	ui.SetVisible(c.pane.Content, shown)
	ui.SetVisible(c.pane.rail, !shown)
}

// focused is the editor of the assembly while that has the keyboard, and otherwise that of the code.
func (c *Code) focused() *editor.Editor {
	if c.pane.Assembly != nil && c.files.project.Canvas.Focused() == c.pane.Editor {
		return c.pane.Editor
	}
	return c.Editor
}

// AssemblyCommand shows or hides the assembly beside every minion in Lua.
func (fs *Files) AssemblyCommand() commands.Command {
	return commands.New("Assembly beside Lua", commands.CtrlShift(fyne.KeyA), fs.toggleAssembly).
		Checked(func() bool { return fs.project.Prefs.ShowAssembly })
}

func (fs *Files) toggleAssembly() {
	fs.project.Prefs.Update(func(v *preferences.Values) { v.ShowAssembly = !v.ShowAssembly })
	for _, code := range All[*Code](fs.tabs) {
		code.showAssembly()
	}
}
