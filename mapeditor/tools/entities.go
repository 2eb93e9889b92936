package tools

import (
	"fmt"
	"image"
	"slices"

	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/situation"
	"grimoire/arena/timeline"
)

// In a situation the Mark tool places, selects and drags entities. It then takes their positions, and not tiles.

// ChosenEntity is the selected entity, or nil. Change it only through the document.
func (d *Document) ChosenEntity() *position.Entity {
	if d.Situation == nil || d.Chosen < 0 {
		return nil
	}
	return &d.Situation.Position.Entities[d.Chosen]
}

// EntityAt is the index of the entity that a click at a position would take, or -1. The selected one comes first.
func (h *Hand) EntityAt(at grid.Point) int {
	found, least, form := -1, 0, h.Form()
	for i, e := range h.Situation.Position.Entities {
		shown := h.looksOf(&e, form)
		reach := shown.Reach(at)
		rank := 3 * reach
		if i != h.Chosen {
			rank++
		}
		if h.Info.Kinds[e.Kind].Neutral { // it lies under whoever shares its place
			rank++
		}
		if reach <= h.Slack && (found < 0 || rank < least) {
			found, least = i, rank
		}
	}
	return found
}

// Holds reports whether the Mark tool would take hold of a marker or an entity at a position.
func (h *Hand) Holds(at grid.Point) bool {
	return h.HasMarker(at) || h.Situation != nil && h.EntityAt(at) >= 0
}

// RemoveAt takes away the marker or the entity at a position, and reports whether there was one.
func (h *Hand) RemoveAt(at grid.Point) bool {
	if h.Situation == nil {
		return h.RemoveMarker(at)
	}
	index := h.EntityAt(at)
	if index >= 0 {
		h.RemoveEntity(index)
	}
	return index >= 0
}

// RemoveEntity takes one away, as a step.
func (d *Document) RemoveEntity(index int) {
	d.edit(func() { d.dropEntities(func(i int) bool { return i == index }) })
}

// RemoveEntitiesIn takes away all those on some tiles, as one step, and reports whether there were any.
func (d *Document) RemoveEntitiesIn(area image.Rectangle) bool {
	isInside := func(e position.Entity) bool { return image.Point(d.TileOf(e.At)).In(area) }
	if d.Situation == nil || !slices.ContainsFunc(d.Situation.Position.Entities, isInside) {
		return false
	}
	entities := d.Situation.Position.Entities
	d.edit(func() { d.dropEntities(func(i int) bool { return isInside(entities[i]) }) })
	return true
}

// placing drags the entity at a position, or a new one.
func (h *Hand) placing(at grid.Point) (func(grid.Point), error) {
	if index := h.EntityAt(at); index >= 0 {
		h.Chosen = index
	} else if err := h.addEntity(at); err != nil {
		return func(grid.Point) {}, err
	}
	from := h.ChosenEntity().At
	return func(to grid.Point) {
		moved := *h.ChosenEntity()
		moved.At = from.Add(grid.Point{X: to.X - at.X, Y: to.Y - at.Y})
		if moved.At != h.ChosenEntity().At && h.checkPlace(&moved, h.Chosen) == nil {
			h.restage(func(s *situation.Situation) { s.Position.Entities[h.Chosen] = moved })
		}
	}, nil
}

// checkPlace says why an entity, which has some index or else -1, cannot be where it is.
func (d *Document) checkPlace(e *position.Entity, index int) error {
	kinds, name, tile := d.Form().Kinds, d.Info.Kinds[e.Kind].Name, d.TileOf(e.At)
	if !d.Map.Terrain.Contains(tile) {
		return fmt.Errorf("the %s would be off the map", name)
	}
	if symbol := d.Map.Terrain.At(tile); !kinds[e.Kind].Stands[symbol] {
		ground, _ := d.Info.Tile(symbol)
		return fmt.Errorf("the %s cannot stand there, on %s", name, ground.Name)
	}
	for i, other := range d.Situation.Position.Entities {
		if i != index && other.At == e.At && kinds[other.Kind].Layer == kinds[e.Kind].Layer {
			return fmt.Errorf("the %s would be on top of the %s", name, d.Info.Kinds[other.Kind].Name)
		}
	}
	return nil
}

// SeatToPlace is the seat that the next entity goes to: the one in hand, unless that has all it may of the kind.
// Then it is the first that has room, which may be a new seat, or -1.
func (h *Hand) SeatToPlace() int {
	if h.Info.Kinds[h.Marker].Neutral {
		return 0
	}
	seats := len(h.Situation.Bots)
	if seat := min(h.Seat, seats-1); h.hasRoom(h.Marker, seat) {
		return seat
	}
	for seat := range min(seats+1, h.Info.MaxSeats) {
		if h.hasRoom(h.Marker, seat) {
			return seat
		}
	}
	return -1
}

func (d *Document) hasRoom(kind, seat int) bool {
	most, count := d.Form().Kinds[kind].Most, 0
	for _, e := range d.Situation.Position.Entities {
		if e.Kind == kind && e.Seat == seat {
			count++
		}
	}
	return most == 0 || count < most
}

// addEntity places and selects one. After another of its kind and seat, it is set up as that is.
func (h *Hand) addEntity(at grid.Point) error {
	e := position.Entity{Kind: h.Marker, Seat: h.SeatToPlace(), At: at}
	if e.Seat < 0 || len(h.Situation.Position.Entities) >= timeline.MaxEntities {
		return fmt.Errorf("there is no room for another %s", h.Info.Kinds[e.Kind].Name)
	}
	if err := h.checkPlace(&e, -1); err != nil {
		return err
	}
	if e.Seat == len(h.Situation.Bots) {
		h.restage(func(s *situation.Situation) { s.Bots = append(s.Bots, "") })
	}
	last := h.ChosenEntity()
	for _, field := range h.Form().Kinds[e.Kind].Fields {
		if last != nil && last.Kind == e.Kind && last.Seat == e.Seat && !field.Hidden {
			e.Values = With(e.Values, field.Key, last.Values[field.Key])
		} else if field.Type == position.Program && h.UsualProgram != nil {
			e.Values = With(e.Values, field.Key, position.Encode(h.UsualProgram(e.Kind, e.Seat))) // fitted drops ""
		}
	}
	e.Values = fitted(&e, h.Form())
	h.Chosen = len(h.Situation.Position.Entities)
	h.restage(func(s *situation.Situation) { s.Position.Entities = append(s.Position.Entities, e) })
	return nil
}

// Recast gives the selected entity another kind or seat. It keeps its id, and those values of the form that
// still apply.
func (d *Document) Recast(kind, seat int) error {
	e := *d.ChosenEntity()
	if d.Info.Kinds[kind].Neutral {
		seat = 0
	}
	if kind == e.Kind && seat == e.Seat {
		return nil
	}
	e.Kind, e.Seat = kind, seat
	if !d.hasRoom(kind, seat) {
		return fmt.Errorf("seat %d cannot have another %s", seat+1, d.Info.Kinds[kind].Name)
	}
	if err := d.checkPlace(&e, d.Chosen); err != nil {
		return err
	}
	e.Values = fitted(&e, d.Form())
	for _, field := range d.Form().Kinds[kind].Fields {
		if field.Hidden && field.Key != position.ID.Key { // such as a number that its new seat has given out
			delete(e.Values, field.Key)
		}
	}
	d.Amend("", func(s *situation.Situation) { s.Position.Entities[d.Chosen] = e })
	return nil
}

// fitted has the values that an entity's kind and seat allow, and the first choice of those that are the seat's own.
func fitted(e *position.Entity, form *position.Form) position.Values {
	values := position.Values{}
	for _, field := range form.Kinds[e.Kind].Fields {
		if json := e.Values[field.Key]; json != "" && field.Check(e.Seat, json) == nil {
			values[field.Key] = json
		} else if choices := field.Choices(e.Seat); field.SeatWords != nil && len(choices) > 0 {
			values.SetText(field.Key, choices[0])
		}
	}
	return values
}

// SetValue gives a key of the selected entity some JSON, or with none its default. Other keys may go with it.
func (d *Document) SetValue(key, json string, dropped ...string) {
	d.Amend(fmt.Sprint("entity ", d.Chosen, " ", key), func(s *situation.Situation) {
		e := &s.Position.Entities[d.Chosen]
		e.Values = With(e.Values, key, json)
		for _, other := range dropped {
			e.Values = With(e.Values, other, "")
		}
	})
}

// SetSeatValue is SetValue for a seat.
func (d *Document) SetSeatValue(seat int, key, json string) {
	d.Amend(fmt.Sprint("seat ", seat, " ", key), func(s *situation.Situation) {
		missing := max(seat+1-len(s.Position.Seats), 0)
		s.Position.Seats = slices.Concat(s.Position.Seats, make([]position.Values, missing))
		s.Position.Seats[seat] = With(s.Position.Seats[seat], key, json)
	})
}
