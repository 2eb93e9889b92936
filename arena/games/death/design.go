package death

import "grimoire/arena/games/death/team"

// HomeRadius is how near its base a unit must bring a flag.
func (t *Tuning) HomeRadius() int { return t.homeRadius }

// Fielded is how many units a team, which must have some, plays with.
func (t *Tuning) Fielded(roster *team.Team) int {
	return (&team.Team{Types: t.scaled(roster)}).Size()
}

// Recovery is the ticks that a unit takes to gain all its hp, and all its power. 0 is never.
func (t *Tuning) Recovery(traits Traits) (healing, recharging int) {
	ticks := func(gain, every int) int {
		if gain == 0 {
			return 0
		}
		return (one + gain - 1) / gain * every
	}
	return ticks(t.heal, traits.HealEvery), ticks(t.recharge, traits.RechargeEvery)
}
