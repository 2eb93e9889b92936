package assets

// A Rung is a bundled bot on a game's ladder.
type Rung struct {
	Rival string
	// Style says how it plays.
	Style string
}

// Ladder lists a game's rungs, from the weakest in a duel.
func Ladder(game string) []Rung { return ladders[game] }

var ladders = map[string][]Rung{
	"ritual": {
		{"mirage", "Hides in bushes, among arrows that wait"},
		{"apprentice", "Sets wolves on whoever comes close"},
		{"bastion", "Marches behind shields"},
		{"stalker", "Follows a cat, and looses wolves"},
		{"fletcher", "Keeps its distance, and shoots"},
		{"adept", "Has wolves that win their duels"},
		{"magus", "Dodges howls, and posts guards"},
		{"archmage", "Scouts, counts howls, and finishes"},
	},
	"treasure": {
		{"prospector", "Gathers in peace"},
		{"brigand", "Sits on your stash"},
		{"magpie", "Remembers every stash"},
		{"champion", "Weighs every errand, and ruins the leader"},
	},
	"nodes": {
		{"dynamo", "Plays for energy"},
		{"breaker", "Goes for your units"},
		{"conductor", "Plays for the nodes"},
		{"champion", "Looks ahead, and learns your habits"},
	},
	"death": {
		{"swarm", "Raids with many runners"},
		{"jackals", "Steals from the flanks"},
		{"legion", "Breaks your base with rams"},
		{"champion", "Raids from afar, and screens its base"},
	},
}
