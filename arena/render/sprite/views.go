package sprite

import (
	"image"
	"image/color"

	"grimoire/arena/grid"
)

// Views are how a figure is shown when it faces each way. They are indexed by grid.Direction.
type Views [4]view

type view struct {
	drawing *Drawing
	turn    int
	mirror  bool
}

// Still shows one drawing, whichever way the figure faces.
func (f Folder) Still(name string) *Views {
	still := view{drawing: f.Load(name)}
	return &Views{still, still, still, still}
}

// ThreeViews shows NAME-front, NAME-back, and NAME-side, which faces right.
func (f Folder) ThreeViews(name string) *Views {
	side := f.Load(name + "-side")
	return &Views{
		grid.Up: {drawing: f.Load(name + "-back")}, grid.Down: {drawing: f.Load(name + "-front")},
		grid.Left: {drawing: side, mirror: true}, grid.Right: {drawing: side},
	}
}

// InProfile shows a drawing that faces right, leaning by some degrees to go up or down.
func (f Folder) InProfile(name string, lean int) *Views {
	side := f.Load(name)
	return &Views{
		grid.Up: {drawing: side, turn: -lean}, grid.Down: {drawing: side, turn: lean, mirror: true},
		grid.Left: {drawing: side, mirror: true}, grid.Right: {drawing: side},
	}
}

// Picture is a game's artwork.Figure.Sprite: an outlined picture, which the caller must not change.
func (v *Views) Picture(team color.NRGBA, facing grid.Direction, side int) *image.RGBA {
	shown := v[facing]
	return shown.drawing.Picture(Style{Side: side, Team: team, Turn: shown.turn, Mirror: shown.mirror, Outline: true})
}
