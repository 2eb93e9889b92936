package editor

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"grimoire/editor/language"
	"grimoire/editor/ui/uitest"
)

var (
	minion = language.Minion("a.minion")
	lua    = language.Lua("bot.lua", nil)
)

// A desk is an editor in a window, with a keyboard and a mouse. The test's goroutine is the UI's.
type desk struct {
	*Editor
	tb     testing.TB
	screen *uitest.Screen
	held   fyne.KeyModifier
}

func newDesk(tb testing.TB, l language.Language, text string) *desk {
	d := &desk{tb: tb, screen: uitest.New(tb)}
	d.Editor = New(Config{Language: l, Text: text})
	d.modifiers = func() fyne.KeyModifier { return d.held }
	d.screen.Window.SetContent(d.Editor)
	d.screen.Window.Resize(fyne.NewSize(800, 420))
	tb.Cleanup(d.Close)
	d.Focus()
	return d
}

func (d *desk) write(text string) {
	for _, r := range text {
		if r == '\n' {
			d.hit(0, fyne.KeyReturn)
		} else {
			d.screen.Window.Canvas().Focused().TypedRune(r)
		}
	}
}

// hit presses keys as the desktop's driver delivers them.
func (d *desk) hit(held fyne.KeyModifier, keys ...fyne.KeyName) {
	d.held = held
	for _, key := range keys {
		focused := d.screen.Window.Canvas().Focused()
		if held&^shift == 0 {
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		} else {
			focused.(fyne.Shortcutable).TypedShortcut(shortcutOf(held, key))
		}
	}
	d.held = 0
}

func shortcutOf(held fyne.KeyModifier, key fyne.KeyName) fyne.Shortcut {
	for _, standard := range []fyne.KeyboardShortcut{
		&fyne.ShortcutUndo{}, &fyne.ShortcutRedo{}, &fyne.ShortcutSelectAll{},
		&fyne.ShortcutCut{Clipboard: clipboard()},
		&fyne.ShortcutCopy{Clipboard: clipboard()}, &fyne.ShortcutPaste{Clipboard: clipboard()},
	} {
		if standard.Mod() == held && standard.Key() == key {
			return standard
		}
	}
	return &desktop.CustomShortcut{KeyName: key, Modifier: held}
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

// written returns the texts that a layer shows.
func written(s *layer) (texts []string) {
	for _, object := range s.Objects() {
		if text, isText := object.(*canvas.Text); isText {
			texts = append(texts, text.Text)
		}
	}
	return texts
}

func (d *desk) expectShown(s *layer, want string) {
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
