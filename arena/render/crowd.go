package render

import (
	"image"

	"grimoire/arena/artwork"
	"grimoire/arena/grid"
	"grimoire/arena/render/paint"
	"grimoire/arena/timeline"
)

// Extent is the area that a scene's picture covers, in the units of its entities' positions.
func Extent(art artwork.Art, scene *timeline.Scene) paint.Rect {
	tiles, grain := art.Extent(scene.Terrain), float64(max(scene.Grain, 1))
	return paint.Rect{Min: tiles.Min.Times(grain), Max: tiles.Max.Times(grain)}
}

// unseen has the tiles that a sight lacks.
type unseen struct{ timeline.Sight }

func (u unseen) Tile(p grid.Point) bool { return !u.Sight.Tile(p) }

func (r *Renderer) isCrowd(scene *timeline.Scene) bool {
	return scene.Grain > 1 && r.art.Abilities().DrawCrowd != nil
}

// drawCrowd is Draw for a scene with a grain. The canvas is in squares.
func (r *Renderer) drawCrowd(c *paint.Canvas, frame timeline.Frame, options Options) (finished bool) {
	inTiles, unlimited := *c, options
	inTiles.Scale, unlimited.Sight = c.Scale*float64(frame.Scene.Grain), nil
	finished = r.drawGround(&inTiles, frame, unlimited)
	width, height := frame.Scene.Size()
	field := paint.Rect{Max: paint.Vec{X: float64(width), Y: float64(height)}}
	onField := c.Within(field)
	if options.Sight != nil {
		view := c.View()
		first, last := view.Min.Tile(), view.Max.Tile()
		for run := range runsInSight(c, image.Rect(first.X, first.Y, last.X+1, last.Y+1).
			Intersect(image.Rect(0, 0, width, height)), unseen{options.Sight}) {
			onField.Fill(run, outOfSight)
		}
	}
	if options.Overlays.Draw != nil {
		options.Overlays.Draw(c)
	}
	r.art.Abilities().DrawCrowd(c, frame,
		artwork.Viewing{Sight: options.Sight, Selected: options.Selected, Colour: options.Colours.Of})
	options.pointed = r.pointed(c, frame, options)
	drawOverlays(onField, options)
	for e, at := range frame.Gliding() {
		if e.ID == options.Selected || e.ID == options.pointed {
			extent := e.Extent(at)
			side := max(extent.Size().X, extent.Size().Y, c.Points(8))
			if r.info.Kinds[e.Kind].Leader { // it is drawn larger than its squares
				side = max(side+3, c.Points(30))
			}
			drawSelection(c, around(extent.Min.Toward(extent.Max, 0.5), side/2), e.ID == options.Selected)
		}
		if r.info.Kinds[e.Kind].Leader {
			c.Begin(int(e.ID))
			aside := max(2.4, c.Points(18))
			drawBadge(c, options.Colours, e.Seat, at.Shift(-aside, -aside), c.Points(7), 1)
		}
	}
	drawMarks(onField, frame.Events, options)
	return finished
}
