package shell

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"grimoire/editor/ui"
)

// runKey runs the command of a key that Fyne does not count as a shortcut, and reports whether there was one.
func (s *Shell) runKey(event *fyne.KeyEvent) bool {
	if event.Name == fyne.KeyUnknown { // it would match every command that has no key
		return false
	}
	pressed := key{event.Name, ui.Modifiers()}
	if len(event.Name) == 1 && !unicode.IsLetter(rune(event.Name[0])) {
		pressed.modifiers &^= shift // on many layouts, Shift is how the symbol is typed
	}
	i := slices.IndexFunc(s.commands, func(c command) bool { return c.key == pressed && c.isEnabled() })
	if i >= 0 {
		s.invoke(s.commands[i])
	}
	return i >= 0
}

// A keyedPage has keys of its own, and reports whether it used one.
type keyedPage interface{ TypedKey(*fyne.KeyEvent) bool }

func (s *Shell) keyedPage() keyedPage {
	switch d := s.active.(type) {
	case *mapDocument:
		return d.painter
	case *teamDocument:
		return d.designer
	case *manualDocument:
		return d.view
	default:
		return nil
	}
}

// typedKey gets the keys that no widget used.
func (s *Shell) typedKey(event *fyne.KeyEvent) {
	canvas := s.window.Canvas()
	switch page := s.keyedPage(); {
	case page != nil && canvas.Overlays().Top() == nil && canvas.Focused() == nil && page.TypedKey(event):
	case event.Name != fyne.KeyEscape:
		s.runKey(event)
	case canvas.Overlays().Top() != nil:
		ui.CloseTopOverlay(canvas)
	case canvas.Focused() != nil:
		s.activate(s.active)
	case s.shownMatch() != nil:
		s.shownMatch().Select(0)
	}
}

// holdKey makes a drag pan the painter while Space is down.
// Any other key's release ends that too, in case Space's was missed.
func (s *Shell) holdKey(event *fyne.KeyEvent, down bool) {
	if painter := s.activePainter(); painter != nil {
		painter.SetPanning(down && event.Name == fyne.KeySpace)
	}
}

func (s *Shell) showTree(show bool) {
	s.prefs.ShowTree = show
	if s.debugging != nil {
		s.debugging.showTree, s.prefs.ShowTree = show, true
	}
	s.refresh()
}

// cycleFocus moves the keyboard round the panels in view. With no widget focused, the keys are the board's.
func (s *Shell) cycleFocus() {
	var stops []fyne.Focusable
	if code := s.activeEditor(); code != nil {
		stops = append(stops, code)
	}
	if s.shownBoard() != nil {
		stops = append(stops, nil)
	}
	switch d := s.active.(type) {
	case *tournamentDocument:
		stops = append(stops, d.view.Stops()...)
	case *setupDocument:
		stops = append(stops, d.view.Stops()...)
	case *contestDocument:
		stops = append(stops, d.view.Stops()...)
	}
	if s.debugging != nil {
		stops = append(stops, s.debugging.session.Values())
	}
	if pane := s.frame.pane; pane.Visible() {
		if list, isList := pane.Objects[0].(*ui.List); isList {
			stops = append(stops, list)
		}
	}
	if s.frame.tree.Visible() {
		stops = append(stops, s.explorer.List)
	}
	canvas := s.window.Canvas()
	next := slices.Index(stops, canvas.Focused()) + 1
	canvas.Unfocus()
	if len(stops) > 0 && stops[next%len(stops)] != nil {
		canvas.Focus(stops[next%len(stops)])
	}
}
