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

// describe is the table of settings.
func (t *tuning) describe(table *arena.SettingTable) {
	// The longest match at this many points a tick still fits an event.
	const mostPoints = 1000

	table.Group("Match")
	table.As("Tick limit").Add(&t.maxTicks, arena.MaxTicksSetting, 1000, 1, arena.MaxTicks,
		"Ticks after which players rank by score.")
	table.AddLuaBudget(&t.luaBudget)
	table.As("Treasures per player").Add(&t.treasurePerPlayer, "treasure_per_player", 1, 0, 16,
		"The ground is topped up to this many treasures for each player.")

	table.Group("Player")
	table.Add(&t.health, "health", 100, 1, 1_000_000, "Health at the start, and after each death.")
	table.As("Damage of an attack").Add(&t.damage, "damage", 10, 0, 1_000_000, "Damage of an attack.")
	table.As("Range of sight").Add(&t.vision, VisionSetting, 2, 0, 32,
		"How many tiles a player sees in every direction.")

	table.Group("Points")
	table.As("For a treasure").Add(&t.depositPoints, "deposit_points", 10, 0, mostPoints,
		"Points for a treasure put in your stash.")
	table.As("Lost by a theft").Add(&t.theftPenalty, "theft_penalty", 10, 0, mostPoints,
		"Points lost for a treasure stolen from your stash.")
	table.As("For a kill").Add(&t.killPoints, "kill_points", 1, 0, mostPoints, "Points for killing a player.")
}

var settingTable = arena.ListSettings((*tuning).describe)

// newTuning gives each setting that is missing its default.
func newTuning(settings arena.Settings) *tuning {
	return arena.ReadSettings((*tuning).describe, settings)
}
