package treasure

import (
	"slices"

	"grimoire/arena"
	"grimoire/arena/botapi"
	"grimoire/arena/control"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// API implements arena.Rules.
func (Rules) API() []scripting.Entry {
	tick := botapi.Callback("tick(world)",
		"You define this. It is called once a tick, and returns an order or nothing.",
		scripting.Field{Name: "order", Type: luaOrders.OrNothing()})
	return slices.Concat(
		[]scripting.Entry{tick}, luaOrders.Entries(), world.Entries("world."), luaPaths.Entries(), control.CommonAPI)
}

var luaOrders = botapi.Orders{
	Type:       scripting.Record{Name: "Order"},
	Directions: scripting.Choice{Name: "Direction", Words: grid.HeadingNames},
	ListedLast: aimedVerbs[verbThrow],
	Verbs: []botapi.Verb{
		{
			Name: aimedVerbs[verbMove], Aim: botapi.AimedOrNil,
			Doc: `The order to step "n", "ne", "e", "se", "s", "sw", "w" or "nw", onto floor where nobody stands. ` +
				"move(nil) waits.",
		},
		{
			Name: aimedVerbs[verbAttack], Aim: botapi.AlwaysAimed,
			Doc: "The order to hit the player beside you. Your hands must be empty.",
		},
		{
			Name: aimedVerbs[verbThrow], Aim: botapi.AlwaysAimed,
			Doc: "The order to send your treasure one tile, onto the floor or into a stash.",
		},
		{
			Name: "pick_up", Unaimed: PickUp,
			Doc: "The order to take the treasure that you stand on, or one from another's stash.",
		},
		{Name: "drop", Unaimed: Drop, Doc: "The order to put your treasure down. On your stash, that scores."},
	},
}

var luaPaths = &botapi.Paths{
	Directions: luaOrders.Directions,
	Tiles:      append(slices.Clone(info.Tiles), gameinfo.Tile{Symbol: unseen, Name: unseenName}),
	Open:       hopeful,
}

// world is what Lua is given each turn. Outside bots get the same View in the original server's shape: see live.
var world = botapi.NewRecord("World",
	botapi.Int("tick", "The current tick, counted from 0.", func(p *luaPlayer) int { return p.view.Tick }),
	botapi.Int("width", "The map's width. x runs from 0 in the west.",
		func(p *luaPlayer) int { return p.chart.terrain.Width }),
	botapi.Int("height", "The map's height. y runs from 0 in the north.",
		func(p *luaPlayer) int { return p.chart.terrain.Height }),
	botapi.Rules(settingTable, "vision", func(p *luaPlayer) arena.Settings { return p.match.setup.Settings }),
	botapi.Function("tile(x, y)",
		`"floor" or "wall", and the tick at which you last saw the tile; "unseen" if you never have; nil off the map.`,
		botapi.TakesTile(
			scripting.Field{Name: "terrain", Type: botapi.OrNil(scripting.Choice{
				Name: "Terrain", Words: []string{info.Tiles[0].Name, info.Tiles[1].Name, unseenName},
			})},
			scripting.Field{Name: "seen", Type: botapi.OrNil(scripting.Integer)}),
		(*luaPlayer).luaTile),
	botapi.Function("step_to(x, y)",
		"The first step of a shortest path to a tile, and the path's length; nil if you are there or there "+
			"is no way. It keeps to floor that you have seen if it can, else takes unseen tiles to be open, and goes "+
			"round the players that you see if it can.",
		botapi.TakesTile(luaOrders.Route()...), (*luaPlayer).luaStepTo),
	botapi.Function("explore()",
		"Like step_to, toward the nearest tile that you have never seen. Once there is none, toward the floor "+
			"that you have not seen for longest.",
		scripting.Function{Gives: luaOrders.Route()}, (*luaPlayer).luaExplore),
	botapi.Object("me", "You: name, x, y, health, score, carrying, and item: the name of what you carry.",
		playerRecord, func(p *luaPlayer) seen[PlayerView] { return p.view.seePlayer(&p.view.You) }),
	botapi.Object("stash", "Your stash, wherever you are: x, y, distance, and treasure: how many it holds.",
		stashRecord, func(p *luaPlayer) seen[StashView] { return p.view.seeStash(&p.view.Stash) }),
	botapi.List("players", "The others that you see, nearest first. Each is like world.me, with a distance.",
		playerRecord, func(p *luaPlayer) []seen[PlayerView] { return nearestFirst(p.view.Players, p.view.seePlayer) }),
	botapi.List("stashes",
		"The stashes that you see, nearest first. Each is like world.stash, with its owner's name, and mine.",
		stashRecord, func(p *luaPlayer) []seen[StashView] { return nearestFirst(p.view.Stashes, p.view.seeStash) }),
	botapi.List("treasures", "The treasures that you see on the ground, nearest first: name, x, y and distance.",
		thingRecord("Treasure", "What it is. All are worth the same.",
			func(s seen[ItemView]) string { return s.thing.Treasure.Name() }),
		func(p *luaPlayer) []seen[ItemView] { return nearestFirst(p.view.Items, p.view.seeItem) }),
	botapi.List("messages", "What happened to you in the last tick. Each has a notice or an error.",
		messageRecord, func(p *luaPlayer) []Message { return p.view.Messages }),
)

// thingRecord has the fields that players, stashes and treasures share.
func thingRecord[T any](name, nameDoc string, nameOf func(seen[T]) string) *botapi.Record[seen[T]] {
	return botapi.NewRecord(name,
		botapi.String("name", nameDoc, nameOf),
		botapi.X(func(s seen[T]) int { return s.at.X }),
		botapi.Y(func(s seen[T]) int { return s.at.Y }),
		botapi.Int("distance", "Steps from you if there were no walls: 0 is underfoot, 1 is beside you.",
			func(s seen[T]) int { return s.distance }))
}

var playerRecord = thingRecord("Player", `"player 1" and so on, or in a live game the name that it chose.`,
	func(s seen[PlayerView]) string { return s.thing.Name },
).With(
	botapi.Int("health", "The health that is left.", func(s seen[PlayerView]) int { return s.thing.Health }),
	botapi.Int("score", "Its points so far.", func(s seen[PlayerView]) int { return s.thing.Score }),
	botapi.Bool("carrying", "Whether it holds a treasure, and so cannot attack.",
		func(s seen[PlayerView]) bool { return s.thing.Carrying() }),
	botapi.OptionalString("item", "The name of the treasure that it holds.", func(s seen[PlayerView]) string {
		if !s.thing.Carrying() {
			return ""
		}
		return s.thing.InHand.Name()
	}),
)

var stashRecord = thingRecord("Stash", "Its owner's name.", func(s seen[StashView]) string {
	return s.thing.Name
}).With(
	botapi.Int("treasure", "How many treasures it holds.", func(s seen[StashView]) int { return s.thing.Count }),
	botapi.Bool("mine", "Whether it is yours.", func(s seen[StashView]) bool { return s.mine }),
)

var messageRecord = botapi.NewRecord("Message",
	botapi.OptionalString("notice", "Something that happened to you.", messageText(false)),
	botapi.OptionalString("error", "Why your order did nothing.", messageText(true)),
)

// messageText reads the text of errors only, or of notices only.
func messageText(ofErrors bool) func(Message) string {
	return func(m Message) string {
		if m.Error != ofErrors {
			return ""
		}
		return m.Text
	}
}
