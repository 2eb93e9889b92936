package art

import (
	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
)

// leastDetailedScale is the pixels a tile below which terrain is plain colour.
const leastDetailedScale = 5

var overviewTones = [256]paint.RGB{
	0:               uncharted,
	ritual.Desert:   sandLight.Mix(sandDark, 0.45),
	ritual.Mountain: paint.Tone(0x807389),
	ritual.Water:    shallows.Mix(deeps, 0.6),
	ritual.Bush:     paint.Tone(0x669152),
	ritual.Lava:     molten,
}

// paintOverview averages two samples a pixel, which softens tiles smaller than one.
func paintOverview(c *paint.Canvas, terrain *grid.Grid) {
	bounds, quarter := c.Image.Rect, min(0.25/c.Scale, 1)
	// Specks of full colour would drown the entities.
	haze := float32(0.4 * paint.Ramp(3, 0.7, c.Scale))
	tilesAt := func(at float64, count int) [2]int {
		return [2]int{min(max(int(at-quarter), 0), count-1), min(int(at+quarter), count-1)}
	}
	columns := make([][2]int, bounds.Dx())
	for i := range columns {
		columns[i] = tilesAt(c.Position(bounds.Min.X+i, 0).X, terrain.Width)
	}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		rows, row := tilesAt(c.Position(0, y).Y, terrain.Height), paint.Row(c.Image, bounds.Min.X, bounds.Max.X, y)
		upper, lower := terrain.Tiles[rows[0]*terrain.Width:], terrain.Tiles[rows[1]*terrain.Width:]
		for i, x := range columns {
			first, second := upper[x[0]], lower[x[1]]
			tone := overviewTones[first].Mix(overviewTones[second], 0.5)
			if first == ritual.Mountain {
				tone = tone.Times(0.84 + float32(paint.Hash(x[0], rows[0], 0)&31)/96)
			}
			if first != 0 && second != 0 {
				tone = tone.Mix(overviewTones[ritual.Desert], haze)
			}
			tone.Put(row[4*i:])
		}
	}
}
