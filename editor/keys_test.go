package editor

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/assets/source"
	"grimoire/editor/ui/uitest"
)

func TestSelectingByKeyboard(t *testing.T) {
	d := newDesk(t, nil, "one two three\nx\n日本語 four")
	d.hit(byWord(), fyne.KeyRight)
	d.hit(byWord()|shift, fyne.KeyRight)
	uitest.Equal(t, "a word", d.SelectedText(), " two")
	d.hit(0, fyne.KeyRight, fyne.KeyDown, fyne.KeyDown)
	d.expectCursor(3, 5) // under where it began, past a short line and wide characters
	d.hit(shift, fyne.KeyHome)
	uitest.Equal(t, "to the line's start", d.SelectedText(), "日本語 ")
	d.hit(primary|shift, fyne.KeyEnd)
	uitest.Equal(t, "to the end", d.SelectedText(), "four")
}

func TestPagesMoveTheViewWithTheCaret(t *testing.T) {
	d := newDesk(t, nil, strings.Repeat("line\n", 200))
	d.GoTo(5, 1)
	y := d.view.y(4)
	d.hit(0, fyne.KeyPageDown, fyne.KeyPageDown)
	line, _ := d.Cursor()
	uitest.Equal(t, "the caret's height on screen", d.view.y(line-1), y)
	uitest.Equal(t, "the line", line, 5+2*(int(d.view.lines.shown)-1))
}

func TestModifiedFollowsUndo(t *testing.T) {
	d := newDesk(t, nil, "")
	changes := 0
	d.OnChanged = func() { changes++ }
	d.write("ab")
	d.MarkSaved()
	d.write("c")
	uitest.Equal(t, "modified after typing", d.Modified(), true)
	d.TypedShortcut(&fyne.ShortcutUndo{})
	uitest.Equal(t, "modified after undoing", d.Modified(), false)
	d.hit(0, fyne.KeyLeft)
	d.hit(primary|shift, fyne.KeyZ)
	uitest.Equal(t, "text", d.Text(), "abc")
	uitest.Equal(t, "changes", changes, 5)
}

func TestClipboard(t *testing.T) {
	d := newDesk(t, nil, "a\nbc")
	d.Cut()
	d.GoTo(1, 2)
	d.Paste()
	d.Paste()
	uitest.Equal(t, "a line pasted whole", d.Text(), "a\na\nbc")
	clipboard().SetContent("x\r\ny\xff")
	d.SelectAll()
	d.Paste()
	uitest.Equal(t, "foreign text", d.Text(), "x\ny\uFFFD")
}

func TestReadOnlyTextCanBeReadButNotChanged(t *testing.T) {
	d := newDesk(t, minion, "Log 1\nLog 2")
	d.SetReadOnly(true)
	d.write("x\n")
	d.hit(0, fyne.KeyDelete, fyne.KeyTab)
	d.hit(primary, fyne.KeySlash, fyne.KeyD, fyne.KeyA, fyne.KeyX, fyne.KeyV)
	uitest.Equal(t, "modified", d.Modified(), false)
	uitest.Equal(t, "copied", clipboard().Content(), d.Text())
	d.Reload("Log 3")
	d.Undo()
	uitest.Equal(t, "text", d.Text(), "Log 3")
}

func TestTheWindowIsAskedFirst(t *testing.T) {
	d := newDesk(t, nil, "a")
	asked := 0
	d.OnKey = func(*fyne.KeyEvent) bool {
		asked++
		return true
	}
	for _, open := range []func(){d.Focus, func() { d.finder.show(true) }, func() { d.picker.show(false) }} {
		open()
		d.hit(0, fyne.KeyDelete)
	}
	uitest.Equal(t, "asked", asked, 3)
	uitest.Equal(t, "modified", d.Modified(), false)
}

func TestCompletion(t *testing.T) {
	d := newDesk(t, minion, ":home\n")
	d.GoTo(2, 1)
	d.write("jmp")
	d.expectShown(&d.assistant.details.layer, "1 gas")
	d.hit(0, fyne.KeyDown, fyne.KeyReturn)
	d.write(" ")
	d.expectShown(&d.assistant.hint.layer, "a label")
	d.hit(control, fyne.KeySpace)
	d.hit(0, fyne.KeyTab)
	d.write("\ndonothing\nlo")
	d.hit(0, fyne.KeyEscape, fyne.KeyReturn)
	uitest.Equal(t, "text", d.Text(), ":home\nJMPEQ0 home\nDoNothing\nlo\n")
}

func TestAListThatOnlyRepeatsTheWordIsNotShown(t *testing.T) {
	d := newDesk(t, lua, "")
	d.write("whil")
	uitest.Equal(t, "listing for a part", d.assistant.listing(), true)
	d.write("e")
	uitest.Equal(t, "listing for the whole", d.assistant.listing(), false)
}

func TestErasingAWordClosesItsList(t *testing.T) {
	d := newDesk(t, lua, "")
	d.write("ma")
	d.hit(0, fyne.KeyBackspace)
	uitest.Equal(t, "listing for one letter", d.assistant.listing(), true)
	d.hit(0, fyne.KeyBackspace)
	uitest.Equal(t, "listing for none", d.assistant.listing(), false)
}

func TestProblemsArriveAfterTyping(t *testing.T) {
	d := newDesk(t, minion, "DoNothing")
	var reported source.Diagnostics
	d.OnProblems = func(problems source.Diagnostics) { reported = problems }
	d.write("Lgo 1\n")
	d.screen.Until(func() bool { return reported != nil })
	uitest.Equal(t, "problems", reported.Error(), `a.minion:1:1: unknown instruction "Lgo"; did you mean "Log"?`)

	d.GoTo(1, 1)
	d.write("\n")
	d.code.MouseMoved(d.at(2, 2))
	d.screen.Until(d.tooltip.shown)
	d.expectShown(&d.tooltip.card.layer, "did you mean")

	d.SetLanguage(lua)
	uitest.Equal(t, "the file after a change of language", d.Problems()[0].File, "bot.lua")
}

func TestACheckOfOlderTextIsDropped(t *testing.T) {
	d := newDesk(t, minion, "Lgo 1")
	d.OnProblems = func(problems source.Diagnostics) { uitest.Equal(t, "problems", len(problems), 0) }
	d.checker.start()
	d.Reload("DoNothing")
	d.screen.Until(func() bool { return len(d.Problems()) == 0 })
}

func TestGoingToLinesAndSymbols(t *testing.T) {
	d := newDesk(t, minion, ":start\n"+strings.Repeat("Log 1\n", 100)+":nextrow\nJMP start")
	d.hit(primary, fyne.KeyG)
	d.write("50:3\n")
	d.expectCursor(50, 3)
	d.expectShown(&d.gutter.layer, "49 50 51")
	d.hit(primary|shift, fyne.KeyO)
	d.write("row\n")
	d.expectCursor(102, 2)
	d.hit(0, fyne.KeyDown, fyne.KeyEnd, fyne.KeyF12)
	d.expectCursor(1, 2)
	d.GoTo(999, 999)
	d.expectCursor(103, 10)
}
