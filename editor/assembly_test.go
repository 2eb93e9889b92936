package editor

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/editor/language"
	"grimoire/editor/ui"
)

var minionLua = language.MinionLua("a.minion.lua", language.Folder{})

func (d *desk) addAssembly() *Assembly {
	a := NewAssembly(d.Editor)
	d.tb.Cleanup(a.Close)
	d.screen.Window.SetContent(ui.Row(0, ui.Grow(d.Editor), ui.Grow(a.Content)))
	d.screen.Window.Resize(fyne.NewSize(900, 420))
	d.Focus()
	d.screen.Until(func() bool { return a.Program() != nil })
	return a
}

// lights reports whether a lit line that is in view holds a text.
func lights(e *Editor, text string) bool {
	return slices.ContainsFunc(e.notes.litInView(&e.view), func(line int) bool {
		return strings.Contains(e.document.Line(line), text)
	})
}

func TestSourceAndAssemblyLightEachOtherThroughEditsAndErrors(t *testing.T) {
	d := newDesk(t, minionLua, "local x, y = me()\n"+strings.Repeat("print(x)\n", 60)+"move_to(y, x)")
	a := d.addAssembly()
	d.GoTo(62, 1)
	if !lights(a.Editor, "MoveTo") || lights(a.Editor, "Log") {
		t.Errorf("the last line lights %v", a.Editor.notes.lit)
	}
	a.Editor.GoTo(a.Program().Statements[0].Line, 1)
	if !lights(d.Editor, "me()") {
		t.Errorf("the first instruction lights %v", d.notes.lit)
	}

	good := a.Program()
	d.GoTo(1, 18)
	d.write("\nif ")
	d.screen.Until(a.Stale)
	d.GoTo(63, 1)
	if a.Program() != good || !lights(a.Editor, "MoveTo") {
		t.Error("the last good assembly does not follow the lines")
	}
	d.GoTo(2, 4)
	d.write("x > 3 then return end")
	d.screen.Until(func() bool { return !a.Stale() })
	d.code.MouseMoved(d.at(1, 2))
	d.screen.Until(func() bool { return lights(a.Editor, "GetOwnInformation") })
	d.code.MouseOut()
	if lights(a.Editor, "GetOwnInformation") || !lights(a.Editor, "CMP") {
		t.Error("the light does not go back to the caret's line")
	}
}

func TestAnAssemblyHeldToAProgramIgnoresTheTyping(t *testing.T) {
	d := newDesk(t, minionLua, "print(1)\nwait()")
	a := d.addAssembly()
	held := a.Program()
	a.Show(held, held.File)
	a.SetExecution(1, false)
	d.write("print(2)\n")
	d.CheckNow()
	if a.Program() != held || a.Editor.marks.execution != held.Statements[1].Line-1 {
		t.Error("it has moved on")
	}
	a.Show(nil, "")
	if len(a.Program().Statements) <= len(held.Statements) || a.Editor.marks.executing {
		t.Error("it does not follow the source again")
	}
}

func TestTheInstructionStoppedAtStaysInViewWhenThePaneShrinks(t *testing.T) {
	d := newDesk(t, minionLua, "local x = me()\n"+strings.Repeat("print(x)\n", 60))
	a := d.addAssembly()
	a.SetExecution(40, false)
	d.screen.Window.Resize(fyne.NewSize(900, 160))
	if line := a.Program().Statements[40].Line - 1; !a.Editor.view.lines.shows(line) {
		t.Errorf("line %d is outside %+v", line, a.Editor.view.lines)
	}
}
