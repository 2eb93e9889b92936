package mapfile

import (
	"bytes"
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

// A value is some JSON, and where it starts in the document.
type value struct {
	json   json.RawMessage
	offset int
}

// parts yields an object's values by key, or a list's with empty keys.
func (v value) parts() iter.Seq2[string, value] {
	return func(yield func(string, value) bool) {
		decoder := json.NewDecoder(bytes.NewReader(v.json))
		opening, _ := decoder.Token()
		for decoder.More() {
			var key string
			if opening == json.Delim('{') {
				token, _ := decoder.Token()
				key, _ = token.(string)
			}
			var part json.RawMessage
			if decoder.Decode(&part) != nil ||
				!yield(key, value{part, v.offset + int(decoder.InputOffset()) - len(part)}) {
				return
			}
		}
	}
}

func (doc document) members() iter.Seq2[string, value] { return value{json: []byte(doc.text)}.parts() }

// offset is 0 for what is not there.
func (doc document) offset(key string, element int) int {
	for name, member := range doc.members() {
		if !strings.EqualFold(name, key) {
			continue
		}
		for _, part := range member.parts() {
			element--
			if element == -1 {
				return part.offset
			}
		}
		return member.offset
	}
	return 0
}

func (doc document) points(key string, list value, name string) (points []grid.Point, err error) {
	if list.json[0] != '[' {
		return nil, doc.fail(key, -1, fmt.Sprintf("%q must be a list of [x, y]", key))
	}
	for _, part := range list.parts() {
		var pair []*float64
		if json.Unmarshal(part.json, &pair) != nil || len(pair) != 2 {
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
