package nodes

import (
	"slices"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/timeline"
)

// situations implements arena.Situations.
type situations struct{}

// The keys of a position, other than stats and tallies.
const (
	keyNumber    = "number"
	keyMaxHealth = "max_health"
	keyBlocked   = "blocked"
	keyTeamSize  = "team_size"
	keyRefills   = "refills"
)

// A refill says in how many turns an empty resource can be gathered.
type refill struct {
	X  int `json:"x"`
	Y  int `json:"y"`
	In int `json:"in"`
}

func (situations) Form(setup *arena.Setup) *position.Form {
	t := newTuning(setup.Settings)
	isLater := func(r refill) bool { return r.In >= 1 && r.In <= arena.MaxTicks }
	return &position.Form{
		Kinds: []position.Kind{{Stands: passable, Most: maxUnits, Fields: []position.Field{
			position.WholeField(info.Stats[statHealth].Name, t.unitHealth, 1, plenty, "Its health."),
			position.WholeField(info.Stats[statAttackCooldown].Name, 0, 0, t.attackRest, "Turns until it can attack."),
			position.WholeField(info.Stats[statScanCooldown].Name, 0, 0, t.scanRest, "Turns until it can scan."),
			position.NumberField(keyNumber, maxUnits, "The `id` by which bots know it."),
			position.WholeField(keyMaxHealth, 0, 1, plenty, "The health that it began with.").Hide().WorkedOut(),
			position.FlagField(keyBlocked, "Whether another unit stopped its last move.").Hide(),
			position.Facing.Hide().WorkedOut(),
		}}},
		Seat: []position.Field{
			position.WholeField(info.Tallies[tallyEnergy].Name, min(t.startEnergy, t.maxEnergy), 0, t.maxEnergy,
				"The team's energy."),
			position.WholeField(info.Tallies[tallyHeld].Name, 0, 0, t.holdTurns,
				"Turns in a row that it has ended with every node."),
			position.Kills,
			position.WholeField(keyTeamSize, 0, 0, maxUnits, "The units that it began with.").Hide().WorkedOut(),
		},
		State: []position.Field{
			position.ListField(keyRefills, len(setup.Map.Terrain.Tiles), `{"x": 3, "y": 4, "in": 12}`, isLater,
				"In how many turns each empty resource is full. One that is not listed has just been gathered."),
		},
	}
}

func (situations) Check(_ *arena.Setup, p *position.Position) (problems []position.Problem) {
	for seat := range teams {
		if !slices.ContainsFunc(p.Entities, func(e position.Entity) bool { return e.Seat == seat }) {
			problems = append(problems, position.Problem{
				Part: position.InBots, Index: seat, Warning: true,
				Message: "this seat has no units, so the match ends after one turn",
			})
		}
	}
	return problems
}

func (situations) Resume(setup *arena.Setup, p *position.Position, recorder *event.Recorder) arena.Match {
	m := newMatch(setup, recorder)
	m.tick = p.Tick
	refills := map[grid.Point]int{}
	for _, r := range position.Decode[[]refill](p.State[keyRefills]) {
		refills[grid.Point{X: r.X, Y: r.Y}] = r.In
	}
	for i, r := range m.resources {
		if turns, listed := refills[r.at]; m.terrain.At(r.at) == EmptyResource && listed {
			m.resources[i].readyAt = p.Tick + turns
		} else if m.terrain.At(r.at) == EmptyResource {
			m.resources[i].readyAt = p.Tick + max(m.refillTurns, 1)
		}
	}
	before := 0
	for seat, values := range p.Seats {
		m.teams[seat].energy = values.Whole(info.Tallies[tallyEnergy].Name)
		m.teams[seat].held = values.Whole(info.Tallies[tallyHeld].Name)
		size := values.Whole(keyTeamSize)
		for _, e := range p.Numbered(0, seat, keyNumber) {
			size = max(size, e.Values.Whole(keyNumber))
			m.restore(&e, before)
		}
		m.limitTallies(seat, size)
		before += size
	}
	m.capture()
	m.reportTallies()
	return m
}

// restore is told how many units the earlier team began with, since ids follow from that.
func (m *match) restore(e *position.Entity, before int) {
	number := e.Values.Whole(keyNumber)
	u := &unit{
		id: event.ID(before + number), seat: e.Seat, number: number, at: e.At, blocked: e.Values.Flag(keyBlocked),
	}
	facing := m.usualFacing(e.At)
	if e.Values.Has(position.Facing.Key) {
		facing = e.Facing()
	}
	most := m.unitHealth
	if e.Values.Has(keyMaxHealth) {
		most = e.Values.Whole(keyMaxHealth)
	}
	m.spawn(u, facing, max(most, e.Values.Whole(info.Stats[statHealth].Name)))
	for i, stat := range info.Stats {
		m.setStat(u, i, e.Values.Whole(stat.Name))
	}
}

func (situations) Capture(played arena.Match, scene *timeline.Scene, p *position.Position) {
	m, _ := played.(*match)
	for i, u := range m.units { // they are in order of id, as in the scene
		values, shown := p.Entities[i].Values, &scene.Entities[i]
		values.SetWhole(keyNumber, u.number)
		values.SetFlag(keyBlocked, u.blocked)
		if most := int(shown.Limits[statHealth]); most != max(m.unitHealth, u.stats[statHealth]) {
			values.SetWhole(keyMaxHealth, most)
		}
		if shown.Facing == m.usualFacing(u.at) {
			delete(values, position.Facing.Key)
		}
	}
	for seat, values := range p.Seats {
		p.DropPlainNumbers(0, seat, keyNumber)
		if units := scene.Seats[seat].Tallies[tallyUnits]; units.Limit > units.Value {
			values.SetWhole(keyTeamSize, units.Limit)
		}
	}
	refills := []refill{}
	for _, r := range m.resources {
		if r.readyAt > p.Tick {
			refills = append(refills, refill{r.at.X, r.at.Y, r.readyAt - p.Tick})
		}
	}
	p.State[keyRefills] = position.Encode(refills)
}
