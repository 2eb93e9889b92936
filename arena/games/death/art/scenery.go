package art

import (
	"grimoire/arena/games/death"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
)

var (
	boulders     = [...]*sprite.Drawing{sprites.Load("boulder-1"), sprites.Load("boulder-2"), sprites.Load("boulder-3")}
	pine, menhir = sprites.Load("pine"), sprites.Load("menhir")
)

// These are the pixels a tile from which there are boulders, tufts of grass, and flowers, which could be taken for
// units from further off.
const leastBoulderScale, leastPlantScale, leastFlowerScale = 2.5, 10, 26

// paintScenery draws from the back to the front.
func paintScenery(c *paint.Canvas, terrain *grid.Grid) {
	if c.Scale >= leastPlantScale {
		for tile := range c.EachTile(terrain, 0.4) {
			if terrain.At(tile) == death.Open {
				paintPlants(c, tile)
			}
		}
	}
	if c.Scale < leastBoulderScale {
		return
	}
	tiles := c.Tiles(terrain, 1.5)
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for _, paintPart := range [...]func(*paint.Canvas, *grid.Grid, grid.Point){joinRock, paintRock} {
			for x := tiles.Min.X; x < tiles.Max.X; x++ {
				if tile := (grid.Point{X: x, Y: y}); isRock(terrain, tile) {
					paintPart(c, terrain, tile)
				}
			}
		}
	}
}

func place(c *paint.Canvas, drawing *sprite.Drawing, size float64, at paint.Vec) {
	picture := drawing.Picture(sprite.Style{Side: sprite.Side(size * c.Scale)})
	c.Silhouette(picture, at.Shift(0.1, 0.07), paint.Fade(paint.Hex(0x10181f), 0.3))
	c.Stamp(picture, at, 1)
}

func boulderOf(tile grid.Point, salt uint32) *sprite.Drawing {
	return boulders[paint.Hash(tile.X, tile.Y, salt)%uint32(len(boulders))]
}

// joinRock fills the gap between a rock and those above it.
func joinRock(c *paint.Canvas, terrain *grid.Grid, tile grid.Point) {
	above := tile.Step(grid.Up)
	switch {
	case !isRock(terrain, above):
	case isRock(terrain, tile.Step(grid.Left)) && isRock(terrain, above.Step(grid.Left)):
		place(c, boulderOf(tile, 4), 1.45, paint.Middle(tile).Shift(-0.5, -0.62))
	default:
		place(c, boulderOf(tile, 4), 0.95, paint.Middle(tile).Shift(0, -0.55))
	}
}

// paintRock puts a tree or standing stones only where more rock lies behind, so that they hide no open ground.
func paintRock(c *paint.Canvas, terrain *grid.Grid, tile grid.Point) {
	middle := paint.Middle(tile)
	switch luck := paint.Hash(tile.X, tile.Y, 3) % 10; {
	case luck > 5 || !isRock(terrain, tile.Step(grid.Up)):
		place(c, boulderOf(tile, 5), 1.24, middle.Shift(0, -0.03))
	case luck == 0:
		place(c, menhir, 1.3, middle.Shift(0, -0.12))
	default:
		place(c, pine, 1.6, middle.Shift(0, -0.62))
		place(c, boulderOf(tile, 5), 0.7, middle.Shift(-0.22, 0.22))
		place(c, boulderOf(tile, 6), 0.6, middle.Shift(0.25, 0.26))
	}
}

// paintPlants scatters tufts of grass, and now and then a few flowers.
func paintPlants(c *paint.Canvas, tile grid.Point) {
	const plants = 4
	for i := range uint32(plants) {
		chance := func(salt uint32) float64 { return paint.Chance(tile.X, tile.Y, 8*(i+1)+salt) }
		height, strength := 0.09, paint.Ramp(leastFlowerScale, 2*leastFlowerScale, c.Scale)
		if i == 0 && chance(3) < 0.3 { // a few are tall enough to show on the whole field
			height, strength = 0.26, 1
		}
		if strength == 0 {
			continue
		}
		foot := paint.Middle(tile).Shift(chance(0)-0.5, chance(1)-0.5)
		blade := paint.Fade(paint.Mix(paint.Hex(0x263f36), paint.Hex(0x9db76e), float64(i%2)), 0.6*strength)
		for lean := -1.0; lean <= 1; lean++ {
			tip := foot.Shift(0.6*height*lean, -height*(1-0.3*lean*lean))
			c.Streak(foot.Shift(0.2*height*lean, 0), tip, 0.22*height, 0, blade)
			if i > 0 && chance(2) < 0.12 {
				c.Disc(tip, 0.16*height, paint.Fade(paint.Hex(0xe9e2f5), 0.7*strength))
			}
		}
	}
}
