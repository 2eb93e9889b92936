package nodes

import "grimoire/arena/gameinfo"

// There are three ways to win, and a bot needs only one, so a gap in any of them says less than wasted turns do.
var explainOptions = gameinfo.ExplainOptions{
	Crew:  "units",
	Harms: []gameinfo.Harm{{Effect: EffectAttack, Name: "attack", Subject: "attacks"}},
	Measures: []gameinfo.Measure{
		{
			Name: "energy gathered", Sentence: "it gathered %s energy a match",
			Of: gameinfo.Count(gameinfo.DidAmount, EffectGather), Weight: 0.6, Scale: 20,
		},
		{
			Name: "nodes held", Sentence: "it held %s nodes on average",
			Of: gameinfo.Count(gameinfo.TallyTicks, tallyNodes), Among: gameinfo.Count(gameinfo.Ticks), Mean: true,
			Weight: 0.55, Scale: 1,
		},
		{
			Name: "damage dealt", Sentence: "it dealt %s damage a match",
			Of: gameinfo.Count(gameinfo.DamageDealt), Weight: 0.55, Scale: 10,
		},
		{
			Name: "blocked moves", Sentence: "its units were blocked by a unit in %s of their turns",
			Of: gameinfo.Count(gameinfo.Did, EffectBump), Among: gameinfo.Count(gameinfo.Turns),
			MoreIsWorse: true, Weight: 0.8, Scale: 0.4,
		},
		{
			Name: "turns spent scanning", Sentence: "its units spent %s of their turns scanning",
			Of: gameinfo.Count(gameinfo.Did, EffectScan), Among: gameinfo.Count(gameinfo.Turns),
			MoreIsWorse: true, Weight: 0.85, Scale: 0.3,
		},
		{
			Name: "idle turns", Sentence: "its units did nothing in %s of their turns",
			Of: gameinfo.Count(gameinfo.IdleTurns), Among: gameinfo.Count(gameinfo.Turns),
			MoreIsWorse: true, Unspent: true, Weight: 0.85, Scale: 0.5,
		},
	},
}
