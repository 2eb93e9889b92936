package render

import (
	"image"
	"image/color"

	"grimoire/arena/artwork"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// seatColors stay apart under each of the three kinds of colour blindness.
var seatColors = [...]uint32{0xf8421c, 0x24acff, 0xffe628, 0x00a074, 0x5c3ae2, 0xffb0bc, 0xb0fdf6, 0xa01458}

// SeatColor returns a seat's colour. After eight seats the colours repeat.
func SeatColor(seat int) color.NRGBA { return paint.Hex(seatColors[uint(seat)%uint(len(seatColors))]) }

// InkOn returns the colour in which text reads best on another.
func InkOn(ground color.NRGBA) color.NRGBA {
	if gray, _ := color.GrayModel.Convert(ground).(color.Gray); gray.Y < 122 {
		return paint.White
	}
	return paint.Ink
}

// Sprite returns a picture of a kind of entity, side pixels square. The caller must not change it.
func Sprite(art artwork.Art, kind, seat, side int) *image.RGBA {
	return art.Figure(kind).Sprite(SeatColor(seat), grid.Right, max(side, 1))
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
