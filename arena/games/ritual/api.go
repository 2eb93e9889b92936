package ritual

import (
	"cmp"
	"slices"

	"grimoire/arena"
	"grimoire/arena/botapi"
	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// API implements arena.Rules.
func (Rules) API() []scripting.Entry {
	tick := botapi.Callback("tick(world)",
		"You define this. It is called once a turn, and returns an order or nothing.",
		scripting.Field{Name: "order", Type: luaOrders.OrNothing()})
	return slices.Concat([]scripting.Entry{tick}, luaOrders.Entries(), summoning.Entries(""), world.Entries("world."),
		luaPaths.Entries(), control.CommonAPI)
}

var luaOrders = botapi.Orders{
	Type:       scripting.Record{Name: "Order"},
	Directions: scripting.Choice{Name: "Direction", Words: grid.DirectionNames},
	Verbs: []botapi.Verb{
		{
			Name: verbMove, Aim: botapi.AimedOrNil,
			Doc: `The order to step "up", "down", "left" or "right", onto free desert or bush. move(nil) waits.`,
		},
		{
			Name: verbPunch, Aim: botapi.AlwaysAimed,
			Doc: "The order to hit whatever stands beside you, unless it flies.",
		},
		{
			Name: verbPush, Aim: botapi.AlwaysAimed,
			Doc: "The order to shove whatever stands beside you one tile on, into water or lava too.",
		},
	},
}

var scalarType = scripting.Union{scripting.Number, scripting.Boolean, scripting.String}

var summoning = botapi.NewRecord("", botapi.Function("summon(kind, dir, program[, r0])",
	`The order to summon a minion beside you. The program "hunter" is the file hunter.minion.lua beside your bot, `+
		"or else hunter.minion. In Lua, its memory starts with the fields of the last argument, such as "+
		"{ goal_x = 3 }. In assembly, r0 starts as that argument: a number, boolean, string, or a list of one of "+
		"those, whose first element gets index 0.",
	scripting.Function{
		Takes: []scripting.Type{
			scripting.Choice{Name: "Minion", Words: minionNames}, luaOrders.Directions, scripting.String,
			scripting.Union{scalarType, scripting.List{Of: scalarType}, scripting.Basic("table")},
		},
		Gives: []scripting.Field{luaOrders.Result()},
	}, (*luaPlayer).luaSummon))

// world is what Lua is given each turn. Outside bots get the contest's messages instead: see Protocol.
var world = botapi.NewRecord("World",
	botapi.Int("tick", "The current tick, counted from 0.", func(w *luaWorld) int { return w.match.tick }),
	botapi.Int("width", "The map's width. x runs from 0 at the left.", func(w *luaWorld) int { return w.known.Width }),
	botapi.Int("height", "The map's height. y runs from 0 at the top.",
		func(w *luaWorld) int { return w.known.Height }),
	botapi.Int("fog", "How many rings of tiles the fog has taken from the edge.",
		func(w *luaWorld) int { return w.match.fog }),
	botapi.Rules(settingTable, "wolf_cost", func(w *luaWorld) arena.Settings { return w.match.setup.Settings }),
	botapi.Object("me", "Your summoner: id, x, y, life and mana.", summonerRecord,
		func(w *luaWorld) *entity { return w.summoner }),
	// The entities' tables cost more than all the rest, so they wait until they are read.
	botapi.DeferredList("entities",
		"The others that you see, nearest first. Each has id, kind, x, y, life, mine, and owner: the id of a "+
			"minion's summoner.",
		entityRecord, func(w *luaWorld) []sighting { return w.seen }, nearerFirst),
	botapi.Function("tile(x, y)",
		`A tile's terrain, and whether it is fogged: "desert", "mountain", "water", "bush", "lava", "unseen" or `+
			`"unseen liquid". nil off the map.`,
		botapi.TakesTile(
			scripting.Field{Name: "terrain", Type: botapi.OrNil(terrainType)},
			scripting.Field{Name: "fogged", Type: botapi.OrNil(scripting.Boolean)}),
		(*luaWorld).luaTile),
	botapi.Function("step_to(x, y)",
		"The first step of a shortest path to a tile, and the path's length; nil if you are there or no path "+
			"is known. It uses the terrain as you last saw it, takes unseen land to be open, and goes round the "+
			"entities that you see if it can.",
		botapi.TakesTile(luaOrders.Route()...), (*luaWorld).luaStepTo),
)

const (
	idDoc   = "Stays the same for the whole match."
	lifeDoc = "The life that is left."
)

var summonerRecord = botapi.NewRecord("Summoner",
	botapi.Scalar("id", idDoc, scripting.String, func(e *entity) scripting.Value { return e.luaBadge().id }),
	botapi.X(func(e *entity) int { return e.at.X }),
	botapi.Y(func(e *entity) int { return e.at.Y }),
	botapi.Int("life", lifeDoc, func(e *entity) int { return e.stats[StatLife] }),
	botapi.Int("mana", "What summoning is paid with.", func(e *entity) int { return e.stats[StatMana] }),
)

var entityRecord = botapi.NewRecord("Entity",
	botapi.Scalar("id", idDoc, scripting.String, func(s sighting) scripting.Value { return s.id }),
	botapi.Word("kind", "A summoner, or a kind of minion.",
		scripting.Choice{Name: "Kind", Words: append([]string{Summoner.String()}, minionNames...)},
		func(s sighting) int { return int(s.kind) }),
	botapi.X(func(s sighting) int { return s.at.X }),
	botapi.Y(func(s sighting) int { return s.at.Y }),
	botapi.Int("life", lifeDoc, func(s sighting) int { return int(s.life) }),
	botapi.Bool("mine", "Whether it is one of your minions.", func(s sighting) bool { return s.mine }),
	botapi.Scalar("owner", "The id of a minion's summoner.", botapi.OrNil(scripting.String),
		func(s sighting) scripting.Value { return s.owner }),
).ListedFirst("id x y life")

// nearerFirst goes by position alone, so the order tells nothing about seats.
func nearerFirst(a, b sighting) int {
	return cmp.Or(int(a.steps-b.steps), a.at.Y-b.at.Y, a.at.X-b.at.X)
}

// terrainType has a word for each terrain code.
var terrainType = func() scripting.Choice {
	var names []string
	for _, tile := range info.Tiles {
		names = append(names, tile.Name)
	}
	return scripting.Choice{Name: "Terrain", Words: append(names, "unseen", "unseen liquid")}
}()
