package explain

import (
	"fmt"
	"iter"
	"strconv"

	"grimoire/arena/event"
	"grimoire/arena/timeline"
	"grimoire/assets/wording"
)

// An Event is one line of a match's story, for other programs. Seats count from 0.
type Event struct {
	// Tick is the one during which it happened. Its outcome shows in the state after Tick+1 ticks.
	Tick int `json:"tick"`
	// Type is one of eventTypes, "hit" for any harm, or else the name of one of the game's effects.
	Type string `json:"type"`
	// Seat is nil for what nobody did.
	Seat       *int   `json:"seat"`
	TargetSeat *int   `json:"target_seat,omitempty"`
	Text       string `json:"text"`
	// Kind and Target are the kinds of the entities concerned.
	Kind   string `json:"kind,omitempty"`
	Target string `json:"target,omitempty"`
	// Cause is that of a hit or a death, and KillerSeat is to blame for a death.
	Cause      string `json:"cause,omitempty"`
	KillerSeat *int   `json:"killer_seat,omitempty"`
	// Name is a chart's.
	Name  string   `json:"name,omitempty"`
	Value *float64 `json:"value,omitempty"`
	X     *int     `json:"x,omitempty"`
	Y     *int     `json:"y,omitempty"`
	File  string   `json:"file,omitempty"`
	Line  int      `json:"line,omitempty"`
}

var eventTypes = map[event.Type]string{
	event.Spawned: "spawn", event.Removed: "death", event.ZoneSet: "zone", event.Killed: "kill", event.Placed: "place",
	event.Scored: "score", event.Refused: "impossible", event.Logged: "log", event.Faulted: "fault",
	event.Printed: "print", event.Failed: "error", event.Charted: "chart",
}

// Events yields the story of a timeline in order, given the names of the seats.
func Events(t *timeline.Timeline, seats []string) iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for r := newRoll(t.Info); r.tick < t.Ticks(); r.tick++ {
			names := t.NamesAt(r.tick, seats)
			for e := range t.Chunk(r.tick).Events() {
				r.see(&e)
				if r.tick >= 0 && isTold(t, &e) && !yield(describe(t, &r, &e, names)) {
					return
				}
			}
		}
	}
}

func isTold(t *timeline.Timeline, e *event.Event) bool {
	switch e.Type {
	case event.Acted:
		return t.Info.Effects[e.Code].Sentence != ""
	case event.Spawned, event.Removed:
		role, _ := t.Role(e.Entity)
		return !t.Info.Kinds[role.Kind].Quiet
	case event.Charted:
		_, isFinite := e.ChartedNumber()
		return isFinite
	default:
		return eventTypes[e.Type] != ""
	}
}

func describe(t *timeline.Timeline, r *roll, e *event.Event, seats []string) Event {
	told := Event{
		Tick: r.tick, Type: eventTypes[e.Type], Seat: new(e.Seat), Text: t.Tell(*e, seats),
		File: e.Place.File, Line: e.Place.Line,
	}
	if role, found := t.Role(e.Entity); found {
		told.Kind = t.Info.Kinds[role.Kind].Name
	}
	if role, found := t.Role(e.Other); found && e.Type != event.Spawned {
		told.Target = t.Info.Kinds[role.Kind].Name
		if !t.Info.Kinds[role.Kind].Neutral {
			told.TargetSeat = new(role.Seat)
		}
	}
	switch e.Type {
	case event.Spawned, event.Killed:
		told.X = new(e.At.X)
		told.Y = new(e.At.Y)
	case event.Acted:
		told.Type = t.Info.Effects[e.Code].Name
		told.X = new(e.At.X)
		told.Y = new(e.At.Y)
		told.Value = new(float64(e.Value))
		if harm := t.Info.Harm(e.Code); harm != nil {
			told.Type, told.Cause = "hit", harm.Name
			if harm.Ground {
				told.Seat = nil
			}
		}
	case event.Removed:
		if i := r.find(e.Entity); i >= 0 {
			dead := &r.entities[i]
			d := dead.death(e.Text)
			told.Cause = d.cause
			told.X = new(dead.restsAt(e).X)
			told.Y = new(dead.restsAt(e).Y)
			if d.killer != Nobody {
				told.KillerSeat = new(d.killer)
			}
		}
	case event.ZoneSet:
		told.Seat = nil
		told.Value = new(float64(e.Value))
	case event.Placed:
		told.Value = new(float64(e.Value))
	case event.Scored:
		told.Value = new(float64(e.Value))
		told.Text = fmt.Sprintf("%s has %s", seats[e.Seat], wording.Count(e.Value, "point"))
	case event.Charted:
		number, _ := e.ChartedNumber()
		told.Name, told.Value = e.Text, &number
		told.Text += " = " + strconv.FormatFloat(number, 'g', -1, 64)
	default:
	}
	return told
}
