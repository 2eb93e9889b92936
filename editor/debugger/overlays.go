package debugger

import (
	"image/color"

	"grimoire/arena/grid"
	"grimoire/arena/render"
	"grimoire/vm"
	"grimoire/vm/debug"
)

var (
	visionColour  = color.NRGBA{R: 0x5b, G: 0x35, B: 0xd6, A: 0xff}
	askedColour   = color.NRGBA{R: 0x5b, G: 0x35, B: 0xd6, A: 0x38}
	queriedColour = color.NRGBA{R: 0xff, G: 0x2d, B: 0x95, A: 0xff}
	routeColour   = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
)

// Moment is where in its tick the session's turn lies: see Playhead.SeekWithin.
func (s *Minion) Moment() (tick, offset int) {
	return s.cursor.Turn().Tick, s.trace.Moments[s.cursor.Position().Turn].Offset
}

// Overlays shows the minion's vision, the tiles that it has asked about, the
// one that it is asking about, and the path of the MoveTo that it has reached.
func (s *Minion) Overlays() render.Overlays {
	moment := s.trace.Moments[s.cursor.Position().Turn]
	overlays := render.Overlays{
		Squares: []render.Square{{Centre: moment.At, Radius: moment.Vision, Color: visionColour}},
	}
	asked, queries := map[debug.Query]bool{}, s.cursor.Queries()
	for _, query := range queries {
		if !asked[query] {
			asked[query] = true
			overlays.Tiles = append(overlays.Tiles, render.Highlight{At: tileOf(query), Color: askedColour})
		}
	}
	query, asking := s.cursor.Target(vm.GetTileInformation)
	if !asking && len(queries) > 0 && !s.cursor.Done() {
		query, asking = queries[len(queries)-1], true
	}
	if asking {
		overlays.Squares = append(overlays.Squares, render.Square{Centre: tileOf(query), Color: queriedColour})
	}
	if _, moving := s.cursor.Target(vm.MoveTo); moving && len(moment.Route) > 1 {
		overlays.Paths = []render.Path{{Tiles: moment.Route, Color: routeColour}}
	}
	return overlays
}

func tileOf(query debug.Query) grid.Point { return grid.Point{X: int(query.X), Y: int(query.Y)} }
