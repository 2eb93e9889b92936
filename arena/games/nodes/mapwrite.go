package nodes

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
)

// Write changes only what the painter can, and keeps the file's own order and style.
func (mapFormat) Write(m *gamemap.Map) []gamemap.Note {
	old, all := members(m.Notes), members(slices.Clone(m.Notes))
	all.set(gridKey, writeGrid(m, old))
	all.set(unitsKey, writeByTeam([teams]string{writePoints(m.Markers(0)), writePoints(m.Markers(1))}))
	for _, list := range tileLists {
		listed, _ := readPoints(old.get(list.key)) // reading the map has checked it
		points := slices.DeleteFunc(listed, func(at grid.Point) bool {
			return !m.Terrain.Contains(at) || m.Terrain.At(at) != list.symbol
		})
		for _, at := range tilesOf(m.Terrain, list.symbol) {
			if !slices.Contains(points, at) {
				points = append(points, at)
			}
		}
		all.set(list.key, writePoints(points))
	}
	if old.get(healthKey) != nil {
		all.set(healthKey, writeHealth(m))
	}
	return all
}

func writeGrid(m *gamemap.Map, old members) string {
	marked := m.Terrain.Clone()
	if before, problem := readGrid(old); problem != nil || hasUnitMarks(before) {
		for team, units := range m.Starts(&info) {
			for _, at := range units {
				if marked.Contains(at) && marked.At(at) == Floor {
					marked.Set(at, unitMarks[team])
				}
			}
		}
	}
	rows := marked.Rows()
	asLists := json.Unmarshal(old.get(gridKey), new([][]string)) == nil
	for y, row := range rows {
		rows[y] = strconv.Quote(row)
		if asLists {
			rows[y] = writeList(strings.Split(row, ""), strconv.Quote)
		}
	}
	return "[\n    " + strings.Join(rows, ",\n    ") + "\n  ]"
}

// writeHealth gives each unit a value, however many have been added or removed.
func writeHealth(m *gamemap.Map) string {
	given, _ := readSupplies(m.Notes) // reading the map has checked them
	listed, problem := mapFormat{}.Read(m.Notes)
	if problem != nil {
		listed = m
	}
	var lists [teams]string
	for team, units := range m.Starts(&info) {
		if len(given.health[team]) == 0 {
			continue
		}
		health := make([]int, len(units))
		for i, former := range formerIndexes(listed.Markers(team), units) {
			health[i] = given.healthOf(team, former, 0)
		}
		lists[team] = writeList(health, strconv.Itoa)
	}
	return writeByTeam(lists)
}

// formerIndexes finds each unit in the file's list. One that stands where none did is
// the first of those that have left their tiles, or else a new one past the end.
func formerIndexes(listed, units []grid.Point) []int {
	indexes, next := make([]int, len(units)), 0
	for i, at := range units {
		indexes[i] = slices.Index(listed, at)
		if indexes[i] < 0 {
			for next < len(listed) && slices.Contains(units, listed[next]) {
				next++
			}
			indexes[i], next = next, next+1
		}
	}
	return indexes
}
