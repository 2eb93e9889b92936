package death

import (
	"grimoire/arena/event"
	"grimoire/arena/grid"
)

// A shot is a projectile in flight.
type shot struct {
	ray
	firer    *unit
	strength int
	// flown is in thousandths of a square.
	flown int
}

func (u *unit) canFire() bool { return !u.drained && u.power > 0 }

func (s *side) lineOfFire(from grid.Point, angle int) ray {
	return newRay(from, turned(heading(angle), s.quarters))
}

// fire launches a unit's shot, which starts to fly in the next tick.
// It leaves from where it was aimed, whatever step the unit has taken since.
func (m *match) fire(s *side, u *unit) {
	strength := min(u.intent.strength, m.maxStrength)
	if strength == 0 || !u.canFire() {
		return
	}
	u.power = max(u.power-m.Cost(strength, u.design.Traits), 0)
	u.drained = u.power == 0
	m.shots = append(m.shots, shot{ray: s.lineOfFire(u.aimedFrom, u.intent.angle), firer: u, strength: strength})
}

func (m *match) flyShots() {
	flying := m.shots[:0]
	for _, s := range m.shots {
		if m.fly(&s) {
			flying = append(flying, s)
		}
	}
	m.shots = flying
}

// fly takes a shot through one tick, and reports whether it flies on.
func (m *match) fly(s *shot) bool {
	reach, from := m.Range(s.strength)*one, s.at
	var struck *body
	// It has stepped into the shot.
	if b := m.field.at(s.at); b != nil && s.gone != (grid.Point{}) && m.stops(s.firer, b) {
		struck = b
	}
	s.flown = min(s.flown+m.Speed(s.strength), reach)
	for next := s.next(); struck == nil &&
		next.gone.DistanceSquared(grid.Point{})*one*one <= s.flown*s.flown; next = s.next() {
		if b := m.field.at(next.at); b != nil && m.stops(s.firer, b) {
			struck = b
		}
		s.ray = next
		if struck == rock { // it may lie off the field
			s.at = grid.Point{X: min(max(s.at.X, 0), m.field.width-1), Y: min(max(s.at.Y, 0), m.field.height-1)}
		}
	}
	m.emit(event.Event{Type: event.Acted, Code: EffectShot, Seat: s.firer.seat, At: from, To: s.at, Value: s.strength})
	if struck != nil {
		m.strike(s, struck)
	}
	return struck == nil && s.flown < reach
}

// stops reports whether a body is in the way of a unit's shots.
func (m *match) stops(firer *unit, b *body) bool {
	return !b.isLiving() || b.unit != firer && (b.seat != firer.seat || m.friendlyFire == 1)
}

func (m *match) strike(s *shot, b *body) {
	firer := s.firer
	event := event.Event{Type: event.Acted, Code: EffectBlocked, Seat: firer.seat, At: s.at}
	switch {
	case b.isLiving():
		target := b.unit
		event.Code = EffectHit
		event.Other = target.id
		event.Value = min(m.Damage(s.strength, target.design.Traits), target.hp)
		if target.hp > 0 {
			target.hp -= event.Value
			target.attacker = firer
			target.healsAt = m.tick + target.design.HealEvery
			m.setStat(target.id, StatHP, target.hp)
		}
	case b.isBase() && b.seat != firer.seat && !firer.dead && firer.flag == 0:
		firer.flag = 1 + b.seat
		event.Code = EffectTake
		event.Entity = firer.id
		event.Other = m.sides[b.seat].id
		event.To = firer.at
		m.setStat(firer.id, StatFlag, firer.flag)
	}
	m.emit(event)
}
