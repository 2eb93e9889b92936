package ritual

import (
	"slices"

	"grimoire/arena"
	"grimoire/scripting"
)

// API implements arena.Rules.
func (Rules) API() []scripting.Entry { return slices.Concat(api, arena.DrawAPI) }

var api = []scripting.Entry{
	{Name: "tick", Signature: "function tick(world)", Doc: "Yours to define. It is called once a turn, and returns an order or nothing."},
	{Name: "move", Signature: "move(dir)", Doc: `The order to step "up", "down", "left" or "right", onto free desert or bush. move(nil) waits.`},
	{Name: "punch", Signature: "punch(dir)", Doc: "The order to hit whatever stands beside you, unless it flies."},
	{Name: "push", Signature: "push(dir)", Doc: "The order to shove whatever stands beside you one tile on, into water or lava too."},
	{
		Name: "summon", Signature: "summon(kind, dir, program[, r0])",
		Doc: `The order to summon a minion beside you. The program "hunter" is the file hunter.minion beside your bot. ` +
			"r0 starts as the last argument: a number, boolean, string, or a list of one of those, whose first element gets index 0.",
	},
	{Name: "world.tick", Signature: "world.tick", Doc: "The current tick, counted from 0."},
	{Name: "world.width", Signature: "world.width", Doc: "The map's width. x runs from 0 at the left."},
	{Name: "world.height", Signature: "world.height", Doc: "The map's height. y runs from 0 at the top."},
	{Name: "world.fog", Signature: "world.fog", Doc: "How many rings of tiles the fog has taken from the edge."},
	{Name: "world.rules", Signature: "world.rules", Doc: "Every setting of the match by name, such as world.rules.wolf_cost."},
	{Name: "world.me", Signature: "world.me", Doc: "Your summoner: id, x, y, life and mana."},
	{
		Name: "world.entities", Signature: "world.entities",
		Doc: "The others that you see, nearest first. Each has id, kind, x, y, life, mine, and owner: the id of a minion's summoner.",
	},
	{
		Name: "world.tile", Signature: "world.tile(x, y)",
		Doc: `A tile's terrain, and whether it is fogged: "desert", "mountain", "water", "bush", "lava", "unseen" or "unseen liquid". nil off the map.`,
	},
	{
		Name: "world.step_to", Signature: "world.step_to(x, y)",
		Doc: "The first step of a shortest path to a tile, and the path's length; nil if you are there or no path is known. " +
			"It uses the terrain as you last saw it, takes unseen land to be open, and goes round the entities that you see if it can.",
	},
}
