package treasure

import (
	"slices"

	"grimoire/arena/event"
	"grimoire/arena/grid"
)

// A player is whoever holds a seat, with its stash.
type player struct {
	seat          int
	name          string
	id            event.ID
	at            grid.Point
	health, score int
	inHand        Treasure

	stashID      event.ID
	home         grid.Point
	hoard        Hoard
	largestHoard int

	order order
	// killer struck the blow that took the last of its health in this tick.
	killer   *player
	messages []Message
}

func (p *player) tell(notice string) { p.messages = append(p.messages, Message{Text: notice}) }

func (m *Match) seat(seat int, name string, home grid.Point) *player {
	p := &player{seat: seat, name: name, largestHoard: 1}
	m.seats[seat] = p
	m.players = append(m.players, p)
	m.buildStash(p, home)
	m.spawn(p)
	return p
}

func (m *Match) buildStash(p *player, home grid.Point) {
	p.home = home
	m.cell(home).stash = p.tag()
	p.stashID = m.enter(KindStash, p.seat, home, grid.Down, "")
	m.emitStat(event.LimitSet, p.stashID, StatHoard, p.largestHoard)
}

func (m *Match) unseat(p *player, how string) {
	m.cell(p.home).stash = nobody
	m.remove(p, how)
	m.recorder.Emit(
		event.Event{Type: event.Removed, Seat: p.seat, Entity: p.stashID, At: p.home, Text: "crumbled away"})
	m.seats[p.seat] = nil
	m.players = slices.DeleteFunc(m.players, func(other *player) bool { return other == p })
}

// spawn puts a player on its stash, or as near as others allow. There is
// always room, since each of them has a stash within reach too.
func (m *Match) spawn(p *player) {
	route, _ := m.flood.Nearest(m.terrain, ground, p.home, func(at grid.Point) bool {
		return m.cell(at).player == nobody
	})
	p.health = m.health
	m.stand(p, route.To, grid.Down)
}

// stand puts a player on a free tile, as a new entity.
func (m *Match) stand(p *player, at grid.Point, facing grid.Direction) {
	p.at = at
	m.cell(p.at).player = p.tag()
	p.id = m.enter(KindPlayer, p.seat, p.at, facing, p.name)
	m.emitStat(event.LimitSet, p.id, StatHealth, m.health)
	m.emitStat(event.StatSet, p.id, StatHealth, p.health)
	m.emitStat(event.LimitSet, p.id, StatCarrying, 1)
}

func (m *Match) kill(p *player) {
	m.remove(p, "died")
	m.recorder.Emit(event.Event{Type: event.Killed, Seat: p.killer.seat, Entity: p.killer.id, Other: p.id, At: p.at})
	m.award(p.killer, m.killPoints)
	p.killer.tell(NoticeKilled)
	p.tell(NoticeDied)
	p.killer = nil
}

// remove takes a player off the board. how completes a sentence about it.
func (m *Match) remove(p *player, how string) {
	m.cell(p.at).player = nobody
	m.recorder.Emit(event.Event{Type: event.Removed, Seat: p.seat, Entity: p.id, At: p.at, Text: how})
	if p.inHand != NoTreasure {
		m.spill(p.inHand, p.at)
		p.inHand = NoTreasure
	}
}

func (m *Match) hold(p *player, t Treasure) {
	p.inHand = t
	m.emitStat(event.StatSet, p.id, StatCarrying, min(int(t), 1))
}
