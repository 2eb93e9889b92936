package setupview

import (
	"image"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
	"grimoire/editor/ui"
)

// GameCards is a row of large buttons, each with a picture of a game and what it is about.
func GameCards(choose func(arena.Game)) fyne.CanvasObject {
	row := ui.Row(12)
	for _, game := range games.All {
		// A raster asks only when it is painted, so a start that never shows the cards does not pay for them.
		picture := sync.OnceValue(func() image.Image { return pictureOf(game) })
		card := gameCard{game, canvas.NewRaster(func(int, int) image.Image { return picture() })}
		row.Add(ui.Grow(ui.NewButton("", "", ui.Solid, func() { choose(game) }), ui.NewSketch(8, 22, card.draw)))
	}
	return row
}

type gameCard struct {
	game    arena.Game
	picture *canvas.Raster
}

func (c gameCard) draw(d *ui.Drawing, size fyne.Size) {
	const padding = 10
	box, em := ui.Whole(size).Inset(padding, padding), ui.Em()
	if box.Width <= 0 {
		return
	}
	box.Height = min(box.Width, 14*em)
	d.Place(c.picture, box.Square(box.Height))
	line := ui.NewBox(box.X, box.Bottom()+4, box.Width, 1.9*em)
	d.Text(line, c.game.Info().Title, ui.Style{Bold: true, Size: 1, Align: fyne.TextAlignCenter})
	style := ui.Style{Ink: ui.Muted, Size: -1, Align: fyne.TextAlignCenter}
	for _, text := range style.Wrap(c.game.Info().About, box.Width) {
		line = ui.NewBox(line.X, line.Bottom(), line.Width, 1.35*em)
		if line.Bottom() < size.Height {
			d.Text(line, text, style)
		}
	}
}

// pictureOf draws how a match of the bundled bots opens, filling a square.
func pictureOf(game arena.Game) image.Image {
	const side = 364
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	frame, err := openingOf(workspace.Plan{Game: game.Info().Name, Seed: 1})
	if err != nil { // the card does without
		return picture
	}
	terrain, grain := frame.Scene.Terrain, float64(max(frame.Scene.Grain, 1))
	middle := paint.Whole(terrain).Size().Times(grain / 2)
	camera := render.Camera{Scale: side / 2 / min(middle.X, middle.Y)}.Holding(middle, side/2, side/2)
	render.New(game.Info(), game.Art()).Draw(picture, frame, camera, render.Options{})
	return picture
}
