package nodes

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/assets/wording"
)

// mapFormat is the JSON of the game's rulebook.
type mapFormat struct{}

// unitMarks stand for each team's units in a file's grid.
const unitMarks = "AB"

// A tileList repeats, under a key, where the grid has a symbol.
type tileList struct {
	key    string
	symbol byte
}

var tileLists = []tileList{{nodesKey, Node}, {resourcesKey, Resource}}

// fileTiles is all that a file's grid may hold.
var fileTiles = gameinfo.Info{Tiles: []gameinfo.Tile{
	{Symbol: Floor, Name: "floor"}, {Symbol: Wall, Name: "wall"}, {Symbol: Resource, Name: "resource"},
	{Symbol: Node, Name: "node"},
	{Symbol: unitMarks[0], Name: "team 1"}, {Symbol: unitMarks[1], Name: "team 2"},
}}

func (mapFormat) Claims(notes []gamemap.Note) bool {
	return slices.ContainsFunc([]string{unitsKey, nodesKey, resourcesKey}, func(key string) bool {
		return members(notes).index(key) >= 0
	})
}

func (mapFormat) Read(notes []gamemap.Note) (*gamemap.Map, *gamemap.Fault) {
	all := members(notes)
	for _, key := range []string{gridKey, unitsKey, nodesKey, resourcesKey, energyKey, healthKey} {
		if all[all.index(key)+1:].index(key) >= 0 {
			return nil, fault(key, -1, "%q is given twice", key)
		}
	}
	terrain, problem := readGrid(all)
	if problem != nil {
		return nil, problem
	}
	for _, list := range tileLists {
		if all.get(list.key) == nil {
			continue
		}
		if _, problem := list.read(all.get(list.key), terrain); problem != nil {
			return nil, problem
		}
	}
	m := &gamemap.Map{Game: info.Name, Terrain: terrain, Notes: notes}
	if problem := readUnits(all, m); problem != nil {
		return nil, problem
	}
	given, problem := readSupplies(all)
	for team, health := range given.health {
		if units := len(m.Markers(team)); problem == nil && len(health) > 0 && len(health) != units {
			problem = fault(healthKey, -1, "team %d has %s, but %s of health", team+1, wording.Count(units, "unit"),
				wording.Count(len(health), "value"))
		}
	}
	return m, problem
}

// readGrid leaves the units' marks in.
func readGrid(all members) (*grid.Grid, *gamemap.Fault) {
	var list []json.RawMessage
	if json.Unmarshal(all.get(gridKey), &list) != nil {
		return nil, fault(gridKey, -1, `a map needs "grid", a list of rows`)
	}
	if err := info.CheckSide(len(list)); err != nil {
		return nil, fault(gridKey, -1, `"grid" has %s: %v`, wording.Count(len(list), "row"), err)
	}
	rows := make([]string, len(list))
	for y, item := range list {
		var cells []string
		if json.Unmarshal(item, &rows[y]) != nil && json.Unmarshal(item, &cells) != nil {
			return nil, fault(gridKey, y, "row %d must be a string, or a list of single characters", y)
		}
		if x := slices.IndexFunc(cells, func(cell string) bool { return utf8.RuneCountInString(cell) != 1 }); x >= 0 {
			return nil, fault(gridKey, y, "row %d, column %d: %q is not a single character", y, x,
				wording.Clip(cells[x], 20))
		}
		rows[y] = strings.ReplaceAll(strings.ToUpper(rows[y]+strings.Join(cells, "")), " ", string(Floor))
		if _, err := fileTiles.CheckRow(rows, y); err != nil {
			return nil, fault(gridKey, y, "%v", err)
		}
		if err := info.CheckSide(len(rows[y])); err != nil {
			return nil, fault(gridKey, y, "row %d: %v", y, err)
		}
	}
	return grid.FromRows(rows), nil
}

// read checks a list against the grid, both ways. The grid may instead show any of some other symbols on a listed tile.
func (l tileList) read(text json.RawMessage, terrain *grid.Grid, others ...byte) ([]grid.Point, *gamemap.Fault) {
	points, ok := readPoints(text)
	if !ok {
		return nil, fault(l.key, -1, "%q must list tiles as [x, y], in whole numbers", l.key)
	}
	listed := map[grid.Point]bool{}
	for i, at := range points {
		if l.key == unitsKey { // its parts are the teams
			i = -1
		}
		if !terrain.Contains(at) {
			return nil, fault(l.key, i, "%q lists (%d, %d), which is off the %d×%d map", l.key, at.X, at.Y,
				terrain.Width, terrain.Height)
		}
		if tile := terrain.At(at); tile != l.symbol && !slices.Contains(others, tile) {
			return nil, fault(l.key, i, "%q lists (%d, %d), but the grid has %q there, not %q", l.key, at.X,
				at.Y, tile, l.symbol)
		}
		listed[at] = true
	}
	for _, at := range tilesOf(terrain, l.symbol) {
		if !listed[at] {
			return nil, fault(gridKey, at.Y, "the grid has %q at (%d, %d), but %q does not list it", l.symbol,
				at.X, at.Y, l.key)
		}
	}
	return points, nil
}

func hasUnitMarks(terrain *grid.Grid) bool {
	return strings.ContainsAny(string(terrain.Tiles), unitMarks)
}

// readUnits turns the units' marks into floor.
// A grid may mark no unit at all, and never marks one that is not on floor.
func readUnits(all members, m *gamemap.Map) *gamemap.Fault {
	lists, problem := all.byTeam(unitsKey)
	unmarked := []byte{Wall, Resource, Node}
	if !hasUnitMarks(m.Terrain) {
		unmarked = append(unmarked, Floor)
	}
	for team := 0; team < teams && problem == nil; team++ {
		units := tilesOf(m.Terrain, unitMarks[team])
		if all.get(unitsKey) != nil {
			units, problem = tileList{unitsKey, unitMarks[team]}.read(lists[team], m.Terrain, unmarked...)
		}
		m.SetMarkers(team, units)
	}
	for i, tile := range m.Terrain.Tiles {
		if strings.IndexByte(unitMarks, tile) >= 0 {
			m.Terrain.Tiles[i] = Floor
		}
	}
	return problem
}
