// Package tools edits maps and situations: the painter's tools, symmetry and undo. It knows no screen.
//
// A [Document] is a map with its undo history and its symmetry. A [Hand] adds the chosen tool, brush and selection, and
// turns [Hand.Press], [Hand.Drag] and [Hand.Release] into one undo step. The designer draws units with the same tools.
//
// Symmetry repeats every edit. The tiles that it maps a tile to are called that tile's images, and the markers on them
// are a marker's partners. Change the map only through the document, because undo steps share its terrain.
//
// A situation is a map with no markers and a [Staging]: see [NewSituation]. Its entities take the markers' place under
// the Mark tool, and go along when the terrain is moved, but symmetry does not repeat them.
package tools

import (
	"reflect"
	"slices"

	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/editor/undo"
)

// A Document is a map being edited, with all its history.
type Document struct {
	Info *gameinfo.Info
	// Map must be changed only through the document.
	Map *gamemap.Map
	// Symmetry repeats every edit, as long as the map's shape allows it.
	Symmetry grid.Symmetry
	Staging

	rules   formCache
	history undo.History[step]
	// open is the step being made, or nil.
	open *step
	// spare is memory that each open step reuses: without it, drawing a large shape is mostly allocation.
	spare []tileChange
	// Revision changes whenever the map does.
	Revision int
}

// A step is one undoable edit: some tiles changed in place, and then the rest of the map replaced.
// before and after share their terrain unless the step replaced that too.
type step struct {
	tiles                       []tileChange
	before, after               gamemap.Map
	stagingBefore, stagingAfter Staging
	// topic is for Amend.
	topic string
}

type tileChange struct {
	index         int32
	before, after byte
}

// NewDocument starts editing a map, with the fullest symmetry that it has, if it is more than plain ground.
func NewDocument(info *gameinfo.Info, m *gamemap.Map) *Document {
	d := &Document{Info: info, Map: m}
	if slices.ContainsFunc(m.Terrain.Tiles, func(tile byte) bool { return tile != d.Ground() }) {
		d.Symmetry = fullestSymmetry(m.Terrain)
	}
	return d
}

func fullestSymmetry(terrain *grid.Grid) grid.Symmetry {
	for _, s := range []grid.Symmetry{
		grid.Eightfold, grid.QuarterTurns, grid.BothMirrors, grid.HalfTurns, grid.LeftRight, grid.TopBottom,
	} {
		if s.Holds(terrain) {
			return s
		}
	}
	return grid.NoSymmetry
}

// Ground is the tile that an eraser leaves.
func (d *Document) Ground() byte { return d.Info.Tiles[0].Symbol }

// InForce is the symmetry that edits follow now.
func (d *Document) InForce() grid.Symmetry {
	if !d.Symmetry.Fits(d.Map.Terrain) {
		return grid.NoSymmetry
	}
	return d.Symmetry
}

// Modified reports whether the map differs from the one last marked saved.
func (d *Document) Modified() bool {
	return d.history.Modified() || d.open != nil && d.open.changes(d)
}

// MarkSaved makes the present map the saved one.
func (d *Document) MarkSaved() {
	d.commit()
	d.history.MarkSaved()
}

// CanUndo reports whether there is a step to undo.
func (d *Document) CanUndo() bool { return d.history.CanUndo() }

// CanRedo reports whether there is a step to redo.
func (d *Document) CanRedo() bool { return d.history.CanRedo() }

// Undo takes back the last step.
func (d *Document) Undo() {
	d.commit()
	if s := d.history.Undo(); s != nil {
		d.revert(s)
	}
}

// Redo repeats the step last undone.
func (d *Document) Redo() {
	d.commit()
	s := d.history.Redo()
	if s == nil {
		return
	}
	for _, change := range s.tiles {
		d.Map.Terrain.Tiles[change.index] = change.after
	}
	*d.Map = s.after
	d.Staging = s.stagingAfter
	d.Revision++
}

func (d *Document) revert(s *step) {
	*d.Map = s.before
	d.Staging = s.stagingBefore
	for _, change := range slices.Backward(s.tiles) {
		d.Map.Terrain.Tiles[change.index] = change.before
	}
	d.Revision++
}

// begin starts a step. Everything until commit is undone together.
func (d *Document) begin() {
	d.commit()
	d.open = &step{before: *d.Map, stagingBefore: d.Staging, tiles: d.spare[:0]}
}

// restart takes back the open step's changes, and leaves it open.
func (d *Document) restart() {
	d.revert(d.open)
	d.open.tiles = d.open.tiles[:0]
}

func (s *step) changes(now *Document) bool {
	return len(s.tiles) > 0 || !reflect.DeepEqual(s.before, *now.Map) ||
		!reflect.DeepEqual(s.stagingBefore.Situation, now.Situation)
}

// commit ends the open step, if any. One that changed nothing leaves no trace.
func (d *Document) commit() {
	s := d.open
	d.open = nil
	if s == nil {
		return
	}
	if !s.changes(d) {
		*d.Map = s.before // an equal terrain may have replaced the one that the history refers to
		return
	}
	d.spare = s.tiles
	s.tiles = slices.Clone(s.tiles)
	s.after = *d.Map
	s.stagingAfter = d.Staging
	d.history.Add(*s)
}

// edit makes one step.
func (d *Document) edit(change func()) {
	d.begin()
	change()
	d.Revision++
	d.commit()
}

// reshape is edit for a change that ignores the symmetry.
// If the map loses it, painting goes on with one that the map still has.
func (d *Document) reshape(change func()) {
	held := d.InForce().Holds(d.Map.Terrain)
	d.edit(change)
	if held && !d.Symmetry.Holds(d.Map.Terrain) {
		d.Symmetry = fullestSymmetry(d.Map.Terrain)
	}
}

// A canvas is where a tool puts tiles: the map, or a preview of it.
type canvas func(at grid.Point, tile byte)

// symmetric repeats what is put on a canvas, and drops what is off the map.
func (d *Document) symmetric(put canvas) canvas {
	terrain, motions := d.Map.Terrain, d.InForce().Motions()
	return func(at grid.Point, tile byte) {
		if !terrain.Contains(at) {
			return
		}
		for _, motion := range motions {
			put(motion.Apply(at, terrain.Width, terrain.Height), tile)
		}
	}
}

// set changes one tile within the open step.
func (d *Document) set(at grid.Point, tile byte) {
	terrain := d.Map.Terrain
	if index := terrain.Index(at); terrain.Tiles[index] != tile {
		d.open.tiles = append(d.open.tiles, tileChange{int32(index), terrain.Tiles[index], tile})
		terrain.Tiles[index] = tile
		d.Revision++
	}
}

// Replace makes the document another map, as one step. It takes the map over.
func (d *Document) Replace(m *gamemap.Map) { d.edit(func() { *d.Map = *m }) }
