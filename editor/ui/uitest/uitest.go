// Package uitest runs widgets in tests, with no display. The package under test needs testhome.Run in its TestMain.
//
// Fyne's test driver runs whatever fyne.Do is given at once, on the caller's goroutine, so background work would race
// with the test. Here it waits in a queue until [Screen.Until], and the test's goroutine stands for the main one.
package uitest

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"grimoire/editor/ui"
)

// A Screen is a test's application and its window.
type Screen struct {
	Window fyne.Window
	tb     testing.TB
	queue  chan func()
}

type queueingApp struct {
	fyne.App
	driver fyne.Driver
}

func (a queueingApp) Driver() fyne.Driver { return a.driver }

type queueingDriver struct {
	fyne.Driver
	queue chan func()
	ended <-chan struct{}
}

func (d queueingDriver) DoFromGoroutine(do func(), _ bool) {
	select {
	case d.queue <- do:
	case <-d.ended:
	}
}

// StartAnimation does nothing, because Fyne's test driver would jump to the animation's end.
func (queueingDriver) StartAnimation(*fyne.Animation) {}

// New starts an application with Grimoire's theme, until the test ends. Call it before making any widget.
func New(tb testing.TB) *Screen {
	app := test.NewApp()
	app.Settings().SetTheme(ui.Theme{FontSize: ui.DefaultFontSize})
	s := &Screen{tb: tb, queue: make(chan func(), 1024), Window: app.NewWindow("")}
	fyne.SetCurrentApp(queueingApp{app, queueingDriver{app.Driver(), s.queue, tb.Context().Done()}})
	tb.Cleanup(s.Window.Close)
	return s
}

// Show puts a page in the window, with any side panels beside it.
func (s *Screen) Show(page fyne.CanvasObject, sides ...fyne.CanvasObject) {
	row := ui.Row(0, ui.Grow(page))
	for _, side := range sides {
		row.Add(ui.Stretch(ui.AtLeast(22, 0, side)))
	}
	s.Window.SetContent(row)
	s.Window.Resize(fyne.NewSize(1200, 800))
}

// Until runs what timers and background work deliver, until something holds.
func (s *Screen) Until(holds func() bool) {
	s.tb.Helper()
	stuck := time.After(time.Minute)
	for !holds() {
		select {
		case do := <-s.queue:
			do()
		case <-stuck:
			s.tb.Fatalf("waited in vain; the window shows %q", s.Text())
		}
	}
}

// A label is a text on screen, and the tappable widget that draws it, if any.
type label struct {
	text   *canvas.Text
	target fyne.Tappable
	// at is the text's position within the target.
	at fyne.Position
}

// labels lists the visible texts, back to front, of the top menu or dialog or else of the window.
func (s *Screen) labels() (found []label) {
	var visit func(object fyne.CanvasObject, target fyne.Tappable, at fyne.Position)
	visit = func(object fyne.CanvasObject, target fyne.Tappable, at fyne.Position) {
		if !object.Visible() {
			return
		}
		at = at.Add(object.Position())
		if tappable, is := object.(fyne.Tappable); is {
			target = tappable
			at = fyne.Position{}
		}
		var children []fyne.CanvasObject
		switch object := object.(type) {
		case *canvas.Text:
			found = append(found, label{object, target, at})
		case *fyne.Container:
			children = object.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(object).Objects()
		}
		for _, child := range children {
			visit(child, target, at)
		}
	}
	root := cmp.Or(s.Window.Canvas().Overlays().Top(), s.Window.Content())
	root.MinSize() // as Fyne does before each frame, which is when Row and Column notice changes
	visit(root, nil, fyne.Position{})
	return found
}

// Text is all that can be read in the top menu or dialog, or else in the window, joined by spaces.
func (s *Screen) Text() string {
	var texts []string
	for _, l := range s.labels() {
		texts = append(texts, l.text.Text)
	}
	return strings.Join(texts, " ")
}

// Shows reports whether a text can be read.
func (s *Screen) Shows(text string) bool { return strings.Contains(s.Text(), text) }

// See fails the test unless a text can be read.
func (s *Screen) See(text string) {
	s.tb.Helper()
	if !s.Shows(text) {
		s.tb.Fatalf("%q is not among %q", text, s.Text())
	}
}

// Tap taps the last button, row, cell, tab or menu item that has exactly some text.
func (s *Screen) Tap(text string) {
	s.tb.Helper()
	for _, l := range slices.Backward(s.labels()) {
		if l.text.Text == text && l.target != nil {
			l.target.Tapped(&fyne.PointEvent{Position: l.at.AddXY(1, l.text.Size().Height/2)})
			return
		}
	}
	s.tb.Fatalf("nothing to tap says %q among %q", text, s.Text())
}

// Press gives keys to the widget that has the keyboard.
func (s *Screen) Press(keys ...fyne.KeyName) {
	for _, key := range keys {
		s.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: key})
	}
}

// Equal fails the test unless a value is the one wanted.
func Equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}
