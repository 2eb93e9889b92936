package setupview

import (
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/editor/ui"
)

// GameChooser is a row of the games, with one of them on.
func GameChooser(current arena.Game, choose func(arena.Game)) fyne.CanvasObject {
	var titles, tips []string
	for _, game := range games.All {
		titles = append(titles, game.Info().Title)
		tips = append(tips, game.Info().About)
	}
	return ui.NewChooser(titles, tips, slices.Index(games.All, current), func(i int) { choose(games.All[i]) })
}

// underGames puts a page under the choice of its game.
func underGames(game arena.Game, choose func(arena.Game), page fyne.CanvasObject) fyne.CanvasObject {
	return ui.Column(0, ui.Pad(6, 5, GameChooser(game, choose)), ui.Rule(), ui.Grow(page))
}
