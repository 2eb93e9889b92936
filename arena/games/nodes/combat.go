package nodes

import (
	"grimoire/arena/event"
)

// fight chooses every target before any blow lands, so a unit that falls still strikes.
func (m *match) fight() {
	var blows [][2]*unit
	for _, u := range m.doing(attack) {
		if !m.allows(u, u.cooling(statAttackCooldown)) {
			continue
		}
		if target := m.target(u); target != nil {
			blows = append(blows, [2]*unit{u, target})
		} else {
			m.refuse(u, "no enemy is there")
		}
	}
	for _, blow := range blows {
		u, target := blow[0], blow[1]
		before := target.stats[statHealth]
		m.setStat(u, statAttackCooldown, m.attackRest)
		m.emit(u, event.Event{
			Type: event.Acted, Code: EffectAttack, Other: target.id, At: target.at, Value: m.attackDamage,
		})
		m.setStat(target, statHealth, max(before-m.attackDamage, 0))
		if before > 0 && target.stats[statHealth] == 0 {
			m.recorder.Emit(event.Event{Type: event.Killed, Seat: u.seat, Other: target.id, At: target.at})
		}
	}
	m.remove("was destroyed", func(u *unit) bool { return u.stats[statHealth] == 0 })
}

// target is the enemy aimed at, or else the weakest beside the unit, or nil.
func (m *match) target(u *unit) (weakest *unit) {
	for _, enemy := range m.unitsOf(rival(u.seat)) {
		inReach := enemy.at.Steps(u.at) == 1 && (!u.action.aimed || enemy.at == u.at.Step(u.action.direction))
		if inReach && (weakest == nil || enemy.stats[statHealth] < weakest.stats[statHealth]) {
			weakest = enemy
		}
	}
	return weakest
}
