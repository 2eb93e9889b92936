package ritual

import "grimoire/arena/gameinfo"

var explainOptions = gameinfo.ExplainOptions{
	Body: int(Summoner), OneLife: true,
	Harms: []gameinfo.Harm{
		{Effect: EffectPunch, Name: "punch", Subject: "punches"},
		{Effect: EffectBite, Name: "bite", Subject: "bites"},
		{Effect: EffectMaul, Name: "howl", Subject: "howls"},
		{Effect: EffectPierce, Name: "arrow", Subject: "arrows"},
		{Effect: EffectChoke, Name: "fog", Subject: "the fog", Ground: true},
		{Effect: EffectBurn, Name: "lava", Subject: "lava", Ground: true},
	},
	Shoves: []int{EffectPush},
	Measures: []gameinfo.Measure{
		{
			Name: "turns with full mana", Sentence: "its mana was full, so that it gained none, in %s of its turns",
			Of: gameinfo.Count(gameinfo.FullTurns, StatMana), Among: gameinfo.Count(gameinfo.Turns),
			MoreIsWorse: true, Unspent: true, Weight: 0.8, Scale: 1,
		},
		{
			Name: "mana left at the end", Sentence: "it ended with %s mana unspent",
			Of:          gameinfo.Count(gameinfo.LeftOver, StatMana),
			MoreIsWorse: true, Unspent: true, Weight: 0.3, Scale: 100,
		},
		{
			Name: "idle turns", Sentence: "its summoner did nothing in %s of its turns",
			Of: gameinfo.Count(gameinfo.IdleTurns), Among: gameinfo.Count(gameinfo.Turns),
			MoreIsWorse: true, Unspent: true, Weight: 0.4, Scale: 1,
		},
		{
			Name: "turns spent summoning", Sentence: "it summoned in %s of its turns",
			Of: gameinfo.Count(gameinfo.Summoned), Among: gameinfo.Count(gameinfo.Turns), Weight: 0.25, Scale: 0.02,
		},
		{
			Name: "damage to summoners", Sentence: "it dealt %s damage a match to summoners",
			Of: gameinfo.Count(gameinfo.DamageDealt), Weight: 0.3, Scale: 20,
		},
		{
			Name: "kills", Sentence: "it made %s kills a match",
			Of: gameinfo.Count(gameinfo.Kills), Weight: 0.2, Scale: 1,
		},
	},
}
