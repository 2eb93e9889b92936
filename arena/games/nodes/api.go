package nodes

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
	directionType = orNil(scripting.Choice{Name: "Direction", Words: grid.DirectionNames})
	actionType    = scripting.Record{Name: "Action"}
	placeType     = placed("Place")
	unitType      = placed("Unit",
		integer("id", "Counts from 1 in each team, and stays the same for the whole match."),
		integer("health", "The health that is left."),
		integer("attack_cooldown", "Turns until it can attack; 0 if it can now."),
		integer("scan_cooldown", "Turns until it can scan; 0 if it can now."),
		scripting.Field{
			Name: "blocked", Type: scripting.Boolean, Doc: "Whether another unit stopped its move last turn.",
		})
	nodeType = placed("Node", scripting.Field{
		Name: "owner", Type: scripting.Choice{Name: "Owner", Words: []string{ownedByMe, ownedByEnemy, ownedByNobody}},
		Doc: "The last team that stood on it.",
	})
	resourceType = placed("Resource", integer("ready_in", "Turns until it can be gathered; 0 if it can now."))
	anyPlaceType = scripting.Union{placeType, unitType, nodeType, resourceType}
	takesPlaces  = []scripting.Type{anyPlaceType, anyPlaceType}
)

func orNil(t scripting.Type) scripting.Union { return scripting.Union{t, scripting.Nil} }

func integer(name, doc string) scripting.Field {
	return scripting.Field{Name: name, Type: scripting.Integer, Doc: doc}
}

func placed(name string, fields ...scripting.Field) scripting.Record {
	place := []scripting.Field{
		integer("x", "The column, from 0 at the left."), integer("y", "The row, from 0 at the top."),
	}
	return scripting.Record{Name: name, Fields: append(place, fields...)}
}

func actionEntry(verb, parameters, doc string, takes ...scripting.Type) scripting.Entry {
	gives := []scripting.Field{{Name: "action", Type: actionType}}
	return scripting.Entry{
		Name: verb, Signature: verb + parameters, Doc: doc, Type: scripting.Function{Takes: takes, Gives: gives},
	}
}

func worldEntry(field, parameters string, t scripting.Type, doc string) scripting.Entry {
	return scripting.Entry{Name: "world." + field, Signature: "world." + field + parameters, Type: t, Doc: doc}
}

var api = []scripting.Entry{
	{
		Name: actionsFunction, Signature: "function get_actions(world)",
		Doc: "Yours to define. It is called once a turn, and returns a table of actions by unit id. A unit without " +
			"one waits.",
		Type: scripting.Function{
			Takes: []scripting.Type{scripting.Handed("world")},
			Gives: []scripting.Field{
				{
					Name: "actions",
					Type: orNil(scripting.List{Of: scripting.Union{actionType, scripting.False, scripting.Nil}}),
				},
			},
		},
	},
	actionEntry(move, "(dir)",
		`The action of stepping "up", "down", "left" or "right". move(nil) waits.`, directionType),
	actionEntry(gather, "()", "The action of taking energy from the resource that the unit stands on."),
	actionEntry(attack, "([dir])", "The action of hitting an enemy that is beside the unit once all have moved: the "+
		"one in a direction, or else the weakest.", directionType),
	actionEntry(scan, "()", "The action of scanning, which changes nothing but its own cooldown."),
	actionEntry(wait, "()", "The action of doing nothing."),
	worldEntry("tick", "", scripting.Integer, "The current turn, counted from 0."),
	worldEntry("width", "", scripting.Integer, "The number of columns."),
	worldEntry("height", "", scripting.Integer, "The number of rows."),
	worldEntry("team", "", scripting.Integer, "Your team: 1 or 2."),
	worldEntry("energy", "", scripting.Integer, "Your team's energy."),
	worldEntry("enemy_energy", "", scripting.Integer, "The other team's energy."),
	worldEntry("held", "", scripting.Integer, "How many turns in a row your team has ended with every node."),
	worldEntry("enemy_held", "", scripting.Integer,
		"How many turns in a row the other team has ended with every node."),
	worldEntry("units", "", scripting.List{Of: unitType},
		"Your living units. Each has id, x, y, health, attack_cooldown, scan_cooldown, and blocked: whether a unit "+
			"stopped its last move."),
	worldEntry("enemies", "", scripting.List{Of: unitType}, "The other team's living units, with the same fields."),
	worldEntry("nodes", "", scripting.List{Of: nodeType},
		`Every node, row by row: x, y, and owner, which is "me", "enemy" or "nobody".`),
	worldEntry("resources", "", scripting.List{Of: resourceType},
		"Every resource, row by row: x, y, and ready_in, the turns until it can be gathered."),
	worldEntry("rules", "", arena.RulesType(settingTable),
		"Every setting of the match by name, such as world.rules.hold_turns."),
	worldEntry("tile", "(x, y)", scripting.Function{
		Takes: []scripting.Type{scripting.Number, scripting.Number},
		Gives: []scripting.Field{
			{
				Name: "terrain", Type: orNil(
					scripting.Choice{Name: "Terrain", Words: []string{"floor", "wall", "resource", "node"}}),
			},
		},
	}, `A tile's terrain: "floor", "wall", "resource" or "node". nil off the map.`),
	worldEntry("step_to", "(from, to)", scripting.Function{
		Takes: takesPlaces, Gives: []scripting.Field{
			{Name: "dir", Type: directionType}, {Name: "length", Type: orNil(scripting.Integer)},
		},
	}, "The first step of a shortest path between two tables with x and y, and the path's length; nil if they are "+
		"one tile or there is no path. It goes round units if it can."),
	worldEntry("distance", "(from, to)", scripting.Function{
		Takes: takesPlaces, Gives: []scripting.Field{{Name: "steps", Type: orNil(scripting.Integer)}},
	}, "The number of steps between two tables with x and y, round walls but through units; nil if there is no path."),
}
