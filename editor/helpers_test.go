package editor

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"grimoire/editor/language"
	"grimoire/editor/ui"
)

var (
	minion = language.Minion("a.minion")
	lua    = language.Lua("bot.lua", nil)
)

// A desk is an editor in a window, with a keyboard and a mouse. The test's goroutine is the UI's.
type desk struct {
	*Editor
	tb     testing.TB
	window fyne.Window
	queue  chan func()
	held   fyne.KeyModifier
}

func newDesk(tb testing.TB, l language.Language, text string) *desk {
	app := test.NewTempApp(tb)
	app.Settings().SetTheme(ui.Theme{FontSize: ui.DefaultFontSize})
	d := &desk{tb: tb, queue: make(chan func(), 1024)}
	d.Editor = New(Config{Language: l, Text: text, Dispatch: func(work func()) { d.queue <- work }})
	d.modifiers = func() fyne.KeyModifier { return d.held }
	d.window = test.NewTempWindow(tb, d.Editor)
	d.window.Resize(fyne.NewSize(800, 420))
	tb.Cleanup(d.Close)
	d.Focus()
	return d
}

// until does the dispatched work until something holds.
func (d *desk) until(holds func() bool) {
	for !holds() {
		(<-d.queue)()
	}
}

func (d *desk) write(text string) {
	for _, r := range text {
		if r == '\n' {
			d.hit(0, fyne.KeyReturn)
		} else {
			d.window.Canvas().Focused().TypedRune(r)
		}
	}
}

// hit presses keys as the desktop's driver delivers them.
func (d *desk) hit(held fyne.KeyModifier, keys ...fyne.KeyName) {
	d.held = held
	for _, key := range keys {
		focused := d.window.Canvas().Focused()
		if held&^shift == 0 {
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		} else {
			focused.(fyne.Shortcutable).TypedShortcut(&desktop.CustomShortcut{KeyName: key, Modifier: held})
		}
	}
	d.held = 0
}

// at is a point in the code view just inside a column of a line, both counted from 1.
func (d *desk) at(line, column int) *desktop.MouseEvent {
	point := fyne.NewPos(d.view.x(column-1)+1, d.view.y(line-1)+1)
	return &desktop.MouseEvent{
		PointEvent: fyne.PointEvent{Position: point}, Button: desktop.MouseButtonPrimary, Modifier: d.held,
	}
}

func (d *desk) click(line, column int) {
	d.code.MouseDown(d.at(line, column))
	d.code.MouseUp(d.at(line, column))
}

func drag(event *desktop.MouseEvent) *fyne.DragEvent {
	return &fyne.DragEvent{PointEvent: event.PointEvent}
}

// written returns the texts that a sketch shows.
func written(s *sketch) (texts []string) {
	for _, object := range s.objects {
		if text, isText := object.(*canvas.Text); isText {
			texts = append(texts, text.Text)
		}
	}
	return texts
}

func (d *desk) expectShown(s *sketch, want string) {
	d.tb.Helper()
	if got := strings.Join(written(s), " "); !strings.Contains(got, want) {
		d.tb.Errorf("%q is shown, want %q in it", got, want)
	}
}

func (d *desk) expectCursor(line, column int) {
	d.tb.Helper()
	if gotLine, gotColumn := d.Cursor(); gotLine != line || gotColumn != column {
		d.tb.Errorf("the cursor is at %d:%d, want %d:%d", gotLine, gotColumn, line, column)
	}
}

func (d *desk) expectBreakpoints(want ...Breakpoint) {
	d.tb.Helper()
	if got := d.Breakpoints(); !slices.Equal(got, want) {
		d.tb.Errorf("the breakpoints are %v, want %v", got, want)
	}
}

func expect[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}
