package ritual

import (
	"cmp"
	"slices"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/vm"
)

// A match is the state of one Ritual. Every change to it is also recorded as an event.
type match struct {
	*tuning
	setup    *arena.Setup
	recorder *event.Recorder

	terrain   *grid.Grid
	occupants []*entity // by tile
	summoners []*entity // by seat
	living    int
	fog       int
	tick      int
	lastID    event.ID
	over      bool

	machines map[programFile]*vm.Machine
	paths    grid.Pathfinder
	view     minionView
	// watcher runs the program of the minion watched, in place of the match.
	watched event.ID
	watcher func(arena.MinionTurn)
	// acting is scratch space for the minions of the current turn.
	acting []*entity
}

// Start implements arena.Rules.
func (Rules) Start(setup *arena.Setup, recorder *event.Recorder) arena.Match {
	m := newMatch(setup, recorder)
	for seat := range setup.Bots {
		m.summoners = append(m.summoners,
			m.spawn(&entity{kind: Summoner, seat: seat, at: setup.Map.Spawns[seat], facing: grid.Down}))
	}
	m.living = len(m.summoners)
	return m
}

func newMatch(setup *arena.Setup, recorder *event.Recorder) *match {
	terrain := setup.Map.Terrain.Clone()
	return &match{
		tuning: newTuning(setup.Settings), setup: setup, recorder: recorder,
		terrain: terrain, occupants: make([]*entity, len(terrain.Tiles)),
		machines: map[programFile]*vm.Machine{},
	}
}

func (m *match) Over() bool { return m.over }

func (m *match) Tick(tick int, ask func(seat int) control.Order) {
	m.tick = tick
	m.takeNewPrograms()
	for _, summoner := range m.summoners {
		if !summoner.dead {
			m.turn(summoner, ask)
		}
		if m.over {
			return
		}
	}
	m.setFog(m.fogAt(m.terrain, tick+1))
	if tick+1 >= m.maxTicks {
		m.rankSurvivors()
	}
}

func (m *match) turn(summoner *entity, ask func(seat int) control.Order) {
	m.applyHazards(summoner)
	if summoner.dead {
		return
	}
	m.acting = append(m.acting[:0], summoner.minions...)
	for _, minion := range m.acting {
		if !minion.dead {
			m.minionTurn(minion)
		}
		if m.over {
			return
		}
	}
	if m.terrain.At(summoner.at) == Water {
		m.putAshore(summoner)
		return
	}
	m.obey(summoner, ask(summoner.seat))
	if summoner.dead {
		return
	}
	m.setStat(summoner, StatMana, min(summoner.stats[StatMana]+m.manaRegen, m.mana))
}

// applyHazards applies the fog and lava to an entity whose turn begins.
func (m *match) applyHazards(e *entity) {
	if m.fogged(e.at) {
		m.hurt(nil, e, EffectChoke, m.fogDamage)
	}
	if !e.dead && !e.kind.flies() && m.terrain.At(e.at) == Lava {
		m.hurt(nil, e, EffectBurn, e.stats[StatLife])
	}
}

func (m *match) fogged(p grid.Point) bool { return m.terrain.Ring(p) < m.fog }

// fogAt is the fog's thickness as a tick begins. It stays below half the shorter side.
func (t *tuning) fogAt(terrain *grid.Grid, tick int) int {
	if tick <= t.fogStart {
		return 0
	}
	return min((tick-1-t.fogStart)/t.fogInterval+1, (min(terrain.Width, terrain.Height)-1)/2)
}

func (m *match) setFog(fog int) {
	if fog != m.fog {
		m.fog = fog
		m.recorder.Emit(event.Event{Type: event.ZoneSet, Value: m.fog})
	}
}

// shoreOrder is the order in which the search for a shore tries neighbours: NW, W, SW, S, SE, E, NE, N.
var shoreOrder = [...]grid.Point{
	{X: -1, Y: -1}, {X: -1}, {X: -1, Y: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 1}, {X: 1, Y: -1}, {Y: -1},
}

func (m *match) putAshore(e *entity) {
	queue, queued := []grid.Point{e.at}, map[grid.Point]bool{e.at: true}
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		if m.obstacle(at, ground) == "" {
			m.recorder.Emit(
				event.Event{Type: event.Acted, Code: EffectAshore, Seat: e.seat, Other: e.id, At: e.at, To: at})
			m.move(e, at, event.Teleported)
			return
		}
		for _, offset := range shoreOrder {
			if next := at.Add(offset); m.terrain.Contains(next) && !queued[next] {
				queue = append(queue, next)
				queued[next] = true
			}
		}
	}
}

// rankSurvivors ends the match. Equals share the better place.
func (m *match) rankSurvivors() {
	survivors := slices.DeleteFunc(slices.Clone(m.summoners), func(s *entity) bool { return s.dead })
	bestFirst := func(a, b *entity) int {
		return cmp.Or(b.stats[StatLife]-a.stats[StatLife], b.stats[StatMana]-a.stats[StatMana])
	}
	for i, place := range arena.Places(survivors, bestFirst) {
		m.place(survivors[i], place)
	}
	m.over = true
}

func (m *match) place(summoner *entity, place int) {
	m.recorder.Emit(event.Event{Type: event.Placed, Seat: summoner.seat, Value: place})
	m.award(summoner.seat, m.placePoints[place-1])
}

func (m *match) award(seat, points int) {
	m.recorder.Emit(event.Event{Type: event.Scored, Seat: seat, Value: m.recorder.Seat(seat).Points + points})
}
