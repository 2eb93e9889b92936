package nodes

import "grimoire/arena"

// tuning holds the value of every setting.
type tuning struct {
	maxTicks, winPoints, drawPoints, holdTurns, luaBudget int
	startEnergy, maxEnergy, gatherEnergy, refillTurns     int
	unitHealth, attackDamage, attackRest, scanRest        int
}

// describe is the table of settings.
func (t *tuning) describe(table *arena.SettingTable) {
	table.Group("Match")
	table.As("Turn limit").Add(&t.maxTicks, arena.MaxTicksSetting, 1000, 1, arena.MaxTicks,
		"Turns after which the tiebreaker decides.")
	table.As("Points for a win").Add(&t.winPoints, "win_points", 2, 0, plenty, "Points for a win.")
	table.As("Points for a draw").Add(&t.drawPoints, "draw_points", 1, 0, plenty, "Points for a draw.")
	table.As("Turns with every node").Add(&t.holdTurns, "hold_turns", 5, 1, arena.MaxTicks,
		"Turns in a row that a team must end with every node, to win.")
	table.AddLuaBudget(&t.luaBudget)

	table.Group("Energy")
	table.As("At the start").Add(&t.startEnergy, "start_energy", 10, 0, plenty,
		"A team's energy at the start, unless the map says.")
	table.As("Needed to win").Add(&t.maxEnergy, "max_energy", 100, 1, plenty,
		"The most energy that a team can have. Reaching it wins.")
	table.As("From one gather").Add(&t.gatherEnergy, "gather_energy", 10, 0, plenty, "Energy from one gather.")
	table.As("Turns to refill").Add(&t.refillTurns, "refill_turns", 20, 0, arena.MaxTicks,
		"Turns for which a gathered resource is empty.")

	table.Group("Units")
	table.As("Health").Add(&t.unitHealth, "unit_health", 20, 1, plenty,
		"A unit's health at the start, unless the map says.")
	table.As("Damage of an attack").Add(&t.attackDamage, "attack_damage", 10, 0, plenty, "Damage of an attack.")
	table.As("Turns between attacks").Add(&t.attackRest, "attack_cooldown", 2, 0, arena.MaxTicks,
		"Turns from one attack to the next.")
	table.As("Turns between scans").Add(&t.scanRest, "scan_cooldown", 3, 0, arena.MaxTicks,
		"Turns from one scan to the next.")
}

var settingTable = arena.ListSettings((*tuning).describe)

// newTuning gives each setting that is missing its default.
func newTuning(settings arena.Settings) *tuning {
	return arena.ReadSettings((*tuning).describe, settings)
}
