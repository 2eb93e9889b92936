package explain

import (
	"grimoire/arena/event"
	"grimoire/arena/timeline"
)

// An Inquest blames the deaths of one match as a report does. It reads the timeline only as far as it must, and
// only once. The timeline may grow meanwhile.
type Inquest struct {
	Timeline *timeline.Timeline
	roll     roll
	killers  map[event.ID]int
}

// NewInquest reads nothing yet.
func NewInquest(t *timeline.Timeline) *Inquest {
	return &Inquest{Timeline: t, roll: newRoll(t.Info), killers: map[event.ID]int{}}
}

// KillerOf returns the seat that killed an entity, which may be its own, or Nobody.
func (q *Inquest) KillerOf(id event.ID) int {
	for {
		if killer, isDead := q.killers[id]; isDead {
			return killer
		}
		if q.roll.tick >= q.Timeline.Ticks() {
			return Nobody
		}
		q.readTick()
	}
}

func (q *Inquest) readTick() {
	for e := range q.Timeline.Chunk(q.roll.tick).Events() {
		q.roll.see(&e)
		if e.Type != event.Removed {
			continue
		}
		q.killers[e.Entity] = Nobody
		if i := q.roll.find(e.Entity); i >= 0 { // a trimmed timeline may lack its start
			q.killers[e.Entity] = q.roll.entities[i].death(e.Text).killer
		}
	}
	q.roll.tick++
}
