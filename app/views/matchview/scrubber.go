package matchview

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"grimoire/arena/event"
	"grimoire/arena/timeline"
	"grimoire/editor/ui"
)

// A scrubber is the timeline: a chart of each seat's life or score under marks for
// deaths, faults and the first difference. Dragging it seeks.
type scrubber struct {
	widget.BaseWidget
	view *View
	// turns counts how often the user has asked for the next chart.
	turns int

	// The chart and marks are remade only when what they show changes.
	shows chartKey
	chart image.Image
	name  string
	marks []mark
}

type chartKey struct {
	timeline     *timeline.Timeline
	ticks, turns int
	size         fyne.Size
}

type mark struct {
	entry timeline.Entry
	x     float32
}

const (
	markHeight = 15
	// sideRoom keeps the marks at either end whole.
	sideRoom = 7
)

func newScrubber(v *View) *scrubber {
	s := &scrubber{view: v}
	s.ExtendBaseWidget(s)
	return s
}

func (s *scrubber) CreateRenderer() fyne.WidgetRenderer {
	return ui.NewDrawing(s, func() fyne.Size { return fyne.NewSize(5*ui.Em(), markHeight+2*ui.Em()) }, s.draw)
}

func (s *scrubber) chosen() chart {
	charts := chartsOf(s.view.timeline)
	return charts[s.turns%len(charts)]
}

// NextChart turns the timeline to its next chart, and returns its legend.
func (v *View) NextChart() string {
	if v.timeline == nil {
		return ""
	}
	v.transport.scrubber.turns++
	v.transport.scrubber.Refresh()
	return v.transport.scrubber.chosen().legend
}

func (s *scrubber) TappedSecondary(e *fyne.PointEvent) {
	s.view.NextChart()
	s.MouseMoved(&desktop.MouseEvent{PointEvent: *e})
}

func (s *scrubber) track() ui.Box {
	return ui.Box{
		X: sideRoom, Y: markHeight, Width: s.Size().Width - 2*sideRoom, Height: s.Size().Height - markHeight - 2,
	}
}

// span is the ticks that the track stands for. A situation's match starts at its own.
func (s *scrubber) span() (first, length int) {
	first = s.view.timeline.First()
	return first, max(s.view.timeline.Ticks()-first, 1)
}

func (s *scrubber) xOf(position float64) float32 {
	first, length := s.span()
	return sideRoom + s.track().Width*float32(position-float64(first))/float32(length)
}

func (s *scrubber) tickAt(x float32) int {
	first, length := s.span()
	return first + max(int(math.Round(float64((x-sideRoom)/s.track().Width*float32(length)))), 0)
}

func (s *scrubber) draw(d *ui.Drawing, size fyne.Size) {
	v, track := s.view, s.track()
	d.Fill(track, ui.Page, 3)
	if v.timeline == nil || track.Width < 1 || track.Height < 1 {
		return
	}
	if key := (chartKey{v.timeline, v.timeline.Ticks(), s.turns, size}); key != s.shows {
		const density = 2
		s.shows = key
		s.chart = s.chosen().draw(int(track.Width)*density, int(track.Height)*density)
		s.name = s.chosen().name
		s.findMarks()
	}
	d.Image(track, s.chart)
	x := s.xOf(v.position)
	veil, _ := color.NRGBAModel.Convert(theme.Color(ui.Page)).(color.NRGBA)
	veil.A = 120
	d.Paint(ui.Box{X: x, Y: track.Y, Width: track.X + track.Width - x, Height: track.Height}, veil, 0)
	if s.name != "" {
		style := ui.Style{Size: -2}
		label := ui.NewBox(track.X+3, track.Y, min(style.Measure(s.name).Width+8, track.Width/2), ui.Em()+2)
		d.Paint(label, ui.Faded(ui.Page, 0.8), 3)
		d.Text(label.Inset(3, 0), s.name, style)
	}
	for _, m := range s.marks {
		box := ui.Box{X: m.x - markHeight/2, Width: markHeight, Height: markHeight}
		if m.entry.Type == event.Placed {
			d.Image(box.Square(13), ui.Skull.Picture(ui.Muted))
		} else {
			d.Image(box.Square(13), ui.Warning.Picture(ui.Danger))
		}
	}
	if v.difference >= 0 {
		d.Fill(ui.Box{
			X: s.xOf(float64(v.difference)) - 1, Y: markHeight / 2, Width: 2, Height: size.Height - markHeight/2,
		}, ui.Gold, 0)
		d.Image(ui.Box{X: s.xOf(float64(v.difference)) - markHeight/2.0, Width: markHeight, Height: markHeight},
			ui.Sparkle.Picture(ui.Gold))
	}
	d.Fill(ui.Box{X: x - 2.5, Y: track.Y - 3, Width: 5, Height: track.Height + 6}, ui.Panel, 2)
	d.Fill(ui.Box{X: x - 1.5, Y: track.Y - 2, Width: 3, Height: track.Height + 4}, ui.Text, 1.5)
}

// findMarks keeps the first of any faults, or of any deaths, that would overlap.
func (s *scrubber) findMarks() {
	const spacing = 7
	timeline := s.view.timeline
	s.marks = nil
	lastX := map[bool]float32{false: -spacing, true: -spacing}
	for _, entry := range timeline.Story {
		if !isFault(entry) && (entry.Type != event.Placed || !s.isDeath(entry)) {
			continue
		}
		if x := s.xOf(float64(entry.Tick)); x-lastX[isFault(entry)] >= spacing {
			s.marks = append(s.marks, mark{entry, x})
			lastX[isFault(entry)] = x
		}
	}
}

// isDeath tells a seat that is knocked out from one that is placed when the match ends.
func (s *scrubber) isDeath(entry timeline.Entry) bool {
	return s.view.timeline.Life[entry.Seat][entry.Tick+1] == 0
}

func isFault(entry timeline.Entry) bool {
	return entry.Type == event.Faulted || entry.Type == event.Failed
}

func (s *scrubber) markAt(at fyne.Position) (nearest *mark) {
	reach := float32(markHeight / 2)
	for i, m := range s.marks {
		if distance := max(m.x-at.X, at.X-m.x); at.Y < markHeight && distance <= reach {
			nearest, reach = &s.marks[i], distance
		}
	}
	return nearest
}

func (s *scrubber) onDifference(at fyne.Position) bool {
	x := s.xOf(float64(s.view.difference))
	return s.view.difference >= 0 && at.Y < markHeight && max(x-at.X, at.X-x) <= markHeight/2
}

func (s *scrubber) Tapped(e *fyne.PointEvent) {
	switch m := s.markAt(e.Position); {
	case s.view.timeline == nil:
	case s.onDifference(e.Position):
		s.view.Seek(s.view.difference)
	case m != nil:
		s.view.goTo(m.entry)
	default:
		s.view.Seek(s.tickAt(e.Position.X))
	}
}

func (s *scrubber) Dragged(e *fyne.DragEvent) {
	ui.HideTip()
	if s.view.timeline != nil {
		s.view.Seek(s.tickAt(e.Position.X))
	}
}

func (*scrubber) DragEnd() {}

func (s *scrubber) Scrolled(e *fyne.ScrollEvent) {
	s.view.Seek(s.view.Tick() - cmp.Compare(e.Scrolled.DY, 0))
}

func (*scrubber) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (s *scrubber) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

func (s *scrubber) MouseMoved(e *desktop.MouseEvent) {
	v := s.view
	if v.timeline == nil {
		return
	}
	text := fmt.Sprintf("Tick %d. %s Right-click for the next chart.",
		v.timeline.Forgotten+min(s.tickAt(e.Position.X), v.timeline.Ticks()), s.chosen().legend)
	if m := s.markAt(e.Position); s.onDifference(e.Position) {
		text = fmt.Sprintf("Tick %d: the first that differs from the last run", v.difference)
	} else if m != nil {
		text = fmt.Sprintf("Tick %d: %s", v.timeline.Forgotten+int(m.entry.Tick), v.tell(m.entry))
	}
	ui.ShowTip(s, ui.Box{X: e.Position.X, Height: s.Size().Height}, text)
}

func (*scrubber) MouseOut() { ui.HideTip() }
