package death

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
	"grimoire/arena/position"
)

func (situations) Check(setup *arena.Setup, p *position.Position) []position.Problem {
	m := newMatch(setup, nil)
	if _, problems := m.arrange(p); len(problems) > 0 {
		return problems
	}
	isEmpty := func(s *side) bool { return !slices.ContainsFunc(s.units, isAlive) }
	standing := slices.DeleteFunc(slices.Clone(m.sides), isEmpty)
	if empty := slices.IndexFunc(m.sides, isEmpty); empty >= 0 && len(standing) <= m.teamsLeft {
		return []position.Problem{{
			Part: position.InBots, Index: empty, Warning: true,
			Message: "this seat has no units, so the match ends after one tick; set teams_left to 0 to play on",
		}}
	}
	return nil
}

func isAlive(u *unit) bool { return !u.dead }

func (situations) Resume(setup *arena.Setup, p *position.Position, recorder *event.Recorder) arena.Match {
	m := newMatch(setup, recorder)
	corpses, _ := m.arrange(p)
	for _, s := range m.sides {
		m.announce(s)
		for i, u := range s.units {
			u.id = s.id + event.ID(1+i) // a dead one's shot may yet kill
			if u.flag > 0 {
				m.setStat(u.id, StatFlag, u.flag)
			}
		}
	}
	for _, corpse := range corpses {
		m.announceCorpse(corpse)
	}
	return m
}

// arrange puts a position on the field without recording anything. It returns the corpses.
func (m *match) arrange(p *position.Position) (corpses []*unit, problems []position.Problem) {
	m.tick = p.Tick
	m.deaths = p.State.Whole(keyDeaths)
	for seat, name := range m.setup.SeatNames() {
		i := slices.IndexFunc(p.Entities, func(e position.Entity) bool { return e.Kind == KindBase && e.Seat == seat })
		if i < 0 {
			message := fmt.Sprintf("seat %d needs a base", seat)
			return nil, []position.Problem{{Part: position.InBots, Index: seat, Message: message}}
		}
		s := m.addSide(name, p.Entities[i].At)
		if p.Entities[i].Values.Has(position.Facing.Key) {
			s.quarters = slices.Index(clockwise[:], p.Entities[i].Facing())
		}
		if hasTeam(m.setup.BotAt(seat, 0)) {
			m.enlist(s)
		}
		s.restore(p)
	}
	for i := 0; i < len(p.Entities) && len(problems) < position.MaxProblems; i++ {
		e := &p.Entities[i]
		if e.Kind == KindBase {
			continue
		}
		if u, key, rest := m.restoreBody(e); rest != "" {
			problems = append(problems, p.EntityProblem(&info, i, key, rest))
		} else if u.dead {
			corpses = append(corpses, u)
		}
	}
	m.restoreFlight(p.State)
	return corpses, problems
}

// restore gives a side what its seat has, and a slot for each unit.
func (s *side) restore(p *position.Position) {
	values := p.Seats[s.seat]
	s.captures = values.Whole(position.Points.Key)
	s.fielded = values.Whole(keyFielded)
	s.resigned = values.Flag(keyResigned)
	s.widen(values.Whole(keyTeamSize))
	for _, slot := range position.Decode[[]int](values[keyDying]) {
		s.widen(slot)
		s.units[slot-1].hadLastTurn = false
	}
	counts := map[string]int{}
	for _, e := range p.Numbered(KindUnit, s.seat, keySlot) {
		s.widen(e.Values.Whole(keySlot))
		name := strings.ToLower(s.typeOf(&e))
		counts[name] = cmp.Or(e.Values.Whole(keyNumber), counts[name]+1)
		e.Values.SetWhole(keyNumber, counts[name])
	}
}

// widen gives a side at least so many slots. The new ones hold units that died long ago.
func (s *side) widen(slots int) {
	for len(s.units) < slots {
		u := &unit{body: body{seat: s.seat, at: s.base.at}, design: &design{}, dead: true, hadLastTurn: true}
		u.unit = u
		s.units = append(s.units, u)
	}
}

func (s *side) typeOf(e *position.Entity) string {
	switch {
	case e.Values.Has(position.TypeKey):
		return e.Values.Text(position.TypeKey)
	case len(s.designs) > 0:
		return s.designs[0].Name
	}
	return info.Kinds[KindUnit].Name
}

// restoreBody puts a unit or a corpse on the field. If it cannot, it returns the key at fault and why.
func (m *match) restoreBody(e *position.Entity) (u *unit, key, rest string) {
	s, values := m.sides[e.Seat], e.Values
	if e.Kind == KindUnit && s.broken != nil {
		return nil, "", fmt.Sprintf(": its team, %s, cannot play: %v", s.name, s.broken)
	} else if values.Whole(statKey(StatFlag)) == 1+e.Seat {
		return nil, statKey(StatFlag), " cannot carry its own team's flag; flags count the seats from 1"
	}
	d := m.designOf(s, e)
	if problem := d.Problem(); problem != "" {
		return nil, keyShape, ": " + problem
	}
	u = &unit{body: body{seat: e.Seat, at: e.At, squares: d.squares}, design: d, dead: e.Kind == KindCorpse}
	u.unit = u
	if !m.field.fits(&u.body, e.At) {
		return nil, "", " does not fit: one of its squares is off the field, in rock, or taken"
	}
	m.field.add(&u.body)
	if u.dead {
		m.field.makeCorpse(u)
	} else {
		u.restore(values, m.tick)
		s.units[values.Whole(keySlot)-1] = u
	}
	return u, "", ""
}

// designOf is the team's own, unless an entity has its own shape or weight, or has no team.
func (m *match) designOf(s *side, e *position.Entity) *design {
	name, shape := s.typeOf(e), position.Decode[[]string](e.Values[keyShape])
	d := &design{Type: team.Type{Name: name, Shape: []string{string(team.Origin)}}, weight: OutsideWeight}
	i := slices.IndexFunc(s.designs, func(d *design) bool { return strings.EqualFold(d.Name, name) })
	if i >= 0 && e.Kind == KindUnit {
		if len(shape) == 0 && !e.Values.Has(keyWeight) {
			return s.designs[i]
		}
		*d = *s.designs[i]
	}
	d.own = true
	if len(shape) > 0 {
		d.Shape = shape
	}
	if e.Values.Has(keyWeight) {
		d.weight = e.Values.Whole(keyWeight)
	}
	m.finishDesign(d, s.quarters)
	return d
}

func (u *unit) restore(values position.Values, tick int) {
	u.number = values.Whole(keyNumber)
	u.hp = values.Whole(statKey(StatHP))
	u.power = values.Whole(statKey(StatPower))
	u.flag = values.Whole(statKey(StatFlag))
	u.drained = values.Flag(keyDrained)
	u.blocked = values.Flag(keyBlocked)
	u.healsAt = tick + values.Whole(keyHealsIn)
	u.rechargesAt = tick + values.Whole(keyRechargesIn)
	u.rested = tick*one + values.Whole(keyBusy)
	for _, move := range position.Decode[[]storedMove](values[keyPipe]) {
		u.pipe = append(u.pipe, pipedMove{tick + move.In, grid.Direction(slices.Index(grid.DirectionNames, move.Way))})
	}
}

// restoreFlight restores the shots and broadcasts that are on their way.
func (m *match) restoreFlight(state position.Values) {
	for _, stored := range position.Decode[[]storedShot](state[keyShots]) {
		s := m.sides[stored.Seat]
		s.widen(stored.Slot)
		line := newRay(grid.Point{X: stored.X, Y: stored.Y}, grid.Point{X: stored.Along[0], Y: stored.Along[1]})
		line.gone = grid.Point{X: stored.Gone[0], Y: stored.Gone[1]}
		m.shots = append(m.shots, shot{line, s.units[stored.Slot-1], stored.Strength, stored.Flown})
	}
	for _, stored := range position.Decode[[]storedMessage](state[keyHeard]) {
		m.heard = append(m.heard, message{stored.Seat, string(stored.Text)})
	}
}
