package nodes

import (
	"slices"
	"strconv"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/grid"
)

type match struct {
	*tuning
	settings arena.Settings
	recorder *event.Recorder
	terrain  *grid.Grid
	tick     int
	over     bool
	teams    [teams]team
	// units holds the living.
	units     []*unit
	nodes     []grid.Point
	resources []resource
	paths     grid.Pathfinder
}

type team struct {
	energy int
	// held is how many turns in a row it has ended with every node.
	held     int
	resigned bool
}

type unit struct {
	id event.ID
	// number counts from 1 within the team. Bots know it as the id.
	seat, number int
	at           grid.Point
	stats        [statScanCooldown + 1]int
	action       action
	// blocked says that another unit stopped its last move.
	blocked bool
}

type resource struct {
	at grid.Point
	// readyAt is the first tick in which it can be gathered.
	readyAt int
}

// Start implements arena.Rules.
func (Rules) Start(setup *arena.Setup, recorder *event.Recorder) arena.Match {
	m := newMatch(setup, recorder)
	given, _ := readSupplies(setup.Map.Notes) // reading the map has checked them
	for seat, places := range setup.Map.Starts(&info) {
		m.teams[seat].energy = min(given.energyOf(seat, m.startEnergy), m.maxEnergy)
		for i, at := range places {
			u := &unit{id: event.ID(len(m.units) + 1), seat: seat, number: i + 1, at: at}
			m.spawn(u, m.usualFacing(at), given.healthOf(seat, i, m.unitHealth))
		}
		m.limitTallies(seat, len(places))
	}
	m.capture()
	m.reportTallies()
	return m
}

func newMatch(setup *arena.Setup, recorder *event.Recorder) *match {
	m := &match{
		tuning: newTuning(setup.Settings), settings: setup.Settings,
		recorder: recorder, terrain: setup.Map.Terrain.Clone(),
		nodes: tilesOf(setup.Map.Terrain, Node, nodeOf(0), nodeOf(1)),
	}
	for _, at := range tilesOf(m.terrain, Resource, EmptyResource) {
		m.resources = append(m.resources, resource{at: at})
	}
	return m
}

func (m *match) limitTallies(seat, units int) {
	for tally, limit := range [...]int{
		tallyEnergy: m.maxEnergy, tallyUnits: units, tallyNodes: len(m.nodes), tallyHeld: m.holdTurns,
	} {
		m.recorder.Emit(event.Event{Type: event.TallyLimitSet, Seat: seat, Code: tally, Value: limit})
	}
}

func (m *match) usualFacing(at grid.Point) grid.Direction {
	if at.X > m.terrain.Width/2 {
		return grid.Left
	}
	return grid.Right
}

func (m *match) spawn(u *unit, facing grid.Direction, health int) {
	m.units = append(m.units, u)
	m.emit(u, event.Event{Type: event.Spawned, At: u.at, Value: int(facing), Text: strconv.Itoa(u.number)})
	for stat, limit := range [...]int{
		statHealth: health, statAttackCooldown: m.attackRest, statScanCooldown: m.scanRest,
	} {
		m.emit(u, event.Event{Type: event.LimitSet, Code: stat, Value: limit})
	}
	m.setStat(u, statHealth, health)
}

func (m *match) Over() bool { return m.over }

func (m *match) Tick(tick int, ask func(seat int) control.Order) {
	m.tick = tick
	for seat, order := range [teams]control.Order{ask(0), ask(1)} {
		m.teams[seat].resigned = order == control.Resign
		actions := parseOrder(order)
		for _, u := range m.units {
			if u.seat == seat {
				u.action = actions[u.number]
			}
		}
	}
	if m.teams[0].resigned || m.teams[1].resigned {
		m.remove("resigned", func(u *unit) bool { return m.teams[u.seat].resigned })
	} else {
		m.moveUnits()
		m.capture()
		m.gather()
		m.scan()
		m.fight()
		m.cool()
		m.countHolds()
	}
	m.reportTallies()
	m.judge()
}

func (m *match) capture() {
	for _, u := range m.units {
		if own := nodeOf(u.seat); m.terrain.At(u.at) == Node || m.terrain.At(u.at) == nodeOf(rival(u.seat)) {
			m.setTile(u.at, own)
			m.emit(u, event.Event{Type: event.Acted, Code: EffectCapture, At: u.at})
		}
	}
}

func nodeOf(seat int) byte { return byte(FirstTeamsNode + seat) }

func (m *match) gather() {
	for _, u := range m.doing(gather) {
		if m.allows(u, m.cannotGather(u)) {
			gain := min(m.gatherEnergy, m.maxEnergy-m.teams[u.seat].energy)
			m.teams[u.seat].energy += gain
			gathered := slices.IndexFunc(m.resources, func(r resource) bool { return r.at == u.at })
			m.resources[gathered].readyAt = m.tick + 1 + m.refillTurns
			m.setTile(u.at, EmptyResource)
			m.emit(u, event.Event{Type: event.Acted, Code: EffectGather, At: u.at, Value: gain})
		}
	}
}

func (m *match) cannotGather(u *unit) string {
	switch m.terrain.At(u.at) {
	case Resource:
		return ""
	case EmptyResource:
		return "the resource is empty"
	default:
		return "it is not on a resource"
	}
}

func (m *match) scan() {
	for _, u := range m.doing(scan) {
		if m.allows(u, u.cooling(statScanCooldown)) {
			m.setStat(u, statScanCooldown, m.scanRest)
			m.emit(u, event.Event{Type: event.Acted, Code: EffectScan, At: u.at})
		}
	}
}

// cooling is a reason to refuse an action whose cooldown has yet to run out, or "".
func (u *unit) cooling(cooldown int) string {
	if u.stats[cooldown] > 0 {
		return "it is cooling down"
	}
	return ""
}

// allows refuses the unit's action if there is a reason to.
func (m *match) allows(u *unit, refusal string) bool {
	if refusal != "" {
		m.refuse(u, refusal)
	}
	return refusal == ""
}

func (m *match) cool() {
	for _, u := range m.units {
		for _, stat := range [...]int{statAttackCooldown, statScanCooldown} {
			m.setStat(u, stat, max(u.stats[stat]-1, 0))
		}
	}
	for _, r := range m.resources {
		if r.readyAt == m.tick+1 {
			m.setTile(r.at, Resource)
		}
	}
}

func (m *match) unitsWhere(fits func(*unit) bool) (units []*unit) {
	for i, u := range m.units {
		if fits(u) {
			units = append(slices.Grow(units, len(m.units)-i), u)
		}
	}
	return units
}

func (m *match) countUnits(seat int) (count int) {
	for _, u := range m.units {
		if u.seat == seat {
			count++
		}
	}
	return count
}

func (m *match) unitsOf(seat int) []*unit {
	return m.unitsWhere(func(u *unit) bool { return u.seat == seat })
}

func (m *match) doing(verb string) []*unit {
	return m.unitsWhere(func(u *unit) bool { return u.action.verb == verb })
}

func (m *match) remove(why string, goes func(*unit) bool) {
	for _, u := range m.unitsWhere(goes) {
		m.emit(u, event.Event{Type: event.Removed, Text: why})
	}
	m.units = slices.DeleteFunc(m.units, goes)
}

// emit records an event about a unit.
func (m *match) emit(u *unit, e event.Event) {
	e.Entity, e.Seat = u.id, u.seat
	m.recorder.Emit(e)
}

func (m *match) refuse(u *unit, why string) {
	m.emit(u, event.Event{Type: event.Refused, Text: "cannot " + u.action.verb + ": " + why})
}

func (m *match) setStat(u *unit, stat, value int) {
	if u.stats[stat] != value {
		u.stats[stat] = value
		m.emit(u, event.Event{Type: event.StatSet, Code: stat, Value: value})
	}
}

func (m *match) setTile(at grid.Point, symbol byte) {
	m.terrain.Set(at, symbol)
	m.recorder.Emit(event.Event{Type: event.TileSet, At: at, Code: int(symbol)})
}

func (m *match) reportTallies() {
	for seat, t := range m.teams {
		for tally, value := range [...]int{
			tallyEnergy: t.energy, tallyUnits: m.countUnits(seat), tallyNodes: m.nodesHeld(seat), tallyHeld: t.held,
		} {
			if m.recorder.Seat(seat).Tallies[tally].Value != value {
				m.recorder.Emit(event.Event{Type: event.TallySet, Seat: seat, Code: tally, Value: value})
			}
		}
	}
}
