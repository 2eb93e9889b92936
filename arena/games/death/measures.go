package death

import "grimoire/arena/gameinfo"

var flagsTaken = gameinfo.Count(gameinfo.Did, EffectTake)

var explainOptions = gameinfo.ExplainOptions{
	Body: KindUnit, Crew: "units",
	Harms: []gameinfo.Harm{{Effect: EffectHit, Name: "shot", Subject: "shots", Late: true}},
	Measures: []gameinfo.Measure{
		{Name: "flags taken", Sentence: "it took %s flags a match", Of: flagsTaken, Weight: 0.6, Scale: 2},
		{
			Name: "flags brought home", Sentence: "it brought home %s of the flags that it took",
			Of: gameinfo.Count(gameinfo.Did, EffectCapture), Among: flagsTaken, Weight: 0.85, Scale: 0.3,
		},
		{
			Name: "carriers killed", Sentence: "its units died with %s of the flags that they took",
			Of: gameinfo.Count(gameinfo.DeathsWith, StatFlag), Among: flagsTaken,
			MoreIsWorse: true, Weight: 0.6, Scale: 0.7,
		},
		{
			Name: "flags lost", Sentence: "it lost %s flags a match for good",
			Of: gameinfo.Count(gameinfo.Suffered, EffectCapture), MoreIsWorse: true, Weight: 0.3, Scale: 2,
		},
		{
			Name: "kills", Sentence: "it destroyed %s units a match",
			Of: gameinfo.Count(gameinfo.Kills), Weight: 0.5, Scale: 5,
		},
		{
			Name: "shots into obstacles", Sentence: "%s of its shots that struck anything struck an obstacle",
			Of:          gameinfo.Count(gameinfo.Did, EffectBlocked),
			Among:       gameinfo.Count(gameinfo.Did, EffectBlocked, EffectHit, EffectTake),
			MoreIsWorse: true, Weight: 0.5, Scale: 1,
		},
		{
			Name: "turns with full power", Sentence: "its units' power was full, and unused, in %s of their turns",
			Of: gameinfo.Count(gameinfo.FullTurns, StatPower), Among: gameinfo.Count(gameinfo.Turns),
			MoreIsWorse: true, Unspent: true, Weight: 0.6, Scale: 1,
		},
	},
}
