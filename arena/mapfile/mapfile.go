// Package mapfile reads and writes maps: *.map.json, and the formats that games bring with them.
//
// There are three ways to read. [Parse] takes any map that is well formed, as the painter must. [Check] adds the
// problems that would spoil a match. [Load] reads a file, and fails unless it can be played. Each is given the
// catalog in which to find the map's game, and each error names its place in the file.
//
// [Text] writes a map. Keys that Grimoire does not know are kept as the map's notes, so saving loses nothing.
package mapfile

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/gameinfo"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/assets/source"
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
func Load(catalog arena.Catalog, path string) (*gamemap.Map, arena.Game, error) {
	text, err := source.ReadFile(path, MaxBytes)
	if err != nil {
		return nil, nil, err
	}
	m, game, problems := Check(catalog, path, text)
	return m, game, problems.Err()
}

// Check reads a map and finds its problems. The map is nil if the text is malformed.
func Check(catalog arena.Catalog, file, text string) (*gamemap.Map, arena.Game, source.Diagnostics) {
	m, game, err := Parse(catalog, file, text)
	if err != nil {
		return nil, nil, source.Diagnostics{source.AsDiagnostic(file, err)}
	}
	var found source.Diagnostics
	for _, problem := range m.Problems(game) {
		d := document{file, text}.fail("spawns", problem.Spawn, problem.Message)
		if at, found := problem.Focus(m); found && game.Abilities().MapFormat != nil {
			d = document{file, text}.fail("grid", at.Y, problem.Message)
		}
		d.Warning = problem.Warning
		found = append(found, d)
	}
	return m, game, found
}

// Parse reads a map's text, without judging whether it can be played.
func Parse(catalog arena.Catalog, file, text string) (*gamemap.Map, arena.Game, error) {
	doc := document{file, text}
	var stored struct {
		Format *float64
		Game   string
		Grid   []string
	}
	stored.Grid = make([]string, 0, strings.Count(text, ",")+1) // growing a list of millions takes many times its size
	err := json.Unmarshal([]byte(text), &stored)
	format, _ := source.Whole(stored.Format)
	if game := doc.ownFormat(catalog, stored.Game); game != nil && format <= Format {
		return doc.readAs(game)
	}
	switch {
	// A newer format may differ in any way, so its number matters more than what failed to fit.
	case format > Format:
		return nil, nil, doc.fail("format", -1,
			fmt.Sprintf("map format %d is newer than this Grimoire, which reads format %d", format, Format))
	case err != nil:
		return nil, nil, source.JSONError(file, text, err)
	case format < 1:
		return nil, nil, doc.fail("format", -1, fmt.Sprintf(`a map needs "format": %d`, Format))
	case stored.Game == "":
		return nil, nil, doc.fail("game", -1,
			fmt.Sprintf(`a map must name its game, as in "game": %q`, catalog.Default().Info().Name))
	}
	game, err := catalog.Find(stored.Game)
	if err != nil {
		return nil, nil, doc.fail("game", -1, err.Error())
	}
	if err := doc.checkRows(stored.Grid, game.Info()); err != nil {
		return nil, nil, err
	}
	m := &gamemap.Map{Game: game.Info().Name, Terrain: grid.FromRows(stored.Grid)}
	for key, value := range doc.members() {
		kind := slices.IndexFunc(game.Info().Markers, func(marker gameinfo.Marker) bool {
			return strings.EqualFold(key, marker.Name+"s")
		})
		if kind >= 0 {
			points, err := doc.points(key, value, game.Info().Markers[kind].Name)
			if err != nil {
				return nil, nil, err
			}
			m.SetMarkers(kind, points)
		} else if !slices.Contains([]string{"format", "game", "grid"}, strings.ToLower(key)) {
			if m.Notes == nil {
				m.Notes = make([]gamemap.Note, 0, strings.Count(text, ":"))
			}
			m.Notes = append(m.Notes, gamemap.Note{Key: key, JSON: string(value.JSON)})
		}
	}
	return m, game, nil
}

// Text writes a map with one row a line, so that it reads well in a diff.
func Text(game arena.Rules, m *gamemap.Map) string {
	if format := game.Abilities().MapFormat; format != nil {
		return "{" + strings.TrimPrefix(memberLines(format.Write(m)), ",") + "\n}\n"
	}
	var text strings.Builder
	fmt.Fprintf(&text, "{\n  \"format\": %d,\n  \"game\": %q,\n  \"grid\": [\n    \"%s\"\n  ]", Format, m.Game,
		strings.Join(m.Terrain.Rows(), "\",\n    \""))
	for kind, marker := range game.Info().Markers {
		var points []string
		for _, p := range m.Markers(kind) {
			points = append(points, fmt.Sprintf("[%d, %d]", p.X, p.Y))
		}
		fmt.Fprintf(&text, ",\n  \"%ss\": [%s]", marker.Name, strings.Join(points, ", "))
	}
	return text.String() + memberLines(m.Notes) + "\n}\n"
}

// memberLines starts each member with a comma and a new line.
func memberLines(members []gamemap.Note) string {
	var text strings.Builder
	for _, note := range members {
		key, _ := json.Marshal(note.Key) // a string always marshals
		fmt.Fprintf(&text, ",\n  %s: %s", key, note.JSON)
	}
	return text.String()
}
