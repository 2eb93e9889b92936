// Package art is how the Ritual looks: a desert on a platform that floats in the void.
package art

import (
	"sync"

	"grimoire/arena/artwork"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/render/sprite"
	drawings "grimoire/assets/art"
)

// New returns the Ritual's art. It costs nothing until something is drawn.
func New() artwork.Art { return ritualArt{} }

type ritualArt struct{}

func (ritualArt) Extent(terrain *grid.Grid) paint.Rect { return newPlatform(terrain).extent() }

func (ritualArt) PaintTerrain(c *paint.Canvas, terrain *grid.Grid) {
	newPlatform(terrain).paint(c)
	onBoard := c.Within(paint.Whole(terrain))
	switch {
	case onBoard.Image.Rect.Empty():
	case c.Scale < leastDetailedScale:
		paintOverview(onBoard, terrain)
	default:
		paintGround(onBoard, terrain)
		paintScenery(onBoard, terrain)
	}
}

var fog = artwork.ZoneLook{Veil: paintFog, Edge: paintFogEdge, Warning: paint.Fade(paint.Hex(0x7a2fc0), 0.85)}

func (ritualArt) Abilities() artwork.Abilities { return artwork.Abilities{Zone: &fog} }

func (ritualArt) Figure(kind int) artwork.Figure { return figures[kind] }

func (ritualArt) Effect(code int) artwork.EffectLook { return effects[code] }

var sprites = sprite.Folder{Files: drawings.Sprites, Path: "ritual"}

// The textures that all the terrain is made from.
var (
	swells = sync.OnceValue(func() *paint.Texture { return paint.Clouds(2, 11) })
	clouds = sync.OnceValue(func() *paint.Texture { return paint.Clouds(4, 23) })
	cracks = sync.OnceValue(func() *paint.Texture { return paint.Cracks(5) })
)
