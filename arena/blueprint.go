package arena

import (
	"cmp"
	"fmt"

	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
)

// UsualBlueprint is a map of the game's usual size, with a spawn for every seat.
func UsualBlueprint(rules Rules, seed int64) gamemap.Blueprint {
	info := rules.Info()
	blueprint := gamemap.Blueprint{
		Seed: seed, Size: info.DefaultSide, Players: info.MaxSeats, Symmetry: cmp.Or(info.Symmetry, grid.Eightfold),
	}
	for _, tile := range info.Tiles {
		blueprint.Densities = append(blueprint.Densities, tile.Density)
	}
	if fitter := rules.Abilities().MapFitter; fitter != nil {
		fitter.Fit(&blueprint, nil)
	}
	return blueprint
}

// A MapFitter is a game whose settings bear on its maps.
type MapFitter interface {
	// Fit fits a blueprint to some settings.
	Fit(*gamemap.Blueprint, Settings)
	// CheckFit says why a setup's map will not do with its settings.
	CheckFit(*Setup) error
}

// GenerateFor makes the map of a match that names none.
func GenerateFor(rules Rules, settings Settings, seed int64, players int) (*gamemap.Map, error) {
	blueprint := UsualBlueprint(rules, seed)
	blueprint.Players = players
	if fitter := rules.Abilities().MapFitter; fitter != nil {
		fitter.Fit(&blueprint, settings)
	}
	return Generate(rules, blueprint)
}

// Generate checks a blueprint and makes its map.
func Generate(rules Rules, blueprint gamemap.Blueprint) (*gamemap.Map, error) {
	info := rules.Info()
	if err := info.CheckSide(blueprint.Size); err != nil {
		return nil, err
	}
	for i, density := range blueprint.Densities {
		if density < 0 || density > gamemap.MaxDensity {
			return nil, fmt.Errorf("the density of %s must be from 0 to %d%%", info.Tiles[i].Name,
				gamemap.MaxDensity/10)
		}
	}
	if err := info.CheckSeats(blueprint.Players); err != nil {
		return nil, err
	}
	return rules.Generate(blueprint)
}
