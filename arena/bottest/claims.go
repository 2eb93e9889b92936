package bottest

import (
	"fmt"
	"slices"

	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/timeline"
	"grimoire/assets/wording"
)

// A claim is something that a test can assert of one seat.
type claim struct {
	// words complete a sentence about the bot, and lua asserts them of state.
	words string
	lua   []string
	holds func(*timeline.Scene) bool
}

// A subject is the seat that a test is about. What is worth claiming of it follows from its game's Info.
type subject struct {
	info *gameinfo.Info
	seat int
}

// bodies lists the entities that stand for the seat: its leader, or in a game without leaders its units.
func (s subject) bodies(scene *timeline.Scene) (ids []event.ID) {
	for i := range scene.Entities {
		if e := &scene.Entities[i]; e.Seat == s.seat && s.info.Embodies(e.Kind) {
			ids = append(ids, e.ID)
		}
	}
	return ids
}

// losses lists the ticks in which one of the seat's bodies leaves the board.
func (s subject) losses(course *timeline.Timeline) (ticks []int) {
	for tick := course.First(); tick < course.Ticks(); tick++ {
		for e := range course.Chunk(tick).Events() {
			if e.Type != event.Removed {
				continue
			}
			if role, _ := course.Role(e.Entity); role.Seat == s.seat && s.info.Embodies(role.Kind) {
				ticks = append(ticks, tick)
			}
		}
	}
	return ticks
}

// lossFrom is the first of the losses from some tick on, or -1.
func (s subject) lossFrom(course *timeline.Timeline, from int) int {
	losses := s.losses(course)
	if i, _ := slices.BinarySearch(losses, from); i < len(losses) {
		return losses[i]
	}
	return -1
}

// survival claims that the seat keeps every body that it has in a scene.
func (s subject) survival(start *timeline.Scene) claim {
	bodies := s.bodies(start)
	kind := s.info.Kinds[start.Entity(bodies[0]).Kind]
	fields := s.fieldsOf(kind)
	c := claim{holds: func(scene *timeline.Scene) bool {
		return !slices.ContainsFunc(bodies, func(id event.ID) bool { return scene.Entity(id) == nil })
	}}
	if !kind.Leader {
		c.words = "still has " + wording.Count(len(bodies), kind.Name)
		c.lua = []string{fmt.Sprintf("assert(#find_all(state.entities, {%s}) >= %d)", fields, len(bodies))}
		return c
	}
	// The events tell how it died, and do so even in a game where it comes back.
	c.words = "has not died"
	c.lua = []string{
		"local death = find(state.events,",
		`  {type = "death", ` + fields + "})",
		"assert(not death, death and death.text)",
	}
	return c
}

func (s subject) fieldsOf(kind gameinfo.Kind) string {
	return fmt.Sprintf("kind = %q, seat = %d", kind.Name, s.seat)
}

// health claims that the seat's leader has as much of its first stat as in a scene. It must follow survival.
func (s subject) health(scene *timeline.Scene) []claim {
	read := func(scene *timeline.Scene) int {
		if leader := scene.Leader(s.info, s.seat); leader != nil && s.info.Kinds[leader.Kind].Leader {
			return int(leader.Stats[0])
		}
		return 0
	}
	name := s.info.Stats[0].Name
	claims := atLeast(read(scene), 0, name, "me."+name, read)
	if len(claims) > 0 {
		fields := s.fieldsOf(s.info.Kinds[scene.Leader(s.info, s.seat).Kind])
		claims[0].lua = slices.Insert(claims[0].lua, 0, "local me = find(state.entities, {"+fields+"})")
	}
	return claims
}

// progress claims what the seat has gained between two scenes, of what its game is played for.
func (s subject) progress(start, scene *timeline.Scene) []claim {
	switch {
	case len(s.info.Tallies) > 0:
		name := s.info.Tallies[0].Name
		read := func(scene *timeline.Scene) int { return scene.Seats[s.seat].Tallies[0].Value }
		return atLeast(read(scene), read(start), name, fmt.Sprintf("state.tallies[%d].%s", s.seat+1, name), read)
	case s.info.Charts != "":
		read := func(scene *timeline.Scene) int { return scene.Seats[s.seat].Points }
		unit := "points"
		if read(scene) == 1 {
			unit = "point"
		}
		return atLeast(read(scene), read(start), unit, fmt.Sprintf("state.seats[%d].points", s.seat+1), read)
	default:
		return nil
	}
}

// atLeast claims an amount, unless it is no more than goes without saying.
func atLeast(amount, given int, unit, lua string, read func(*timeline.Scene) int) []claim {
	if amount <= given {
		return nil
	}
	return []claim{{
		words: fmt.Sprintf("has at least %d %s", amount, unit),
		lua:   []string{fmt.Sprintf("assert(%s >= %d)", lua, amount)},
		holds: func(scene *timeline.Scene) bool { return read(scene) >= amount },
	}}
}

func allHold(claims []claim, scene *timeline.Scene) bool {
	return !slices.ContainsFunc(claims, func(c claim) bool { return !c.holds(scene) })
}
