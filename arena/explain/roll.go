package explain

import (
	"cmp"
	"slices"
	"strings"

	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
)

// Nobody stands for no seat.
const Nobody = -1

// Resignation is the cause of the deaths of a bot that is broken.
const Resignation = "resignation"

// An entity is what must be remembered of one to tell how it dies.
type entity struct {
	id         event.ID
	seat       int
	isBody     bool
	isHelper   bool
	gone       bool
	life, born int
	// at leaves out marches.
	at grid.Point
	// blow is the last harm that took life from it, and shove the push that put it where it stands.
	blow, shove blow
}

// A blow is an effect on an entity. Its zero value is none.
type blow struct {
	happened   bool
	harm       *gameinfo.Harm
	tick, seat int
}

// A death is how an entity left the board.
type death struct {
	// cause is the name of a harm, Resignation, or else the game's own words.
	cause string
	// killer is the seat that did it, which may be its own, or Nobody.
	killer   int
	isByHarm bool
}

// A roll follows every entity of a match, so as to blame each death on what did it.
type roll struct {
	info *gameinfo.Info
	// tick is -1 in the opening.
	tick int
	// entities is in order of ID.
	entities []entity
}

func newRoll(info *gameinfo.Info) roll { return roll{info: info, tick: -1} }

// find returns an entity's index, or -1.
func (r *roll) find(id event.ID) int {
	if i := int(id) - 1; i < 0 || i < len(r.entities) && r.entities[i].id == id {
		return max(i, -1)
	}
	i, found := slices.BinarySearchFunc(r.entities, id, func(e entity, id event.ID) int {
		return cmp.Compare(e.id, id)
	})
	if !found {
		return -1
	}
	return i
}

// see takes in an event. For a harm, it returns the life that was taken.
func (r *roll) see(e *event.Event) (damage int) {
	switch e.Type {
	case event.Spawned:
		isOwned, isBody := !r.info.Kinds[e.Code].Neutral, e.Code == r.info.Body
		r.entities = append(r.entities, entity{
			id: e.Entity, seat: e.Seat, born: r.tick, at: e.At, isBody: isBody,
			isHelper: isOwned && !isBody && !r.info.Kinds[e.Code].Leader,
		})
	case event.StatSet:
		if i := r.find(e.Entity); i >= 0 && e.Code == 0 {
			r.entities[i].life = e.Value
		}
	case event.Moved:
		if i := r.find(e.Entity); i >= 0 {
			moved := &r.entities[i]
			moved.at = e.At
			moved.shove.happened = moved.shove.happened && e.Code == event.Shoved
		}
	case event.Acted:
		if i := r.find(e.Other); i >= 0 {
			return r.strike(&r.entities[i], e)
		}
	case event.Removed:
		if i := r.find(e.Entity); i >= 0 {
			r.entities[i].gone = true
		}
	default:
	}
	return 0
}

func (r *roll) strike(target *entity, e *event.Event) (damage int) {
	b := blow{happened: true, harm: r.info.Harm(e.Code), tick: r.tick, seat: e.Seat}
	if b.harm == nil {
		// A push is not to blame for ground that was hurting it already.
		wasHurting := target.blow.happened && target.blow.harm.Ground && target.blow.tick >= r.tick-1
		if slices.Contains(r.info.Shoves, e.Code) && !wasHurting {
			target.shove = b
		}
		return 0
	}
	damage = e.Value
	if !b.harm.Late {
		damage = min(damage, target.life)
	}
	if damage <= 0 {
		return 0
	}
	if b.harm.Ground && target.blow.happened && target.blow.harm.Ground && target.blow.tick >= target.shove.tick {
		target.shove.happened = false // it has had a turn in which to step out
	}
	target.blow = b
	return damage
}

// culprit is the seat to blame for the last harm to an entity, or Nobody.
func (e *entity) culprit() int {
	switch {
	case !e.blow.harm.Ground:
		return e.blow.seat
	case e.shove.happened:
		return e.shove.seat
	}
	return Nobody
}

// death takes the words of the entity's Removed event.
func (e *entity) death(words string) death {
	switch {
	case strings.HasPrefix(words, "resigned"):
		return death{cause: Resignation, killer: Nobody}
	case e.life > 0 || !e.blow.happened:
		return death{cause: words, killer: Nobody}
	}
	return death{cause: e.blow.harm.Name, killer: e.culprit(), isByHarm: true}
}

// restsAt is where an entity was removed. Not every game's event says, but those that march do.
func (e *entity) restsAt(removed *event.Event) grid.Point { return cmp.Or(removed.At, e.at) }
