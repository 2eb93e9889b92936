package nodes

import (
	"slices"

	"grimoire/arena"
	"grimoire/arena/botapi"
	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/scripting"
)

// API implements arena.Rules.
func (Rules) API() []scripting.Entry {
	callback := botapi.Callback(actionsFunction+"(world)",
		"You define this. It is called once a turn, and returns a table of actions by unit id. A unit without "+
			"one waits.",
		scripting.Field{Name: "actions", Type: botapi.OrNil(scripting.List{Of: unitActions.OrNothing()})})
	return slices.Concat([]scripting.Entry{callback}, unitActions.Entries(), world.Entries("world."),
		luaPaths.Entries(), control.CommonAPI)
}

var unitActions = botapi.Orders{
	Type:       scripting.Record{Name: "Action"},
	Directions: scripting.Choice{Name: "Direction", Words: grid.DirectionNames},
	Distinct:   true,
	Verbs: []botapi.Verb{
		{
			Name: move, Aim: botapi.AimedOrNil, Unaimed: wait,
			Doc: `The action of stepping "up", "down", "left" or "right". move(nil) waits.`,
		},
		{Name: gather, Doc: "The action of taking energy from the resource that the unit stands on."},
		{
			Name: attack, Aim: botapi.MaybeAimed,
			Doc: "The action of hitting an enemy that is beside the unit once all have moved: the one in a " +
				"direction, or else the weakest.",
		},
		{Name: scan, Doc: "The action of scanning, which changes nothing but its own cooldown."},
		{Name: wait, Doc: "The action of doing nothing."},
	},
}

var luaPaths = &botapi.Paths{Directions: unitActions.Directions, Tiles: info.Tiles, Open: passable}

var teamField = botapi.Int("team", "Your team: 1 or 2.", func(v *viewer) int { return v.seat + 1 })

// greeting is what an outside bot is told once, beyond what every game tells.
var greeting = botapi.NewRecord("", teamField,
	botapi.JSON("grid", "The map's rows.", scripting.List{Of: scripting.String},
		func(v *viewer) []byte { return control.Message(v.ground.Rows()) }))

// world is what a bot is told each turn, in Lua or in JSON.
var world = botapi.NewRecord("World",
	botapi.MessageType[*viewer]("tick"),
	botapi.Int("tick", "The current turn, counted from 0.", func(v *viewer) int { return v.match.tick }),
	botapi.Int("width", "The number of columns.", func(v *viewer) int { return v.ground.Width }).LuaOnly(),
	botapi.Int("height", "The number of rows.", func(v *viewer) int { return v.ground.Height }).LuaOnly(),
	teamField.LuaOnly(),
	botapi.Int("energy", "Your team's energy.", func(v *viewer) int { return v.own().energy }),
	botapi.Int("enemy_energy", "The other team's energy.", func(v *viewer) int { return v.enemy().energy }),
	botapi.Int("held", "How many turns in a row your team has ended with every node.",
		func(v *viewer) int { return v.own().held }),
	botapi.Int("enemy_held", "How many turns in a row the other team has ended with every node.",
		func(v *viewer) int { return v.enemy().held }),
	botapi.List("units",
		"Your living units. Each has id, x, y, health, attack_cooldown, scan_cooldown, and blocked: whether a unit "+
			"stopped its last move.",
		unitRecord, func(v *viewer) []*unit { return v.match.unitsOf(v.seat) }),
	botapi.List("enemies", "The other team's living units, with the same fields.",
		unitRecord, func(v *viewer) []*unit { return v.match.unitsOf(rival(v.seat)) }),
	botapi.List("nodes", `Every node, row by row: x, y, and owner, which is "me", "enemy" or "nobody".`,
		nodeRecord, (*viewer).nodes),
	botapi.List("resources", "Every resource, row by row: x, y, and ready_in, the turns until it can be gathered.",
		resourceRecord, (*viewer).resources),
	botapi.Rules(settingTable, "hold_turns", func(v *viewer) arena.Settings { return v.match.settings }),
	botapi.Function("tile(x, y)", `A tile's terrain: "floor", "wall", "resource" or "node". nil off the map.`,
		botapi.TakesTile(scripting.Field{Name: "terrain", Type: botapi.OrNil(
			scripting.Choice{Name: "Terrain", Words: []string{"floor", "wall", "resource", "node"}})}),
		(*viewer).luaTile),
	botapi.Function("step_to(from, to)",
		"The first step of a shortest path between two tables with x and y, and the path's length; nil if they are "+
			"one tile or there is no path. It goes round units if it can.",
		takesPlaces(unitActions.Route()...), (*viewer).luaStepTo),
	botapi.Function("distance(from, to)",
		"The number of steps between two tables with x and y, round walls but through units; nil if there is no path.",
		takesPlaces(scripting.Field{Name: "steps", Type: botapi.OrNil(scripting.Integer)}), (*viewer).luaDistance),
)

var unitRecord = botapi.NewRecord("Unit",
	botapi.Int("id", "Counts from 1 in each team, and stays the same for the whole match.",
		func(u *unit) int { return u.number }),
	botapi.X(func(u *unit) int { return u.at.X }),
	botapi.Y(func(u *unit) int { return u.at.Y }),
	botapi.Int("health", "The health that is left.", func(u *unit) int { return u.stats[statHealth] }),
	botapi.Int("attack_cooldown", "Turns until it can attack; 0 if it can now.",
		func(u *unit) int { return u.stats[statAttackCooldown] }),
	botapi.Int("scan_cooldown", "Turns until it can scan; 0 if it can now.",
		func(u *unit) int { return u.stats[statScanCooldown] }),
	botapi.Bool("blocked", "Whether another unit stopped its move last turn.", func(u *unit) bool { return u.blocked }),
).ListedFirst("x y")

func placeRecord(name string, more ...botapi.Field[place]) *botapi.Record[place] {
	return botapi.NewRecord(name,
		botapi.X(func(p place) int { return p.at.X }),
		botapi.Y(func(p place) int { return p.at.Y }),
	).With(more...)
}

var nodeRecord = placeRecord("Node", botapi.Word("owner", "The last team that stood on it.",
	scripting.Choice{Name: "Owner", Words: ownerNames}, func(p place) int { return p.owner }))

var resourceRecord = placeRecord("Resource",
	botapi.Int("ready_in", "Turns until it can be gathered; 0 if it can now.", func(p place) int { return p.readyIn }))

// takesPlaces is the type of a function of two tables with x and y.
func takesPlaces(gives ...scripting.Field) scripting.Function {
	anyPlace := scripting.Union{
		placeRecord("Place").Type(), unitRecord.Type(), nodeRecord.Type(), resourceRecord.Type(),
	}
	return scripting.Function{Takes: []scripting.Type{anyPlace, anyPlace}, Gives: gives}
}
