package death

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
)

// A match is the state of one game. Every change to it is also recorded as an event.
type match struct {
	*Tuning
	setup    *arena.Setup
	recorder *event.Recorder

	field  *field
	sides  []*side
	shots  []shot
	tick   int
	deaths int
	// recorded is the bytes of the events of earlier ticks.
	recorded int
	lastID   event.ID
	over     bool
	// heard holds last tick's broadcasts, and said this tick's.
	heard, said []message
	shared      sharedValues
	march       event.March
}

// A side is one seat's team.
type side struct {
	seat int
	name string
	id   event.ID
	base body
	// quarters is how far its units face from up, clockwise.
	quarters int
	designs  []*design
	// scattered says that its formation is random.
	scattered bool
	// broken says why it has no designs.
	broken           error
	units            []*unit
	living, captures int
	// fielded is how many units it began with.
	fielded  int
	resigned bool
}

type unit struct {
	body
	id     event.ID
	design *design
	// number counts from 1 within its design.
	number int
	// listed is its place among its patch's units.
	listed int

	hp, power int
	// drained keeps it from firing until it has recharged.
	drained bool
	// healsAt and rechargesAt are ticks.
	healsAt, rechargesAt int
	// flag is 1 more than the seat whose flag it carries, or 0.
	flag int

	// pipe holds the moves on their way, oldest first.
	pipe []pipedMove
	// rested is the time, in thousandths of a tick, from which the pipe takes another move.
	rested int
	intent intent
	// aimedFrom is where it stood as the tick began.
	aimedFrom grid.Point
	// stepped is 1 more than the direction in which it moved this tick, or 0. blocked says that its last move failed.
	stepped int
	blocked bool
	// attacker is whose shot hit it last.
	attacker *unit
	// A unit that has died gets one more turn, in which it may only broadcast.
	dead, hadLastTurn bool
}

// usualPipe is the room that a pipe starts with, so that it seldom moves in memory.
const usualPipe = 4

type pipedMove struct {
	due       int
	direction grid.Direction
}

type message struct {
	seat int
	text string
}

func baseSquare(tile grid.Point) grid.Point {
	return grid.Point{X: tile.X*Grain + Grain/2, Y: tile.Y*Grain + Grain/2}
}

func newSide(seat int, at grid.Point) *side {
	return &side{seat: seat, base: body{seat: seat, at: at, squares: []grid.Point{{}}}}
}

func newMatch(setup *arena.Setup, recorder *event.Recorder) *match {
	return &match{
		Tuning: NewTuning(setup.Settings), setup: setup, recorder: recorder, field: newField(setup.Map.Terrain),
	}
}

// addSide puts the next seat's base on a square, facing the middle.
func (m *match) addSide(name string, at grid.Point) *side {
	s := newSide(len(m.sides), at)
	s.name = name
	s.quarters = quartersToward(grid.Point{X: m.field.width/2 - at.X, Y: m.field.height/2 - at.Y})
	m.field.add(&s.base)
	m.sides = append(m.sides, s)
	return s
}

// enlist gives a side its team's designs, or the reason why it has none.
func (m *match) enlist(s *side) {
	first, present := m.setup.BotAt(s.seat, 0), &m.setup.Bots[s.seat]
	s.broken = m.readTeam(s, first)
	if s.broken == nil && present != first {
		s.broken = takeNewCode(s.designs, present)
	}
}

// Start implements arena.Rules.
func (Rules) Start(setup *arena.Setup, recorder *event.Recorder) arena.Match {
	m := newMatch(setup, recorder)
	for seat, name := range setup.SeatNames() {
		m.enlist(m.addSide(name, baseSquare(setup.Map.Spawns[seat])))
	}
	for _, s := range m.sides {
		m.deploy(s, setup.Seed)
		m.announce(s)
	}
	return m
}

func (m *match) emit(e event.Event) { m.recorder.Emit(e) }

func (m *match) setStat(id event.ID, stat, value int) {
	m.emit(event.Event{Type: event.StatSet, Entity: id, Code: stat, Value: value})
}

func (m *match) Over() bool { return m.over }

// Tick asks every side before anything happens, so nothing that a unit does shows before the next.
func (m *match) Tick(tick int, ask func(seat int) control.Order) {
	m.tick = tick
	orders := make([]control.Order, len(m.sides))
	for _, s := range m.sides {
		if tick == 0 || !s.resigned && slices.ContainsFunc(s.units, func(u *unit) bool { return !u.hadLastTurn }) {
			orders[s.seat] = ask(s.seat)
		}
	}
	m.said = m.said[:0]
	for _, s := range m.sides {
		m.takeOrder(s, orders[s.seat])
	}
	m.heard, m.said = m.said, m.heard
	m.moveAll()
	m.flyShots()
	anyDied := false
	for _, s := range m.sides {
		living := s.living
		for _, u := range s.units {
			if !u.dead {
				m.endUnitTick(s, u)
			}
		}
		if s.living != living {
			anyDied = true
			m.setStat(s.id, StatHP, s.living)
		}
	}
	m.recorded += m.recorder.Offset()
	if m.ends(anyDied || tick == m.setup.FirstTick()) {
		m.rank()
	}
}

// takeOrder hands each unit its part of an order. One that has just died may only broadcast.
func (m *match) takeOrder(s *side, order control.Order) {
	rest := string(order)
	if order == control.Resign {
		s.resigned, rest = true, ""
	}
	speaking := 0
	for _, u := range s.units {
		u.intent, rest = cutIntent(rest)
		if u.hadLastTurn {
			u.intent = intent{}
		}
		u.hadLastTurn = u.dead
		if u.intent.speaks {
			speaking++
		}
	}
	spoken := 0
	for i := range m.speakers(s) {
		if spoken == min(speaking, m.messages) {
			break
		}
		if in := &s.units[i].intent; in.speaks {
			// A copy, or else Lua could keep the whole order in memory by holding one message.
			text := strings.Clone(in.message[:min(len(in.message), m.messageBytes)])
			m.said = append(m.said, message{s.seat, text})
			spoken++
		}
	}
}

// speakers lists the indexes of a side's units in the order of this tick's queue to be heard.
func (m *match) speakers(s *side) iter.Seq[int] {
	return func(yield func(int) bool) {
		i := m.tick * m.messages % max(len(s.units), 1)
		for range s.units {
			if !yield(i) {
				return
			}
			i++
			if i == len(s.units) {
				i = 0
			}
		}
	}
}

func (u *unit) isReady(tick int) bool { return u.rested < (tick+1)*one }

// moveAll lets the sides take turns to go first, since two may want one square.
func (m *match) moveAll() {
	for i := range m.sides {
		s := m.sides[(i+m.tick)%len(m.sides)]
		for _, u := range s.units {
			u.stepped, u.aimedFrom = 0, u.at
			if !u.dead {
				m.runPipe(s, u)
			}
		}
	}
	for _, s := range m.sides {
		for _, u := range s.units {
			if u.stepped > 0 {
				m.march.Add(u.id, grid.Direction(u.stepped-1))
			}
		}
	}
	m.march.Emit(m.recorder)
}

func (m *match) runPipe(s *side, u *unit) {
	if u.intent.move > 0 && u.isReady(m.tick) {
		u.pipe = append(u.pipe, pipedMove{m.tick + u.design.Pipe, clockwise[(s.quarters+u.intent.move-1)%4]})
		u.rested = max(u.rested, m.tick*one) + u.design.Stride
	}
	if len(u.pipe) == 0 || u.pipe[0].due > m.tick {
		return
	}
	direction := u.pipe[0].direction
	u.pipe = slices.Delete(u.pipe, 0, 1)
	u.blocked = !m.field.fits(&u.body, u.at.Step(direction))
	if !u.blocked {
		m.field.move(u, u.at.Step(direction))
		u.stepped = 1 + int(direction)
	}
}

// endUnitTick ends a living unit's tick.
func (m *match) endUnitTick(s *side, u *unit) {
	if u.hp <= 0 || u.intent.dies || s.resigned {
		m.bury(s, u)
		return
	}
	if u.flag > 0 && m.isHome(s, u) {
		m.emit(event.Event{
			Type: event.Acted, Code: EffectCapture, Seat: s.seat, Entity: u.id, Other: m.sides[u.flag-1].id,
			At: s.base.at, To: u.at,
		})
		s.captures, u.flag = s.captures+1, 0
		m.setStat(u.id, StatFlag, 0)
		m.emit(event.Event{Type: event.Scored, Seat: s.seat, Value: s.captures})
	}
	if u.hp < one && m.tick >= u.healsAt && m.heal > 0 {
		u.hp = min(u.hp+m.heal, one)
		u.healsAt = m.tick + u.design.HealEvery
		m.setStat(u.id, StatHP, u.hp)
	}
	power := u.power
	if power == one {
		u.rechargesAt = m.tick + u.design.RechargeEvery
	}
	m.fire(s, u)
	if power < one && m.tick >= u.rechargesAt {
		u.power = min(u.power+m.recharge, one)
		u.rechargesAt = m.tick + u.design.RechargeEvery
		u.drained = u.drained && u.power < m.resume
	}
	if u.power != power {
		m.setStat(u.id, StatPower, u.power)
	}
}

// isHome needs sight of the base, so a team that walls its flags in with corpses walls its carriers out.
func (m *match) isHome(s *side, u *unit) bool {
	return u.at.Radius(s.base.at) < m.homeRadius+team.MaxSide &&
		slices.ContainsFunc(u.squares, func(square grid.Point) bool {
			p := u.at.Add(square)
			return p.Radius(s.base.at) <= m.homeRadius && m.field.inSight(p, s.base.at, nil)
		})
}

// bury leaves a corpse where a unit was. Any flag that it had is lost.
func (m *match) bury(s *side, u *unit) {
	how := "chose to die"
	if s.resigned {
		how = "resigned, since its team is broken"
		u.hadLastTurn = true
	} else if u.hp <= 0 {
		how = "was destroyed"
		if killer := u.attacker; killer.seat != u.seat {
			m.emit(event.Event{Type: event.Killed, Seat: killer.seat, Entity: killer.id, Other: u.id, At: u.at})
		}
	}
	if !s.resigned {
		m.deaths++
	}
	m.field.makeCorpse(u)
	u.dead = true
	u.hp = 0
	s.living--
	m.emit(event.Event{Type: event.Removed, Seat: s.seat, Entity: u.id, At: u.at, Text: how})
	m.announceCorpse(u)
}

func (m *match) announceCorpse(u *unit) {
	m.lastID++
	m.emit(event.Event{Type: event.Spawned, Entity: m.lastID, Code: KindCorpse, Seat: u.seat, At: u.at, Other: u.id})
	m.emit(event.Event{Type: event.Shaped, Entity: m.lastID, Seat: u.seat, Text: u.design.shape})
}

// fullRecord is the bytes of events at which a game ends with a result, well before it would be stopped with none.
const fullRecord = event.MaxRecordBytes * 7 / 8

func (m *match) ends(anyDied bool) bool {
	standing, most := 0, 0
	for _, s := range m.sides {
		standing += min(s.living, 1)
		most = max(most, s.captures)
	}
	reached := func(count, limit int) bool { return limit > 0 && count >= limit }
	return m.tick+1 >= m.maxTicks || m.recorded >= fullRecord || reached(most, m.capturesToWin) ||
		reached(m.deaths, m.deathsToEnd) ||
		anyDied && standing < len(m.sides) && standing <= m.teamsLeft
}

// rank goes by flags, and then by living units. A team that has resigned or had no units comes last.
func (m *match) rank() {
	played := func(s *side) int {
		if s.resigned || len(s.units) == 0 {
			return 0
		}
		return 1
	}
	bestFirst := func(a, b *side) int { return cmp.Or(played(b)-played(a), b.captures-a.captures, b.living-a.living) }
	for seat, place := range arena.Places(m.sides, bestFirst) {
		m.emit(event.Event{Type: event.Placed, Seat: seat, Value: place})
	}
	m.over = true
}
