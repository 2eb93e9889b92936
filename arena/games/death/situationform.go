package death

import (
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
	"grimoire/arena/position"
)

// situations implements arena.Situations.
type situations struct{}

// The keys of a position, other than stats.
const (
	keyShape       = "shape"
	keyWeight      = "weight"
	keySlot        = "slot"
	keyNumber      = "number"
	keyDrained     = "drained"
	keyBlocked     = "blocked"
	keyHealsIn     = "heals_in"
	keyRechargesIn = "recharges_in"
	keyBusy        = "busy"
	keyPipe        = "pipe"
	keyTeamSize    = "team_size"
	keyFielded     = "fielded"
	keyDying       = "dying"
	keyResigned    = "resigned"
	keyDeaths      = "deaths"
	keyShots       = "shots"
	keyHeard       = "heard"
)

func statKey(stat int) string { return info.Stats[stat].Name }

type storedMove struct {
	Way string `json:"way"`
	In  int    `json:"in"`
}

// A storedShot was fired by the unit in a slot of a seat. Along is its direction, at no particular length.
type storedShot struct {
	Seat     int    `json:"seat"`
	Slot     int    `json:"slot"`
	X        int    `json:"x"`
	Y        int    `json:"y"`
	Along    [2]int `json:"along"`
	Strength int    `json:"strength"`
	Gone     [2]int `json:"gone,omitzero"`
	Flown    int    `json:"flown,omitempty"`
}

type storedMessage struct {
	Seat int            `json:"seat"`
	Text position.Bytes `json:"text"`
}

func between(n, least, most int) bool { return n >= least && n <= most }

// longestWait is more ticks, or thousandths of one, than any unit waits for anything.
const longestWait = 1 << 30

func (situations) Form(setup *arena.Setup) *position.Form {
	isRow := func(row string) bool { return len(row) <= team.MaxSide && strings.Trim(row, ".#@") == "" }
	shape := position.ListField(keyShape, team.MaxSide, `".@.", "###"`, isRow,
		"Its squares, as `team.json` draws them. With none it has its type's, or a single square.")
	return &position.Form{
		Kinds: []position.Kind{
			KindBase: {Stands: openGround, Most: 1, Fields: []position.Field{
				{
					Key: position.Facing.Key, Type: position.Word, Words: grid.DirectionNames,
					About: "The way that its whole team faces. Unless set, toward the middle.",
				},
				position.WholeField(statKey(StatHP), 0, 0, team.MaxUnits,
					"Its living units. They are counted afresh.").Hide().WorkedOut(),
			}},
			KindUnit:   {Stands: openGround, Most: team.MaxUnits, Fields: append(unitFields(setup), shape)},
			KindCorpse: {Stands: openGround, Fields: []position.Field{shape}},
		},
		Seat: []position.Field{
			position.WholeField(position.Points.Key, 0, 0, longestWait, "The flags that it has brought home."),
			position.Kills,
			position.WholeField(keyTeamSize, 0, 0, team.MaxUnits, "Its slots, filled or not.").Hide().WorkedOut(),
			position.WholeField(keyFielded, 0, 0, team.MaxUnits, "The units that it began with.").Hide().WorkedOut(),
			position.ListField(keyDying, team.MaxUnits, "3", func(slot int) bool {
				return between(slot, 1, team.MaxUnits)
			},
				"The slots of the units that died in the last tick."),
			position.FlagField(keyResigned, "Whether it has resigned.").Hide(),
		},
		State: stateFields(setup),
	}
}

func unitFields(setup *arena.Setup) []position.Field {
	const longestPipe = 256
	types := make([][]string, len(setup.Bots))
	for seat := range types {
		if bot := setup.BotAt(seat, 0); hasTeam(bot) {
			types[seat] = typeNames(bot)
		}
	}
	isMove := func(m storedMove) bool {
		return slices.Contains(grid.DirectionNames, m.Way) && between(m.In, 0, longestWait)
	}
	return []position.Field{
		{
			Key: position.TypeKey, Type: position.Word, SeatWords: types,
			About: "Which of its team's types it is. Unless set, the first.",
		},
		position.WholeField(statKey(StatHP), one, 1, one, "Its hp, in thousandths."),
		position.WholeField(statKey(StatPower), one, 0, one, "Its power, in thousandths."),
		position.WholeField(statKey(StatFlag), 0, 0, len(setup.Bots),
			"The seat whose flag it carries, counted from 1, or 0 for none."),
		position.NumberField(keySlot, team.MaxUnits, "Its place in its team."),
		position.WholeField(keyNumber, 0, 1, team.MaxUnits, "Its `id`: its number within its type.").Hide().WorkedOut(),
		position.FlagField(keyDrained, "Whether it ran out of power, and cannot fire yet.").Hide(),
		position.FlagField(keyBlocked, "Whether its last move failed.").Hide(),
		position.WholeField(keyHealsIn, 0, 0, longestWait, "Ticks until it next gains hp.").Hide(),
		position.WholeField(keyRechargesIn, 0, 0, longestWait, "Ticks until it next gains power.").Hide(),
		position.WholeField(keyBusy, 0, 0, longestWait, "Thousandths of a tick until its pipe takes a move.").Hide(),
		position.ListField(keyPipe, longestPipe, `{"way": "up", "in": 2}`, isMove, "The moves in its pipe."),
		position.WholeField(keyWeight, 0, 0, botcode.MaxBytes,
			"The bytes that it weighs, in place of its code's.").Hide().WorkedOut(),
	}
}

// hasTeam is false for a seat that does nothing, and for an outside bot, whose team is not known in advance.
func hasTeam(bot *botcode.Bot) bool { return !bot.Idle && !bot.Outside }

func typeNames(bot *botcode.Bot) (names []string) {
	if roster, err := readRoster(bot); err == nil { // the game's own check tells of a broken team
		for _, kind := range roster.Types {
			names = append(names, kind.Name)
		}
	}
	return names
}

func stateFields(setup *arena.Setup) []position.Field {
	const mostShots, longestAim = 1 << 16, 1 << 16
	t, terrain, seats := NewTuning(setup.Settings), setup.Map.Terrain, len(setup.Bots)
	isShot := func(s storedShot) bool {
		if !between(s.Strength, 1, t.maxStrength) {
			return false
		}
		reach := t.Range(s.Strength)
		return between(s.Seat, 0, seats-1) && between(s.Slot, 1, team.MaxUnits) &&
			between(s.X, 0, terrain.Width*Grain-1) && between(s.Y, 0, terrain.Height*Grain-1) && s.Along != [2]int{} &&
			between(s.Along[0], -longestAim, longestAim) && between(s.Along[1], -longestAim, longestAim) &&
			between(s.Gone[0], 0, reach) && between(s.Gone[1], 0, reach) && between(s.Flown, 0, reach*one)
	}
	isMessage := func(m storedMessage) bool { return between(m.Seat, 0, seats-1) && len(m.Text) <= t.messageBytes }
	return []position.Field{
		position.WholeField(keyDeaths, 0, 0, longestWait, "The units that have died, for `deaths_to_end`.").Hide(),
		position.ListField(keyShots, mostShots,
			`{"seat": 0, "slot": 1, "x": 9, "y": 9, "along": [1, 0], "strength": 5}`, isShot, "The shots in flight."),
		position.ListField(keyHeard, seats*t.messages, `{"seat": 0, "text": "help"}`, isMessage,
			"The broadcasts of the last tick."),
	}
}
