// Package mapfile reads and writes *.map.json.
package mapfile

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/scripting/source"
)

const (
	// Extension ends the name of a map file.
	Extension = ".map.json"
	// Format is the newest version of the format.
	Format = 1
	// MaxBytes is the size limit of a map file.
	MaxBytes = 8 << 20
)

// Load reads a map file that is fit to play. The error names each problem's place.
func Load(path string) (*arena.Map, arena.Game, error) {
	text, err := source.ReadFile(path, MaxBytes)
	if err != nil {
		return nil, nil, err
	}
	m, game, problems := Check(path, text)
	return m, game, problems.Err()
}

// Check reads a map and finds its problems. The map is nil if the text is malformed.
func Check(file, text string) (*arena.Map, arena.Game, source.Diagnostics) {
	m, game, err := Parse(file, text)
	if err != nil {
		return nil, nil, source.Diagnostics{source.AsDiagnostic(file, err)}
	}
	var found source.Diagnostics
	for _, problem := range m.Problems(game) {
		d := document{file, text}.fail("spawns", problem.Spawn, problem.Message)
		d.Warning = problem.Warning
		found = append(found, d)
	}
	return m, game, found
}

// Parse reads a map's text, without judging whether it can be played.
func Parse(file, text string) (*arena.Map, arena.Game, error) {
	doc := document{file, text}
	var stored struct {
		Format *float64
		Game   string
		Grid   []string
		Spawns [][]*float64
	}
	err := json.Unmarshal([]byte(text), &stored)
	format, _ := source.Whole(stored.Format)
	switch {
	// A newer format may differ in any way, so its number matters more than what failed to fit.
	case format > Format:
		return nil, nil, doc.fail("format", -1, fmt.Sprintf("map format %d is newer than this Grimoire, which reads format %d", format, Format))
	case err != nil:
		return nil, nil, source.JSONError(file, text, err)
	case format < 1:
		return nil, nil, doc.fail("format", -1, fmt.Sprintf(`a map needs "format": %d`, Format))
	case stored.Game == "":
		return nil, nil, doc.fail("game", -1, fmt.Sprintf(`a map must name its game, as in "game": %q`, games.Default().Info().Name))
	}
	game, err := games.Find(stored.Game)
	if err != nil {
		return nil, nil, doc.fail("game", -1, err.Error())
	}
	if err := doc.checkRows(stored.Grid, game.Info()); err != nil {
		return nil, nil, err
	}
	m := &arena.Map{Game: game.Info().Name, Terrain: grid.FromRows(stored.Grid)}
	for i, spawn := range stored.Spawns {
		var pair [2]*float64
		copy(pair[:], spawn)
		x, hasX := source.Whole(pair[0])
		y, hasY := source.Whole(pair[1])
		if len(spawn) != 2 || !hasX || !hasY {
			return nil, nil, doc.fail("spawns", i, fmt.Sprintf("spawn %d must be [x, y], in whole numbers", i+1))
		}
		m.Spawns = append(m.Spawns, grid.Point{X: x, Y: y})
	}
	return m, game, nil
}

// Text writes a map with one row a line, so that it reads well in a diff.
func Text(m *arena.Map) string {
	spawns := make([]string, len(m.Spawns))
	for i, spawn := range m.Spawns {
		spawns[i] = fmt.Sprintf("[%d, %d]", spawn.X, spawn.Y)
	}
	return fmt.Sprintf("{\n  \"format\": %d,\n  \"game\": %q,\n  \"grid\": [\n    \"%s\"\n  ],\n  \"spawns\": [%s]\n}\n",
		Format, m.Game, strings.Join(m.Terrain.Rows(), "\",\n    \""), strings.Join(spawns, ", "))
}

type document struct{ file, text string }

func (doc document) checkRows(rows []string, info *arena.Info) error {
	sides := fmt.Sprintf("a side runs from %d to %d tiles", arena.MinSide, info.MaxSide)
	if len(rows) < arena.MinSide || len(rows) > info.MaxSide {
		return doc.fail("grid", -1, fmt.Sprintf(`"grid" has %s, but %s`, source.Count(len(rows), "row"), sides))
	}
	var tiles grid.TileSet
	var legend []string
	for _, tile := range info.Tiles {
		tiles[tile.Symbol], legend = true, append(legend, fmt.Sprintf("%c %s", tile.Symbol, tile.Name))
	}
	for y, row := range rows {
		if x := slices.IndexFunc([]byte(row), func(symbol byte) bool { return !tiles[symbol] }); x >= 0 {
			symbol, _ := utf8.DecodeRuneInString(row[x:])
			d := doc.fail("grid", y, fmt.Sprintf("row %d, column %d: %s is not a tile; use %s", y, x, source.NameCharacter(symbol), strings.Join(legend, ", ")))
			d.Column, d.Length = d.Column+1+x, 1
			return d
		}
		if len(row) != len(rows[0]) {
			return doc.fail("grid", y, fmt.Sprintf("row %d has %s, but row 0 has %d", y, source.Count(len(row), "tile"), len(rows[0])))
		}
		if len(row) < arena.MinSide || len(row) > info.MaxSide {
			return doc.fail("grid", y, fmt.Sprintf("row %d has %s, but %s", y, source.Count(len(row), "tile"), sides))
		}
	}
	return nil
}

// fail returns an error at a key's value or, unless element is -1, at one of its elements.
func (doc document) fail(key string, element int, message string) source.Diagnostic {
	return source.Diagnostic{Place: source.PlaceAt(doc.file, doc.text, doc.offset(key, element)), Message: message}
}

// offset is 0 for what is not there. The text is known to be valid JSON.
func (doc document) offset(key string, element int) int {
	decoder := json.NewDecoder(strings.NewReader(doc.text))
	var skipped json.RawMessage
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		token, _ := decoder.Token()
		if name, _ := token.(string); !strings.EqualFold(name, key) {
			err = decoder.Decode(&skipped)
			continue
		}
		if element >= 0 {
			_, err = decoder.Token()
		}
		for i := 0; i < element && err == nil; i++ {
			err = decoder.Decode(&skipped)
		}
		return len(doc.text) - len(strings.TrimLeft(doc.text[decoder.InputOffset():], " \t\n:,"))
	}
	return 0
}
