package filetree

import (
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/views/setupview"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
	"grimoire/arena/situation"
	"grimoire/assets"
	"grimoire/editor/ui"
)

const blankName = "A blank field"

// NewSituation asks for a name and a map, and opens the start of a match there.
func (t *Tree) NewSituation() {
	mapPath := ""
	chooseMap := func(game arena.Game) fyne.CanvasObject {
		paths, names := append([]string{""}, t.project.Tree().MapsFor(game)...), []string{blankName}
		for _, path := range paths[1:] {
			names = append(names, setupview.MapName(path))
		}
		mapPath = ""
		if front := t.files.InFront(); slices.Contains(paths, front) {
			mapPath = front
		}
		button := ui.NewButton(ui.Map, names[slices.Index(paths, mapPath)], ui.Solid, nil)
		button.OnTapped = func() {
			ui.ShowChoices(button, names, slices.Index(paths, mapPath), func(i int) {
				mapPath = paths[i]
				button.SetText(names[i])
			})
		}
		return ui.Row(8, ui.NewLabel("Start from", ui.Style{Ink: ui.Muted}), button)
	}
	build := func(game arena.Game, path string) (string, error) { return path, t.writeSituation(game, mapPath, path) }
	t.createForGame(&gameForm{
		what: "situation", subfolder: workspace.SituationsFolder, extension: situation.Extension, options: chooseMap,
	}, build)
}

// writeSituation seats the bots of the working match on a map, or on a blank field for "".
func (t *Tree) writeSituation(game arena.Game, mapPath, path string) (err error) {
	info, m := game.Info(), situation.BlankMap(game)
	if mapPath != "" {
		if m, _, err = mapfile.Load(games.All, mapPath); err != nil {
			return err
		}
	}
	var bots []botcode.Bot
	for _, name := range slices.Concat(t.matches.Plans.For(game).Bots, assets.BotNames(info.Name)) {
		if bot, err := botcode.Open(info.Name, name); err == nil && len(bots) < m.Seats(info) {
			bots = append(bots, bot)
		}
	}
	s, err := situation.OnMap(game, m, bots)
	if err != nil {
		return err
	}
	return workspace.SaveSituation(t.project.Root, path, s, &arena.Setup{Bots: bots}, nil)
}
