package death

import (
	"slices"

	"grimoire/arena/control"
	"grimoire/scripting"
)

// API implements arena.Rules.
func (Rules) API() []scripting.Entry { return slices.Concat(api, control.DrawAPI) }

func function(signature, doc string, takes []scripting.Type, gives ...scripting.Field) scripting.Entry {
	name := signature[:slices.Index([]byte(signature), '(')]
	return scripting.Entry{
		Name: name[slices.Index([]byte(name), ' ')+1:], Signature: signature, Doc: doc,
		Type: scripting.Function{Takes: takes, Gives: gives},
	}
}

func variable(name string, kind scripting.Type, doc string) scripting.Entry {
	return scripting.Entry{Name: name, Signature: name, Doc: doc, Type: kind}
}

func orNil(kind scripting.Type) scripting.Type { return scripting.Union{kind, scripting.Nil} }

var (
	moveType    = scripting.Choice{Name: "Move", Words: slices.Concat(moveNames, shortMoves[1:])}
	takesSquare = []scripting.Type{scripting.Number, scripting.Number}
	pointFields = []scripting.Field{{Name: "x", Type: scripting.Integer}, {Name: "y", Type: scripting.Integer}}

	sightingType = scripting.Record{Name: "Sighting", Fields: slices.Concat(pointFields, []scripting.Field{
		{Name: "size", Type: scripting.Integer, Doc: "Its squares."},
		{Name: "flag", Type: scripting.String, Doc: "The team whose flag it carries, or the empty text."},
		{Name: "team", Type: orNil(scripting.String), Doc: "nil if show_teams is 0."},
	})}
	envType = scripting.Keyed{
		By: scripting.Integer, Of: scripting.Keyed{
			By: scripting.Integer, Of: orNil(scripting.Choice{Name: "Square", Words: squareNames}),
		},
	}
)

var api = []scripting.Entry{
	function("function birth()", "Yours to define, if you like. It runs once, in tick 0.", nil),
	function("function life()", "Yours to define. It runs in every later tick.", nil),
	function("function death()",
		"Yours to define, if you like. It runs in the tick after the unit dies, and can only broadcast.", nil),

	function("move(direction)",
		`Pushes "forward", "backward", "leftward" or "rightward" into the move pipe, if the unit is ready. move(nil) does nothing.`, []scripting.Type{orNil(moveType)}),
	function("fire(angle, strength)", "Fires from the origin, at degrees clockwise from forward, with a strength "+
		"from 1 to 10. A shot that hits another team's base takes a flag.", takesSquare),
	function("broadcast(message)", "Sends a short text to every unit of every team, who find it in messages in the "+
		"next tick.", []scripting.Type{scripting.Union{scripting.String, scripting.Number}}),
	function("die()", "Turns the unit into a corpse at the end of this tick.", nil),

	variable("x", scripting.Integer, "The column of the unit's firing origin, from 0 at the left."),
	variable("y", scripting.Integer, "Its row, from 0 at the top."),
	variable("env", envType,
		`env[dx][dy] is the square at x + dx, y + dy: "empty", "unit" or "nonunit". It is nil beyond vision, and behind a nonunit.`),
	variable("bases", scripting.Keyed{By: scripting.String, Of: scripting.Record{Name: "Base", Fields: pointFields}},
		"The base of each team, by name. Each has x and y, which are also its [1] and [2]."),
	variable("hp", scripting.Number, "Health, from 0 to 1."),
	variable("power", scripting.Number, "Firing power, from 0 to 1."),
	variable("flag", scripting.String, "The team whose flag the unit carries, or the empty text."),
	variable("team", scripting.String, "The name of the unit's own team."),
	variable("messages", scripting.List{Of: scripting.String},
		"What was broadcast in the last tick. The same list is filled again in each."),
	variable("senders", scripting.List{Of: scripting.String}, "The team that sent each of messages."),
	variable("id", scripting.Integer, "The unit's number within its team, from 1."),
	variable("tick", scripting.Integer, "The current tick, counted from 0."),
	variable("facing", scripting.String,
		`Which way forward is: "up", "down", "left" or "right". A team faces the middle of the field, and never turns.`),
	variable("ready", scripting.Boolean, "Whether the pipe takes a move in this tick."),
	variable("blocked", scripting.Boolean,
		"Whether something was in the way of the last move that came out of the pipe."),
	variable("vision", scripting.Integer, "How far the unit sees along each axis."),
	variable("width", scripting.Integer, "The field's width in squares."),
	variable("height", scripting.Integer, "The field's height in squares."),

	function("toward(x, y)", "The move that leads most toward a square, and the other that leads there at all; nil "+
		"if there is none. It counts the moves in the pipe as made, but for those that have no room.", takesSquare,
		scripting.Field{Name: "best", Type: orNil(moveType)}, scripting.Field{Name: "other", Type: orNil(moveType)}),
	function("can_move(direction)", "Whether there is room for a move, after those in the pipe, if no other "+
		"unit moves.", []scripting.Type{moveType}, scripting.Field{Name: "free", Type: scripting.Boolean}),
	function("aim(x, y)", "The angle at which to fire at a square.", takesSquare,
		scripting.Field{Name: "angle", Type: scripting.Number}),
	function("clear_shot(x, y)", "Whether a square is in sight, with nothing that would stop a shot before it.",
		takesSquare, scripting.Field{Name: "clear", Type: scripting.Boolean}),
	function("nearest_enemy()", "The x, y, team and flag of the nearest enemy whose origin is in sight, or nil.", nil,
		scripting.Field{Name: "x", Type: orNil(scripting.Integer)}, scripting.Field{Name: "y", Type: scripting.Integer},
		scripting.Field{Name: "team", Type: orNil(scripting.String)},
		scripting.Field{Name: "flag", Type: scripting.String}),
	function("nearby()", "All the other units whose origins are in sight, nearest first. Each has x, y, size, "+
		"flag and team.", nil, scripting.Field{Name: "units", Type: scripting.List{Of: sightingType}}),
	function("setting(name)", `The value of one of the match's settings, such as "home_radius".`,
		[]scripting.Type{scripting.Choice{Name: "Setting", Words: settingNames}},
		scripting.Field{Name: "value", Type: scripting.Integer}),
}
