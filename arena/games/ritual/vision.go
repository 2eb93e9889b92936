package ritual

import (
	"slices"

	"grimoire/arena"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// The terrain codes past those of info.Tiles.
const (
	codeUnseen = iota + 5
	codeUnseenLiquid
)

// terrainCodes gives a tile's code by symbol: when in view, then when out of it.
var terrainCodes = func() (codes [256][2]uint8) {
	for code, tile := range info.Tiles {
		codes[tile.Symbol] = [2]uint8{uint8(code), codeUnseen}
		if isLiquid(tile.Symbol) {
			codes[tile.Symbol][1] = codeUnseenLiquid
		}
	}
	return codes
}()

func terrainCode(tile byte, inView bool) int32 {
	if inView {
		return int32(terrainCodes[tile][0])
	}
	return int32(terrainCodes[tile][1])
}

func (k Kind) lendsVision() bool { return k == Dragon || k == Spectre }

// An eye is one observer.
type eye struct {
	at     grid.Point
	radius int
}

func (e eye) covers(p grid.Point) bool { return e.at.Radius(p) <= e.radius }

// A vision is what some observers of one seat see together. The rules and the
// viewer both use it, so the board cannot show a bot more than it saw.
type vision struct {
	terrain    *grid.Grid
	seat       int
	bushRadius int
	eyes       []eye
}

// reset makes the vision blind, and keeps its memory.
func (v *vision) reset(t *tuning, terrain *grid.Grid, seat int) {
	*v = vision{terrain, seat, t.bushRadius, v.eyes[:0]}
}

func (v *vision) add(t *tuning, kind Kind, at grid.Point) {
	v.eyes = append(v.eyes, eye{at, t.kinds[kind].vision})
}

// Tile implements timeline.Sight.
func (v *vision) Tile(p grid.Point) bool {
	return slices.ContainsFunc(v.eyes, func(e eye) bool { return e.covers(p) })
}

// Entity implements timeline.Sight.
func (v *vision) Entity(e *timeline.Entity) bool { return v.notices(e.At, e.Seat) }

// Unseen implements timeline.Sight.
func (v *vision) Unseen(tile byte) byte {
	if isLiquid(tile) {
		return Water
	}
	return 0
}

// notices reports whether an entity of a seat is seen on a tile.
func (v *vision) notices(p grid.Point, seat int) bool {
	hiding := seat != v.seat && v.terrain.At(p) == Bush
	return slices.ContainsFunc(v.eyes, func(e eye) bool {
		return e.covers(p) && (!hiding || e.at.Radius(p) <= v.bushRadius)
	})
}

// sightOf is the game's arena.Sight.
func sightOf(scene *timeline.Scene, settings arena.Settings, viewer *timeline.Entity) timeline.Sight {
	t, v := newTuning(settings), &vision{}
	v.reset(t, scene.Terrain, viewer.Seat)
	for _, e := range scene.Entities {
		lends := Kind(viewer.Kind) == Summoner && e.Seat == viewer.Seat && Kind(e.Kind).lendsVision()
		if e.ID == viewer.ID || lends {
			v.add(t, Kind(e.Kind), e.At)
		}
	}
	return v
}

// lookFrom sets v to what a summoner sees.
func (m *match) lookFrom(summoner *entity, v *vision) {
	v.reset(m.tuning, m.terrain, summoner.seat)
	v.add(m.tuning, Summoner, summoner.at)
	for _, minion := range summoner.minions {
		if minion.kind.lendsVision() {
			v.add(m.tuning, minion.kind, minion.at)
		}
	}
}
