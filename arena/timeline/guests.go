package timeline

import (
	"slices"
	"sort"

	"grimoire/arena/event"
)

// A guestStay is who has a guest's seat, from a tick on.
type guestStay struct {
	from int
	name string
	left bool
}

func (t *Timeline) noteSeating(e *event.Event) {
	t.guestStays[e.Seat] = append(t.guestStays[e.Seat],
		guestStay{t.last.Tick + 1, e.Text, event.Change(e.Code) == event.Left})
}

// Guest returns the latest guest to have taken a seat before a tick, and whether they are still there.
// The name is empty if there has been none.
func (t *Timeline) Guest(seat, tick int) (name string, present bool) {
	all := t.guestStays[seat]
	if i := sort.Search(len(all), func(i int) bool { return all[i].from > tick }); i > 0 {
		return all[i-1].name, !all[i-1].left
	}
	return "", false
}

// NamesAt returns the names of the seats, with the guests' as they were when a tick began.
func (t *Timeline) NamesAt(tick int, names []string) []string {
	if len(t.guestStays) == 0 {
		return names
	}
	names = slices.Clone(names)
	for seat := range names {
		if name, _ := t.Guest(seat, tick); name != "" {
			names[seat] = name
		}
	}
	return names
}

// Widen makes room for at least so many seats. Playheads must be made again.
func (t *Timeline) Widen(seats int) {
	added := make([]event.SeatState, max(seats-len(t.Life), 0))
	for range added {
		t.Life = append(t.Life, make([]int32, t.Ticks()+1))
		t.Points = append(t.Points, make([]int32, t.Ticks()+1))
		t.Tally = append(t.Tally, make([]int32, t.Ticks()+1))
	}
	t.last.Seats = append(t.last.Seats, added...)
	for i := range t.keyframes {
		t.keyframes[i].Seats = append(t.keyframes[i].Seats, added...)
	}
}

// The most that Trimmed lets a timeline hold.
const (
	MaxWatchedTicks = 10_000
	MaxWatchedBytes = 8 << 20
)

// Trimmed returns the timeline, or once that has grown too long a new one of its later half.
// The new one counts its ticks from 0 again, and adds those that it lacks to Forgotten.
func (t *Timeline) Trimmed() *Timeline {
	if t.Ticks() <= MaxWatchedTicks && t.bytes <= MaxWatchedBytes {
		return t
	}
	cut := (t.Ticks() + 1) / 2
	scene := t.Playhead().Seek(float64(cut)).Scene
	later := New(t.Info, scene.Terrain, len(t.Life))
	later.last.copyFrom(scene)
	later.last.Tick = -1
	later.Forgotten = t.Forgotten + cut
	for i, e := range scene.Entities {
		later.roles[e.ID] = t.roles[e.ID]
		later.last.Entities[i].Born = -1
		if name, named := t.names[e.ID]; named {
			later.names[e.ID] = name
		}
	}
	for seat := range t.guestStays {
		if name, present := t.Guest(seat, cut); name != "" {
			later.guestStays[seat] = []guestStay{{0, name, !present}}
		}
	}
	for _, chunk := range slices.Concat([]event.Chunk{nil}, t.chunks[cut+1:]) {
		_ = later.Append(chunk) // it passed once
	}
	return later
}
