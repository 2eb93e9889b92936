package edits

import (
	"image"
	"slices"
	"strings"

	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
)

// ShapeInfo lets the painter's tools take a shape for a map, whose one marker is the firing origin.
var ShapeInfo = &gameinfo.Info{
	Title: "a unit's shape", MaxSide: team.MaxSide,
	Tiles:   []gameinfo.Tile{{Symbol: team.Blank, Name: "nothing"}, {Symbol: team.Square, Name: "square"}},
	Markers: []gameinfo.Marker{{Name: "firing origin", Most: 1}},
}

// trimmed drops the blank rows and columns round a shape.
func trimmed(shape []string) (rows []string) {
	var used image.Rectangle
	for y, row := range shape {
		for x := range len(row) {
			if row[x] != team.Blank {
				used = used.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	for _, row := range shape[used.Min.Y:used.Max.Y] {
		rows = append(rows, (row + strings.Repeat(string(team.Blank), used.Max.X))[used.Min.X:used.Max.X])
	}
	return rows
}

// centred puts a trimmed shape in the middle of the largest.
func centred(shape []string) []string {
	sheet := grid.New(team.MaxSide, team.MaxSide, team.Blank)
	for y, row := range shape {
		copy(sheet.Tiles[sheet.Index(
			grid.Point{X: (team.MaxSide - len(row)) / 2, Y: (team.MaxSide-len(shape))/2 + y}):], row)
	}
	return sheet.Rows()
}

// Sheet is the shape of the chosen type, as a map for the painter's tools.
func (d *Document) Sheet() *gamemap.Map {
	m := &gamemap.Map{Terrain: grid.FromRows(centred(nil))}
	if t := d.Type(); t != nil {
		m.Terrain = grid.FromRows(t.Shape)
	}
	for i, tile := range m.Terrain.Tiles {
		if tile == team.Origin {
			m.Terrain.Tiles[i], m.Spawns = team.Square, []grid.Point{m.Terrain.Point(i)}
		}
	}
	return m
}

// SetShape gives the chosen type the squares of a sheet. The origin goes to the square nearest
// to the one asked for, which is all that is left of a shape that has been wiped out.
func (d *Document) SetShape(sheet *grid.Grid, origin grid.Point) {
	var squares []grid.Point
	for i, tile := range sheet.Tiles {
		if tile == team.Square {
			squares = append(squares, sheet.Point(i))
		}
	}
	if len(squares) > 0 {
		origin = slices.MinFunc(squares, func(a, b grid.Point) int {
			return a.DistanceSquared(origin) - b.DistanceSquared(origin)
		})
	}
	sheet = sheet.Clone()
	sheet.Set(origin, team.Origin)
	d.Type().Shape = sheet.Rows()
}
