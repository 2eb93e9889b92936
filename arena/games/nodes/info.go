package nodes

import (
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
)

// The tiles of a map.
const (
	Floor    = '.'
	Wall     = 'X'
	Resource = 'R'
	Node     = 'P'
)

// The tiles that play makes. A node that is held is FirstTeamsNode plus the seat.
const (
	EmptyResource  = 'r'
	FirstTeamsNode = 'a'
)

// The effects.
const (
	EffectAttack = iota
	EffectGather
	EffectScan
	EffectCapture
	EffectBump
)

// A unit's stats.
const (
	statHealth = iota
	statAttackCooldown
	statScanCooldown
)

// A team's tallies.
const (
	tallyEnergy = iota
	tallyUnits
	tallyNodes
	tallyHeld
)

const (
	teams    = 2
	maxUnits = 8
	// plenty bounds every amount.
	plenty = 1_000_000
)

var info = gameinfo.Info{
	Name: "nodes", Title: "Power Nodes", Starter: "dynamo", Rules: 1,
	About:    "Two teams move at once. Fill up with energy, hold every node, or destroy the other team.",
	MinSeats: teams, MaxSeats: teams, MaxSide: 64, DefaultSide: 11,
	Symmetry:       grid.HalfTurns,
	ExplainOptions: explainOptions,
	Tiles: []gameinfo.Tile{
		{Symbol: Floor, Name: "floor", About: "Open ground."},
		{Symbol: Wall, Name: "wall", About: "Nothing can enter it.", Density: 220},
		{Symbol: Resource, Name: "resource", About: "A unit that stands here can gather energy.", Density: 50},
		{Symbol: Node, Name: "node", About: "It belongs to the last team that stood on it.", Density: 30},
	},
	BoardOptions: gameinfo.BoardOptions{
		Teams: true,
		PlayTiles: []gameinfo.Tile{
			{Symbol: EmptyResource, Name: "empty resource", Was: Resource},
			{Symbol: FirstTeamsNode, Name: "team 1's node", Was: Node},
			{Symbol: FirstTeamsNode + 1, Name: "team 2's node", Was: Node},
		},
	},
	Markers: []gameinfo.Marker{{Name: "team 1 unit", Most: maxUnits}, {Name: "team 2 unit", Most: maxUnits}},
	Kinds:   []gameinfo.Kind{{Name: "unit", About: "It takes one action a turn.", Numbered: true}},
	Stats: []gameinfo.Stat{
		statHealth: {Name: "health", Bar: true}, statAttackCooldown: {Name: "attack"}, statScanCooldown: {Name: "scan"},
	},
	DisplayOptions: gameinfo.DisplayOptions{
		Tallies: []gameinfo.Tally{
			tallyEnergy: {Name: "energy"}, tallyUnits: {Name: "units"}, tallyNodes: {Name: "nodes"},
			tallyHeld: {Name: "held"},
		},
	},
	Effects: []gameinfo.Effect{
		EffectAttack:  {Name: "attack", Sentence: "{actor} hit {target} for {value}"},
		EffectGather:  {Name: "gather", Sentence: "{actor} gathered {value} energy"},
		EffectScan:    {Name: "scan", Sentence: "{actor} scanned"},
		EffectCapture: {Name: "capture", Sentence: "{actor} captured a node"},
		EffectBump:    {Name: "bump", Sentence: "{actor} was blocked by {target}"},
	},
}
