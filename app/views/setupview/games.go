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
	row, buttons := ui.Row(2), make([]*ui.Button, len(games.All))
	for i, game := range games.All {
		buttons[i] = ui.NewButton("", game.Info().Title, ui.Flat, func() {
			for j, button := range buttons {
				button.SetOn(i == j)
			}
			choose(game)
		}).WithTip(game.Info().About)
		row.Add(buttons[i])
	}
	buttons[slices.Index(games.All, current)].SetOn(true)
	return row
}

// underGames puts a page under the choice of its game.
func underGames(game arena.Game, choose func(arena.Game), page fyne.CanvasObject) fyne.CanvasObject {
	return ui.Column(0, ui.Pad(6, 5, GameChooser(game, choose)), ui.Rule(), ui.Grow(page))
}
