package tools

import (
	"cmp"
	"errors"

	"grimoire/arena/grid"
)

// An Anchor is the part of a map that stays put when it is resized: 0, 1 or 2 for the start, middle or end of each
// axis.
type Anchor = grid.Point

// Resize cuts the map or adds ground to it. Markers that fall off are dropped.
func (d *Document) Resize(width, height int, anchor Anchor) error {
	if err := cmp.Or(d.Info.CheckSide(width), d.Info.CheckSide(height)); err != nil {
		return err
	}
	d.reshape(func() {
		old := d.Map.Terrain
		shift := grid.Point{X: (width - old.Width) * anchor.X / 2, Y: (height - old.Height) * anchor.Y / 2}
		d.Map.Terrain = grid.New(width, height, d.Ground())
		stamp(old, shift, func(at grid.Point, tile byte) {
			if d.Map.Terrain.Contains(at) {
				d.Map.Terrain.Set(at, tile)
			}
		})
		d.mapMarkers(shift.Add)
		d.carryEntities(old.Bounds(), shift, grid.Motion{})
	})
	return nil
}

// stamp puts a piece of terrain on a canvas, with its top left corner at a tile.
func stamp(piece *grid.Grid, corner grid.Point, put canvas) {
	eachIn(piece.Bounds(), func(p grid.Point) { put(corner.Add(p), piece.At(p)) })
}

// Turn flips or rotates the whole map.
func (d *Document) Turn(motion grid.Motion) {
	d.reshape(func() {
		old := d.Map.Terrain
		d.Map.Terrain = old.Moved(motion)
		d.mapMarkers(func(p grid.Point) grid.Point { return motion.Apply(p, old.Width, old.Height) })
		d.carryEntities(old.Bounds(), grid.Point{}, motion)
	})
}

// MirrorHalf copies the half of the map on one side over the other, markers included.
// With turn, the copy is turned by half and not mirrored.
func (d *Document) MirrorHalf(side grid.Direction, turn bool) error {
	terrain, motion := d.Map.Terrain, grid.FlipAcross
	if side == grid.Up || side == grid.Down {
		motion = grid.FlipDown
	}
	if turn {
		motion = grid.Motion{FlipX: true, FlipY: true}
	}
	image := func(p grid.Point) grid.Point { return motion.Apply(p, terrain.Width, terrain.Height) }
	// A tile is kept if it lies further toward the side than its image. On the middle line, the first of the two is.
	kept := func(p grid.Point) bool {
		toward, q := grid.Point{}.Step(side), image(p)
		return cmp.Or((p.X-q.X)*toward.X+(p.Y-q.Y)*toward.Y, terrain.Index(q)-terrain.Index(p)) >= 0
	}
	mirrored := *d.Map
	points := make([][]grid.Point, len(d.Info.Markers))
	for kind := range points {
		for _, p := range d.Map.Markers(kind) {
			if !terrain.Contains(p) || !kept(p) {
				continue
			}
			points[kind] = append(points[kind], p)
			if image(p) != p {
				points[d.partnerKind(kind)] = append(points[d.partnerKind(kind)], image(p))
			}
		}
	}
	for kind, marker := range d.Info.Markers {
		mirrored.SetMarkers(kind, points[kind])
		if len(points[kind]) > marker.Most {
			return errors.New("that half has more than half of the " + marker.Name + "s that a map may have")
		}
	}
	d.reshape(func() {
		*d.Map = mirrored
		eachIn(terrain.Bounds(), func(p grid.Point) {
			if !kept(p) {
				d.set(p, terrain.At(image(p)))
			}
		})
	})
	return nil
}
