package treasure

import (
	"slices"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// API implements arena.Rules.
func (Rules) API() []scripting.Entry { return slices.Concat(api, control.DrawAPI) }

func optional(t scripting.Type) scripting.Union { return scripting.Union{t, scripting.Nil} }

func thingType(name, named string, more ...scripting.Field) scripting.Record {
	return scripting.Record{Name: name, Fields: append([]scripting.Field{
		{Name: "name", Type: scripting.String, Doc: named},
		{Name: "x", Type: scripting.Integer, Doc: "The column, from 0 at the left."},
		{Name: "y", Type: scripting.Integer, Doc: "The row, from 0 at the top."},
		{
			Name: "distance", Type: scripting.Integer,
			Doc: "Steps from you if there were no walls: 0 is underfoot, 1 is beside you.",
		},
	}, more...)}
}

var (
	directionType = scripting.Choice{Name: "Direction", Words: grid.HeadingNames}
	orderType     = scripting.Record{Name: "Order"}
	aimedType     = scripting.Function{Takes: []scripting.Type{directionType}, Gives: givesOrder}

	givesOrder = []scripting.Field{{Name: "order", Type: orderType}}
	givesRoute = []scripting.Field{
		{Name: "dir", Type: optional(directionType)}, {Name: "length", Type: optional(scripting.Integer)},
	}
	takesTile = []scripting.Type{scripting.Number, scripting.Number}

	playerType = thingType("Player", `"player 1" and so on, or in a live game the name that it chose.`,
		scripting.Field{Name: "health", Type: scripting.Integer, Doc: "The health that is left."},
		scripting.Field{Name: "score", Type: scripting.Integer, Doc: "Its points so far."},
		scripting.Field{
			Name: "carrying", Type: scripting.Boolean, Doc: "Whether it holds a treasure, and so cannot attack.",
		},
		scripting.Field{Name: "item", Type: optional(scripting.String), Doc: "The name of the treasure that it holds."})
	stashType = thingType("Stash", "Its owner's name.",
		scripting.Field{Name: "treasure", Type: scripting.Integer, Doc: "How many treasures it holds."},
		scripting.Field{Name: "mine", Type: scripting.Boolean, Doc: "Whether it is yours."})
	messageType = scripting.Record{Name: "Message", Fields: []scripting.Field{
		{Name: "notice", Type: optional(scripting.String), Doc: "Something that happened to you."},
		{Name: "error", Type: optional(scripting.String), Doc: "Why your order did nothing."},
	}}
)

func worldField(name string, t scripting.Type, doc string) scripting.Entry {
	return scripting.Entry{Name: "world." + name, Signature: "world." + name, Type: t, Doc: doc}
}

var api = []scripting.Entry{
	{
		Name: "tick", Signature: "function tick(world)",
		Doc: "Yours to define. It is called once a tick, and returns an order or nothing.",
		Type: scripting.Function{
			Takes: []scripting.Type{scripting.Handed("world")},
			Gives: []scripting.Field{{Name: "order", Type: scripting.Union{orderType, scripting.False, scripting.Nil}}},
		},
	},
	{
		Name: "move", Signature: "move(dir)",
		Doc: `The order to step "n", "ne", "e", "se", "s", "sw", "w" or "nw", onto floor where nobody stands. move(nil) waits.`,
		Type: scripting.Function{
			Takes: []scripting.Type{optional(directionType)},
			Gives: []scripting.Field{{Name: "order", Type: optional(orderType)}},
		},
	},
	{
		Name: "attack", Signature: "attack(dir)", Type: aimedType,
		Doc: "The order to hit the player beside you. Your hands must be empty.",
	},
	{
		Name: "pick_up", Signature: "pick_up()", Type: scripting.Function{Gives: givesOrder},
		Doc: "The order to take the treasure that you stand on, or one from another's stash.",
	},
	{
		Name: "drop", Signature: "drop()", Type: scripting.Function{Gives: givesOrder},
		Doc: "The order to put your treasure down. On your stash, that scores.",
	},
	{
		Name: "throw", Signature: "throw(dir)", Type: aimedType,
		Doc: "The order to send your treasure one tile, onto the floor or into a stash.",
	},
	worldField("tick", scripting.Integer, "The current tick, counted from 0."),
	worldField("width", scripting.Integer, "The map's width. x runs from 0 in the west."),
	worldField("height", scripting.Integer, "The map's height. y runs from 0 in the north."),
	worldField("rules", arena.RulesType(settingTable),
		"Every setting of the match by name, such as world.rules.vision."),
	worldField("me", playerType, "You: name, x, y, health, score, carrying, and item: the name of what you carry."),
	worldField("stash", stashType, "Your stash, wherever you are: x, y, distance, and treasure: how many it holds."),
	worldField("players", scripting.List{Of: playerType},
		"The others that you see, nearest first. Each is like world.me, with a distance."),
	worldField("stashes", scripting.List{Of: stashType},
		"The stashes that you see, nearest first. Each is like world.stash, with its owner's name, and mine."),
	worldField("treasures", scripting.List{Of: thingType("Treasure", "What it is. All are worth the same.")},
		"The treasures that you see on the ground, nearest first: name, x, y and distance."),
	worldField("messages", scripting.List{Of: messageType},
		"What befell you in the last tick. Each has a notice or an error."),
	{
		Name: "world.tile", Signature: "world.tile(x, y)",
		Doc: `"floor" or "wall", and the tick at which you last saw the tile; "unseen" if you never have; nil off the map.`,
		Type: scripting.Function{Takes: takesTile, Gives: []scripting.Field{
			{
				Name: "terrain", Type: optional(scripting.Choice{
					Name: "Terrain", Words: []string{info.Tiles[0].Name, info.Tiles[1].Name, unseenName},
				}),
			},
			{Name: "seen", Type: optional(scripting.Integer)},
		}},
	},
	{
		Name: "world.step_to", Signature: "world.step_to(x, y)",
		Type: scripting.Function{Takes: takesTile, Gives: givesRoute},
		Doc: "The first step of a shortest path to a tile, and the path's length; nil if you are there or there " +
			"is no way. " +
			"It keeps to floor that you have seen if it can, else takes unseen tiles to be open, and goes round the " +
			"players that you see if it can.",
	},
	{
		Name: "world.explore", Signature: "world.explore()", Type: scripting.Function{Gives: givesRoute},
		Doc: "Like step_to, toward the nearest tile that you have never seen. Once there is none, toward the floor " +
			"that you have not seen for longest.",
	},
}
