package mapfile

import (
	"encoding/json"
	"fmt"
	"iter"
	"strings"

	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// A document is a map's text, known to be valid JSON, in which errors can be placed.
type document struct{ file, text string }

func (doc document) checkRows(rows []string, info *gameinfo.Info) error {
	sides := fmt.Sprintf("a side runs from %d to %d tiles", gameinfo.MinSide, info.MaxSide)
	if len(rows) < gameinfo.MinSide || len(rows) > info.MaxSide {
		return doc.fail("grid", -1, fmt.Sprintf(`"grid" has %s, but %s`, wording.Count(len(rows), "row"), sides))
	}
	for y, row := range rows {
		if x, err := info.CheckRow(rows, y); err != nil {
			d := doc.fail("grid", y, err.Error())
			d.Column += x + 1
			return d
		}
		if len(row) < gameinfo.MinSide || len(row) > info.MaxSide {
			return doc.fail("grid", y, fmt.Sprintf("row %d has %s, but %s", y, wording.Count(len(row), "tile"), sides))
		}
	}
	return nil
}

// fail returns an error at a key's value or, unless element is -1, at one of its elements.
func (doc document) fail(key string, element int, message string) source.Diagnostic {
	return source.Diagnostic{Place: source.PlaceAt(doc.file, doc.text, doc.offset(key, element)), Message: message}
}

func (doc document) members() iter.Seq2[string, source.JSONValue] {
	return source.JSONValue{JSON: []byte(doc.text)}.Parts()
}

// offset is 0 for what is not there.
func (doc document) offset(key string, element int) int {
	for name, member := range doc.members() {
		if !strings.EqualFold(name, key) {
			continue
		}
		for _, part := range member.Parts() {
			element--
			if element == -1 {
				return part.Offset
			}
		}
		return member.Offset
	}
	return 0
}

func (doc document) points(key string, list source.JSONValue, name string) (points []grid.Point, err error) {
	if list.JSON[0] != '[' {
		return nil, doc.fail(key, -1, fmt.Sprintf("%q must be a list of [x, y]", key))
	}
	for _, part := range list.Parts() {
		var pair []*float64
		if json.Unmarshal(part.JSON, &pair) != nil || len(pair) != 2 {
			pair = make([]*float64, 2)
		}
		x, hasX := source.Whole(pair[0])
		y, hasY := source.Whole(pair[1])
		if !hasX || !hasY {
			return nil, doc.fail(key, len(points),
				fmt.Sprintf("%s %d must be [x, y], in whole numbers", name, len(points)+1))
		}
		points = append(points, grid.Point{X: x, Y: y})
	}
	return points, nil
}
