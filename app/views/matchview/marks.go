package matchview

import (
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/arena/event"
	"grimoire/arena/timeline"
	"grimoire/editor/ui"
)

// A mark is a moment of the story on the timeline. No two overlap.
type mark struct {
	kind  markKind
	entry timeline.Entry
	box   ui.Box
	// others counts the later moments that it stands for too, since there was no room for them.
	others int
	// victim is a kill's seat. cause is the kill or removal behind a knockout, or nil.
	victim int
	cause  *timeline.Entry
}

type markKind uint8

// The kinds of mark, of which the first have the first choice of places.
const (
	knockoutMark markKind = iota
	faultMark
	killMark
)

func isFault(entry timeline.Entry) bool {
	return entry.Type == event.Faulted || entry.Type == event.Failed
}

func (p *plot) findMarks() {
	t := p.timeline
	var found [killMark + 1][]mark
	causes := map[int]*timeline.Entry{}
	for _, entry := range t.StoryFrom(t.First()) {
		switch {
		case isFault(entry):
			found[faultMark] = append(found[faultMark], mark{kind: faultMark, entry: entry})
		case entry.Type == event.ZoneSet && p.zoneFrom < 0:
			p.zoneFrom = int(entry.Tick)
		case entry.Type == event.Killed:
			if victim, isLeader := p.seatOfLeader(t.Event(entry).Other); isLeader {
				causes[victim] = new(entry)
				found[killMark] = append(found[killMark], mark{kind: killMark, entry: entry, victim: victim})
			}
		case entry.Type == event.Removed:
			seat, isLeader := p.seatOfLeader(t.Event(entry).Entity)
			if earlier := causes[seat]; isLeader && (earlier == nil || earlier.Tick < entry.Tick) {
				causes[seat] = new(entry)
			}
		case entry.Type == event.Placed && t.Life[entry.Seat][entry.Tick+1] == 0: // and not still alive at the end
			found[knockoutMark] = append(found[knockoutMark], mark{kind: knockoutMark, entry: entry})
		}
	}
	for i, m := range found[knockoutMark] {
		found[knockoutMark][i].cause = causes[int(m.entry.Seat)]
	}
	if p.lines != nil { // there the bars stand for kills
		found[killMark] = nil
	}
	for _, marks := range found {
		for _, m := range marks {
			if p.lines != nil || slices.Contains(p.rows, int(m.entry.Seat)) {
				p.place(m)
			}
		}
	}
}

func (p *plot) seatOfLeader(id event.ID) (seat int, isLeader bool) {
	role, found := p.timeline.Role(id)
	return role.Seat, found && p.timeline.Info.Embodies(role.Kind)
}

// place puts a mark on its seat's lane or line. It steps back from one of another kind, and joins one of its own.
func (p *plot) place(m mark) {
	m.box = p.boxFor(m)
	for range killMark + 1 {
		blocker := -1
		for i := len(p.marks) - 1; i >= 0 && blocker < 0; i-- {
			if overlap(p.marks[i].box, m.box) {
				blocker = i
			}
		}
		switch {
		case blocker < 0:
			p.marks = append(p.marks, m)
			return
		case p.marks[blocker].kind == m.kind:
			p.marks[blocker].others++
			return
		}
		m.box.X = p.marks[blocker].box.X - m.box.Width
	}
}

func (p *plot) boxFor(m mark) ui.Box {
	seat, tick := int(m.entry.Seat), int(m.entry.Tick)
	if p.lines != nil {
		value, _ := p.valueOf(seat, tick)
		side := ui.Em()
		top := min(float32(p.heightOf(value))-side/2, p.track.Height-side)
		return ui.NewBox(p.xOf(float64(tick))-side/2, p.track.Y+top, side, side)
	}
	lane := p.laneOf(seat)
	side := min(lane.Height, ui.Em())
	box := ui.NewBox(p.xOf(float64(tick))-side/2, lane.Y+(lane.Height-side)/2, side, side)
	if m.kind == knockoutMark { // just past the end of its lane
		box.X = p.xOf(float64(tick)+0.5) + 1
	}
	return box
}

func overlap(a, b ui.Box) bool {
	const slack = 0.1
	return a.X < b.Right()-slack && b.X < a.Right()-slack && a.Y < b.Bottom()-slack && b.Y < a.Bottom()-slack
}

// markAt returns the mark under the pointer, or nil.
func (p *plot) markAt(at fyne.Position) *mark {
	for _, slack := range [...]float32{0, 2} {
		isNear := func(m mark) bool { return m.box.Inset(-slack, -slack).Contains(at) }
		if i := slices.IndexFunc(p.marks, isNear); i >= 0 {
			return &p.marks[i]
		}
	}
	return nil
}
