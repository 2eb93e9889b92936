// Package render draws the frames of a match, of any game, into images. It needs no display.
//
// A [Renderer] draws a timeline.Frame through a [Camera], with some [Options]. [PNG], [GIF] and [MapPNG] write files.
// The game's artwork.Art paints its terrain, figures and effects. The renderer adds the sky, movement, bars, seat
// numbers, the limits of sight, and bots' marks.
//
// Painting terrain is slow, so a renderer caches it in patches (layer.go, patch.go): keep one renderer from
// frame to frame. cast.go works out where each entity is part of the way through a tick, and spacing.go keeps
// the figures of a fight apart. [Renderer.Pick] finds the one under a click.
package render

import (
	"image"
	"image/color"

	"grimoire/arena/artwork"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// Options are the choices of whoever watches. The zero value shows everything.
type Options struct {
	// Sight, unless nil, limits the picture to what one bot or minion sees.
	Sight    timeline.Sight
	Selected event.ID
	// Pointer, unless nil, is a position on the board. The entity that a click there would pick is bracketed.
	Pointer *paint.Vec
	Colours Colours
	// KeepsToTiles is for a board on which tiles are clicked. The figures of a fight then shrink where they stand.
	KeepsToTiles bool
	// Hovered, unless nil, is the tile under the pointer.
	Hovered *grid.Point
	// Light draws a day sky round the board instead of a night sky.
	Light bool
	// ShowsMarks says which seats' marks are drawn. Nil means all.
	ShowsMarks func(seat int) bool
	Overlays   Overlays
	// Density is pixels a point, which sizes text and lines. Zero means 1.
	Density float64
	// AllowCoarse lets a frame show coarse terrain rather than wait for it all.
	AllowCoarse bool

	// pointed is found from Pointer as a frame is drawn.
	pointed event.ID
}

// Overlays are a caller's own notes on the board, drawn under the entities.
type Overlays struct {
	Squares []Square
	Tiles   []Highlight
	Paths   []Path
	// Draw, unless nil, draws anything else. The canvas is not limited to the map.
	Draw func(*paint.Canvas)
	// Above is the same, but over the entities. A crowd has none.
	Above func(*paint.Canvas)
}

// A Square outlines the tiles within a radius of one, such as a range of vision.
type Square struct {
	Centre grid.Point
	Radius int
	Color  color.NRGBA
}

// A Highlight tints a tile.
type Highlight struct {
	At    grid.Point
	Color color.NRGBA
}

// A Path is a route through tiles, with a ring at its end.
type Path struct {
	Tiles []grid.Point
	Color color.NRGBA
}

// A Renderer draws frames, and keeps what it can from each for the next.
// It is not safe for concurrent use.
type Renderer struct {
	info *gameinfo.Info
	art  artwork.Art
	// seen is the true terrain; unseen is what a Sight knows of it.
	seen, unseen layer
	cast         cast
	spacer       spacer
	// index finds the areas in taken, which are those of the figures and then of their labels.
	index boxIndex
	taken []paint.Rect
}

// New returns a renderer for a game.
func New(info *gameinfo.Info, art artwork.Art) *Renderer {
	return &Renderer{info: info, art: art, seen: layer{art: art}, unseen: layer{art: art, dim: true}}
}

// Draw fills an image with a frame, whose Next may be nil if it has no events.
// It returns false if AllowCoarse left some terrain coarse: drawing again refines it.
func (r *Renderer) Draw(dst *image.RGBA, frame timeline.Frame, camera Camera, options Options) (finished bool) {
	c := canvasOf(dst, camera, options)
	if frame.Scene == nil || frame.Scene.Terrain == nil || camera.Scale <= 0 {
		drawSky(c, dst.Rect, options.Light)
		return true
	}
	return r.drawFrame(c, frame, options)
}

func (r *Renderer) drawFrame(c *paint.Canvas, frame timeline.Frame, options Options) (finished bool) {
	if frame.Next == nil {
		frame.Next = frame.Scene
	}
	if r.isCrowd(frame.Scene) {
		return r.drawCrowd(c, frame, options)
	}
	onBoard := c.Within(paint.Whole(frame.Scene.Terrain))
	finished = r.drawGround(c, frame, options)
	r.drawZoneEdges(onBoard, frame)
	if options.Overlays.Draw != nil {
		options.Overlays.Draw(c)
	}
	r.arrange(c, frame, options)
	options.pointed = r.pointed(c, frame, options)
	drawOverlays(onBoard, options)
	r.drawFigures(c, frame)
	r.drawEffects(c, frame.Progress)
	r.drawLabels(c, frame, options)
	if options.Overlays.Above != nil {
		options.Overlays.Above(c)
	}
	drawMarks(onBoard, frame.Events, options)
	return finished
}

func canvasOf(dst *image.RGBA, camera Camera, options Options) *paint.Canvas {
	return &paint.Canvas{Image: dst, Origin: camera.origin(), Scale: camera.Scale, Density: max(options.Density, 1)}
}
