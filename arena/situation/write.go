package situation

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/gameinfo"
	"grimoire/arena/position"
)

// Text writes a situation with one row or entity to a line and no defaults, so that it reads well in a diff.
func (s *Situation) Text() string {
	setup := s.SetupWith(slices.Repeat([]botcode.Bot{botcode.Nobody("")}, len(s.Bots)))
	return write(s.Game, &setup, s.About, s.Bots)
}

// TextOf writes the situation that a setup starts from, with seats that do nothing.
func TextOf(game arena.Rules, setup *arena.Setup) string {
	return write(game, setup, "", make([]string, len(setup.Bots)))
}

func write(game arena.Rules, s *arena.Setup, about string, bots []string) string {
	form := game.Abilities().Situations.Form(s)
	p := form.Tidied(s.Position)
	entityLine := func(e position.Entity) string { return entityText(game.Info().Kinds[e.Kind], form.Kinds[e.Kind], e) }
	seatLine := func(values position.Values) string { return object(members(form.Seat, values)) }

	lines := []string{fmt.Sprintf(`"format": %d`, Format), fmt.Sprintf(`"game": %q`, game.Info().Name)}
	add := func(key, text string) { lines = append(lines, fmt.Sprintf("%q: %s", key, text)) }
	if about != "" {
		add("about", position.Encode(about))
	}
	add("seed", position.Encode(s.Seed))
	add("tick", position.Encode(p.Tick))
	add("grid", block("[", each(s.Map.Terrain.Rows(), position.Encode), "]"))
	if changed := changedSettings(game, s.Settings); len(changed) > 0 {
		add("settings", spaced(position.Encode(changed)))
	}
	add("bots", "["+strings.Join(each(bots, botText), ", ")+"]")
	add("entities", block("[", each(p.Entities, entityLine), "]"))
	if len(p.Seats) > 0 {
		add("seats", block("[", each(p.Seats, seatLine), "]"))
	}
	if len(p.State) > 0 {
		add("state", block("{", each(members(form.State, p.State), withObjectsApart), "}"))
	}
	return "{\n  " + strings.Join(lines, ",\n  ") + "\n}\n"
}

func changedSettings(game arena.Rules, settings arena.Settings) arena.Settings {
	changed, usual := maps.Clone(settings), arena.DefaultSettings(game)
	maps.DeleteFunc(changed, func(name string, value int) bool { return usual[name] == value })
	return changed
}

func botText(name string) string {
	if name == "" {
		return "null"
	}
	return position.Encode(name)
}

func entityText(kind gameinfo.Kind, form position.Kind, e position.Entity) string {
	start := []string{fmt.Sprintf(`"kind": %q`, kind.Name)}
	if !kind.Neutral || e.Seat != 0 {
		start = append(start, fmt.Sprintf(`"seat": %d`, e.Seat))
	}
	start = append(start, fmt.Sprintf(`"x": %d, "y": %d`, e.At.X, e.At.Y))
	return object(append(start, members(form.Fields, e.Values)...))
}

// members has values in the order of their fields. Any that have none come first, so that saving loses nothing.
func members(fields []position.Field, values position.Values) []string {
	keys := slices.Sorted(maps.Keys(values))
	rank := func(key string) int {
		return slices.IndexFunc(fields, func(field position.Field) bool { return field.Key == key })
	}
	slices.SortStableFunc(keys, func(a, b string) int { return rank(a) - rank(b) })
	return each(keys, func(key string) string { return position.Encode(key) + ": " + spaced(values[key]) })
}

// withObjectsApart gives each element of a member's list a line of its own, if they are objects.
func withObjectsApart(member string) string {
	key, list, _ := strings.Cut(member, ": ")
	if !strings.HasPrefix(list, "[{") || !json.Valid([]byte(list)) {
		return member
	}
	var lines []string
	for _, element := range (value{JSON: []byte(list)}).Parts() {
		lines = append(lines, string(element.JSON))
	}
	return key + ": " + strings.ReplaceAll(block("[", lines, "]"), "\n", "\n  ")
}

func object(members []string) string { return "{" + strings.Join(members, ", ") + "}" }

func block(opening string, lines []string, closing string) string {
	if len(lines) == 0 {
		return opening + closing
	}
	return opening + "\n    " + strings.Join(lines, ",\n    ") + "\n  " + closing
}

func each[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

// spaced puts JSON on one line, with a space after each comma and colon.
func spaced(compact string) string {
	var text []byte
	inString, escaped := false, false
	for _, c := range []byte(compact) {
		switch {
		case inString:
			text = append(text, c)
			inString = c != '"' || escaped
			escaped = c == '\\' && !escaped
		case c == ',' || c == ':':
			text = append(text, c, ' ')
		case c > ' ':
			text = append(text, c)
			inString = c == '"'
		}
	}
	return string(text)
}
