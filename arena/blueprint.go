package arena

import (
	"cmp"
	"fmt"

	"grimoire/arena/grid"
)

// MaxDensity is the most of a generated map that one tile may cover, in thousandths.
const MaxDensity = 500

// A Blueprint says what map to generate.
type Blueprint struct {
	Seed     int64
	Size     int
	Players  int
	Symmetry grid.Symmetry
	// Apart is the least distance between spawns, for a game that asks for one.
	Apart int
	// Densities gives the share of the map that each of Info.Tiles covers, in thousandths. The first is the ground, which takes the rest.
	Densities []int
}

// UsualBlueprint is a map of the game's usual size, with a spawn for every seat.
func UsualBlueprint(rules Rules, seed int64) Blueprint {
	info := rules.Info()
	blueprint := Blueprint{Seed: seed, Size: info.DefaultSide, Players: info.MaxSeats, Symmetry: cmp.Or(info.Symmetry, grid.Eightfold)}
	for _, tile := range info.Tiles {
		blueprint.Densities = append(blueprint.Densities, tile.Density)
	}
	if info.Tailor != nil {
		info.Tailor.Tailor(&blueprint, nil)
	}
	return blueprint
}

// A Tailor is a game whose settings bear on its maps.
type Tailor interface {
	// Tailor fits a blueprint to some settings.
	Tailor(*Blueprint, Settings)
	// CheckFit says why a setup's map will not do with its settings.
	CheckFit(*Setup) error
}

// GenerateFor makes the map of a match that names none.
func GenerateFor(rules Rules, settings Settings, seed int64, players int) (*Map, error) {
	blueprint := UsualBlueprint(rules, seed)
	if blueprint.Players = players; rules.Info().Tailor != nil {
		rules.Info().Tailor.Tailor(&blueprint, settings)
	}
	return Generate(rules, blueprint)
}

// Generate checks a blueprint and makes its map.
func Generate(rules Rules, blueprint Blueprint) (*Map, error) {
	info := rules.Info()
	if err := info.CheckSide(blueprint.Size); err != nil {
		return nil, err
	}
	for i, density := range blueprint.Densities {
		if density < 0 || density > MaxDensity {
			return nil, fmt.Errorf("the density of %s must be from 0 to %d%%", info.Tiles[i].Name, MaxDensity/10)
		}
	}
	if err := info.CheckSeats(blueprint.Players); err != nil {
		return nil, err
	}
	return rules.Generate(blueprint)
}
