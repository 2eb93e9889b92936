package death

import (
	"slices"

	"grimoire/arena"
	"grimoire/arena/position"
	"grimoire/arena/timeline"
)

func (situations) Capture(played arena.Match, _ *timeline.Scene, p *position.Position) {
	m, _ := played.(*match)
	numbers := map[[2]string]int{} // the latest of each side and type
	for _, e := range p.Entities {
		s, u := m.sides[e.Seat], m.field.at(e.At).unit
		if e.Kind == KindBase {
			s.capture(e.Values, p.Seats[e.Seat])
			continue
		}
		// A team that took over from another keeps the units that it was left.
		bot := m.setup.BotAt(e.Seat, 0)
		isOwn := u.design.own || !hasTeam(bot) || bot != &m.setup.Bots[e.Seat]
		if isOwn && !u.dead || u.dead && len(u.squares) > 1 {
			e.Values[keyShape] = position.Encode(u.design.Shape)
		}
		if u.dead {
			continue
		}
		if isOwn {
			e.Values.SetWhole(keyWeight, u.design.weight)
		}
		kind := [2]string{s.name, u.design.Name}
		if u.number != numbers[kind]+1 {
			e.Values.SetWhole(keyNumber, u.number)
		}
		numbers[kind] = u.number
		e.Values.SetWhole(keySlot, int(u.id-s.id))
		u.capture(e.Values, p.Tick)
	}
	for _, s := range m.sides {
		p.DropPlainNumbers(KindUnit, s.seat, keySlot)
	}
	m.captureFlight(p.State)
	p.State.SetWhole(keyDeaths, m.deaths)
}

func (s *side) capture(base, seat position.Values) {
	delete(base, statKey(StatHP))
	seat.SetFlag(keyResigned, s.resigned)
	if len(s.units) > s.living {
		seat.SetWhole(keyTeamSize, len(s.units))
	}
	if s.fielded > s.living {
		seat.SetWhole(keyFielded, s.fielded)
	}
	dying := []int{}
	for i, u := range s.units {
		if u.dead && !u.hadLastTurn {
			dying = append(dying, i+1)
		}
	}
	seat[keyDying] = position.Encode(dying)
}

func (u *unit) capture(values position.Values, tick int) {
	values.SetText(position.TypeKey, u.design.Name)
	values.SetFlag(keyDrained, u.drained)
	values.SetFlag(keyBlocked, u.blocked)
	values.SetWhole(keyHealsIn, max(u.healsAt-tick, 0))
	values.SetWhole(keyBusy, max(u.rested-tick*one, 0))
	if u.power < one { // at full power the wait starts afresh in each tick
		values.SetWhole(keyRechargesIn, max(u.rechargesAt-tick, 0))
	}
	pipe := []storedMove{}
	for _, move := range u.pipe {
		pipe = append(pipe, storedMove{move.direction.String(), max(move.due-tick, 0)})
	}
	values[keyPipe] = position.Encode(pipe)
}

func (m *match) captureFlight(state position.Values) {
	shots, heard := []storedShot{}, []storedMessage{}
	for _, s := range m.shots {
		shots = append(shots, storedShot{
			Seat: s.firer.seat, Slot: 1 + slices.Index(m.sides[s.firer.seat].units, s.firer), X: s.at.X, Y: s.at.Y,
			Along: [2]int{s.step.X * s.slope.X, s.step.Y * s.slope.Y}, Strength: s.strength,
			Gone: [2]int{s.gone.X, s.gone.Y}, Flown: s.flown,
		})
	}
	for _, said := range m.heard {
		heard = append(heard, storedMessage{said.seat, position.Bytes(said.text)})
	}
	state[keyShots] = position.Encode(shots)
	state[keyHeard] = position.Encode(heard)
}
