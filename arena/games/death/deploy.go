package death

import (
	"fmt"
	"math/rand/v2"
	"path"
	"slices"

	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
	"grimoire/assets/source"
)

// A design is a type of unit, as one side has it in a match.
type design struct {
	team.Type
	Traits
	code team.Code
	// literals holds the strings of its code, once a unit has asked to load one.
	literals map[string]bool
	// squares are turned to face as the side does, and shape is the same for events.
	squares []grid.Point
	shape   string
	// clearance is what must be empty for a unit to be deployed round the base.
	clearance []grid.Point
	// weight is what its traits were worked out from. A team that takes over brings other code, but not its weight.
	weight int
	// own marks one that a situation gave to a single unit.
	own bool
}

// readTeam gives a side its designs and its kind of formation. It fails for a bot that cannot field a team.
func (t *Tuning) readTeam(s *side, bot *botcode.Bot) error {
	roster, err := readRoster(bot)
	if err != nil {
		return err
	}
	s.scattered = roster.Random
	s.designs, err = t.readDesigns(bot, roster, s.quarters)
	return err
}

func readRoster(bot *botcode.Bot) (*team.Team, error) {
	if bot.Entry != botcode.TeamFile && !bot.Outside {
		return nil, fmt.Errorf("a team is a folder holding %s", botcode.TeamFile)
	}
	text, err := bot.Read(botcode.TeamFile)
	if err != nil {
		return nil, err
	}
	return team.Parse(botcode.TeamFile, text)
}

func (t *Tuning) readDesigns(bot *botcode.Bot, roster *team.Team, quarters int) (designs []*design, err error) {
	for _, kind := range t.scaled(roster) {
		d := &design{Type: kind}
		if bot.Outside {
			d.code.Weight = OutsideWeight
		} else if d.code, err = kind.ReadCodeIn(bot.Edition, bot.Read); err != nil {
			return nil, source.Diagnostic{
				Place: source.Place{File: bot.Entry}, Message: fmt.Sprintf("unit %q: %v", kind.Name, err),
			}
		}
		d.Code = path.Clean(d.Code)
		d.weight = d.code.Weight
		t.finishDesign(d, quarters)
		designs = append(designs, d)
	}
	return designs, nil
}

// finishDesign works out all that follows from a design's shape and weight.
func (t *Tuning) finishDesign(d *design, quarters int) {
	d.squares = d.Squares()
	for i, square := range d.squares {
		d.squares[i] = turned(square, quarters)
	}
	d.Traits = t.Traits(len(d.squares), d.weight)
	d.shape = event.EncodeShape(d.squares)
}

// scaled gives the team the size that the settings ask for, with its types in the same proportions.
func (t *Tuning) scaled(roster *team.Team) []team.Type {
	types, written := slices.Clone(roster.Types), roster.Size()
	wanted, before, given := min(written, t.maxUnits), 0, 0
	if t.teamSize > 0 {
		wanted = t.teamSize
	}
	for i := range types {
		before += types[i].Count
		types[i].Count = (before*wanted+written/2)/written - given
		given += types[i].Count
	}
	return types
}

// The nearest and the farthest that a unit with no place of its own starts from its base, along either axis.
const innermost, outermost = 3, 2 * team.MaxReach

// deploy puts a side's units on the field: first those that find a free place, their own or a random one,
// and then the rest round the base.
func (m *match) deploy(s *side, seed int64) {
	var unplaced []*unit
	for _, d := range s.designs {
		d.clearance = clearanceOf(d.squares)
		for i := range d.Count {
			u := &unit{body: body{seat: s.seat, squares: d.squares}, design: d, number: i + 1, hp: one, power: one}
			u.pipe = make([]pipedMove, 0, usualPipe)
			s.units = append(s.units, u)
			u.unit = u
			if s.scattered || i >= len(d.At) || !m.place(u, s.base.at.Add(turned(d.At[i], s.quarters))) {
				unplaced = append(unplaced, u)
			}
		}
	}
	if s.scattered {
		unplaced = m.scatterUnits(s, seed)
	}
	// The rings leave a way to the base, and every unit a square to move into.
	ring, along := innermost, 0
	for _, u := range unplaced {
		for placed := false; !placed; along++ {
			if along == 8*ring {
				ring, along = ring+1, 0
			}
			if ring > min(max(m.field.width, m.field.height), outermost) {
				// There is no room for it.
				u.dead = true
				u.hadLastTurn = true
				break
			}
			at := s.base.at.Add(turned(grid.Point{X: along/4 - ring, Y: -ring}, s.quarters+along))
			placed = m.hasElbowRoom(u, at) && m.place(u, at)
		}
	}
}

// scatterUnits puts a side's units at random in a square round the base, and returns those that found no room.
func (m *match) scatterUnits(s *side, seed int64) (unplaced []*unit) {
	const (
		roominess = 2 // the square's area, in clearances
		tries     = 100
		// stream keeps these numbers apart from those of the units' math.random.
		stream = 1 << 63
	)
	area := 0
	for _, u := range s.units {
		area += roominess * len(u.design.clearance)
	}
	reach := innermost + team.MaxSide/2
	for 4*(reach*reach-innermost*innermost) < area {
		reach++
	}
	random := rand.New(rand.NewPCG(uint64(seed), stream|uint64(s.seat)))
	for _, u := range s.units {
		placed := false
		for try := 0; try < tries && !placed; try++ {
			offset := grid.Point{X: random.IntN(2*reach+1) - reach, Y: random.IntN(2*reach+1) - reach}
			at := s.base.at.Add(offset)
			placed = offset.Radius(grid.Point{}) >= innermost && m.hasElbowRoom(u, at) && m.place(u, at)
		}
		if !placed {
			unplaced = append(unplaced, u)
		}
	}
	return unplaced
}

func (m *match) hasElbowRoom(u *unit, at grid.Point) bool {
	for _, square := range u.design.clearance {
		if m.field.at(at.Add(square)) != nil {
			return false
		}
	}
	return true
}

// clearanceOf lists some squares and all that touch them, the farthest from the origin first, since those are likeliest
// to be taken.
func clearanceOf(squares []grid.Point) (clearance []grid.Point) {
	for _, square := range squares {
		for i := range 9 {
			if p := square.Add(grid.Point{X: i%3 - 1, Y: i/3 - 1}); !slices.Contains(clearance, p) {
				clearance = append(clearance, p)
			}
		}
	}
	slices.SortFunc(clearance, func(a, b grid.Point) int {
		return b.DistanceSquared(grid.Point{}) - a.DistanceSquared(grid.Point{})
	})
	return clearance
}

// place refuses a square that is nearer to another base than to the unit's own.
func (m *match) place(u *unit, at grid.Point) bool {
	home := at.DistanceSquared(m.sides[u.seat].base.at)
	fits := m.field.fits(&u.body, at) &&
		!slices.ContainsFunc(m.sides, func(s *side) bool { return at.DistanceSquared(s.base.at) < home })
	if fits {
		u.at = at
		m.field.add(&u.body)
	}
	return fits
}

// Formation returns where a team's units would start on open ground, from a base that faces up, and the index of each
// one's type.
// For a random formation it is one example.
func Formation(roster *team.Team) (places []grid.Point, types []int) {
	const tiles = 2*team.MaxReach/Grain + 4
	m, s := &match{field: newField(grid.New(tiles, tiles, Open))}, newSide(0,
		baseSquare(grid.Point{X: tiles / 2, Y: tiles / 2}))
	m.sides = []*side{s}
	m.field.add(&s.base)
	for _, kind := range roster.Types {
		s.designs = append(s.designs, &design{Type: kind, squares: kind.Squares()})
	}
	s.scattered = roster.Random
	m.deploy(s, 0)
	for _, u := range s.units {
		places = append(places, grid.Point{X: u.at.X - s.base.at.X, Y: u.at.Y - s.base.at.Y})
		types = append(types, slices.Index(s.designs, u.design))
	}
	return places, types
}

// announce records a side's base and units. Their ids follow one another, in the order that orders list them.
func (m *match) announce(s *side) {
	m.lastID++
	s.id = m.lastID
	facing := int(clockwise[s.quarters])
	m.emit(event.Event{
		Type: event.Spawned, Entity: s.id, Code: KindBase, Seat: s.seat, At: s.base.at, Value: facing, Text: s.name,
	})
	for _, u := range s.units {
		m.lastID++
		if u.dead {
			continue
		}
		u.id, s.living = m.lastID, s.living+1
		name := fmt.Sprint(u.design.Name, " ", u.number)
		m.emit(event.Event{
			Type: event.Spawned, Entity: u.id, Code: KindUnit, Seat: s.seat, At: u.at, Value: facing, Text: name,
			Place: source.Place{File: u.design.Code},
		})
		m.emit(event.Event{Type: event.Shaped, Entity: u.id, Seat: s.seat, Text: u.design.shape})
		for stat, limit := range [...]int{StatHP: one, StatPower: one, StatFlag: len(m.sides)} {
			m.emit(event.Event{Type: event.LimitSet, Entity: u.id, Code: stat, Value: limit})
		}
		m.setStat(u.id, StatHP, u.hp)
		m.setStat(u.id, StatPower, u.power)
	}
	s.fielded = max(s.fielded, s.living)
	m.emit(event.Event{Type: event.LimitSet, Entity: s.id, Code: StatHP, Value: max(s.fielded, 1)})
	m.setStat(s.id, StatHP, s.living)
}
