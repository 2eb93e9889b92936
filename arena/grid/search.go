package grid

import (
	"math"
	"slices"
)

// Closed is the toll of a tile that cannot be entered.
const Closed = -1

// Limits of a Search.
const (
	// MaxToll is the most that a tile's tolls add up to.
	MaxToll = math.MaxUint16
	// MaxCost is the cost of the dearest way that is followed.
	MaxCost = 1_000_000_000
)

// The work of a search, in units of about what looking at one neighbour takes.
// Bots are charged by it, so stored matches depend on these figures.
const (
	tileWork = 4
	markWork = 2
	siftWork = 2
	pageWork = 128
	// batchWork is how much is done before it is paid for.
	batchWork = 256
)

// Steps4 and Steps8 are the offsets of the directions and of the headings, in the order in which ties are settled.
var (
	Steps4 = offsets[:]
	Steps8 = func() (steps []Point) {
		for _, heading := range straightFirst {
			steps = append(steps, Point{}.Toward(heading))
		}
		return steps
	}()
)

// Steps8Names names each of Steps8.
func Steps8Names() (names []string) {
	for _, heading := range straightFirst {
		names = append(names, heading.String())
	}
	return names
}

// A Plan says where a Search may go, and how far.
type Plan struct {
	// Width and Height must fit 15 bits.
	Width, Height int
	// Steps are the offsets of the moves: four or eight, in the order in which ties are settled.
	Steps []Point
	// Toll is what entering a tile costs beyond 1, or Closed. It is asked once at most for each.
	Toll func(Point) int
	// Limit is the greatest cost that is reached, and Effort the most tiles that are settled.
	Limit, Effort int
	// Pay is told of the work as it is done. It may panic to end the search.
	Pay func(work int)
}

// A Search finds the cheapest ways over ground whose tiles cost different amounts. Unlike a Pathfinder or a Flood it
// takes memory only for the tiles that it touches, so it suits any map, and its result can be kept.
//
// Call Avoid and AddToll first, then AddSource and AddGoal, and last Spread or Find.
type Search struct {
	plan     Plan
	cells    pages
	frontier frontier
	// goals lie in the box from low to high.
	goals     map[spot]ending
	low, high Point
	// work is not yet paid for, and nor are the pages beyond paidPages.
	work, paidPages int
}

// An ending is a goal's number, and what it costs to end there.
type ending struct{ number, cost int }

// NewSearch starts a search.
func NewSearch(plan Plan) *Search {
	plan.Limit = min(plan.Limit, MaxCost)
	return &Search{plan: plan, cells: pages{all: map[uint32]*page{}}}
}

func (s *Search) contains(p Point) bool {
	return uint(p.X) < uint(s.plan.Width) && uint(p.Y) < uint(s.plan.Height)
}

func (s *Search) spend(work int) {
	s.work += work
	if s.work >= batchWork {
		s.pay()
	}
}

func (s *Search) pay() {
	owed := s.work + s.frontier.sifts*siftWork + (len(s.cells.all)-s.paidPages)*pageWork
	s.work, s.frontier.sifts = 0, 0
	s.paidPages = len(s.cells.all)
	s.plan.Pay(owed)
}

// Around visits the tiles of the map that are within some steps of a point on open ground, row by row.
func (s *Search) Around(centre Point, radius int, visit func(Point)) {
	for y := max(centre.Y-radius, 0); y <= min(centre.Y+radius, s.plan.Height-1); y++ {
		reach := radius
		if len(s.plan.Steps) == len(Steps4) {
			reach -= abs(y - centre.Y)
		}
		s.spend(1)
		for x := max(centre.X-reach, 0); x <= min(centre.X+reach, s.plan.Width-1); x++ {
			visit(Point{x, y})
		}
	}
}

// toMark gives the cell of a tile that is being set up. For one off the map, that is a spare.
func (s *Search) toMark(p Point) *cell {
	s.spend(markWork)
	if !s.contains(p) {
		return &cell{marks: surveyed | closed}
	}
	return s.cells.make(p)
}

func (s *Search) survey(c *cell, p Point) {
	if c.is(surveyed) {
		return
	}
	c.marks |= surveyed
	if toll := s.plan.Toll(p); toll == Closed {
		c.marks |= closed
	} else {
		c.addToll(toll)
	}
}

func (c *cell) addToll(toll int) { c.toll = uint16(min(int(c.toll)+toll, MaxToll)) }

// Avoid keeps ways from passing through a tile. They may still start or end there.
func (s *Search) Avoid(p Point) { s.toMark(p).marks |= avoided }

// AddToll makes a tile dearer to enter.
func (s *Search) AddToll(p Point, toll int) { s.toMark(p).addToll(toll) }

// IsFree reports whether a tile is on the map, and is neither closed nor avoided.
func (s *Search) IsFree(p Point) bool {
	c := s.toMark(p)
	s.survey(c, p)
	return !c.is(barred)
}

// AddGoal lets Find end on a tile, at a cost of up to MaxToll. Add the goals before the sources.
func (s *Search) AddGoal(p Point, number, cost int) {
	if s.goals == nil {
		s.goals = map[spot]ending{}
		s.low, s.high = p, p
	}
	s.low = Point{min(s.low.X, p.X), min(s.low.Y, p.Y)}
	s.high = Point{max(s.high.X, p.X), max(s.high.Y, p.Y)}
	c := s.toMark(p)
	s.survey(c, p)
	if !c.is(closed) && (!c.is(goal) || cost < s.goals[spotOf(p)].cost) {
		const hashWork = 16
		s.spend(hashWork)
		c.marks |= goal
		s.goals[spotOf(p)] = ending{number, cost}
	}
}

// AddSource lets ways start on any tile of the map, at a cost of up to MaxToll. Add them in order of their numbers.
func (s *Search) AddSource(p Point, number, cost int) {
	c := s.toMark(p)
	if !s.contains(p) || c.is(reached) && cost >= int(c.cost) {
		return
	}
	s.survey(c, p)
	c.cost = int32(cost)
	c.source = int32(number)
	c.marks |= reached | start
	if cost <= s.plan.Limit {
		s.frontier.push(p, cost+s.remaining(p))
	}
}

// remaining is the least that the way from a tile to a goal could cost.
func (s *Search) remaining(p Point) int {
	if s.goals == nil {
		return 0
	}
	across, down := max(s.low.X-p.X, p.X-s.high.X, 0), max(s.low.Y-p.Y, p.Y-s.high.Y, 0)
	if len(s.plan.Steps) == len(Steps4) {
		return across + down
	}
	return max(across, down)
}

// next settles the most promising tile, and gives nil if there is none. This is A*, or with no goals, Dijkstra's.
func (s *Search) next() (Point, *cell) {
	for s.plan.Effort > 0 {
		p, found := s.frontier.pop()
		if !found {
			break
		}
		s.spend(tileWork + len(s.plan.Steps))
		if c := s.cells.make(p); !c.is(settled) {
			s.plan.Effort--
			c.marks |= settled
			if c.leadsOn() {
				s.expand(p, c)
			}
			return p, c
		}
	}
	return Point{}, nil
}

func (s *Search) expand(at Point, from *cell) {
	for move := len(s.plan.Steps) - 1; move >= 0; move-- { // the last pushed is tried first
		p := at.Add(s.plan.Steps[move])
		if !s.contains(p) {
			continue
		}
		c := s.cells.make(p)
		if c.is(settled) {
			continue
		}
		s.survey(c, p)
		if c.is(closed) || c.is(avoided) && c.is(start) {
			continue
		}
		cost := from.cost + 1 + int32(c.toll)
		isCheaper := !c.is(reached) || cost < c.cost
		if isCheaper || cost == c.cost && from.source < c.source {
			c.cost, c.source = cost, from.source
			c.by = uint8(move)
			c.marks = c.marks&^start | reached
		}
		if isCheaper && int(cost) <= s.plan.Limit {
			s.frontier.push(p, int(cost)+s.remaining(p))
		}
	}
}

// A Way leads from a source.
type Way struct {
	From Point
	// Moves are indexes of the plan's Steps.
	Moves []uint8
	Cost  int
	// Goal is the number of the goal that it ends on, if it Arrives.
	Goal    int
	Arrives bool
}

// Find gives the cheapest way to any goal. If it finds none but orClosest is set, it gives the way to the first
// settled tile of those that are nearest to the box that holds the goals.
func (s *Search) Find(orClosest bool) (way Way, found bool) {
	way, found = s.find(orClosest)
	s.pay()
	return way, found
}

func (s *Search) find(orClosest bool) (way Way, found bool) {
	if s.goals == nil || len(s.goals) == 0 && !orClosest {
		return way, false
	}
	var end Point
	gap := math.MaxInt
	for !way.Arrives || s.frontier.least < way.Cost {
		p, c := s.next()
		if c == nil {
			break
		}
		if c.is(goal) {
			ending := s.goals[spotOf(p)]
			if cost := int(c.cost) + ending.cost; !way.Arrives || cost < way.Cost {
				end, way = p, Way{Cost: cost, Goal: ending.number, Arrives: true}
			}
		} else if orClosest && !way.Arrives && c.leadsOn() && s.remaining(p) < gap {
			end = p
			gap = s.remaining(p)
			way.Cost = int(c.cost)
		}
	}
	if !way.Arrives && gap == math.MaxInt {
		return way, false
	}
	for c := s.cells.make(end); !c.is(start); c = s.cells.make(end) {
		way.Moves = append(way.Moves, c.by)
		step := s.plan.Steps[c.by]
		end = Point{end.X - step.X, end.Y - step.Y}
	}
	slices.Reverse(way.Moves)
	way.From = end
	return way, true
}

// Spread finds the cost of every tile within the plan's limits. The search must have no goals.
func (s *Search) Spread() *DistanceField {
	field := &DistanceField{steps: s.plan.Steps, width: s.plan.Width, height: s.plan.Height}
	for p, c := s.next(); c != nil; p, c = s.next() {
		if c.leadsOn() {
			field.nearestFirst = append(field.nearestFirst, spotOf(p))
		}
	}
	s.pay()
	field.cells = s.cells
	return field
}
