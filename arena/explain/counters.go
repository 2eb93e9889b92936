package explain

import (
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
)

// A counter's sighting is that of the most that was added at once, such as the longest spell of idleness.
type counter struct {
	sighting
	total, most int
}

// counters holds one seat's, by what is counted and then by code.
type counters struct {
	codes int
	all   []counter
}

func newCounters(info *gameinfo.Info) counters {
	codes := max(len(info.Effects), gameinfo.MaxStats, gameinfo.MaxTallies)
	return counters{codes, make([]counter, codes*int(gameinfo.CountedKinds))}
}

func (c *counters) add(what gameinfo.Counted, code, amount int, seen sighting) {
	found := &c.all[int(what)*c.codes+code]
	found.total += amount
	if amount > found.most {
		found.most, found.sighting = amount, seen
	}
}

func (c *counters) sum(wanted []gameinfo.Counter) (sum counter) {
	for _, w := range wanted {
		found := c.all[int(w.What)*c.codes+w.Code]
		sum.total += found.total
		if found.most > sum.most {
			sum.most, sum.sighting = found.most, found.sighting
		}
	}
	return sum
}

// held is a stat or a tally, which has had its value since a tick began.
type held struct{ value, limit, since int }

type bodyWatch struct {
	stats [gameinfo.MaxStats]held
	// active is the last tick in which it did something.
	active int
}

func (g *Gatherer) statSet(e *event.Event) {
	i := g.find(e.Entity)
	if i < 0 || !g.entities[i].isBody {
		return
	}
	g.closeStat(i, e.Code)
	if h := &g.bodies[i].stats[e.Code]; e.Type == event.LimitSet {
		h.limit = e.Value
	} else {
		h.value = e.Value
	}
}

// closeStat counts the turns, to the end of this tick, that began with a body's stat as it is.
func (g *Gatherer) closeStat(i, stat int) {
	h, body := &g.bodies[i].stats[stat], &g.entities[i]
	if turns := g.tick + 1 - h.since; turns > 0 && h.value > 0 {
		s, seen := &g.seats[body.seat], sighting{h.since, body.id}
		s.add(gameinfo.TurnsWith, stat, turns, seen)
		if h.value == h.limit {
			s.add(gameinfo.FullTurns, stat, turns, seen)
		}
	}
	h.since = g.tick + 1
}

func (g *Gatherer) closeTally(s *seatWatch, tally int) {
	h := &s.tallies[tally]
	s.add(gameinfo.TallyTicks, tally, h.value*(g.tick+1-h.since), sighting{tick: h.since})
	h.since = g.tick + 1
}

// acts notes that an entity does something in this tick, which ends any spell of idleness.
func (g *Gatherer) acts(id event.ID) {
	i := g.find(id)
	if i < 0 || !g.entities[i].isBody {
		return
	}
	body := &g.bodies[i]
	if idle := g.tick - 1 - body.active; idle > 0 {
		g.seats[g.entities[i].seat].add(gameinfo.IdleTurns, 0, idle, sighting{body.active + 1, id})
	}
	body.active = g.tick
}

// closeLife counts the turns of an entity that has no more.
func (g *Gatherer) closeLife(i int) {
	e := &g.entities[i]
	s := &g.seats[e.seat]
	if e.isHelper {
		s.helperTurns += g.tick - e.born
	}
	if !e.isBody {
		return
	}
	g.acts(e.id) // its last turn may not have come
	s.add(gameinfo.Turns, 0, g.tick-e.born, sighting{})
	for stat := range g.info.Stats {
		g.closeStat(i, stat)
		s.add(gameinfo.LeftOver, stat, g.bodies[i].stats[stat].value, g.sighting(e.id))
	}
}
