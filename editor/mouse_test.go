package editor

import (
	"strings"
	"testing"

	"grimoire/editor/ui/uitest"

	"fyne.io/fyne/v2"
)

func TestClicksSelectMoreEachTime(t *testing.T) {
	d := newDesk(t, nil, "\t日本 one two\nnext")
	for _, want := range []string{"", "one", "\t日本 one two\n"} {
		d.click(1, 11)
		uitest.Equal(t, "selected", d.SelectedText(), want)
	}
}

func TestDraggingAndShiftClicking(t *testing.T) {
	d := newDesk(t, nil, "one two three")
	d.click(1, 6)
	d.code.MouseDown(d.at(1, 6))
	d.code.Dragged(drag(d.at(1, 2)))
	d.code.DragEnd()
	uitest.Equal(t, "dragged by words", d.SelectedText(), "one two")
	d.held = shift
	d.click(1, 11)
	uitest.Equal(t, "extended", d.SelectedText(), " th")
}

func TestDraggingPastTheEdgeScrolls(t *testing.T) {
	d := newDesk(t, nil, strings.Repeat("line\n", 100))
	d.code.MouseDown(d.at(1, 1))
	d.code.Dragged(drag(d.at(50, 1)))
	d.screen.Until(func() bool { return d.SelectedText() == d.Text() })
}

func TestControlClickGoesToTheDefinition(t *testing.T) {
	d := newDesk(t, lua, "local far = 1\nprint(far)")
	d.held = primary
	d.click(2, 8)
	d.expectCursor(1, 7)
}

func TestTheGutterSelectsLines(t *testing.T) {
	d := newDesk(t, nil, "a\nb\nc\nd")
	d.gutter.MouseDown(d.at(3, 5))
	d.gutter.Dragged(drag(d.at(2, 5)))
	uitest.Equal(t, "selected", d.SelectedText(), "b\nc\n")
}

func TestScrollingAVeryLongLine(t *testing.T) {
	d := newDesk(t, lua, strings.Repeat("x = 1 ", 50_000)+"last"+strings.Repeat("\n", 100))
	d.hit(0, fyne.KeyEnd)
	d.expectShown(&d.code.layer, "last")
	if drawn := len(d.code.Objects()); drawn > 100 {
		t.Errorf("%d objects are drawn", drawn)
	}
	d.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(1e9, 0)})
	uitest.Equal(t, "the first column", d.view.columns.start, 0)
	bar := d.scrollbars[0]
	bar.MouseDown(d.at(1, 1))
	bar.Dragged(drag(d.at(500, 1)))
	d.expectShown(&d.gutter.layer, "101")
}
