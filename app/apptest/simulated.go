package apptest

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"grimoire/editor/ui"
	"grimoire/editor/ui/uitest"
)

// simulated is a Device that hands input to the widgets in the order in which Fyne's desktop driver would.
type simulated struct {
	screen *uitest.Screen
	window fyne.Window
	held   fyne.KeyModifier
	// minSizes are those of the last frame.
	minSizes map[fyne.CanvasObject]fyne.Size

	pointer fyne.Position
	// pressed is under the button that is down, and dragged is set once the pointer has moved from there.
	pressed, dragged fyne.CanvasObject
}

// Simulated starts an application with no display. The test's goroutine is its main one.
func Simulated(t testing.TB) Device {
	s := &simulated{screen: uitest.New(t)}
	inner := fyne.CurrentApp()
	fyne.SetCurrentApp(simulatedApp{inner, simulatedDriver{inner.Driver(), &s.held}})
	return s
}

type simulatedApp struct {
	fyne.App
	driver simulatedDriver
}

func (a simulatedApp) Driver() fyne.Driver { return a.driver }

// simulatedDriver is a desktop.Driver, since that is how widgets ask whether Shift is down.
type simulatedDriver struct {
	fyne.Driver
	held *fyne.KeyModifier
}

func (d simulatedDriver) CurrentKeyModifiers() fyne.KeyModifier { return *d.held }

func (d simulatedDriver) CreateSplashWindow() fyne.Window { return d.CreateWindow("") }

func (d simulatedDriver) DoFromGoroutine(do func(), wait bool) {
	if wait { // only the test waits, and it is the main goroutine
		do()
	} else {
		d.Driver.DoFromGoroutine(do, false)
	}
}

func (s *simulated) Show(window fyne.Window) {
	s.window = window
	s.Settle()
}

func (s *simulated) Settle() {
	delivered := false
	go fyne.Do(func() { delivered = true })
	s.screen.Until(func() bool { return delivered })
	minSizes := map[fyne.CanvasObject]fyne.Size{}
	for _, root := range append([]fyne.CanvasObject{s.window.Content()}, s.window.Canvas().Overlays().List()...) {
		s.layOut(root, minSizes)
	}
	s.minSizes = minSizes
}

// layOut does what Fyne does before each frame: it lays out again whatever holds something whose minimum size has
// changed. It reports whether the object's own has.
func (s *simulated) layOut(object fyne.CanvasObject, minSizes map[fyne.CanvasObject]fyne.Size) (changed bool) {
	if object == nil || !object.Visible() {
		return false
	}
	stale := false
	for _, child := range childrenOf(object) {
		if is[fyne.Widget](child) || is[*fyne.Container](child) {
			stale = s.layOut(child, minSizes) || stale
		}
	}
	if group, ok := object.(*fyne.Container); ok && stale && group.Layout != nil {
		group.Layout.Layout(group.Objects, group.Size())
	} else if widget, ok := object.(fyne.Widget); ok && stale {
		test.WidgetRenderer(widget).Layout(widget.Size())
	}
	last, known := s.minSizes[object]
	minSizes[object] = object.MinSize()
	return !known || last != minSizes[object]
}

func (s *simulated) Wait() {
	time.Sleep(10 * time.Millisecond)
	s.Settle()
}

var (
	modifierNames = map[string]fyne.KeyModifier{
		"ctrl": fyne.KeyModifierControl, "shift": fyne.KeyModifierShift, "alt": fyne.KeyModifierAlt,
	}
	// editingShortcuts are the keys that Fyne, with Ctrl, turns into shortcuts of their own types.
	editingShortcuts = map[fyne.KeyName]fyne.Shortcut{
		fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyY: &fyne.ShortcutRedo{}, fyne.KeyA: &fyne.ShortcutSelectAll{},
		fyne.KeyX: &fyne.ShortcutCut{}, fyne.KeyC: &fyne.ShortcutCopy{}, fyne.KeyV: &fyne.ShortcutPaste{},
	}
)

func (s *simulated) Press(keys ...string) {
	for _, key := range keys {
		names := strings.Split(key, "+")
		last := names[len(names)-1]
		for _, name := range names[:len(names)-1] {
			s.held |= modifierNames[name]
		}
		switch {
		case s.held&^fyne.KeyModifierShift != 0:
			s.shortcut(keyName(last))
		case len(last) == 1:
			s.typeRune(rune(last[0]))
		default:
			s.typeKey(keyName(last))
		}
		s.held = 0
	}
	s.Settle()
}

func keyName(name string) fyne.KeyName {
	if len(name) == 1 {
		name = strings.ToUpper(name)
	}
	return fyne.KeyName(name)
}

func (s *simulated) Type(text string) {
	for _, r := range text {
		s.typeRune(r)
	}
	s.Settle()
}

func (s *simulated) typeKey(name fyne.KeyName) {
	canvas, event := s.window.Canvas(), &fyne.KeyEvent{Name: name}
	if focused := canvas.Focused(); focused != nil {
		focused.TypedKey(event)
	} else {
		canvas.OnTypedKey()(event)
	}
}

// typeRune leaves out a letter whose key has moved the focus, as app/keyboard does.
func (s *simulated) typeRune(r rune) {
	focused := s.window.Canvas().Focused()
	s.typeKey(keyName(string(r)))
	if focused != nil && focused == s.window.Canvas().Focused() {
		focused.TypedRune(r)
	}
}

func (s *simulated) shortcut(name fyne.KeyName) {
	var shortcut fyne.Shortcut = &desktop.CustomShortcut{KeyName: name, Modifier: s.held}
	if editing := editingShortcuts[name]; editing != nil && s.held == fyne.KeyModifierControl {
		shortcut = editing
	}
	if item := itemFor(shortcut, s.window.MainMenu().Items...); item != nil {
		item.Action()
	} else if focused, ok := s.window.Canvas().Focused().(fyne.Shortcutable); ok {
		focused.TypedShortcut(shortcut)
	}
}

func itemFor(shortcut fyne.Shortcut, menus ...*fyne.Menu) *fyne.MenuItem {
	for _, menu := range menus {
		for _, item := range menu.Items {
			if item.Shortcut != nil && item.Shortcut.ShortcutName() == shortcut.ShortcutName() {
				return item
			}
			if item.ChildMenu != nil && itemFor(shortcut, item.ChildMenu) != nil {
				return itemFor(shortcut, item.ChildMenu)
			}
		}
	}
	return nil
}

// under returns the foremost object under the pointer that passes a test, or nil.
func (s *simulated) under(wanted func(fyne.CanvasObject) bool) (found fyne.CanvasObject) {
	var visit func(object fyne.CanvasObject, at fyne.Position)
	visit = func(object fyne.CanvasObject, at fyne.Position) {
		if object == nil || !object.Visible() {
			return
		}
		at = at.Subtract(object.Position())
		inside := at.X >= 0 && at.Y >= 0 && at.X < object.Size().Width && at.Y < object.Size().Height
		if inside && wanted(object) {
			found = object
		}
		if _, clips := object.(fyne.Scrollable); inside || !clips {
			for _, child := range childrenOf(object) {
				visit(child, at)
			}
		}
	}
	visit(cmp.Or(s.window.Canvas().Overlays().Top(), s.window.Content()), s.pointer)
	return found
}

func is[T any](object fyne.CanvasObject) bool {
	_, ok := object.(T)
	return ok
}

func (s *simulated) pointOn(object fyne.CanvasObject) fyne.PointEvent {
	return fyne.PointEvent{AbsolutePosition: s.pointer, Position: s.pointer.Subtract(ui.PositionOf(object))}
}

func (s *simulated) MoveTo(at fyne.Position) {
	from := s.pointer
	if s.pressed != nil && s.dragged == nil {
		s.dragged = s.under(is[fyne.Draggable])
	}
	s.pointer = at
	if s.dragged != nil {
		moved := fyne.NewDelta(at.X-from.X, at.Y-from.Y)
		s.dragged.(fyne.Draggable).Dragged(&fyne.DragEvent{PointEvent: s.pointOn(s.dragged), Dragged: moved})
	} else if over := s.under(is[desktop.Hoverable]); over != nil {
		over.(desktop.Hoverable).MouseMoved(&desktop.MouseEvent{PointEvent: s.pointOn(over)})
	}
	s.Settle()
}

func (s *simulated) Button(button desktop.MouseButton, down bool) {
	if down {
		s.buttonDown(button)
	} else if s.pressed != nil {
		s.buttonUp(button)
	}
	s.Settle()
}

func (s *simulated) buttonDown(button desktop.MouseButton) {
	s.pressed = s.under(func(o fyne.CanvasObject) bool {
		return is[fyne.Tappable](o) || is[fyne.SecondaryTappable](o) || is[fyne.Focusable](o) ||
			is[desktop.Mouseable](o)
	})
	if target, ok := s.pressed.(desktop.Mouseable); ok {
		target.MouseDown(&desktop.MouseEvent{PointEvent: s.pointOn(s.pressed), Button: button})
	}
	if s.under(is[fyne.Focusable]) == nil {
		s.window.Canvas().Unfocus()
	}
}

func (s *simulated) buttonUp(button desktop.MouseButton) {
	pressed, dragged, point := s.pressed, s.dragged, s.pointOn(s.pressed)
	s.pressed, s.dragged = nil, nil
	if target, ok := pressed.(desktop.Mouseable); ok {
		target.MouseUp(&desktop.MouseEvent{PointEvent: point, Button: button})
	}
	switch {
	case dragged != nil:
		dragged.(fyne.Draggable).DragEnd()
	case button == desktop.MouseButtonSecondary && is[fyne.SecondaryTappable](pressed):
		pressed.(fyne.SecondaryTappable).TappedSecondary(&point)
	case button == desktop.MouseButtonPrimary && is[fyne.Tappable](pressed):
		pressed.(fyne.Tappable).Tapped(&point)
	}
}
