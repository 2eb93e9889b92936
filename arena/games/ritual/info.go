package ritual

import (
	"grimoire/arena/gameinfo"
)

// The terrain, as map files write it.
const (
	Desert   = '.'
	Mountain = '^'
	Water    = '~'
	Bush     = '*'
	Lava     = '!'
)

// A Kind is a kind of entity, numbered as minion code numbers them.
type Kind uint8

// The kinds of entity.
const (
	Summoner Kind = iota
	Dragon
	Mole
	Cat
	Spectre
	Arrow
	Wolf
	Mouse
	Armadillo
	kindCount
)

// The stats, as indexes of timeline.Entity.Stats.
const (
	StatLife = iota
	StatMana
	StatUses
	StatGas
)

// The effects, as the Code of an event.Acted event. Entity is the actor, Other
// the target, At the tile affected, and Value the damage or healing.
const (
	EffectPunch = iota
	// EffectPush comes before the target's move; At is where it stood, To where it lands.
	EffectPush
	EffectBite
	// EffectHowl has no target; At is the wolf's tile and Value the radius.
	EffectHowl
	// EffectMaul is the damage of a howl to one target.
	EffectMaul
	EffectPierce
	// EffectChoke is the fog's damage, and has no actor; nor have the next two.
	EffectChoke
	EffectBurn
	// EffectAshore comes before the target's move; At is the water, To the shore.
	EffectAshore
	// EffectHeal is a killer's reward: Entity gains life from Other, which died at To.
	EffectHeal
	EffectDig
	EffectRaise
)

var info = gameinfo.Info{
	Name: "ritual", Title: "The Ritual", Rules: 1,
	About: "Summoners and their minions fight on a shrinking platform.", Starter: "apprentice",
	MinSeats: 2, MaxSeats: 8, MaxSide: 1024, DefaultSide: 50,
	BoardOptions:   gameinfo.BoardOptions{Zone: "fog"},
	BotOptions:     gameinfo.BotOptions{Sockets: true},
	ExplainOptions: explainOptions,
	Tiles: []gameinfo.Tile{
		{Symbol: Desert, Name: "desert", About: "Open ground."},
		{Symbol: Mountain, Name: "mountain", About: "Stops all but moles and spectres.", Density: 105},
		{Symbol: Water, Name: "water", About: "Whoever is pushed in loses a turn and is put ashore.", Density: 75},
		{Symbol: Bush, Name: "bush", About: "Hides whoever stands in it from distant enemies.", Density: 150},
		{Symbol: Lava, Name: "lava", About: "Kills whoever is pushed in, unless it flies.", Density: 50},
	},
	Markers: []gameinfo.Marker{{Name: "spawn", Kind: int(Summoner), Most: 8}},
	Kinds: []gameinfo.Kind{
		Summoner:  {Name: "summoner", Leader: true, About: "Moves, punches, pushes and summons, as its bot orders."},
		Dragon:    {Name: "dragon", Flies: true, About: "Flies over liquids and lends its vision to its summoner."},
		Mole:      {Name: "mole", About: "Digs through mountains, and raises new ones."},
		Cat:       {Name: "cat", About: "Senses the nearest enemy summoner at any distance."},
		Spectre:   {Name: "spectre", Flies: true, About: "Drifts one way through anything and lends its vision."},
		Arrow:     {Name: "arrow", Flies: true, About: "Flies fast, slows down, and strikes once."},
		Wolf:      {Name: "wolf", About: "Bites what it steps at; its howl hurts every enemy nearby."},
		Mouse:     {Name: "mouse", About: "A short-lived decoy that cats take for its summoner."},
		Armadillo: {Name: "armadillo", About: "A living shield against arrows and wolves."},
	},
	Stats: []gameinfo.Stat{
		StatLife: {Name: "life", Bar: true},
		StatMana: {Name: "mana", Bar: true},
		StatUses: {Name: "uses"},
		StatGas:  {Name: "gas", Internal: true},
	},
	Effects: []gameinfo.Effect{
		EffectPunch:  {Name: "punch", Sentence: "{actor} punched {target} for {value}"},
		EffectPush:   {Name: "push", Sentence: "{actor} pushed {target}"},
		EffectBite:   {Name: "bite", Sentence: "{actor} bit {target} for {value}"},
		EffectHowl:   {Name: "howl", Sentence: "{actor} howled"},
		EffectMaul:   {Name: "maul", Sentence: "the howl of {actor} hit {target} for {value}"},
		EffectPierce: {Name: "pierce", Sentence: "{actor} struck {target} for {value}"},
		EffectChoke:  {Name: "choke", Sentence: "the fog took {value} life from {target}"},
		EffectBurn:   {Name: "burn", Sentence: "{target} sank into lava"},
		EffectAshore: {Name: "ashore", Sentence: "{target} was put ashore"},
		EffectHeal:   {Name: "heal", Sentence: "{actor} gained {value} life from {target}"},
		EffectDig:    {Name: "dig", Sentence: "{actor} dug through a mountain"},
		EffectRaise:  {Name: "raise", Sentence: "{actor} raised a mountain"},
	},
}

func (k Kind) String() string { return info.Kinds[k].Name }

func (k Kind) flies() bool { return info.Kinds[k].Flies }
