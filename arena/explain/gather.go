package explain

import (
	"strings"

	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// A Gatherer takes down the facts of one match. Its events must be the rules' own, or have passed a timeline's checks.
type Gatherer struct {
	roll
	terrain *grid.Grid
	seats   []seatWatch
	// bodies follows roll.entities, but only bodies use theirs.
	bodies []bodyWatch
	// known finds a fact among those of its seat, by what the event said.
	known map[factKey]int
}

type seatWatch struct {
	seatFacts
	counters
	charts []chartWatch
	// how is the winner's way of winning, in a game that has several.
	how      string
	resigned bool
	// bodies and helpers count those that it has had, and helperTurns the ticks that its helpers have lived.
	bodies, helpers, helperTurns int
	tallies                      [gameinfo.MaxTallies]held
}

type factKey struct {
	seat  int
	topic Topic
	name  string
	place source.Place
}

// NewGatherer starts on a match, given its opening.
func NewGatherer(info *gameinfo.Info, terrain *grid.Grid, seats int, opening event.Chunk) *Gatherer {
	g := &Gatherer{roll: newRoll(info), terrain: terrain, seats: make([]seatWatch, seats), known: map[factKey]int{}}
	for seat := range g.seats {
		g.seats[seat].counters = newCounters(info)
	}
	g.Read(opening)
	return g
}

// Gather packs the facts of a recorded match, given its opening and then each tick.
func Gather(info *gameinfo.Info, terrain *grid.Grid, seats int, chunks []event.Chunk) []byte {
	g := NewGatherer(info, terrain, seats, chunks[0])
	for _, chunk := range chunks[1:] {
		g.Read(chunk)
	}
	return g.Pack()
}

// Read takes in a whole tick. It is slower than to See the events as they happen.
func (g *Gatherer) Read(chunk event.Chunk) {
	for e := range chunk.Events() {
		g.See(&e)
	}
	g.EndTick()
}

// EndTick implements event.Watcher.
func (g *Gatherer) EndTick() { g.tick++ }

// See implements event.Watcher.
func (g *Gatherer) See(e *event.Event) {
	damage, s := g.see(e), &g.seats[e.Seat]
	switch e.Type {
	case event.Spawned:
		g.spawned(e)
	case event.StatSet, event.LimitSet:
		g.statSet(e)
	case event.Moved:
		if e.Code == event.Stepped {
			g.acts(e.Entity)
		}
	case event.Acted:
		g.acted(e, damage)
	case event.Removed:
		g.removed(e)
	case event.Refused:
		g.acts(e.Entity)
		g.noteSaid(Impossible, e)
	case event.Faulted:
		g.noteSaid(Faults, e)
	case event.Failed:
		g.noteSaid(Errors, e)
	case event.Killed:
		s.add(gameinfo.Kills, 0, 1, g.sighting(e.Other))
	case event.Scored:
		s.points = e.Value
	case event.Placed:
		s.place = e.Value
		s.ended = g.tick
		s.how = e.Text
	case event.TallySet:
		g.closeTally(s, e.Code)
		s.tallies[e.Code].value = e.Value
	case event.Charted:
		s.chart(e, g.sighting(e.Entity))
	default:
	}
}

func (g *Gatherer) sighting(id event.ID) sighting { return sighting{max(g.tick, 0), id} }

func (g *Gatherer) spawned(e *event.Event) {
	g.bodies = append(g.bodies, bodyWatch{active: g.tick})
	born, s := &g.entities[len(g.entities)-1], &g.seats[e.Seat]
	if born.isBody {
		s.bodies++
	} else if born.isHelper && e.Other != 0 {
		s.helpers++
		s.add(gameinfo.Summoned, 0, 1, g.sighting(e.Entity))
		g.acts(e.Other)
	}
}

func (g *Gatherer) acted(e *event.Event, damage int) {
	s, seen := &g.seats[e.Seat], g.sighting(e.Entity)
	g.acts(e.Entity)
	s.add(gameinfo.Did, e.Code, 1, seen)
	s.add(gameinfo.DidAmount, e.Code, e.Value, seen)
	i := g.find(e.Other)
	if i < 0 {
		return
	}
	target := &g.entities[i]
	if target.seat == e.Seat {
		s.add(gameinfo.DidToOwn, e.Code, 1, seen)
	} else {
		s.add(gameinfo.DidToRival, e.Code, 1, seen)
		g.seats[target.seat].add(gameinfo.Suffered, e.Code, 1, seen)
	}
	if damage == 0 || !target.isBody {
		return
	}
	culprit, name := target.culprit(), target.blow.harm.Name
	if culprit != target.seat && culprit != Nobody {
		g.seats[culprit].add(gameinfo.DamageDealt, 0, damage, seen)
		g.note(culprit, Dealt, name, Nobody, target.id).count += damage
	}
	g.note(target.seat, Taken, ownOr(name, culprit == target.seat), Nobody, target.id).count += damage
}

// ownPrefix marks a harm that a seat did to itself.
const ownPrefix = "own "

func ownOr(harm string, isOwn bool) string {
	if isOwn {
		return ownPrefix + harm
	}
	return harm
}

func (g *Gatherer) removed(e *event.Event) {
	i := g.find(e.Entity)
	if i < 0 {
		return
	}
	dead := &g.entities[i]
	d, s := dead.death(e.Text), &g.seats[dead.seat]
	cause := ownOr(wording.Clip(d.cause, maxTextBytes/2), d.killer == dead.seat)
	g.closeLife(i)
	if dead.isHelper && d.isByHarm {
		g.note(dead.seat, Losses, cause, Nobody, dead.id).count++
	}
	if !dead.isBody {
		return
	}
	g.note(dead.seat, Deaths, cause, d.killer, dead.id).count++
	if d.cause == Resignation {
		s.resigned = true
		return
	}
	for stat, h := range g.bodies[i].stats {
		s.add(gameinfo.DeathsWith, stat, min(h.value, 1), g.sighting(dead.id))
	}
	if at, grain := dead.restsAt(e), max(g.info.Grain, 1); len(s.spots) < maxSpots {
		s.spots = append(s.spots, spot{g.sighting(dead.id), grid.Point{X: at.X / grain, Y: at.Y / grain}})
	}
}

// note returns a seat's fact, which it adds if it is new.
func (g *Gatherer) note(seat int, topic Topic, name string, rival int, id event.ID) *fact {
	s := &g.seats[seat]
	return &s.facts[s.index(fact{sighting: g.sighting(id), topic: topic, name: name, rival: rival})]
}

// others names the facts of a topic past its limit.
const others = "(others)"

func (s *seatWatch) index(f fact) int {
	ofTopic := 0
	for i := range s.facts {
		if known := &s.facts[i]; known.topic == f.topic {
			ofTopic++
			if known.rival == f.rival && known.label() == f.label() {
				return i
			}
		}
	}
	if ofTopic >= maxFacts && f.name != others {
		return s.index(fact{sighting: f.sighting, topic: f.topic, name: others, rival: Nobody})
	}
	s.facts = append(s.facts, f)
	return len(s.facts) - 1
}

// A label is what makes two facts of a topic the same.
type label struct {
	name  string
	place source.Place
}

// label is the line of a fault or error that has one, and else the name.
func (f *fact) label() label {
	if f.topic != Impossible && f.place.Line > 0 {
		return label{place: f.place}
	}
	return label{name: f.name}
}

// noteSaid counts a fault, an error or an impossible order.
func (g *Gatherer) noteSaid(topic Topic, e *event.Event) {
	const mostKnown = 4096
	s, key := &g.seats[e.Seat], factKey{seat: e.Seat, topic: topic, name: e.Text, place: e.Place}
	i, isKnown := g.known[key]
	if !isKnown {
		f := fact{sighting: g.sighting(e.Entity), topic: topic, name: e.Text, rival: Nobody}
		if topic == Impossible || e.Place.Line <= 0 {
			f.name = generalise(wording.Clip(f.name, maxTextBytes))
		}
		f.name = wording.Clip(f.name, maxTextBytes)
		f.place = source.Place{File: wording.Clip(e.Place.File, maxTextBytes), Line: max(e.Place.Line, 0)}
		i = s.index(f)
		if len(g.known) < mostKnown {
			g.known[key] = i
		}
	}
	s.facts[i].count++
}

// generalise leaves out of a reason its direction and its numbers.
func generalise(reason string) string {
	if attempt, why, found := strings.Cut(reason, ": "); found {
		for _, direction := range grid.DirectionNames {
			if bare, isAimed := strings.CutSuffix(attempt, " "+direction); isAimed {
				reason = bare + ": " + why
			}
		}
	}
	isDigit := func(i int) bool { return i < len(reason) && reason[i] >= '0' && reason[i] <= '9' }
	general := make([]byte, 0, len(reason))
	for i := 0; i < len(reason); i++ {
		startsWord := i == 0 || reason[i-1] == ' ' || reason[i-1] == '('
		if !startsWord || !isDigit(i) && (reason[i] != '-' || !isDigit(i+1)) {
			general = append(general, reason[i])
			continue
		}
		for isDigit(i + 1) {
			i++
		}
		general = append(general, 'N')
	}
	return strings.ReplaceAll(string(general), "(N, N)", "(x, y)")
}

// Pack returns the facts, once the match is over.
func (g *Gatherer) Pack() []byte {
	g.tick-- // to the last that was played
	for i := range g.entities {
		if !g.entities[i].gone {
			g.closeLife(i)
		}
	}
	f := Facts{width: g.terrain.Width, height: g.terrain.Height}
	for seat := range g.seats {
		f.seats = append(f.seats, g.finish(seat))
	}
	return f.pack(g.info)
}

func (g *Gatherer) finish(seat int) seatFacts {
	s := &g.seats[seat]
	if s.place == 0 {
		s.ended = g.tick
	}
	s.add(gameinfo.Ticks, 0, s.ended+1, sighting{})
	for tally := range g.info.Tallies {
		g.closeTally(s, tally)
	}
	for rival := range g.seats {
		if winner := &g.seats[rival]; winner.how != "" && winner.place < s.place {
			g.note(seat, Endings, wording.Clip(winner.how, maxTextBytes), rival, 0).count++
		}
	}
	for i := range s.facts {
		if f := &s.facts[i]; f.topic.hasPlace() {
			f.share = min((whole*f.count+g.chances(s, f)-1)/g.chances(s, f), whole)
		}
	}
	for _, m := range g.info.Measures {
		of, among := s.sum(m.Of), s.sum(m.Among)
		s.measures = append(s.measures, measured{of.sighting, of.total, among.total})
	}
	for i := range s.charts {
		s.seatFacts.charts = append(s.seatFacts.charts, s.charts[i].finish())
	}
	return s.seatFacts
}

// chances is how many of a fault, an error or an impossible order would have spoilt all of a seat's play.
func (g *Gatherer) chances(s *seatWatch, f *fact) (chances int) {
	i := g.find(f.entity)
	switch {
	case f.topic == Faults: // each ends a helper
		chances = s.helpers
	case f.topic == Errors && s.resigned:
	case f.topic == Errors && i >= 0: // a few of them stop a body for good
		chances = s.bodies
	case f.topic == Errors:
		chances = s.ended + 1
	case i >= 0 && g.entities[i].isHelper:
		chances = 2 * s.helperTurns // a helper's turn is worth less than its bot's
	default:
		chances = s.sum(gameinfo.Count(gameinfo.Turns)).total
	}
	return max(chances, 1)
}
