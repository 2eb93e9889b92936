package botapi

import (
	"sync"

	"grimoire/arena/control"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// PathsModule is the name by which a bot requires the searches of Paths.
const PathsModule = "grimoire.paths"

// Paths describes a game's ground to the module that finds paths and distance fields for its bots.
// It is a module, and not a part of world or a global, so that a bot that does not ask for it sees nothing of it.
type Paths struct {
	Directions scripting.Choice
	// Tiles names the symbols that a Ground gives, and Open has those that can be entered unless a bot says otherwise.
	Tiles []gameinfo.Tile
	Open  *grid.TileSet

	// functions is made once, when it is first needed.
	functions *Record[*pathsModule]
	once      sync.Once
}

// A Ground is the map as one bot knows it, during one call. It must tell nothing that the bot could not know.
type Ground struct {
	Width, Height int
	Tile          func(grid.Point) (symbol byte)
	// Me gives the tiles that "me" stands for.
	Me func() []grid.Point
}

// A Compass has the moves of a game, in the order in which ties are settled.
type Compass struct {
	Steps []grid.Point
	Names []scripting.Value
}

// The usual compasses.
var (
	FourWays  = Compass{grid.Steps4, scripting.StringValues(grid.DirectionNames)}
	EightWays = Compass{grid.Steps8, scripting.StringValues(grid.Steps8Names())}
)

// What the module costs. Stored matches depend on these figures.
const (
	workPerInstruction = 4
	searchCost         = 50
	placeCost          = 4
	readCost           = 1
	stepCost           = 20
	stepBytes          = 700
)

// A pathsModule is the module in one sandbox.
type pathsModule struct {
	*Paths
	compass  Compass
	groundOf func(scripting.Call) Ground
	// nextTile is the iterator of paths.tiles.
	nextTile scripting.Value
}

// Offer lets a sandbox require the module.
func (p *Paths) Offer(sandbox *scripting.Sandbox, compass Compass, groundOf func(scripting.Call) Ground) {
	sandbox.Offer(PathsModule, func() scripting.Table {
		module := &pathsModule{p, compass, groundOf, sandbox.NewFunction(nextTile)}
		return p.record().Table(sandbox, module)
	})
}

func (m *pathsModule) find(c scripting.Call) (grid.Way, bool) {
	q := m.newQuery(c, 3)
	q.eachTile(2, func(t tile) {
		if t.isNamed || q.search.IsFree(t.at) {
			q.search.AddGoal(t.at, t.number, t.cost)
		}
	})
	starts := 0
	q.eachTile(1, func(t tile) {
		starts++
		q.search.AddSource(t.at, 0, 0)
	})
	if starts != 1 {
		c.RaiseAbout(1, "a path starts on one tile; paths.field takes many")
	}
	return q.search.Find(q.orClosest)
}

func (m *pathsModule) luaStep(c scripting.Call) scripting.Results {
	way, found := m.find(c)
	if !found {
		return c.Return(scripting.Value{})
	}
	var direction scripting.Value
	if len(way.Moves) > 0 {
		direction = m.compass.Names[way.Moves[0]]
	}
	return returnWay(c, direction, way)
}

func (m *pathsModule) luaFind(c scripting.Call) scripting.Results {
	way, found := m.find(c)
	if !found {
		return c.Return(scripting.Value{})
	}
	return returnWay(c, m.steps(c, way), way)
}

func returnWay(c scripting.Call, first scripting.Value, way grid.Way) scripting.Results {
	var which scripting.Value
	if way.Arrives {
		which = scripting.IntValue(way.Goal)
	}
	return c.Return(first, scripting.IntValue(way.Cost), which)
}

var stepLayout = scripting.NewLayout("x", "y", "dir")

func (m *pathsModule) steps(c scripting.Call, way grid.Way) scripting.Value {
	c.Charge(len(way.Moves) * stepCost)
	c.Allocate((1 + len(way.Moves)) * stepBytes)
	at := way.From
	return scripting.NewList(len(way.Moves), func(i int) scripting.Value {
		move := way.Moves[i]
		at = at.Add(m.compass.Steps[move])
		return stepLayout.Table(scripting.IntValue(at.X), scripting.IntValue(at.Y), m.compass.Names[move]).Value()
	}).Value()
}

func (m *pathsModule) luaField(c scripting.Call) scripting.Results {
	q := m.newQuery(c, 2)
	q.eachTile(1, func(t tile) {
		if t.isNamed || q.search.IsFree(t.at) {
			q.search.AddSource(t.at, t.number, t.cost)
		}
	})
	return c.Return(c.NewHandle(q.search.Spread()))
}

func checkField(c scripting.Call) *grid.DistanceField {
	field, isField := c.Arg(1).AsHandle().(*grid.DistanceField)
	if !isField {
		c.RaiseAbout(1, "a field from paths.field expected, got "+c.Arg(1).TypeName())
	}
	c.Charge(readCost)
	return field
}

func (*pathsModule) luaDistance(c scripting.Call) scripting.Results {
	cost, source, isReached := checkField(c).At(control.CheckPoint(c, 2))
	if !isReached {
		return c.Return(scripting.Value{})
	}
	return c.Return(scripting.IntValue(cost), scripting.IntValue(source))
}

func (m *pathsModule) luaToward(c scripting.Call) scripting.Results {
	return m.slope(c, (*grid.DistanceField).Down)
}

func (m *pathsModule) luaAway(c scripting.Call) scripting.Results {
	return m.slope(c, (*grid.DistanceField).Up)
}

func (m *pathsModule) slope(
	c scripting.Call, choose func(*grid.DistanceField, grid.Point) (int, bool),
) scripting.Results {
	field, at := checkField(c), control.CheckPoint(c, 2)
	c.Charge(len(m.compass.Steps) / 2)
	move, found := choose(field, at)
	if !found {
		return c.Return(scripting.Value{})
	}
	at = at.Add(m.compass.Steps[move])
	return c.Return(m.compass.Names[move], scripting.IntValue(at.X), scripting.IntValue(at.Y))
}

func (m *pathsModule) luaFollow(c scripting.Call) scripting.Results {
	field, at := checkField(c), control.CheckPoint(c, 2)
	if _, _, isReached := field.At(at); !isReached {
		return c.Return(scripting.Value{})
	}
	way := grid.Way{From: at}
	for move, found := field.Down(at); found; move, found = field.Down(at) {
		c.Charge(len(m.compass.Steps) / 2)
		way.Moves = append(way.Moves, uint8(move))
		at = at.Add(m.compass.Steps[move])
	}
	return c.Return(m.steps(c, way))
}

func (m *pathsModule) luaTiles(c scripting.Call) scripting.Results {
	checkField(c)
	return c.Return(m.nextTile, c.Arg(1), scripting.IntValue(0))
}

func nextTile(c scripting.Call) scripting.Results {
	field, done := checkField(c), c.CheckNumber(2)
	if !(done >= 0 && done < float64(field.Len())) {
		return c.Return(scripting.Value{})
	}
	at := field.Tile(int(done))
	cost, _, _ := field.At(at)
	return c.Return(
		scripting.IntValue(int(done)+1), scripting.IntValue(at.X), scripting.IntValue(at.Y), scripting.IntValue(cost))
}
