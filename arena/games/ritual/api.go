package ritual

import (
	"slices"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// API implements arena.Rules.
func (Rules) API() []scripting.Entry { return slices.Concat(api, control.DrawAPI) }

var (
	directionType = scripting.Choice{Name: "Direction", Words: grid.DirectionNames}
	minionType    = scripting.Choice{Name: "Minion", Words: minionNames}
	orderType     = scripting.Record{Name: "Order"}
	scalarType    = scripting.Union{scripting.Number, scripting.Boolean, scripting.String}

	givesOrder     = []scripting.Field{{Name: "order", Type: orderType}}
	takesDirection = []scripting.Type{directionType}
	takesTile      = []scripting.Type{scripting.Number, scripting.Number}

	bodyFields = []scripting.Field{
		{Name: "id", Type: scripting.String, Doc: "Stays the same for the whole match."},
		{Name: "x", Type: scripting.Integer, Doc: "The column, from 0 at the left."},
		{Name: "y", Type: scripting.Integer, Doc: "The row, from 0 at the top."},
		{Name: "life", Type: scripting.Integer, Doc: "The life that is left."},
	}
	summonerType = scripting.Record{Name: "Summoner", Fields: slices.Concat(bodyFields, []scripting.Field{
		{Name: "mana", Type: scripting.Integer, Doc: "What summoning is paid with."},
	})}
	entityType = scripting.Record{Name: "Entity", Fields: slices.Concat(bodyFields, []scripting.Field{
		{
			Name: "kind", Type: scripting.Choice{Name: "Kind", Words: entityNames},
			Doc: "A summoner, or a kind of minion.",
		},
		{Name: "mine", Type: scripting.Boolean, Doc: "Whether it is one of your minions."},
		{Name: "owner", Type: scripting.Union{scripting.String, scripting.Nil}, Doc: "The id of a minion's summoner."},
	})}
)

var api = []scripting.Entry{
	{
		Name: "tick", Signature: "function tick(world)",
		Doc: "Yours to define. It is called once a turn, and returns an order or nothing.",
		Type: scripting.Function{
			Takes: []scripting.Type{scripting.Handed("world")},
			Gives: []scripting.Field{{Name: "order", Type: scripting.Union{orderType, scripting.False, scripting.Nil}}},
		},
	},
	{
		Name: "move", Signature: "move(dir)",
		Doc: `The order to step "up", "down", "left" or "right", onto free desert or bush. move(nil) waits.`,
		Type: scripting.Function{
			Takes: []scripting.Type{scripting.Union{directionType, scripting.Nil}},
			Gives: []scripting.Field{{Name: "order", Type: scripting.Union{orderType, scripting.Nil}}},
		},
	},
	{
		Name: "punch", Signature: "punch(dir)", Doc: "The order to hit whatever stands beside you, unless it flies.",
		Type: scripting.Function{Takes: takesDirection, Gives: givesOrder},
	},
	{
		Name: "push", Signature: "push(dir)",
		Doc:  "The order to shove whatever stands beside you one tile on, into water or lava too.",
		Type: scripting.Function{Takes: takesDirection, Gives: givesOrder},
	},
	{
		Name: "summon", Signature: "summon(kind, dir, program[, r0])",
		Doc: `The order to summon a minion beside you. The program "hunter" is the file hunter.minion beside your bot. ` +
			"r0 starts as the last argument: a number, boolean, string, or a list of one of those, whose first " +
			"element gets index 0.",
		Type: scripting.Function{
			Takes: []scripting.Type{
				minionType, directionType, scripting.String,
				scripting.Union{scalarType, scripting.List{Of: scalarType}},
			},
			Gives: givesOrder,
		},
	},
	{Name: "world.tick", Signature: "world.tick", Type: scripting.Integer, Doc: "The current tick, counted from 0."},
	{
		Name: "world.width", Signature: "world.width", Type: scripting.Integer,
		Doc: "The map's width. x runs from 0 at the left.",
	},
	{
		Name: "world.height", Signature: "world.height", Type: scripting.Integer,
		Doc: "The map's height. y runs from 0 at the top.",
	},
	{
		Name: "world.fog", Signature: "world.fog", Type: scripting.Integer,
		Doc: "How many rings of tiles the fog has taken from the edge.",
	},
	{
		Name: "world.rules", Signature: "world.rules", Type: arena.RulesType(settingTable),
		Doc: "Every setting of the match by name, such as world.rules.wolf_cost.",
	},
	{Name: "world.me", Signature: "world.me", Type: summonerType, Doc: "Your summoner: id, x, y, life and mana."},
	{
		Name: "world.entities", Signature: "world.entities", Type: scripting.List{Of: entityType},
		Doc: "The others that you see, nearest first. Each has id, kind, x, y, life, mine, and owner: the id of a " +
			"minion's summoner.",
	},
	{
		Name: "world.tile", Signature: "world.tile(x, y)",
		Doc: `A tile's terrain, and whether it is fogged: "desert", "mountain", "water", "bush", "lava", "unseen" or "unseen liquid". nil off the map.`,
		Type: scripting.Function{Takes: takesTile, Gives: []scripting.Field{
			{
				Name: "terrain",
				Type: scripting.Union{scripting.Choice{Name: "Terrain", Words: terrainNames}, scripting.Nil},
			},
			{Name: "fogged", Type: scripting.Union{scripting.Boolean, scripting.Nil}},
		}},
	},
	{
		Name: "world.step_to", Signature: "world.step_to(x, y)",
		Doc: "The first step of a shortest path to a tile, and the path's length; nil if you are there or no path " +
			"is known. " +
			"It uses the terrain as you last saw it, takes unseen land to be open, and goes round the entities that " +
			"you see if it can.",
		Type: scripting.Function{Takes: takesTile, Gives: []scripting.Field{
			{Name: "dir", Type: scripting.Union{directionType, scripting.Nil}},
			{Name: "length", Type: scripting.Union{scripting.Integer, scripting.Nil}},
		}},
	},
}
