package nodes

import "grimoire/arena"

var (
	maxTicks = setting("Match", arena.MaxTicksSetting, 1000, 1, arena.MaxTicks,
		"Turns after which the tiebreaker decides.")
	winPoints  = setting("Match", "win_points", 2, 0, plenty, "Points for a win.")
	drawPoints = setting("Match", "draw_points", 1, 0, plenty, "Points for a draw.")
	holdTurns  = setting("Match", "hold_turns", 5, 1, arena.MaxTicks,
		"Turns in a row that a team must end with every node, to win.")
	startEnergy = setting("Energy", "start_energy", 10, 0, plenty,
		"A team's energy at the start, unless the map says.")
	maxEnergy = setting("Energy", "max_energy", 100, 1, plenty,
		"The most energy that a team can have. Reaching it wins.")
	gatherEnergy = setting("Energy", "gather_energy", 10, 0, plenty, "Energy from one gather.")
	refillTurns  = setting("Energy", "refill_turns", 20, 0, arena.MaxTicks,
		"Turns for which a gathered resource is empty.")
	unitHealth   = setting("Units", "unit_health", 20, 1, plenty, "A unit's health at the start, unless the map says.")
	attackDamage = setting("Units", "attack_damage", 10, 0, plenty, "Damage of an attack.")
	attackRest   = setting("Units", "attack_cooldown", 2, 0, arena.MaxTicks, "Turns from one attack to the next.")
	scanRest     = setting("Units", "scan_cooldown", 3, 0, arena.MaxTicks, "Turns from one scan to the next.")

	settingTable = []arena.Setting{
		maxTicks, winPoints, drawPoints, holdTurns, arena.LuaBudget,
		startEnergy, maxEnergy, gatherEnergy, refillTurns,
		unitHealth, attackDamage, attackRest, scanRest,
	}
)

func setting(group, name string, usual, least, most int, doc string) arena.Setting {
	return arena.Setting{Group: group, Name: name, Default: usual, Min: least, Max: most, Doc: doc}
}

func (m *match) value(s arena.Setting) int { return m.settings[s.Name] }
