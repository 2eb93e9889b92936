package matchview

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A scrubber is the timeline: a plot of the match under a ruler of ticks, between the bots' names and how they end.
// Dragging it seeks.
type scrubber struct {
	widget.BaseWidget
	view *View
	// turns counts how often the user has asked for the next chart.
	turns int
	// plot is nil until there is a match, and room to draw it.
	plot *plot
}

func newScrubber(v *View) *scrubber {
	s := &scrubber{view: v}
	s.ExtendBaseWidget(s)
	return s
}

func (s *scrubber) CreateRenderer() fyne.WidgetRenderer {
	return ui.NewDrawing(s, func() fyne.Size { return fyne.NewSize(5*ui.Em(), 2*ui.Em()) }, s.draw)
}

func (s *scrubber) chosen() chart {
	charts := chartsOf(s.view.timeline)
	return charts[s.turns%len(charts)]
}

// onDifference reports whether a position is on the mark of the first difference.
func (s *scrubber) onDifference(at fyne.Position) bool {
	return s.view.difference >= 0 && s.differenceBox().Contains(at)
}

// nameAt returns the seat whose name is at a position.
func (s *scrubber) nameAt(at fyne.Position) (seat int, found bool) {
	seat, found = s.plot.rowAt(at)
	return seat, found && at.X < s.plot.track.X-2
}

func (s *scrubber) Tapped(e *fyne.PointEvent) {
	if s.plot == nil {
		return
	}
	seat, onName := s.nameAt(e.Position)
	switch m := s.plot.markAt(e.Position); {
	case s.onDifference(e.Position):
		s.view.Seek(s.view.difference)
	case m != nil:
		s.view.goTo(m.entry)
	case onName:
		s.view.selectSeat(seat)
	default:
		s.view.Seek(s.plot.tickAt(e.Position.X))
	}
}

func (s *scrubber) TappedSecondary(e *fyne.PointEvent) {
	s.view.NextChart()
	s.MouseMoved(&desktop.MouseEvent{PointEvent: *e})
}

func (s *scrubber) Dragged(e *fyne.DragEvent) {
	ui.HideTip()
	if s.plot != nil {
		s.view.Seek(s.plot.tickAt(e.Position.X))
	}
}

func (*scrubber) DragEnd() {}

func (s *scrubber) Scrolled(e *fyne.ScrollEvent) {
	s.view.Seek(s.view.Tick() - cmp.Compare(e.Scrolled.DY, 0))
}

func (*scrubber) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (s *scrubber) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

func (s *scrubber) MouseMoved(e *desktop.MouseEvent) {
	if s.plot != nil {
		ui.ShowTip(s, ui.Box{X: e.Position.X, Height: s.Size().Height}, s.describe(e.Position))
	}
}

func (*scrubber) MouseOut() { ui.HideTip() }

// describe tells what is at a position.
func (s *scrubber) describe(at fyne.Position) string {
	v, p := s.view, s.plot
	if s.onDifference(at) {
		return fmt.Sprintf("Tick %d: the first that differs from the last run", v.difference)
	}
	if m := p.markAt(at); m != nil {
		text := fmt.Sprintf("Tick %d: %s", v.timeline.Forgotten+int(m.entry.Tick), wording.Clip(v.tell(m.entry), 300))
		if m.cause != nil {
			text += "\n" + v.tell(*m.cause)
		}
		if m.others > 0 {
			text += fmt.Sprintf("\nAnd %d more soon after", m.others)
		}
		return text
	}
	if seat, found := s.nameAt(at); found {
		return v.match.Names()[seat] + ". Click to inspect it."
	}
	tick := p.tickAt(at.X)
	text, legend := fmt.Sprint("Tick ", v.timeline.Forgotten+tick), p.chart.legend
	if seat, found := p.rowAt(at); found && p.lines == nil {
		text += fmt.Sprintf(": %s has %d", v.match.Names()[seat], v.timeline.Life[seat][tick])
	} else if seat, found := p.leaderIn(tick); found {
		text += ": " + v.match.Names()[seat] + " leads"
	}
	if p.lines != nil {
		legend += " Grey bars are kills."
	}
	return text + ". " + legend
}
