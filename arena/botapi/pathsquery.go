package botapi

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"grimoire/arena/grid"
	"grimoire/assets/wording"
	"grimoire/scripting"
)

const (
	// me is the place where the bot itself is.
	me = "me"
	// maxNesting also ends a list that holds itself.
	maxNesting = 8
	// farOff bounds coordinates and radii.
	farOff = 1 << 20
	// unset is a radius or a cost that is not given.
	unset = -1
)

var optionNames = []string{"avoid", "terrain", "limit", "effort", "closest"}

// A query reads the arguments of one search.
type query struct {
	call      scripting.Call
	ground    Ground
	search    *grid.Search
	orClosest bool
	// argument is the one being read.
	argument int
	// open and tolls are by symbol.
	open  grid.TileSet
	tolls [len(grid.TileSet{})]uint16
	// work is too little to charge an instruction for.
	work int
}

func (m *pathsModule) newQuery(c scripting.Call, optionsArgument int) *query {
	c.Charge(searchCost)
	q := &query{call: c, ground: m.groundOf(c), argument: optionsArgument, open: *m.Open}
	options := scripting.NewTable()
	if !c.Arg(optionsArgument).IsNil() {
		options = c.CheckTable(optionsArgument)
	}
	q.eachNamed(options, "an option", optionNames, func(int, scripting.Value) {})
	q.readTerrain(m.Paths, options.Get("terrain"))
	q.orClosest = options.Get("closest").IsTrue()
	q.search = grid.NewSearch(grid.Plan{
		Width: q.ground.Width, Height: q.ground.Height, Steps: m.compass.Steps, Toll: q.toll, Pay: q.pay,
		Limit:  q.amount(options.Get("limit"), "limit", grid.MaxCost, grid.MaxCost),
		Effort: q.amount(options.Get("effort"), "effort", grid.MaxCost, grid.MaxCost),
	})
	if avoid := options.Get("avoid"); avoid.IsTrue() {
		q.read(avoid, area{radius: unset, cost: unset, visit: q.avoid})
	}
	return q
}

func (q *query) fail(message string) { q.call.RaiseAbout(q.argument, message) }

func (q *query) pay(work int) {
	work += q.work
	q.work = work % workPerInstruction
	q.call.Charge(work / workPerInstruction)
}

func (q *query) toll(p grid.Point) int {
	if symbol := q.ground.Tile(p); q.open[symbol] {
		return int(q.tolls[symbol])
	}
	return grid.Closed
}

func (q *query) avoid(t tile) {
	if t.cost == unset {
		q.search.Avoid(t.at)
	} else {
		q.search.AddToll(t.at, t.cost)
	}
}

// amount reads a number that is not negative, rounds it down, and holds it to a most.
func (q *query) amount(value scripting.Value, name string, most, otherwise int) int {
	if value.IsNil() {
		return otherwise
	}
	number, isNumber := value.AsNumber()
	if !isNumber || !(number >= 0) {
		q.fail(name + " must be a number from 0 up")
	}
	return int(min(number, float64(most)))
}

// eachNamed visits the fields of a table, which must all be among some names.
func (q *query) eachNamed(table scripting.Table, what string, names []string, visit func(int, scripting.Value)) {
	q.call.Charge(q.call.Count(table) * placeCost)
	for key, value := range table.Pairs() {
		name, isString := key.AsString()
		i := slices.Index(names, name)
		if i < 0 {
			found := "a " + key.TypeName()
			if isString {
				found = fmt.Sprintf("%q", wording.Clip(name, 40))
			}
			q.fail(fmt.Sprintf("%s is not %s; use one of %s", found, what, strings.Join(names, ", ")))
		}
		visit(i, value)
	}
}

func (q *query) readTerrain(p *Paths, value scripting.Value) {
	if value.IsNil() {
		return
	}
	terrain, isTable := value.AsTable()
	if !isTable {
		q.fail("terrain must be a table of costs by name")
	}
	q.eachNamed(terrain, "a terrain", p.tileNames(), func(i int, cost scripting.Value) {
		tile := p.Tiles[i]
		q.open[tile.Symbol] = cost.IsTrue()
		if cost.IsTrue() {
			q.tolls[tile.Symbol] = uint16(q.amount(cost, "the cost of "+tile.Name, grid.MaxToll, 0))
		}
	})
}

// A tile is one of those that some places cover.
type tile struct {
	at grid.Point
	// number is its place's in the outermost list.
	number, cost int
	// isNamed is false for one that only lies within a radius or a field.
	isNamed bool
}

// An area is what a place takes from the tables that it lies in.
type area struct {
	// number is 0 outside any list.
	number, radius, cost, depth int
	visit                       func(tile)
}

func (a area) tile(at grid.Point, isNamed bool) tile {
	return tile{at, max(a.number, 1), a.cost, isNamed}
}

// item is the area of a list's item.
func (a area) item(number int) area {
	if a.number == 0 {
		a.number = number
	}
	return a
}

// eachTile visits the tiles of an argument.
func (q *query) eachTile(argument int, visit func(tile)) {
	q.argument = argument
	q.read(q.call.Arg(argument), area{radius: unset, visit: visit})
}

// read visits the tiles of a place, a list, a field, "me", or a table with any of those as its around.
func (q *query) read(value scripting.Value, a area) {
	q.call.Charge(placeCost)
	a.depth++
	if a.depth > maxNesting {
		q.fail(fmt.Sprintf("places are nested more than %d deep", maxNesting))
	}
	if table, isTable := value.AsTable(); isTable {
		q.readTable(table, a)
	} else if field, isField := value.AsHandle().(*grid.DistanceField); isField {
		q.readField(field, a)
	} else if text, _ := value.AsString(); text == me {
		for i, at := range q.ground.Me() {
			q.readPoint(at, a.item(i+1))
		}
	} else {
		q.fail(`a place is a table with x and y, a list of places, a field or "me", not a ` + value.TypeName())
	}
}

func (q *query) readTable(table scripting.Table, a area) {
	a.radius = q.amount(table.Get("radius"), "radius", farOff, a.radius)
	a.cost = q.amount(table.Get("cost"), "cost", grid.MaxToll, a.cost)
	if x := table.Get("x"); !x.IsNil() {
		q.readPoint(grid.Point{X: q.coordinate(x), Y: q.coordinate(table.Get("y"))}, a)
		return
	}
	if around := table.Get("around"); !around.IsNil() {
		q.read(around, a)
		return
	}
	if table.Item(1).IsNil() && q.call.Count(table) > 0 {
		q.fail("a table of places needs x and y, or around, or must be a list")
	}
	for i := 1; !table.Item(i).IsNil(); i++ {
		q.read(table.Item(i), a.item(i))
	}
}

func (q *query) coordinate(value scripting.Value) int {
	number, isNumber := value.AsNumber()
	if !isNumber || math.IsNaN(number) {
		q.fail("a place needs the numbers x and y")
	}
	return int(math.Floor(min(max(number, -farOff), farOff)))
}

func (q *query) readPoint(at grid.Point, a area) {
	if a.radius <= 0 {
		a.visit(a.tile(at, true))
		return
	}
	q.search.Around(at, a.radius, func(p grid.Point) { a.visit(a.tile(p, false)) })
}

func (q *query) readField(field *grid.DistanceField, a area) {
	for i := range field.Len() {
		at := field.Tile(i)
		if cost, _, _ := field.At(at); a.radius != unset && cost > a.radius {
			return
		}
		q.pay(2)
		a.visit(a.tile(at, false))
	}
}
