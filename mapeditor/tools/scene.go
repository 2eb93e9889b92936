package tools

import (
	"cmp"

	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/timeline"
)

// A breed is all the entities that are sure to have the same shape and limits.
type breed struct {
	kind, seat int
	// traits is all their values that are no numbers, such as a type or a shape.
	traits string
}

func breedOf(e *position.Entity, form *position.Form) breed {
	b := breed{kind: e.Kind, seat: e.Seat}
	for _, field := range form.Kinds[e.Kind].Fields {
		if field.Type == position.Word || field.Type == position.Other {
			b.traits += e.Values[field.Key] + "\n"
		}
	}
	return b
}

// LearnLooks takes from the opening of a position's match what only the rules know: the zone, and each breed's shape
// and limits. So the board can follow a drag, or a situation that is not yet fit to play, without starting a match.
func (h *Hand) LearnLooks(p *position.Position, opening *timeline.Scene) {
	type place struct {
		kind int
		at   grid.Point
	}
	opened, form := map[place]timeline.Entity{}, h.Form()
	for _, e := range opening.Entities {
		opened[place{e.Kind, e.At}] = e
	}
	h.zone = opening.Zone
	h.looks = map[breed]timeline.Entity{}
	for _, e := range p.Entities {
		h.looks[breedOf(&e, form)] = opened[place{e.Kind, e.At}]
	}
}

func (h *Hand) looksOf(e *position.Entity, form *position.Form) timeline.Entity {
	known := h.looks[breedOf(e, form)]
	shown := timeline.Entity{
		Kind: e.Kind, Seat: min(max(e.Seat, 0), h.Info.MaxSeats-1), At: e.At, Born: -1, Facing: known.Facing,
		Shape: known.Shape, PublicID: known.PublicID, Limits: known.Limits,
	}
	if facing, isKnown := facingOf(e, form); isKnown {
		shown.Facing = facing
	}
	return shown
}

// Scene is the situation as a board shows it. An entity's ID is its index plus one.
func (h *Hand) Scene() *timeline.Scene {
	p, form := h.Situation.Position, h.Form()
	scene := &timeline.Scene{
		Tick: p.Tick, Terrain: h.Map.Terrain, Grain: h.Info.Grain, Zone: h.zone,
		Seats: make([]event.SeatState, h.Info.MaxSeats),
	}
	for i := range p.Entities {
		e := &p.Entities[i]
		if !scene.Holds(e.At) {
			continue
		}
		shown, fields := h.looksOf(e, form), form.Kinds[e.Kind].Fields
		shown.ID = event.ID(i + 1)
		for s, stat := range h.Info.Stats {
			field, _ := position.Find(fields, stat.Name)
			if usual, hasUsual := position.ParseWhole(field.Default); hasUsual && !stat.Internal {
				shown.Limits[s] = cmp.Or(shown.Limits[s], int32(usual), int32(field.Max))
			}
			shown.Stats[s] = shown.Limits[s]
			if value, isSet := position.ParseWhole(cmp.Or(e.Values[stat.Name], field.Default)); isSet {
				shown.Stats[s] = int32(min(max(value, 0), int(shown.Limits[s])))
			}
		}
		scene.Entities = append(scene.Entities, shown)
	}
	return scene
}
