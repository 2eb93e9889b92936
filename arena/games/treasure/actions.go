package treasure

import (
	"grimoire/arena/event"
	"grimoire/arena/grid"
)

// A refusal says why an order did nothing. It is empty for one that was carried out.
type refusal string

const (
	refusedOrder       refusal = "could not obey: it is not an order of Treasure War"
	refusedWall        refusal = "could not move: a wall is in the way"
	refusedPlayer      refusal = "could not move: a player is in the way"
	refusedLaden       refusal = "could not attack: a player who carries treasure cannot fight"
	refusedNoTarget    refusal = "could not attack: nobody is there"
	refusedFullHands   refusal = "could not pick up: a player can carry only one treasure"
	refusedNoTreasure  refusal = "could not pick up: there is no treasure here"
	refusedOwnStash    refusal = "could not pick up: a player cannot take from its own stash"
	refusedEmptyDrop   refusal = "could not drop: there is no treasure in hand"
	refusedEmptyThrow  refusal = "could not throw: there is no treasure in hand"
	refusedThrowAtWall refusal = "could not throw: a wall is in the way"
	refusedTileTaken   refusal = "could not put the treasure down: another lies there"
	refusedLitter      refusal = "could not put the treasure down: too many lie about"
)

func (m *Match) refuse(p *player, why refusal) {
	if why != "" {
		p.messages = append(p.messages, Message{Text: string(why), Error: true})
		m.recorder.Emit(event.Event{Type: event.Refused, Seat: p.seat, Entity: p.id, At: p.at, Text: string(why)})
	}
}

func (m *Match) show(effect int, actor *player, target event.ID, at grid.Point, value int) {
	m.recorder.Emit(event.Event{
		Type: event.Acted, Code: effect, Seat: actor.seat, Entity: actor.id, Other: target, At: at, Value: value,
	})
}

func (m *Match) cannotAttack(p *player, at grid.Point) refusal {
	if p.inHand != NoTreasure {
		return refusedLaden
	}
	if !m.terrain.Contains(at) || m.cell(at).player == nobody {
		return refusedNoTarget
	}
	return ""
}

// attack lands even if the attacker has just lost the last of its own health.
func (m *Match) attack(p *player) refusal {
	at := p.at.Toward(p.order.heading)
	if why := m.cannotAttack(p, at); why != "" {
		return why
	}
	target := m.holder(m.cell(at).player)
	if target.health > 0 && target.health <= m.damage {
		target.killer = p
	}
	target.health = max(target.health-m.damage, 0)
	target.tell(NoticeHit)
	m.show(EffectHit, p, target.id, at, m.damage)
	m.emitStat(event.StatSet, target.id, StatHealth, target.health)
	return ""
}

// act carries out any order but an attack.
func (m *Match) act(p *player) refusal {
	switch ahead := p.at.Toward(p.order.heading); p.order.verb {
	case verbMove:
		return m.move(p, ahead)
	case verbPickUp:
		return m.pickUp(p)
	case verbDrop:
		if why := m.cannotDrop(p); why != "" {
			return why
		}
		m.putDown(p, p.at, EffectDrop)
	case verbThrow:
		if why := m.cannotThrow(p, ahead); why != "" {
			return why
		}
		m.putDown(p, ahead, EffectThrow)
	case verbUnknown:
		return refusedOrder
	default:
	}
	return ""
}

func (m *Match) cannotMove(to grid.Point) refusal {
	if !m.isFloor(to) {
		return refusedWall
	}
	if m.cell(to).player != nobody {
		return refusedPlayer
	}
	return ""
}

func (m *Match) move(p *player, to grid.Point) refusal {
	if why := m.cannotMove(to); why != "" {
		return why
	}
	m.cell(p.at).player = nobody
	m.cell(to).player = p.tag()
	p.at = to
	m.recorder.Emit(event.Event{Type: event.Moved, Entity: p.id, At: to})
	return ""
}

func (m *Match) cannotPickUp(p *player) refusal {
	c := m.cell(p.at)
	switch owner := m.holder(c.stash); {
	case p.inHand != NoTreasure:
		return refusedFullHands
	case c.treasure != NoTreasure:
		return ""
	case owner == nil || owner.hoard.Count == 0:
		return refusedNoTreasure
	case owner == p:
		return refusedOwnStash
	default:
		return ""
	}
}

func (m *Match) pickUp(p *player) refusal {
	if why := m.cannotPickUp(p); why != "" {
		return why
	}
	if c := m.cell(p.at); c.treasure != NoTreasure {
		m.show(EffectPickUp, p, c.treasureID, p.at, 0)
		m.recorder.Emit(
			event.Event{Type: event.Removed, Seat: p.seat, Entity: c.treasureID, At: p.at, Text: "is off the ground"})
		m.hold(p, c.treasure)
		c.treasure, c.treasureID = NoTreasure, 0
		m.onGround--
	} else {
		owner := m.holder(c.stash)
		m.show(EffectSteal, p, owner.stashID, p.at, m.theftPenalty)
		m.hold(p, owner.hoard.take())
		m.recount(owner, -m.theftPenalty, NoticeRobbed)
	}
	p.tell(NoticePickedUp)
	return ""
}

func (m *Match) cannotDrop(p *player) refusal {
	if p.inHand == NoTreasure {
		return refusedEmptyDrop
	}
	return m.cannotPutDown(p.at)
}

func (m *Match) cannotThrow(p *player, at grid.Point) refusal {
	if p.inHand == NoTreasure {
		return refusedEmptyThrow
	}
	if !m.isFloor(at) {
		return refusedThrowAtWall
	}
	return m.cannotPutDown(at)
}

func (m *Match) cannotPutDown(at grid.Point) refusal {
	switch {
	case m.holder(m.cell(at).stash) != nil:
		return ""
	case !m.bare(at):
		return refusedTileTaken
	case m.onGround >= maxOnGround:
		return refusedLitter
	default:
		return ""
	}
}

// putDown scores for the owner of the stash that the treasure lands in, whoever that is.
func (m *Match) putDown(p *player, at grid.Point, effect int) {
	if owner := m.holder(m.cell(at).stash); owner != nil {
		if effect == EffectThrow {
			m.show(effect, p, 0, at, 0)
		}
		m.show(EffectDeposit, p, owner.stashID, at, m.depositPoints)
		owner.hoard.add(p.inHand)
		m.recount(owner, m.depositPoints, NoticeDeposited)
	} else {
		m.show(effect, p, 0, at, 0)
		m.lay(p.inHand, at)
	}
	m.hold(p, NoTreasure)
}

// recount follows a change to a player's hoard.
func (m *Match) recount(owner *player, points int, notice string) {
	if owner.hoard.Count > owner.largestHoard {
		owner.largestHoard = owner.hoard.Count
		m.emitStat(event.LimitSet, owner.stashID, StatHoard, owner.largestHoard)
	}
	m.emitStat(event.StatSet, owner.stashID, StatHoard, owner.hoard.Count)
	m.award(owner, points)
	owner.tell(notice)
}
