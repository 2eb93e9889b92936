package explain

import (
	"fmt"
	"strings"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// An Obituary tells how an entity left the board.
type Obituary struct {
	Tick int
	At   grid.Point
	// Cause is as in a report: the name of a harm, Resignation, or else the game's own words.
	Cause string
	// Killer is the seat that did it, or Nobody. By is that seat's entity, if it is known.
	Killer int
	By     event.ID
	// Text is a sentence without its capital or full stop, as in the story.
	Text string
}

// Obituaries reads a timeline as far as it must, and once only. The timeline may grow meanwhile.
type Obituaries struct {
	timeline *timeline.Timeline
	roll     roll
	ends     map[event.ID]end
	// faults holds the one that ended each entity that had one.
	faults map[event.ID]event.Event
}

type end struct {
	tick    int
	removed event.Event
	death
}

// NewObituaries reads nothing yet.
func NewObituaries(t *timeline.Timeline) *Obituaries {
	return &Obituaries{timeline: t, roll: newRoll(t.Info), ends: map[event.ID]end{}, faults: map[event.ID]event.Event{}}
}

// Of tells how an entity died, given the names of the seats. It finds none for one that lives to the timeline's end.
func (o *Obituaries) Of(id event.ID, seats []string) (_ Obituary, found bool) {
	e, found := o.ends[id]
	for !found && o.roll.tick < o.timeline.Ticks() {
		o.readTick()
		e, found = o.ends[id]
	}
	if !found {
		return Obituary{}, false
	}
	obituary := Obituary{Tick: e.tick, At: e.removed.At, Cause: e.cause, Killer: e.killer}
	var clauses []string
	for _, b := range []blow{e.shove, e.blow} {
		if b.happened {
			acted := event.Event{
				Type: event.Acted, Code: b.effect, Seat: b.seat, Entity: b.actor, Other: id, Value: b.value,
			}
			clauses = append(clauses, o.timeline.Tell(acted, seats))
			obituary.By = max(obituary.By, b.actor)
		}
	}
	obituary.Text = o.timeline.Tell(e.removed, seats)
	if fault, faulted := o.faults[id]; faulted {
		obituary.Text = o.timeline.Tell(fault, seats)
	} else if len(clauses) > 0 {
		obituary.Text = fmt.Sprintf("%s: %s", obituary.Text, strings.Join(clauses, ", and then "))
	}
	return obituary, true
}

func (o *Obituaries) readTick() {
	for e := range o.timeline.Chunk(o.roll.tick).Events() {
		o.roll.see(&e)
		if e.Type == event.Faulted {
			o.faults[e.Entity] = e
		}
		if e.Type != event.Removed {
			continue
		}
		ended := end{o.roll.tick, e, death{cause: e.Text, killer: Nobody}}
		if i := o.roll.find(e.Entity); i >= 0 { // a trimmed timeline may lack its start
			ended.death = o.roll.entities[i].death(e.Text)
			ended.removed.At = o.roll.entities[i].restsAt(&e)
		}
		o.ends[e.Entity] = ended
	}
	o.roll.tick++
}
