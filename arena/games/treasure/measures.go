package treasure

import "grimoire/arena/gameinfo"

var takings = gameinfo.Count(gameinfo.Did, EffectPickUp, EffectSteal)

var explainOptions = gameinfo.ExplainOptions{
	Body:  KindPlayer,
	Harms: []gameinfo.Harm{{Effect: EffectHit, Name: "attack", Subject: "attacks"}},
	Measures: []gameinfo.Measure{
		{
			Name: "treasures picked up", Sentence: "it picked up %s treasures a match",
			Of: takings, Weight: 0.6, Scale: 2,
		},
		{
			Name: "treasures brought home", Sentence: "it brought home %s of the treasures that it picked up",
			Of: gameinfo.Count(gameinfo.DidToOwn, EffectDeposit), Among: takings, Weight: 0.9, Scale: 0.5,
		},
		{
			Name: "ticks carrying each treasure", Sentence: "it carried each treasure for %s ticks",
			Of: gameinfo.Count(gameinfo.TurnsWith, StatCarrying), Among: takings, Mean: true,
			MoreIsWorse: true, Weight: 0.75, Scale: 10,
		},
		{
			Name: "deaths while carrying", Sentence: "it died with %s of the treasures that it picked up",
			Of: gameinfo.Count(gameinfo.DeathsWith, StatCarrying), Among: takings,
			MoreIsWorse: true, Weight: 0.7, Scale: 0.5,
		},
		{
			Name: "treasures given to rivals", Sentence: "it put %s of its treasures in a rival's stash",
			Of: gameinfo.Count(gameinfo.DidToRival, EffectDeposit), Among: takings,
			MoreIsWorse: true, Weight: 1, Scale: 0.3,
		},
		{
			Name: "times robbed", Sentence: "its stash was robbed %s times a match",
			Of: gameinfo.Count(gameinfo.Suffered, EffectSteal), MoreIsWorse: true, Weight: 0.6, Scale: 5,
		},
		{
			Name: "robberies", Sentence: "it robbed a stash %s times a match",
			Of: gameinfo.Count(gameinfo.Did, EffectSteal), Weight: 0.25, Scale: 5,
		},
		{
			Name: "kills", Sentence: "it made %s kills a match",
			Of: gameinfo.Count(gameinfo.Kills), Weight: 0.25, Scale: 5,
		},
		{
			Name: "idle turns", Sentence: "it did nothing in %s of its turns",
			Of: gameinfo.Count(gameinfo.IdleTurns), Among: gameinfo.Count(gameinfo.Turns),
			MoreIsWorse: true, Unspent: true, Weight: 0.85, Scale: 0.5,
		},
	},
}
