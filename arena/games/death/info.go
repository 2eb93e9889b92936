package death

import (
	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
)

// Grain is how many squares lie along one side of a map's tile.
const Grain = 8

const maxTeams = 8

// The tiles.
const (
	Open = '.'
	Rock = '#'
)

// The kinds of entity.
const (
	KindBase = iota
	KindUnit
	KindCorpse
)

// The stats.
const (
	// StatHP is a unit's, in thousandths. A base has it too, as the count of its team's living units.
	StatHP = iota
	StatPower
	// StatFlag is 1 more than the seat whose flag a unit carries, or 0.
	StatFlag
)

// The effects.
const (
	// EffectShot is one tick of a projectile's flight, from At to To. Value is its strength.
	EffectShot = iota
	// EffectHit is a projectile's end on the unit Other, At a square. Value is the damage.
	EffectHit
	// EffectBlocked is a projectile's end on anything else.
	EffectBlocked
	// EffectTake is a flag that Entity takes from the base Other.
	EffectTake
	// EffectCapture is a flag from the base Other that Entity has brought to its own, which is At.
	EffectCapture
)

var info = gameinfo.Info{
	Name: "death", Title: "The Game of Death", Rules: 1,
	About: "Teams of units that you design capture each other's flags.", Starter: "swarm",
	MinSeats: 2, MaxSeats: maxTeams, MaxSide: 1024, DefaultSide: usualField / Grain,
	BoardOptions:   gameinfo.BoardOptions{Grain: Grain},
	DisplayOptions: gameinfo.DisplayOptions{Pace: 20, Charts: "captured flags"},
	BotOptions: gameinfo.BotOptions{
		OrderBytes: event.MaxRecordBytes, MoveTimeout: 1000,
		EqualMeans: []string{teamSizeSetting + "=100"}, // squares and code cost speed, but units cost nothing
	},
	ExplainOptions: explainOptions,
	Tiles: []gameinfo.Tile{
		{Symbol: Open, Name: "open ground", About: "Eight by eight empty squares."},
		{Symbol: Rock, Name: "rock", About: "Eight by eight squares that block units, shots and sight.", Density: 25},
	},
	Markers: []gameinfo.Marker{{Name: "spawn", Kind: KindBase, Most: 8}},
	Kinds: []gameinfo.Kind{
		KindBase: {Name: "base", Leader: true, About: "Holds its team's flags. A shot at it takes one."},
		KindUnit: {Name: "unit", Named: true, About: "Runs its own copy of its type's Lua."},
		KindCorpse: {
			Name: "corpse", Neutral: true, Quiet: true,
			About: "What is left of a unit. It blocks units, shots and sight.",
		},
	},
	Stats: []gameinfo.Stat{
		StatHP: {Name: "hp", Bar: true}, StatPower: {Name: "power", Bar: true}, StatFlag: {Name: "flag", Seat: true},
	},
	Effects: []gameinfo.Effect{
		EffectShot:    {Name: "shot", Quiet: true},
		EffectHit:     {Name: "hit", Sentence: "a shot from {seat} hit {target} for {value}", Quiet: true},
		EffectBlocked: {Name: "blocked", Quiet: true},
		EffectTake:    {Name: "take", Sentence: "{actor} took a flag from {target}"},
		EffectCapture: {Name: "capture", Sentence: "{actor} brought home a flag of {target}"},
	},
}

var openGround = grid.NewTileSet(Open)

// Rules is the Game of Death as the tools see it.
type Rules struct{}

// Info implements arena.Rules.
func (Rules) Info() *gameinfo.Info { return &info }

// Settings implements arena.Rules.
func (Rules) Settings() []arena.Setting { return settingTable }

// Walkable implements arena.Rules.
func (Rules) Walkable() *grid.TileSet { return openGround }

// Abilities implements arena.Rules.
func (Rules) Abilities() arena.Abilities {
	return arena.Abilities{
		Sight: sightOf, Crews: Rules{}, TeamFormat: teamFormat{}, MapFitter: Rules{}, Enroller: Protocol{},
		Situations:     situations{},
		CheckSuccessor: checkSuccessor,
	}
}
