package treasure

import (
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
)

// The terrain, as map files write it.
const (
	Floor = '.'
	Wall  = '#'
)

// The kinds of entity. A treasure is an entity only while it lies on the ground,
// and a player is a new one after each death.
const (
	KindPlayer = iota
	KindStash
	KindTreasure
)

// The stats, as indexes of timeline.Entity.Stats.
const (
	StatHealth = iota
	// StatCarrying is 1 while a player holds a treasure.
	StatCarrying
	// StatHoard counts the treasures in a stash. Its limit is the most there have been.
	StatHoard
)

// The effects, as the Code of an event.Acted event. Entity is the actor, Other
// the target, At the tile affected, and Value the damage or the points.
const (
	EffectHit = iota
	EffectPickUp
	EffectDrop
	// EffectThrow has the tile where the treasure lands as At.
	EffectThrow
	// EffectDeposit and EffectSteal have the stash as Other.
	EffectDeposit
	EffectSteal
	// EffectJoin and EffectRename have the player's name as Text. They and EffectLeave happen only in live matches.
	EffectJoin
	EffectRename
	EffectLeave
)

var info = gameinfo.Info{
	Name: "treasure", Title: "Treasure War", Rules: 1,
	About: "Find treasure in a dark dungeon, carry it home, and rob the others.", Starter: "prospector",
	MinSeats: 2, MaxSeats: 8, MaxSide: 256, DefaultSide: 60, Symmetry: grid.HalfTurns,
	DisplayOptions: gameinfo.DisplayOptions{Charts: "points"},
	ExplainOptions: explainOptions,
	Tiles: []gameinfo.Tile{
		{Symbol: Floor, Name: "floor", About: "Open ground, where treasure turns up."},
		{Symbol: Wall, Name: "wall", About: "Stops players and throws, but not sight.", Density: 500},
	},
	Markers: []gameinfo.Marker{{Name: "spawn", Kind: KindPlayer, Most: 8}},
	Kinds: []gameinfo.Kind{
		KindPlayer:   {Name: "player", Leader: true, About: "Moves, attacks and carries treasure, as its bot orders."},
		KindStash:    {Name: "stash", About: "Where its player starts, respawns and hoards treasure."},
		KindTreasure: {Name: "treasure", Neutral: true, Quiet: true, About: "Worth points once it is in a stash."},
	},
	Stats: []gameinfo.Stat{
		StatHealth:   {Name: "health", Bar: true},
		StatCarrying: {Name: "laden"},
		StatHoard:    {Name: "hoard"},
	},
	Effects: []gameinfo.Effect{
		EffectHit:     {Name: "hit", Sentence: "{actor} hit {target} for {value}"},
		EffectPickUp:  {Name: "pick up", Sentence: "{actor} picked up a treasure"},
		EffectDrop:    {Name: "drop", Sentence: "{actor} dropped a treasure"},
		EffectThrow:   {Name: "throw", Sentence: "{actor} threw a treasure"},
		EffectDeposit: {Name: "deposit", Sentence: "{actor} put a treasure in {target}, which gains {value}"},
		EffectSteal:   {Name: "steal", Sentence: "{actor} robbed {target}, which loses {value}"},
		EffectJoin:    {Name: "join", Sentence: "{actor} joined"},
		EffectRename:  {Name: "rename", Sentence: "{actor} took a new name"},
		EffectLeave:   {Name: "leave", Sentence: "{actor} left"},
	},
}
