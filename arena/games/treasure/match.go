package treasure

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/grid"
)

// A Match is the state of one Treasure War. Every change to it is also recorded as an event.
type Match struct {
	*tuning
	setup    *arena.Setup
	recorder *event.Recorder
	source   *rand.PCG
	random   *rand.Rand

	terrain *grid.Grid
	cells   []cell // by tile
	// floors are the tiles that can be reached from the spawns.
	spawns, floors []grid.Point
	flood          grid.Flood

	seats []*player // nil where empty
	// players are the seated ones, in the order in which they acted last.
	players    []*player
	onGround   int
	played     int
	lastID     event.ID
	live, over bool
}

// Start implements arena.Rules.
// Players go by their seats' numbers, so that what a bot's file is called changes nothing.
func (Rules) Start(setup *arena.Setup, recorder *event.Recorder) arena.Match {
	m := newMatch(setup, recorder)
	for seat := range setup.Bots {
		m.seat(seat, usualName(seat), setup.Map.Spawns[seat])
	}
	m.topUp()
	return m
}

func usualName(seat int) string { return "player " + strconv.Itoa(seat+1) }

func newMatch(setup *arena.Setup, recorder *event.Recorder) *Match {
	const ownStream = 1 << 63 // bots' math.random uses the low ones
	source := rand.NewPCG(uint64(setup.Seed), ownStream)
	m := &Match{
		tuning: newTuning(setup.Settings), setup: setup, recorder: recorder,
		source: source, random: rand.New(source), spawns: setup.Map.Spawns,
		terrain: setup.Map.Terrain, cells: make([]cell, len(setup.Map.Terrain.Tiles)),
		seats: make([]*player, len(setup.Bots)),
	}
	if setup.Position == nil { // a position has its own spawns
		m.floors = m.floorsFrom(m.spawns)
	}
	return m
}

// Over implements arena.Match.
func (m *Match) Over() bool { return m.over }

// Tick implements arena.Match. Every seat is asked before anything happens.
func (m *Match) Tick(tick int, ask func(seat int) control.Order) {
	m.takeOrders(ask)
	m.random.Shuffle(len(m.players), func(i, j int) { m.players[i], m.players[j] = m.players[j], m.players[i] })
	for _, p := range m.players {
		if p.order.verb == verbAttack {
			m.refuse(p, m.attack(p))
		}
	}
	for _, p := range m.players {
		if p.health == 0 {
			m.kill(p)
		}
	}
	for _, p := range m.players {
		if p.health > 0 {
			m.refuse(p, m.act(p))
		}
	}
	for _, p := range m.players {
		if p.health == 0 {
			m.spawn(p)
		}
	}
	m.topUp()
	m.played = tick + 1
	if !m.live && (m.played >= m.maxTicks || len(m.players) == 0) {
		m.rank()
	}
}

func (m *Match) takeOrders(ask func(seat int) control.Order) {
	for seat, p := range m.seats {
		if p != nil {
			p.order = parseOrder(ask(seat))
			p.messages = p.messages[:0]
		}
	}
	if slices.ContainsFunc(m.players, resigns) {
		m.dismiss()
	}
}

func resigns(p *player) bool { return p != nil && p.order.verb == verbResign }

// dismiss takes out those who resign. They share the place below all who play on.
func (m *Match) dismiss() {
	place := 1 + len(slices.DeleteFunc(slices.Clone(m.players), resigns))
	for _, p := range m.seats {
		switch {
		case !resigns(p):
		case m.live:
			m.Leave(p.seat)
		default:
			m.unseat(p, "resigned, since its bot is broken")
			m.recorder.Emit(event.Event{Type: event.Placed, Seat: p.seat, Value: place})
		}
	}
}

// rank ends the match. Equal scores share the better place.
func (m *Match) rank() {
	seated := slices.DeleteFunc(slices.Clone(m.seats), func(p *player) bool { return p == nil })
	for i, place := range arena.Places(seated, func(a, b *player) int { return b.score - a.score }) {
		m.recorder.Emit(event.Event{Type: event.Placed, Seat: seated[i].seat, Value: place})
	}
	m.over = true
}

func (m *Match) award(p *player, points int) {
	p.score += points
	m.recorder.Emit(event.Event{Type: event.Scored, Seat: p.seat, Value: p.score})
}

// enter gives a new entity its ID.
func (m *Match) enter(kind, seat int, at grid.Point, facing grid.Direction, name string) event.ID {
	m.lastID++
	m.recorder.Emit(event.Event{
		Type: event.Spawned, Entity: m.lastID, Code: kind, Seat: seat, At: at, Value: int(facing), Text: name,
	})
	return m.lastID
}

// emitStat records a StatSet or a LimitSet.
func (m *Match) emitStat(change event.Type, id event.ID, stat, value int) {
	m.recorder.Emit(event.Event{Type: change, Entity: id, Code: stat, Value: value})
}
