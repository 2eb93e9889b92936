// Package art is how Power Nodes looks: robots on the deck of a power station.
package art

import (
	"image"
	"image/color"
	"sync"

	"grimoire/arena/artwork"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
	drawings "grimoire/assets/art"
)

// New returns the art of Power Nodes.
func New() artwork.Art { return nodesArt{} }

type nodesArt struct{}

var (
	neon   = paint.Hex(0x5ff2e0)
	energy = paint.Hex(0xc6ff5e)
	steel  = paint.Hex(0x7d93ad)
	dark   = paint.Hex(0x0d1622)

	robotFront, robotBack, robotSide = load("robot-front"), load("robot-back"), load("robot-side")
	crystal, spentCrystal            = load("crystal"), load("crystal-spent")
)

func load(name string) func() *sprite.Drawing {
	return sync.OnceValue(func() *sprite.Drawing { return sprite.MustLoad(drawings.Sprites, "nodes/"+name+".svg") })
}

func (nodesArt) Extent(terrain *grid.Grid) paint.Rect { return paint.Whole(terrain).Grow(0.7) }

func (nodesArt) PaintTerrain(c *paint.Canvas, terrain *grid.Grid) {
	paintHull(c, terrain)
	eachTile(c, terrain, paintPlate)
	eachTile(c.Within(paint.Whole(terrain)), terrain, paintLight)
	paintWalls(c, terrain)
	eachTile(c, terrain, paintFixture)
}

// eachTile visits the tiles that can show on a canvas.
func eachTile(c *paint.Canvas, terrain *grid.Grid, visit func(c *paint.Canvas, at grid.Point, tile byte)) {
	area := c.Tiles(terrain, 1.5)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			at := grid.Point{X: x, Y: y}
			visit(c, at, terrain.At(at))
		}
	}
}

func (nodesArt) Abilities() artwork.Abilities { return artwork.Abilities{} }

func (nodesArt) Figure(int) artwork.Figure { return artwork.Figure{Size: 0.86, Sprite: robot} }

func robot(team color.NRGBA, facing grid.Direction, side int) *image.RGBA {
	drawing := [...]func() *sprite.Drawing{
		grid.Up: robotBack, grid.Down: robotFront, grid.Left: robotSide, grid.Right: robotSide,
	}[facing]
	return drawing().Picture(sprite.Style{Side: side, Team: team, Mirror: facing == grid.Left, Outline: true})
}

func (nodesArt) Effect(code int) artwork.EffectLook { return effects[code] }

func round(radius float64) paint.Vec { return paint.Vec{X: radius, Y: radius} }
