package treasure

import (
	"slices"

	"grimoire/arena/botapi"
	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// A luaPlayer is a player whose orders come from a Lua function. It makes that function's `world` from a View.
type luaPlayer struct {
	match   *Match
	seat    int
	handler *control.Handler
	view    View
	chart   *chart
	table   func() scripting.Table
}

// Player implements arena.Match.
func (m *Match) Player(script *control.Script) control.Player {
	p := &luaPlayer{
		match: m, seat: script.Seat.Number, handler: script.NewHandler("tick"),
		chart: newChart(m.terrain.Width, m.terrain.Height),
	}
	luaOrders.Define(p.handler.Sandbox)
	p.table = world.Bind(p.handler.Sandbox, p)
	luaPaths.Offer(p.handler.Sandbox, botapi.EightWays, p.knownGround)
	return p
}

func (p *luaPlayer) Turn() (control.Order, error) {
	return p.handler.CallForOrder(p.observe, `move("ne")`)
}

func (p *luaPlayer) observe() scripting.Table {
	p.match.Look(p.seat, &p.view)
	p.chart.note(&p.view)
	return p.table()
}

// A seen is something in a View, and where it is from the player who sees it.
type seen[T any] struct {
	thing    *T
	at       grid.Point
	distance int
	// mine is for a stash.
	mine bool
}

func (v *View) seePlayer(p *PlayerView) seen[PlayerView] {
	return seen[PlayerView]{thing: p, at: p.At, distance: v.You.At.Radius(p.At)}
}

func (v *View) seeStash(s *StashView) seen[StashView] {
	return seen[StashView]{thing: s, at: s.At, distance: v.You.At.Radius(s.At), mine: s.Seat == v.You.Seat}
}

func (v *View) seeItem(i *ItemView) seen[ItemView] {
	return seen[ItemView]{thing: i, at: i.At, distance: v.You.At.Radius(i.At)}
}

// nearestFirst orders one of a View's lists for Lua. So little is in sight that deferring it would not pay.
func nearestFirst[T any](things []T, see func(*T) seen[T]) []seen[T] {
	if len(things) == 0 {
		return nil
	}
	list := make([]seen[T], len(things))
	for i := range things {
		list[i] = see(&things[i])
	}
	slices.SortStableFunc(list, func(a, b seen[T]) int { return a.distance - b.distance })
	return list
}

const unseenName = "unseen"

var luaTiles, luaUnseen = botapi.TileNames(info.Tiles), scripting.StringValue(unseenName)

func (p *luaPlayer) luaTile(c scripting.Call) scripting.Results {
	known, at := p.chart.terrain, control.CheckPoint(c, 1)
	if !known.Contains(at) {
		return c.Return(scripting.Value{})
	}
	if known.At(at) == unseen {
		return c.Return(luaUnseen)
	}
	return c.Return(luaTiles[known.At(at)], scripting.IntValue(int(p.chart.seenAt[known.Index(at)])))
}

func (p *luaPlayer) luaStepTo(c scripting.Call) scripting.Results {
	route, found := p.chart.routeTo(&p.view, control.CheckPoint(c, 1))
	return p.returnRoute(c, route, found)
}

func (p *luaPlayer) luaExplore(c scripting.Call) scripting.Results {
	route, found := p.chart.explore(&p.view)
	return p.returnRoute(c, route, found)
}

func (p *luaPlayer) knownGround(scripting.Call) botapi.Ground {
	known := p.chart.terrain
	return botapi.Ground{Width: known.Width, Height: known.Height, Tile: known.At, Me: p.ownTile}
}

// ownTile asks the match, since a bot's file runs before it has a view.
func (p *luaPlayer) ownTile() []grid.Point {
	if !p.match.Seated(p.seat) {
		return nil
	}
	return []grid.Point{p.match.seats[p.seat].at}
}

var luaHeadings = scripting.StringValues(grid.HeadingNames)

func (p *luaPlayer) returnRoute(c scripting.Call, route grid.Route, found bool) scripting.Results {
	work := p.chart.work
	p.chart.work = 0
	c.Charge(work / 2)
	if !found || route.Steps == 0 {
		return c.Return(scripting.Value{})
	}
	return c.Return(luaHeadings[route.First], scripting.IntValue(route.Steps))
}
