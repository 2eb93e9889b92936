package death

import (
	"grimoire/arena"
	"grimoire/arena/games/death/team"
)

// one is 1 in thousandths.
const one = 1000

const usualField = 256

const maxUnitsSetting, teamSizeSetting = "max_units", "team_size"

// A Tuning holds the value of every setting, and so the formulas.
type Tuning struct {
	maxTicks, luaBudget                          int
	capturesToWin, deathsToEnd, teamsLeft        int
	field, baseDistance, homeRadius              int
	maxUnits, teamSize                           int
	vision, showTeams                            int
	messages, messageBytes                       int
	bytesPerSquare                               int
	strideBase, strideBulk, pipeExtra            int
	maxStrength, speedBase, speedGain            int
	rangeBase, rangeGain                         int
	damage, shotCost, armour, friendlyFire       int
	heal, healBase, healBulk                     int
	recharge, rechargeBase, rechargeBulk, resume int
}

// describe is the table of settings.
func (t *Tuning) describe(table *arena.SettingTable) {
	const plenty = 1_000_000

	table.Group("Match")
	table.As("Tick limit").Add(&t.maxTicks, arena.MaxTicksSetting, 2000, 1, arena.MaxTicks,
		"Ticks after which the game ends.")
	table.Add(&t.luaBudget, arena.LuaBudget.Name, 10_000, arena.LuaBudget.Min, plenty,
		"Lua instructions that one unit may use in a call.")
	table.As("Flags that win").Add(&t.capturesToWin, "captures_to_win", 0, 0, plenty,
		"Flags that end the game once one team has brought them home. 0 is no limit.")
	table.As("Deaths that end it").Add(&t.deathsToEnd, "deaths_to_end", 0, 0, plenty,
		"Dead units, of all teams together, that end the game. 0 is no limit.")
	table.As("Teams left that end it").Add(&t.teamsLeft, "teams_left", 1, 0, 7,
		"The game ends when a team is wiped out and no more than this many still have units.")

	table.Group("Teams")
	table.As("Unit limit").Add(&t.maxUnits, maxUnitsSetting, 500, 1, team.MaxUnits,
		"The most units of a team. A larger one is scaled down, type by type.")
	table.As("Units in every team").Add(&t.teamSize, teamSizeSetting, 0, 0, team.MaxUnits,
		"If not 0, every team is scaled to this many units.")

	table.Group("Field")
	table.As("Side, in squares").Add(&t.field, "field_size", usualField, 8*Grain, info.MaxSide*Grain,
		"The side of a generated field, in squares. It is rounded up to a multiple of 8.")
	table.As("Gap between bases").Add(&t.baseDistance, "base_distance", 40, 0, info.MaxSide*Grain,
		"The least distance between two bases, in squares.")
	table.As("Radius of home").Add(&t.homeRadius, "home_radius", 4, 1, 64,
		"How near its base a square of a unit must be, along each axis and in sight of it, for its flag to count.")

	table.Group("Senses")
	table.As("Range of sight").Add(&t.vision, "vision", 16, 1, 64, "How far a unit sees along each axis, in squares.")
	table.As("Tell friend from foe").Add(&t.showTeams, "show_teams", 1, 0, 1,
		"A unit tells friends from enemies by sight. When it is off (0), every other unit counts as an enemy.")
	table.As("Broadcasts per tick").Add(&t.messages, "messages_per_tick", 16, 0, 256,
		"The broadcasts of one team that are heard in a tick. Its units take turns to come first.")
	table.As("Bytes per broadcast").Add(&t.messageBytes, "message_bytes", 64, 1, 256, "The longest broadcast.")

	table.Group("Movement")
	table.As("Bytes per bulk").Add(&t.bytesPerSquare, "bytes_per_square", 2000, 1, plenty,
		"The weight that counts as much as one square: bulk = size + weight / this.")
	table.AsFraction("Base ticks a move").Add(&t.strideBase, "stride_base", 600, 0, plenty,
		"Ticks from one move to the next = this + stride_bulk × bulk, and at least 1.")
	table.AsFraction("More ticks per bulk").Add(&t.strideBulk, "stride_bulk", 120, 0, 10*one,
		"The ticks that each unit of bulk adds to stride_base.")
	table.As("Extra ticks of delay").Add(&t.pipeExtra, "pipe_extra", 1, 0, 100,
		"The length of the move pipe = the ticks from one move to the next, rounded up, + this.")

	table.Group("Shots")
	table.As("Greatest strength").Add(&t.maxStrength, "max_strength", 10, 1, 100, "The strongest shot.")
	table.AsFraction("Base speed").Add(&t.speedBase, "speed_base", 2000, 100, 100*one,
		"A shot's squares a tick = this + speed_gain × strength.")
	table.AsFraction("Speed per strength").Add(&t.speedGain, "speed_gain", 500, 0, 10*one,
		"The squares a tick that each unit of strength adds to speed_base.")
	table.As("Base range").Add(&t.rangeBase, "range_base", 6, 1, 200,
		"A shot's range in squares = this + range_gain × strength.")
	table.As("Range per strength").Add(&t.rangeGain, "range_gain", 2, 0, 20,
		"The squares that each unit of strength adds to range_base.")
	table.AsFraction("Damage").Add(&t.damage, "damage", 40, 0, plenty,
		"The hp that a hit takes = this × the shot's speed / (the target's bulk + armour).")
	table.AsFraction("Cost in power").Add(&t.shotCost, "shot_cost", 200, 0, plenty,
		"The power that a shot takes = this × its speed / (the firer's bulk + armour).")
	table.AsFraction("Armour").Add(&t.armour, "armour", 1000, 0, plenty,
		"It is added to bulk in the formulas of damage and shot_cost.")
	table.As("Friendly fire").Add(&t.friendlyFire, "friendly_fire", 1, 0, 1,
		"When it is off (0), shots pass through the firer's own team.")

	table.Group("Recovery")
	table.AsFraction("Health gained").Add(&t.heal, "heal", 50, 0, one, "The hp that a unit gains at a time.")
	table.AsFraction("Base ticks to heal").Add(&t.healBase, "heal_base", 10*one, 0, plenty,
		"Ticks between gains of hp = this + heal_bulk × bulk, rounded up. A hit starts the wait again.")
	table.AsFraction("Healing ticks per bulk").Add(&t.healBulk, "heal_bulk", one, 0, 100*one,
		"The ticks that each unit of bulk adds to heal_base.")
	table.AsFraction("Power gained").Add(&t.recharge, "recharge", 100, 0, one,
		"The power that a unit gains at a time.")
	table.AsFraction("Base ticks to charge").Add(&t.rechargeBase, "recharge_base", 5*one, 0, plenty,
		"Ticks between gains of power = this + recharge_bulk × bulk, rounded up.")
	table.AsFraction("Charge ticks per bulk").Add(&t.rechargeBulk, "recharge_bulk", 500, 0, 100*one,
		"The ticks that each unit of bulk adds to recharge_base.")
	table.AsFraction("Power to fire again").Add(&t.resume, "power_resume", 300, 1, one,
		"The power that a unit needs before it fires again, once it has run out.")
}

var settingTable = arena.ListSettings((*Tuning).describe)

// NewTuning gives each setting that is missing its default.
func NewTuning(settings arena.Settings) *Tuning {
	return arena.ReadSettings((*Tuning).describe, settings)
}

// Traits are what a unit's size and weight make of it.
type Traits struct {
	// Bulk is in thousandths of a square, and Stride in thousandths of a tick.
	Bulk, Stride int
	// Pipe is how many ticks a move takes to come out.
	Pipe int
	// HealEvery and RechargeEvery are in ticks.
	HealEvery, RechargeEvery int
}

func roundUp(thousandths int) int { return max((thousandths+one-1)/one, 1) }

// Traits works out those of a unit of some squares and bytes.
func (t *Tuning) Traits(size, weight int) Traits {
	bulk := size*one + weight*one/t.bytesPerSquare
	stride := max(t.strideBase+t.strideBulk*bulk/one, one)
	return Traits{
		bulk, stride, roundUp(stride) + t.pipeExtra, roundUp(t.healBase + t.healBulk*bulk/one),
		roundUp(t.rechargeBase + t.rechargeBulk*bulk/one),
	}
}

// MaxStrength is that of the strongest shot.
func (t *Tuning) MaxStrength() int { return t.maxStrength }

// Speed is a shot's, in thousandths of a square a tick.
func (t *Tuning) Speed(strength int) int { return t.speedBase + t.speedGain*strength }

// Range is a shot's, in squares.
func (t *Tuning) Range(strength int) int { return t.rangeBase + t.rangeGain*strength }

// Damage is the thousandths of hp that a shot takes from a unit.
func (t *Tuning) Damage(strength int, target Traits) int {
	return roundUp(t.damage*t.Speed(strength)*one/(target.Bulk+t.armour)) * min(t.damage, 1)
}

// Cost is the thousandths of power that a shot takes from its firer.
func (t *Tuning) Cost(strength int, firer Traits) int {
	return roundUp(t.shotCost*t.Speed(strength)*one/(firer.Bulk+t.armour)) * min(t.shotCost, 1)
}
