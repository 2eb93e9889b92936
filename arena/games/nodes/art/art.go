// Package art is how Power Nodes looks: robots on the deck of a power station.
package art

import (
	"grimoire/arena/artwork"
	"grimoire/arena/games/nodes"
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

	robot                 = sprites.ThreeViews("robot")
	crystal, spentCrystal = sprites.Load("crystal"), sprites.Load("crystal-spent")
)

var ownedNodes = []byte{nodes.FirstTeamsNode, nodes.FirstTeamsNode + 1}

var sprites = sprite.Folder{Files: drawings.Sprites, Path: "nodes"}

func (nodesArt) Extent(terrain *grid.Grid) paint.Rect { return paint.Whole(terrain).Grow(0.7) }

// overhang is how many tiles away a tile may still show.
const overhang = 1.5

func (nodesArt) PaintTerrain(c *paint.Canvas, terrain *grid.Grid) {
	paintHull(c, terrain)
	for at := range c.EachTile(terrain, overhang) {
		paintPlate(c, at, terrain.At(at))
	}
	onBoard := c.Within(paint.Whole(terrain))
	for at := range onBoard.EachTile(terrain, overhang) {
		paintLight(onBoard, at, terrain.At(at))
	}
	paintWalls(c, terrain)
	for at := range c.EachTile(terrain, overhang) {
		paintFixture(c, at, terrain.At(at))
	}
}

func (nodesArt) Abilities() artwork.Abilities { return artwork.Abilities{SeatTiles: ownedNodes} }

func (nodesArt) Figure(int) artwork.Figure { return artwork.Figure{Size: 0.86, Sprite: robot.Picture} }

func (nodesArt) Effect(code int) artwork.EffectLook { return effects[code] }
