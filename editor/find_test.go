package editor

import (
	"testing"

	"grimoire/editor/ui/uitest"

	"fyne.io/fyne/v2"
)

func TestFinding(t *testing.T) {
	d := newDesk(t, nil, "x row\nRow\nrows")
	d.hit(primary, fyne.KeyF)
	d.write("row")
	d.expectShown(d.finder.ground, "1 of 3")
	d.hit(shift, fyne.KeyReturn)
	d.expectShown(d.finder.ground, "3 of 3")
	d.hit(alt, fyne.KeyC)
	d.expectShown(d.finder.ground, "2 of 2")
	d.hit(0, fyne.KeyEscape, fyne.KeyF3)
	d.expectCursor(1, 6)
	d.write("!")
	uitest.Equal(t, "text", d.Text(), "x !\nRow\nrows")
}

func TestReplacing(t *testing.T) {
	d := newDesk(t, nil, "a a\na")
	d.hit(control, fyne.KeyH)
	d.hit(0, fyne.KeyTab)
	d.write("b\n\n")
	uitest.Equal(t, "after replacing one", d.Text(), "b a\na")
	d.hit(primary, fyne.KeyReturn)
	uitest.Equal(t, "after replacing all", d.Text(), "b b\nb")
	d.expectShown(d.finder.ground, "No matches")
	d.Focus()
	d.Undo()
	uitest.Equal(t, "after one undo", d.Text(), "b a\na")
}

func TestMenuCommandsReachTheFocusedField(t *testing.T) {
	d := newDesk(t, nil, "text")
	clipboard().SetContent("ex")
	d.finder.show(false)
	d.SelectAll()
	d.Paste()
	uitest.Equal(t, "modified", d.Modified(), false)
	uitest.Equal(t, "found", d.SelectedText(), "ex")
}
