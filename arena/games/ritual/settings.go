package ritual

import (
	"fmt"

	"grimoire/arena"
	"grimoire/assets/wording"
	"grimoire/vm"
)

// tuning holds the value of every setting.
type tuning struct {
	maxTicks, gas, luaBudget          int
	killPoints, killLife              int
	placePoints                       [8]int
	mana, manaRegen, punchDamage      int
	fogStart, fogInterval, fogDamage  int
	bushRadius                        int
	howlRadius, howlDamage, mouseRuns int
	kinds                             [kindCount]traits
}

type traits struct{ life, cost, speed, vision, uses, damage int }

var usualTraits = [kindCount]traits{
	Summoner:  {life: 100, vision: 10},
	Dragon:    {life: 1, cost: 20, speed: 1, vision: 10},
	Mole:      {life: 40, cost: 20, speed: 1, vision: 10, uses: 3},
	Cat:       {life: 20, cost: 20, speed: 1, vision: 10},
	Spectre:   {life: 10, cost: 10, speed: 1, vision: 2},
	Arrow:     {life: 1, cost: 10, speed: 3, vision: 10, damage: 25},
	Wolf:      {life: 30, cost: 30, speed: 1, vision: 10, uses: 3, damage: 25},
	Mouse:     {life: 10, cost: 20, speed: 1, vision: 10},
	Armadillo: {life: 200, cost: 20, speed: 1, vision: 10},
}

// describe is the table of settings.
func (t *tuning) describe(table *arena.SettingTable) {
	const plenty, far = 1_000_000, 1024

	table.Group("Match")
	table.As("Tick limit").Add(&t.maxTicks, arena.MaxTicksSetting, 500, 1, arena.MaxTicks,
		"Ticks after which survivors rank by life, then mana.")
	table.As("Minion gas per tick").Add(&t.gas, "gas", vm.DefaultGas, 1, plenty, "Gas that a minion may use in a tick.")
	table.AddLuaBudget(&t.luaBudget)
	table.As("Sight into bushes").Add(&t.bushRadius, "bush_radius", 2, 0, far,
		"How near an observer must be to see an enemy in a bush.")

	table.Group("Points")
	table.As("For a kill").Add(&t.killPoints, "kill_points", 5, 0, plenty, "Points for killing a summoner.")
	table.As("Life gained by a kill").Add(&t.killLife, "kill_life", 50, 0, plenty, "Life gained by killing a summoner.")
	for i, points := range [...]int{10, 7, 5, 4, 3, 2, 1, 0} {
		place := wording.Ordinal(i + 1)
		table.As("For "+place+" place").Add(&t.placePoints[i], fmt.Sprintf("place_%d_points", i+1), points, 0, plenty,
			"Points for finishing "+place+".")
	}

	table.Group("Fog")
	table.As("First ring at tick").Add(&t.fogStart, "fog_start", 20, 0, arena.MaxTicks,
		"The tick at whose end the fog takes its first ring.")
	table.As("Ticks between rings").Add(&t.fogInterval, "fog_interval", 10, 1, arena.MaxTicks, "Ticks between rings.")
	table.As("Damage per turn").Add(&t.fogDamage, "fog_damage", 20, 0, plenty, "Damage of a turn begun in fog.")

	for kind, usual := range usualTraits {
		name, field := Kind(kind).String(), &t.kinds[kind]
		table.Group(wording.Capital(name))
		trait := func(field *int, label, suffix string, usual, least, most int, doc string) {
			if usual > 0 {
				table.As(label).Add(field, name+"_"+suffix, usual, least, most, doc)
			}
		}
		trait(&field.life, "Life", "life", usual.life, 1, plenty, "Life at the start, and at most.")
		trait(&field.cost, "Cost in mana", "cost", usual.cost, 0, plenty, "Mana to summon one.")
		trait(&field.speed, "Steps per move", "speed", usual.speed, 1, 64, "Steps in a MoveTo.")
		trait(&field.vision, "Range of sight", "vision", usual.vision, 0, far, "Radius of vision.")
		trait(&field.uses, "Uses of its ability", "uses", usual.uses, 0, plenty, "Uses of its ability.")
		trait(&field.damage, "Damage of an attack", "damage", usual.damage, 0, plenty,
			"Damage to an enemy that it steps at.")
		switch Kind(kind) {
		case Summoner:
			trait(&t.mana, "Mana", "mana", 100, 0, plenty, "Mana at the start, and at most.")
			table.As("Mana gained per turn").Add(&t.manaRegen, "mana_regen", 1, 0, plenty, "Mana gained each turn.")
			table.As("Damage of a punch").Add(&t.punchDamage, "punch_damage", 5, 0, plenty, "Damage of a punch.")
		case Wolf:
			trait(&t.howlRadius, "Range of a howl", "howl_radius", 3, 0, far, "Radius of its ability.")
			trait(&t.howlDamage, "Damage of a howl", "howl_damage", 40, 0, plenty,
				"Damage of its ability to each enemy.")
		case Mouse:
			trait(&t.mouseRuns, "Ticks that it lives", "ticks", 20, 0, arena.MaxTicks,
				"Runs of its program before it vanishes.")
		default:
		}
	}
}

var settingTable = arena.ListSettings((*tuning).describe)

// newTuning takes the default for any setting not given.
func newTuning(settings arena.Settings) *tuning {
	return arena.ReadSettings((*tuning).describe, settings)
}
