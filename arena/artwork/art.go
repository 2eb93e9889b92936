// Package artwork is what a game supplies to be drawn: its terrain, its figures and its effects.
//
// Start with [Art]; its optional parts are in [Abilities]. Package render does the drawing, and adds all that games
// share. A game paints with package paint, and makes its figures from SVG files with package sprite.
//
// Terrain is cached in pieces, so painting must give the same pixels whichever part of the board is asked for.
package artwork

import (
	"image"
	"image/color"

	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// Art is how a game looks. The renderer adds what all games share: movement,
// bars, seat numbers, arrivals, deaths, faults and bots' marks.
// Every method must be safe for concurrent use.
type Art interface {
	// Extent is the area that PaintTerrain covers: the map and any scenery round it.
	Extent(terrain *grid.Grid) paint.Rect
	// PaintTerrain paints the part of the board that a clear canvas shows. The
	// result is cached in pieces, so a pixel may depend only on its position,
	// the scale, the map's size and the tiles within TerrainReach of it.
	// The symbol 0 is a tile of which nothing is known.
	PaintTerrain(c *paint.Canvas, terrain *grid.Grid)
	// Figure is how a kind of entity looks.
	Figure(kind int) Figure
	// Effect is how one of the game's effects looks.
	Effect(code int) EffectLook
	// Abilities returns the parts that only some games' art has.
	Abilities() Abilities
}

// Abilities are the parts that only some games' art has. It lacks each that is nil.
type Abilities struct {
	// Zone is for a game whose outer rings turn deadly.
	Zone *ZoneLook
	// DrawCrowd is for a game with a Grain. It draws all of a match's entities and effects, in place of
	// Figure and Effect, on a canvas that is measured in squares.
	DrawCrowd DrawCrowd
	// SeatTiles has, for each seat, the symbol of the terrain that is painted in its usual colour.
	SeatTiles []byte
}

// TerrainReach is how many tiles away a tile may still change the picture.
const TerrainReach = 3

// A ZoneLook is how the deadly outer rings look.
type ZoneLook struct {
	// Veil covers a whole canvas of painted terrain. It is cached as terrain is.
	Veil func(c *paint.Canvas)
	// Edge draws the border of the area that is still safe.
	Edge func(c *paint.Canvas, safe paint.Rect)
	// Warning outlines the ring that goes next.
	Warning color.NRGBA
}

// A Figure is how a kind of entity looks.
type Figure struct {
	// Size is the side of its sprite, in tiles.
	Size float64
	// Sprite returns a square picture, side pixels wide, which the caller must
	// not change. It is called for each entity in each frame, so it should cache.
	Sprite func(team color.NRGBA, facing grid.Direction, side int) *image.RGBA
	// ForEntity, unless nil, returns a figure whose Sprite suits one entity's stats, such as a full or empty chest.
	ForEntity func(*timeline.Entity) Figure
	// Caption, unless nil, returns a few characters to write beside an entity, or none.
	Caption func(*timeline.Entity) string
	// Prop marks a thing that lies on the ground.
	// It is drawn behind whoever shares its tile, faces no way, and comes and goes quietly.
	Prop bool
	// Light is cast on the ground round it, as far as Shine times its size.
	Light color.NRGBA
	Shine float64
}

// An EffectLook is how an effect looks.
type EffectLook struct {
	// Paint draws one moment of it, above the entities.
	Paint  func(c *paint.Canvas, act Act)
	Impact Impact
	// Lunge throws the actor toward the affected tile and back.
	Lunge bool
}

// An Impact says what an effect's value means, and so which number floats up.
type Impact uint8

// The impacts.
const (
	// Harmless effects show no number.
	Harmless Impact = iota
	// HurtsTarget also makes the target flash.
	HurtsTarget
	HealsActor
)

// An Act is a moment of an Acted event. Positions are the middles of tiles.
type Act struct {
	// From is where the actor is, or At if there is none to be seen.
	From, At, To paint.Vec
	Value        int
	// Team is the actor's colour.
	Team color.NRGBA
	// Progress runs from 0 to 1, by when nothing should be left to see.
	Progress float64
}
