package apptest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"grimoire/editor/ui"
)

// Ask reads the window's state on its own goroutine.
func Ask[T any](question func() T) (answer T) {
	fyne.DoAndWait(func() { answer = question() })
	return answer
}

// Await waits until something holds, which it tests on the main goroutine.
func (u *User) Await(what string, happened func() bool) {
	u.T.Helper()
	for deadline := time.Now().Add(Patience); !Ask(happened); u.device.Wait() {
		if time.Now().After(deadline) {
			u.T.Fatalf("waited in vain for %s. The window shows: %q", what, Ask(u.AllText))
		}
	}
	u.device.Settle()
}

// See waits until a text is on show, and returns where it starts. While a dialog or menu is open, only that counts.
func (u *User) See(text string) fyne.Position {
	u.T.Helper()
	return u.SeeIn(nil, text)
}

// SeeIn is see within one part of the window.
func (u *User) SeeIn(part fyne.CanvasObject, text string) (at fyne.Position) {
	u.T.Helper()
	locate := func() bool {
		label := find(labelsOf(cmp.Or(part, u.front())), text)
		if label != nil {
			at = startOf(label)
		}
		return label != nil
	}
	u.Await(strconv.Quote(text), locate)
	Ask(locate) // it may have moved as the window settled
	return at
}

// SeeBelow returns where the first label with a text starts, of those lower down than a position.
func (u *User) SeeBelow(above fyne.Position, text string) fyne.Position {
	u.T.Helper()
	u.See(text)
	return Ask(func() fyne.Position {
		lower := slices.DeleteFunc(labelsOf(u.front()), func(l *canvas.Text) bool {
			return ui.PositionOf(l).Y < above.Y
		})
		return startOf(find(lower, text))
	})
}

func startOf(label *canvas.Text) fyne.Position {
	return ui.PositionOf(label).AddXY(6, label.Size().Height/2)
}

func (u *User) front() fyne.CanvasObject {
	return cmp.Or(u.Window.Canvas().Overlays().Top(), u.Window.Content())
}

// Shows reports whether a text is on show. Like ShowsIn, it is for the main goroutine.
func (u *User) Shows(text string) bool { return find(labelsOf(u.front()), text) != nil }

// Read waits for a text that may be wrapped over lines.
func (u *User) Read(text string) {
	u.T.Helper()
	u.Await(text, func() bool { return strings.Contains(strings.Join(u.AllText(), " "), text) })
}

// find prefers a whole label to part of one.
func find(labels []*canvas.Text, text string) (found *canvas.Text) {
	for _, label := range labels {
		if label.Text == text {
			return label
		}
		if found == nil && strings.Contains(label.Text, text) {
			found = label
		}
	}
	return found
}

func labelsOf(objects ...fyne.CanvasObject) (labels []*canvas.Text) {
	for _, object := range objects {
		if object == nil || !object.Visible() {
			continue
		}
		if label, isText := object.(*canvas.Text); isText {
			labels = append(labels, label)
		}
		labels = append(labels, labelsOf(childrenOf(object)...)...)
	}
	return labels
}

func childrenOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch object := object.(type) {
	case *fyne.Container:
		return object.Objects
	case fyne.Widget:
		return test.WidgetRenderer(object).Objects()
	default:
		return nil
	}
}

// AllText lists the texts on show.
func (u *User) AllText() (texts []string) {
	for _, label := range labelsOf(u.front()) {
		texts = append(texts, label.Text)
	}
	return texts
}

// ShowsIn is Shows within one part of the window.
func (u *User) ShowsIn(part fyne.CanvasObject, text string) bool {
	return find(labelsOf(part), text) != nil
}
