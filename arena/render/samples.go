package render

import (
	"image"
	"image/color"

	"grimoire/arena/artwork"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// Sprite returns a picture of a kind of entity, side pixels square. The caller must not change it.
func Sprite(art artwork.Art, kind int, team color.NRGBA, side int) *image.RGBA {
	return art.Figure(kind).Sprite(team, grid.Right, max(side, 1))
}

// Swatch returns a picture of a kind of terrain, side pixels square, set among the game's first.
func Swatch(info *gameinfo.Info, art artwork.Art, symbol byte, side int) *image.RGBA {
	return SwatchAmong(art, symbol, info.Tiles[0].Symbol, side)
}

// SwatchAmong is Swatch set among any kind of terrain.
func SwatchAmong(art artwork.Art, symbol, around byte, side int) *image.RGBA {
	const tilesShown = 1.3
	terrain := grid.New(2*artwork.TerrainReach+1, 2*artwork.TerrainReach+1, around)
	terrain.Set(terrain.Centre(), symbol)
	side = max(side, 1)
	swatch := image.NewRGBA(image.Rect(0, 0, side, side))
	camera := Camera{Scale: float64(side) / tilesShown}.Holding(paint.Middle(terrain.Centre()),
		float64(side)/2, float64(side)/2)
	art.PaintTerrain(&paint.Canvas{Image: swatch, Origin: camera.origin(), Scale: camera.Scale, Density: 1}, terrain)
	return swatch
}
