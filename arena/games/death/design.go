package death

import (
	"grimoire/arena"
	"grimoire/arena/games/death/team"
)

// HomeRadius is how near its base a unit must bring a flag.
func (t *Tuning) HomeRadius() int { return t.homeRadius }

// TeamSize is how many units every team plays with, or 0 if each brings its own number.
func (t *Tuning) TeamSize() int { return t.teamSize }

// WithoutScalingUp turns the size of every team, if the settings give one, into a limit.
func WithoutScalingUp(settings arena.Settings) {
	if size := settings[teamSizeSetting]; size > 0 {
		settings[maxUnitsSetting] = size
		settings[teamSizeSetting] = 0
	}
}

// Fielded is a team with the counts that it plays with.
func (t *Tuning) Fielded(roster *team.Team) *team.Team {
	fielded := *roster
	if roster.Size() == 0 {
		return &fielded
	}
	fielded.Types = t.scaled(roster)
	for i, kind := range fielded.Types {
		fielded.Types[i].At = kind.At[:min(len(kind.At), kind.Count)]
	}
	return &fielded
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
