package position

import (
	"maps"
	"strings"

	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// FromScene returns as much of a position as a scene shows, and the form has keys for.
// Its entities are the scene's, in the same order.
func (f *Form) FromScene(info *gameinfo.Info, scene *timeline.Scene) *Position {
	p := &Position{Tick: scene.Tick, State: Values{}}
	for _, e := range scene.Entities {
		values := Values{}
		values.SetWhole(ID.Key, int(e.ID))
		values.SetText(Facing.Key, e.Facing.String())
		for stat, gauge := range e.EachStat(info) {
			values.SetWhole(stat.Name, gauge.Value)
		}
		p.Entities = append(p.Entities, Entity{Kind: e.Kind, Seat: e.Seat, At: e.At, Values: values})
	}
	for _, seat := range scene.Seats {
		values := Values{}
		values.SetWhole(Points.Key, seat.Points)
		values.SetWhole(Kills.Key, seat.Kills)
		values.SetWhole(Place.Key, seat.Place)
		for i, tally := range info.Tallies {
			values.SetWhole(tally.Name, seat.Tallies[i].Value)
		}
		p.Seats = append(p.Seats, values)
	}
	f.each(p, func(fields []Field, values Values) {
		maps.DeleteFunc(values, func(key, _ string) bool {
			_, known := Find(fields, key)
			return !known
		})
	})
	return p
}

// Facing is the way that an entity of a filled position faces.
func (e *Entity) Facing() grid.Direction {
	return grid.Direction(max(e.Values.Word(Facing.Key, grid.DirectionNames), 0))
}

// PlaceThoseOut records the place of each seat of a filled position that is already out. None is ahead of one that
// still plays.
func (p *Position) PlaceThoseOut(recorder *event.Recorder, isOut func(seat int) bool) {
	best := 1
	for seat := range p.Seats {
		if !isOut(seat) {
			best++
		}
	}
	for seat, values := range p.Seats {
		if isOut(seat) {
			place := min(max(values.Whole(Place.Key), best), len(p.Seats))
			recorder.Emit(event.Event{Type: event.Placed, Seat: seat, Value: place})
		}
	}
}

// TypeKey is the key for which of its team's types an entity of a Named kind is.
const TypeKey = "type"

// TypeOf is the type of an entity of a Named kind, whose name is its type and then a number.
func TypeOf(e *timeline.Entity) string {
	return strings.TrimSuffix(strings.TrimRight(e.PublicID, "0123456789"), " ")
}
