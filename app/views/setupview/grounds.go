package setupview

import (
	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
)

// Grounds is a menu of open ground and of the terrain of each of a game's maps.
func Grounds(tree *workspace.Tree, game arena.Game, use func(*grid.Grid), refuse func(error)) []*fyne.MenuItem {
	items := []*fyne.MenuItem{fyne.NewMenuItem("Open ground", func() { use(game.Info().OpenGround()) })}
	for _, path := range tree.MapsFor(game) {
		items = append(items, fyne.NewMenuItem(MapName(path), func() {
			if m, _, err := mapfile.Load(games.All, path); m != nil { // its spawns do not matter here
				use(m.Terrain)
			} else {
				refuse(err)
			}
		}))
	}
	return items
}
