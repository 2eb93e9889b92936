package nodes

import (
	"encoding/json"
	"slices"

	"grimoire/arena/gamemap"
	"grimoire/assets/source"
)

// supplies are the energy and health that a map gives the teams, in place of the settings'.
type supplies struct {
	energy [teams]*int
	health [teams][]int
}

func readSupplies(all members) (s supplies, problem *gamemap.Fault) {
	energy, problem := all.byTeam(energyKey)
	if problem != nil {
		return s, problem
	}
	health, problem := all.byTeam(healthKey)
	if problem != nil {
		return s, problem
	}
	for team := range teams {
		if energy[team] != nil {
			var number *float64
			err := json.Unmarshal(energy[team], &number)
			amount, whole := source.Whole(number)
			if err != nil || !whole || amount < 0 || amount > plenty {
				return s, fault(energyKey, -1, "team %d's energy must be a whole number from 0 to %d", team+1, plenty)
			}
			s.energy[team] = &amount
		}
		if health[team] != nil {
			list, ok := readNumbers(health[team])
			if !ok || slices.ContainsFunc(list, func(n int) bool { return n < 1 || n > plenty }) {
				return s, fault(healthKey, -1,
					"team %d's health must be a list of whole numbers from 1 to %d", team+1, plenty)
			}
			s.health[team] = list
		}
	}
	return s, nil
}

func (s supplies) energyOf(team, usual int) int {
	if s.energy[team] == nil {
		return usual
	}
	return *s.energy[team]
}

// healthOf gives a unit that was painted since the map was read the health of the last one listed.
func (s supplies) healthOf(team, index, usual int) int {
	if list := s.health[team]; len(list) > 0 {
		return list[min(index, len(list)-1)]
	}
	return usual
}
