package treasure

import "grimoire/arena"

// VisionSetting names the setting for how far a player sees.
const VisionSetting = "vision"

// tuning holds the value of every setting.
type tuning struct {
	maxTicks, luaBudget, treasurePerPlayer  int
	health, damage, vision                  int
	depositPoints, theftPenalty, killPoints int
}

// eachSetting is the table of settings: it visits each with the field that holds it.
func (t *tuning) eachSetting(visit func(arena.Setting, *int)) {
	// The longest match at this many points a tick still fits an event.
	const mostPoints = 1000
	for _, row := range []struct {
		field              *int
		group, name        string
		usual, least, most int
		doc                string
	}{
		{&t.maxTicks, "Match", arena.MaxTicksSetting, 1000, 1, arena.MaxTicks,
			"Ticks after which players rank by score."},
		{&t.treasurePerPlayer, "Match", "treasure_per_player", 1, 0, 16,
			"The ground is topped up to this many treasures for each player."},
		{&t.health, "Player", "health", 100, 1, 1_000_000, "Health at the start, and after each death."},
		{&t.damage, "Player", "damage", 10, 0, 1_000_000, "Damage of an attack."},
		{&t.vision, "Player", VisionSetting, 2, 0, 32, "How many tiles a player sees in every direction."},
		{&t.depositPoints, "Points", "deposit_points", 10, 0, mostPoints, "Points for a treasure put in your stash."},
		{&t.theftPenalty, "Points", "theft_penalty", 10, 0, mostPoints,
			"Points lost for a treasure stolen from your stash."},
		{&t.killPoints, "Points", "kill_points", 1, 0, mostPoints, "Points for killing a player."},
	} {
		visit(arena.Setting{
			Name: row.name, Group: row.group, Default: row.usual, Min: row.least, Max: row.most, Doc: row.doc,
		}, row.field)
		if row.field == &t.maxTicks {
			visit(arena.LuaBudget, &t.luaBudget)
		}
	}
}

var settingTable = arena.SettingFields(new(tuning).eachSetting).List()

func newTuning(settings arena.Settings) (t tuning) {
	arena.SettingFields(t.eachSetting).Fill(settings)
	return t
}
