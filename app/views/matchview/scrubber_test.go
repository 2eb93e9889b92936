package matchview

import (
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/editor/ui"
	"grimoire/editor/ui/uitest"
)

func TestNoMarksOverlapOnAnyChartAtAnyWidth(t *testing.T) {
	for _, game := range games.All {
		uitest.New(t)
		v := watchBundled(t, game)
		s := v.transport.scrubber
		for range chartsOf(v.timeline) {
			for _, width := range []float32{120, 434, 1200} {
				s.Resize(fyne.NewSize(width, 94))
				s.Refresh()
				for i, m := range s.plot.marks {
					for _, other := range s.plot.marks[:i] {
						if overlap(m.box, other.box) {
							t.Errorf("%s at %v: %v overlaps %v", s.chosen().title, width, m.box, other.box)
						}
					}
				}
			}
			v.NextChart()
		}
	}
}

func TestEachKnockoutIsMarkedInItsLaneAndLeadsToItsTick(t *testing.T) {
	screen := uitest.New(t)
	v := watchFor(t, games.All.Default(), 500)
	screen.Show(v.Stage)
	s, knockouts := v.transport.scrubber, 0
	for i := range s.plot.marks {
		m := s.plot.marks[i]
		if m.kind != knockoutMark {
			continue
		}
		knockouts++
		middle := fyne.NewPos(m.box.X+m.box.Width/2, m.box.Y+m.box.Height/2)
		seat, _ := s.plot.rowAt(middle)
		s.Tapped(&fyne.PointEvent{Position: middle})
		uitest.Equal(t, "its lane", seat, int(m.entry.Seat))
		uitest.Equal(t, "alive in that tick", v.timeline.Life[seat][v.Tick()] > 0, true)
		uitest.Equal(t, "life in the next", v.timeline.Life[seat][v.Tick()+1], 0)
		if m.cause.Type == event.Killed && knockouts == 1 {
			screen.See("by " + v.Match().Names()[m.cause.Seat])
		}
	}
	uitest.Equal(t, "knockouts", knockouts, len(v.timeline.Life)-1)
}

func TestTheTimelineKeepsItsWidthBesideCode(t *testing.T) {
	uitest.New(t)
	v := watchBundled(t, games.All.Default())
	v.Stage.Resize(fyne.NewSize(450, 540))
	v.Stage.MinSize() // as Fyne asks before each frame
	if size := v.transport.scrubber.Size(); size.Width < 430 || size.Height < 90 {
		t.Errorf("it is %v", size)
	}
}

func TestAWideTimelineMakesRoomForLongNames(t *testing.T) {
	uitest.New(t)
	v := watchBundled(t, games.All.Default())
	const name = "the apprentice, mended"
	v.match.Names()[0] = name
	s := v.transport.scrubber
	s.Resize(fyne.NewSize(1200, 94))
	s.Refresh()
	row := s.plot.row(0)
	if needed := rowStyle(row, ui.Text).Measure(name).Width + ui.Em(); row.X < needed {
		t.Errorf("the names have %v points, and need %v", row.X, needed)
	}
}
