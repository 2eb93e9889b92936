package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"grimoire/editor/ui"
)

const scrollbarWidth = 12

// A scrollbar lies over an edge of the text. The upright one also marks the lines that are worth finding.
type scrollbar struct {
	layer
	editor *Editor
	axis   *axis
	// grip is how far along the thumb the pointer holds it.
	grip          float32
	hovered, held bool
}

func newScrollbar(e *Editor, a *axis) *scrollbar {
	s := &scrollbar{editor: e, axis: a}
	s.ExtendBaseWidget(s)
	return s
}

func (s *scrollbar) upright() bool { return s.axis == &s.editor.view.lines }

func (s *scrollbar) along(x, y float32) float32 {
	if s.upright() {
		return y
	}
	return x
}

// thumb returns where the thumb starts, its length, and how far it can travel.
func (s *scrollbar) thumb() (start, length, travel float32) {
	const shortest = 28
	track := s.along(s.Size().Width, s.Size().Height)
	length = min(max(track*float32(s.axis.shown/s.axis.total), shortest), track)
	travel = track - length
	return travel * float32(s.axis.start/s.axis.slack()), length, travel
}

func (s *scrollbar) draw(track ui.Box) {
	s.begin(s.editor.view.grid)
	if s.axis.slack() == 0 {
		ui.Box{}.Place(s)
		return
	}
	track.Place(s)
	start, length, _ := s.thumb()
	thumb := ui.NewBox(start, 0, length, scrollbarWidth)
	if s.upright() {
		thumb = ui.NewBox(0, start, scrollbarWidth, length)
	}
	if s.hovered || s.held {
		s.Paint(thumb.Inset(2, 2), theme.Color(theme.ColorNameScrollBar), 4)
	} else {
		s.Paint(thumb.Inset(3, 3), ui.Faded(theme.ColorNameScrollBar, 0.65), 3)
	}
	if s.upright() {
		s.drawMarks()
	}
}

func (s *scrollbar) drawMarks() {
	const height = 2
	e := s.editor
	drawnAt, drawnInk := float32(-height), ui.Clear
	mark := func(line int, ink ui.Ink) {
		y := s.Size().Height * float32((float64(e.view.firstRow(line))+0.5)/s.axis.total)
		if ink != drawnInk || y-drawnAt >= height {
			drawnAt, drawnInk = y, ink
			s.Paint(ui.NewBox(2, y-height/2, scrollbarWidth-4, height), ui.Faded(ink, 0.8), 0)
		}
	}
	for line, shown := range e.compared {
		if !shown.IsSame() {
			mark(line, changeInk(shown))
		}
	}
	for _, match := range e.finder.matches {
		mark(match.Start.Line, ui.Gold)
	}
	for _, p := range e.checker.problems {
		mark(p.at.Start.Line, problemInk(p.Warning))
	}
}

// MouseDown takes hold of the thumb, after bringing it to the pointer if it is elsewhere.
func (s *scrollbar) MouseDown(event *desktop.MouseEvent) {
	if event.Button != desktop.MouseButtonPrimary {
		return
	}
	start, length, _ := s.thumb()
	s.held, s.grip = true, s.along(event.Position.X, event.Position.Y)-start
	if s.grip < 0 || s.grip > length {
		s.grip = length / 2
	}
	s.slideTo(event.Position)
}

// Dragged implements fyne.Draggable.
func (s *scrollbar) Dragged(event *fyne.DragEvent) {
	if s.held {
		s.slideTo(event.Position)
	}
}

func (s *scrollbar) slideTo(at fyne.Position) {
	if _, _, travel := s.thumb(); travel > 0 {
		s.axis.start = s.axis.slack() * float64((s.along(at.X, at.Y)-s.grip)/travel)
		s.editor.scrollBy(0, 0)
	}
}

// DragEnd implements fyne.Draggable.
func (s *scrollbar) DragEnd() { s.set(&s.held, false) }

// MouseUp implements desktop.Mouseable.
func (s *scrollbar) MouseUp(*desktop.MouseEvent) { s.DragEnd() }

// MouseIn implements desktop.Hoverable.
func (s *scrollbar) MouseIn(*desktop.MouseEvent) { s.set(&s.hovered, true) }

// MouseMoved implements desktop.Hoverable.
func (*scrollbar) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (s *scrollbar) MouseOut() { s.set(&s.hovered, false) }

// Cursor implements desktop.Cursorable, in place of the text's beneath.
func (*scrollbar) Cursor() desktop.Cursor { return desktop.DefaultCursor }

func (s *scrollbar) set(flag *bool, value bool) {
	*flag = value
	s.editor.redraw()
}
