package death

import (
	"slices"

	"grimoire/arena/botapi"
	"grimoire/arena/control"
	"grimoire/scripting"
)

// API implements arena.Rules.
func (Rules) API() []scripting.Entry {
	callbacks := []scripting.Entry{
		botapi.Callback("birth()", "You may define this. It runs once, in tick 0."),
		botapi.Callback("life()", "You define this. It runs in every tick from 1 on."),
		botapi.Callback("death()",
			"You may define this. It runs in the tick after the unit dies, and can only broadcast."),
	}
	senses := fixedSenses.With(changingSenses.Fields()...).ListedFirst(
		"x y env bases hp power flag team messages senders id tick facing ready blocked vision width height " +
			"toward can_move aim clear_shot nearest_enemy nearby setting")
	return slices.Concat(callbacks, actions.Entries(""), senses.Entries(""), luaPaths.Entries(), control.CommonAPI)
}

var moveType = scripting.Choice{Name: "Move", Words: slices.Concat(moveNames, shortMoves[1:])}

func takes(types ...scripting.Type) scripting.Function { return scripting.Function{Takes: types} }

// actions are what a unit's Lua can do. The last call of each in a tick counts.
var actions = botapi.NewRecord("",
	botapi.Function("move(direction)",
		`Pushes "forward", "backward", "leftward" or "rightward" into the move pipe, if the unit is ready. `+
			"move(nil) does nothing.",
		takes(botapi.OrNil(moveType)), (*mind).luaMove),
	botapi.Function("fire(angle, strength)",
		"Fires from the origin, at degrees clockwise from forward, with a strength from 1 to 10. A shot that hits "+
			"another team's base takes a flag.",
		takes(scripting.Number, scripting.Number), (*mind).luaFire),
	botapi.Function("broadcast(message)",
		"Sends a short text to every unit of every team, who find it in messages in the next tick.",
		takes(scripting.Union{scripting.String, scripting.Number}), (*mind).luaBroadcast),
	botapi.Function("die()", "Turns the unit into a corpse at the end of this tick.", takes(), (*mind).luaDie),
)

var (
	teamField = botapi.String("team", "The name of the unit's own team.", func(m *mind) string { return m.side.name })
	idField   = botapi.Int("id", "The unit's number within its team, from 1.",
		func(m *mind) int { return int(m.unit.id - m.side.id) })
	facingField = botapi.String("facing",
		`Which way forward is: "up", "down", "left" or "right". A team faces the middle of the field, and never turns.`,
		func(m *mind) string { return clockwise[m.side.quarters].String() })
)

var basesType = scripting.Keyed{By: scripting.String, Of: scripting.Record{Name: "Base", Fields: []scripting.Field{
	{Name: "x", Type: scripting.Integer}, {Name: "y", Type: scripting.Integer},
}}}

// fixedSenses are the globals that are set once.
var fixedSenses = botapi.NewRecord("",
	botapi.Lua("bases", "The base of each team, by name. Each has x and y, which are also its [1] and [2].",
		basesType, (*mind).luaBases),
	teamField, idField, facingField,
	botapi.Int("vision", "How far the unit sees along each axis.", func(m *mind) int { return m.vision }),
	botapi.Int("width", "The field's width in squares.", func(m *mind) int { return m.field.width }),
	botapi.Int("height", "The field's height in squares.", func(m *mind) int { return m.field.height }),
	botapi.Lua("env",
		`env[dx][dy] is the square at x + dx, y + dy: "empty", "unit" or "nonunit". It is nil beyond vision, and `+
			"behind a nonunit.",
		scripting.Keyed{By: scripting.Integer, Of: scripting.Keyed{
			By: scripting.Integer, Of: botapi.OrNil(scripting.Choice{Name: "Square", Words: squareNames}),
		}}, func(m *mind) scripting.Value { return m.sandbox.NewGrid("env[dx][dy]", m.vision, m.luaSquare) }),
	botapi.Function("setting(name)", `The value of one of the match's settings, such as "home_radius".`,
		scripting.Function{
			Takes: []scripting.Type{scripting.Choice{Name: "Setting", Words: settingNames}},
			Gives: []scripting.Field{{Name: "value", Type: scripting.Integer}},
		}, (*mind).luaSetting),
	botapi.Function("toward(x, y)",
		"The best move toward a square, and the second best; each is nil if it would lead no nearer. "+
			"It starts from where the moves in the pipe will leave the unit, leaving out those that are blocked.",
		botapi.TakesTile(
			scripting.Field{Name: "best", Type: botapi.OrNil(moveType)},
			scripting.Field{Name: "other", Type: botapi.OrNil(moveType)}),
		(*mind).luaToward),
	botapi.Function("aim(x, y)", "The angle at which to fire at a square.",
		botapi.TakesTile(scripting.Field{Name: "angle", Type: scripting.Number}), (*mind).luaAim),
	botapi.Function("can_move(direction)",
		"Whether there is room for a move, after those in the pipe, if no other unit moves.",
		scripting.Function{
			Takes: []scripting.Type{moveType}, Gives: []scripting.Field{{Name: "free", Type: scripting.Boolean}},
		}, (*mind).luaCanMove),
	botapi.Function("clear_shot(x, y)", "Whether a square is in sight, with nothing that would stop a shot before it.",
		botapi.TakesTile(scripting.Field{Name: "clear", Type: scripting.Boolean}), (*mind).luaClearShot),
	botapi.Function("nearby()",
		"All the other units whose origins are in sight, nearest first. Each has x, y, size, flag and team.",
		scripting.Function{Gives: []scripting.Field{{Name: "units", Type: scripting.List{Of: sightingRecord.Type()}}}},
		(*mind).luaNearby),
	botapi.Function("nearest_enemy()", "The x, y, team and flag of the nearest enemy whose origin is in sight, or nil.",
		scripting.Function{Gives: []scripting.Field{
			{Name: "x", Type: botapi.OrNil(scripting.Integer)}, {Name: "y", Type: scripting.Integer},
			{Name: "team", Type: botapi.OrNil(scripting.String)}, {Name: "flag", Type: scripting.String},
		}}, (*mind).luaNearestEnemy),
)

// changingSenses are the globals that are set before each call, and what an outside bot is told of each of its units.
var changingSenses = botapi.NewRecord("Unit",
	idField.JSONOnly(),
	botapi.String("name", "The name of its type.", func(m *mind) string { return m.unit.design.Name }).JSONOnly(),
	botapi.Lua("tick", "The current tick, counted from 0.", scripting.Integer,
		func(m *mind) scripting.Value { return m.shared.tick }),
	botapi.Int("x", "The column of the unit's firing origin, from 0 at the left.",
		func(m *mind) int { return m.unit.at.X }),
	botapi.Int("y", "Its row, from 0 at the top.", func(m *mind) int { return m.unit.at.Y }),
	botapi.Scalar("hp", "Health, from 0 to 1.", scripting.Number,
		func(m *mind) scripting.Value { return fractions[m.unit.hp] }),
	botapi.Scalar("power", "Firing power, from 0 to 1.", scripting.Number,
		func(m *mind) scripting.Value { return fractions[m.unit.power] }),
	botapi.Scalar("flag", "The team whose flag the unit carries, or the empty text.", scripting.String,
		func(m *mind) scripting.Value { return m.flagOf(m.unit) }),
	botapi.Bool("ready", "Whether the pipe takes a move in this tick.",
		func(m *mind) bool { return m.unit.isReady(m.tick) }),
	botapi.Bool("blocked", "Whether something was in the way of the last move that came out of the pipe.",
		func(m *mind) bool { return m.unit.blocked }),
	botapi.Lua("messages", "What was broadcast in the last tick. The same list is filled again in each.",
		scripting.List{Of: scripting.String},
		func(m *mind) scripting.Value { return m.messageList.Refill(m.shared.messages) }),
	botapi.Lua("senders", "The team that sent each of messages.", scripting.List{Of: scripting.String},
		func(m *mind) scripting.Value { return m.senderList.Refill(m.shared.senders) }),
	botapi.Bool("dead", "Whether it died in the last tick. It can then only broadcast.",
		func(m *mind) bool { return m.unit.dead }).JSONOnly(),
	botapi.JSON("env",
		`The squares round it, once an action has asked to look: rows from the top, with the unit in the middle. `+
			`"." is empty, "u" a unit, "#" anything else and "?" hidden.`,
		botapi.OrNil(scripting.List{Of: scripting.String}), (*mind).envJSON),
)

// A sighting is another unit, which a bot knows only by its looks.
type sighting struct {
	match *match
	unit  *unit
}

var sightingRecord = botapi.NewRecord("Sighting",
	botapi.Int("x", "", func(s sighting) int { return s.unit.at.X }),
	botapi.Int("y", "", func(s sighting) int { return s.unit.at.Y }),
	botapi.Int("size", "Its squares.", func(s sighting) int { return len(s.unit.squares) }),
	botapi.Scalar("flag", "The team whose flag it carries, or the empty text.", scripting.String,
		func(s sighting) scripting.Value { return s.match.flagOf(s.unit) }),
	botapi.Scalar("team", "nil if show_teams is 0.", botapi.OrNil(scripting.String),
		func(s sighting) scripting.Value { return s.match.teamOf(s.unit) }),
)
