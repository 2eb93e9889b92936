package nodes

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/assets/source"
	"grimoire/assets/wording"
)

// The keys of a map file.
const (
	gridKey      = "grid"
	unitsKey     = "units"
	nodesKey     = "power_nodes"
	resourcesKey = "resources"
	energyKey    = "energy"
	healthKey    = "health"
)

// members are the keys of a map file, in its order. A map keeps them all as
// its notes, so that it is saved the way it was written.
type members []gamemap.Note

func (all members) index(key string) int {
	return slices.IndexFunc(all, func(note gamemap.Note) bool { return strings.EqualFold(note.Key, key) })
}

// get returns nil for a key that is missing or null.
func (all members) get(key string) json.RawMessage {
	if i := all.index(key); i >= 0 && all[i].JSON != "null" {
		return json.RawMessage(all[i].JSON)
	}
	return nil
}

func (all *members) set(key, text string) {
	if i := all.index(key); i >= 0 {
		(*all)[i].JSON = text
	} else {
		*all = append(*all, gamemap.Note{Key: key, JSON: text})
	}
}

func fault(key string, element int, format string, arguments ...any) *gamemap.Fault {
	return &gamemap.Fault{Key: key, Element: element, Message: fmt.Sprintf(format, arguments...)}
}

// byTeam reads an object such as {"1": …, "2": …}. A team that it leaves out has nil.
func (all members) byTeam(key string) (values [teams]json.RawMessage, _ *gamemap.Fault) {
	var object map[string]json.RawMessage
	if text := all.get(key); text != nil && json.Unmarshal(text, &object) != nil {
		return values, fault(key, -1, `%q must be an object with the keys "1" and "2"`, key)
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		team := slices.Index([]string{"1", "2"}, name)
		if team < 0 {
			return values, fault(key, -1, `%q names the team %q, but the teams are "1" and "2"`, key,
				wording.Clip(name, 20))
		}
		values[team] = object[name]
	}
	return values, nil
}

func writeByTeam(values [teams]string) string {
	var parts []string
	for team, value := range values {
		if value != "" {
			parts = append(parts, fmt.Sprintf(`"%d": %s`, team+1, value))
		}
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func readNumbers(text json.RawMessage) (numbers []int, ok bool) {
	var list []*float64
	ok = json.Unmarshal(text, &list) == nil
	for _, item := range list {
		number, whole := source.Whole(item)
		numbers = append(numbers, number)
		ok = ok && whole
	}
	return numbers, ok
}

func readPoints(text json.RawMessage) (points []grid.Point, ok bool) {
	var list []json.RawMessage
	if text != nil && json.Unmarshal(text, &list) != nil {
		return nil, false
	}
	for _, item := range list {
		pair, ok := readNumbers(item)
		if !ok || len(pair) != 2 {
			return nil, false
		}
		points = append(points, grid.Point{X: pair[0], Y: pair[1]})
	}
	return points, true
}

func writeList[T any](items []T, write func(T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = write(item)
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

func writePoints(points []grid.Point) string {
	return writeList(points, func(p grid.Point) string { return writeList([]int{p.X, p.Y}, strconv.Itoa) })
}
