package situation

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"grimoire/arena"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/timeline"
	"grimoire/assets/source"
	"grimoire/assets/wording"
)

var topKeys = []string{
	"format", "game", "about", "seed", "tick", "grid", "settings", "bots", "entities", "seats", "state",
}

// Parse reads a situation's text, without opening its bots or judging whether it can be played.
func Parse(catalog arena.Catalog, file, text string) (*Situation, error) {
	if err := json.Unmarshal([]byte(text), new(json.RawMessage)); err != nil {
		return nil, source.JSONError(file, text, err)
	}
	p := parser{document: document{file, text}, Situation: &Situation{Position: &position.Position{}}}
	p.all = p.root()
	var err error
	if p.top, err = p.members(p.all, "a situation"); err != nil {
		return nil, err
	}
	if err := p.readGame(catalog); err != nil {
		return nil, err
	}
	for _, read := range []func() error{
		p.checkKeys, p.readHeading, p.readGrid, p.readSettings, p.readEntities, p.readBots, p.readValues,
	} {
		if err := read(); err != nil {
			return nil, err
		}
	}
	return p.Situation, nil
}

// A parser fills in a situation from the members of its file.
type parser struct {
	document
	*Situation
	all value
	top map[string]value
}

// at is a key's value, or the whole file if that lacks the key.
func (p *parser) at(key string) value {
	if v, found := p.top[key]; found {
		return v
	}
	return p.all
}

func (p *parser) readGame(catalog arena.Catalog) error {
	switch format, _ := position.ParseWhole(string(p.top["format"].JSON)); {
	case format > Format:
		return p.fail(p.at("format"), "situation format %d is newer than this Grimoire, which reads format %d",
			format, Format)
	case format < 1:
		return p.fail(p.at("format"), `a situation needs "format": %d`, Format)
	}
	name, _ := p.string(p.top["game"], "")
	if name == "" {
		return p.fail(p.at("game"), `a situation must name its game, as in "game": %q`, catalog.Default().Info().Name)
	}
	var err error
	if p.Game, err = catalog.Find(name); err != nil {
		return p.fail(p.at("game"), "%v", err)
	} else if p.Game.Abilities().Situations == nil {
		return p.fail(p.at("game"), "%s has no situations", p.Game.Info().Title)
	}
	return nil
}

func (p *parser) checkKeys() error {
	for _, key := range slices.Sorted(maps.Keys(p.top)) {
		if !slices.Contains(topKeys, key) {
			hint := wording.DidYouMean(key, topKeys)
			if hint == "" {
				hint = "; a situation may have " + wording.List(topKeys, "and")
			}
			return p.fail(p.top[key], "unknown key %q%s", wording.Clip(key, 40), hint)
		}
	}
	return nil
}

func (p *parser) readHeading() (err error) {
	if p.About, err = p.string(p.top["about"], `"about"`); err != nil {
		return err
	}
	if p.Seed, err = strconv.ParseInt(string(p.top["seed"].JSON), 10, 64); err != nil {
		seed, err := p.whole(p.top["seed"], "seed")
		if err != nil {
			return err
		}
		p.Seed = int64(seed)
	}
	p.Position.Tick, err = p.whole(p.top["tick"], "tick")
	return err
}

func (p *parser) readGrid() error {
	info := *p.Game.Info()
	info.Tiles = slices.Concat(info.Tiles, info.PlayTiles)
	elements, err := p.elements(p.top["grid"], "grid", info.MaxSide)
	if err != nil {
		return err
	}
	if err := info.CheckSide(len(elements)); err != nil {
		return p.fail(p.at("grid"), `"grid" has %s: %v`, wording.Count(len(elements), "row"), err)
	}
	rows := make([]string, len(elements))
	for y, element := range elements {
		if rows[y], err = p.string(element, `a row of "grid"`); err != nil {
			return err
		}
		if x, err := info.CheckRow(rows, y); err != nil {
			d := p.fail(element, "%v", err)
			d.Column += x + 1
			return d
		}
		if err := info.CheckSide(len(rows[y])); err != nil {
			return p.fail(element, "row %d: %v", y, err)
		}
	}
	p.Terrain = grid.FromRows(rows)
	return nil
}

func (p *parser) readSettings() error {
	members, err := p.members(p.top["settings"], `"settings"`)
	p.Settings = arena.Settings{}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		n, err := p.whole(members[name], wording.Clip(name, 40))
		if err != nil {
			return err
		}
		if err := p.Settings.Assign(p.Game, wording.Clip(name, 80)+"="+strconv.Itoa(n)); err != nil {
			return p.fail(members[name], "%v", err)
		}
	}
	return err
}

func (p *parser) readEntities() error {
	elements, err := p.elements(p.top["entities"], "entities", timeline.MaxEntities)
	for _, element := range elements {
		e, err := p.readEntity(element)
		if err != nil {
			return err
		}
		p.Position.Entities = append(p.Position.Entities, e)
	}
	return err
}

func (p *parser) readEntity(element value) (e position.Entity, err error) {
	members, err := p.members(element, "an entity")
	if err != nil {
		return e, err
	}
	if members["kind"].JSON == nil {
		return e, p.lacks(element, members, "kind")
	}
	if e.Kind, err = p.readKind(members["kind"]); err != nil {
		return e, err
	}
	delete(members, "kind")
	numbers := []*int{&e.At.X, &e.At.Y, &e.Seat}
	for i, key := range []string{"x", "y", "seat"} {
		if members[key].JSON == nil && (key != "seat" || !p.Game.Info().Kinds[e.Kind].Neutral) {
			return e, p.lacks(element, members, key)
		}
		if *numbers[i], err = p.whole(members[key], key); err != nil {
			return e, err
		}
		delete(members, key)
	}
	e.Values = valuesOf(members)
	return e, nil
}

// lacks is the error for an entity without a key that it needs, which may be there but misspelt.
func (p *parser) lacks(entity value, members map[string]value, needed string) error {
	for _, key := range slices.Sorted(maps.Keys(members)) {
		if hint := wording.DidYouMean(key, []string{needed}); hint != "" && len(needed) > 1 {
			return p.fail(members[key], "unknown key %q%s", key, hint)
		}
	}
	return p.fail(entity, `this entity lacks %q: each needs "kind", "seat", "x" and "y"`, needed)
}

func (p *parser) readKind(v value) (int, error) {
	name, err := p.string(v, `"kind"`)
	name = strings.TrimSpace(name)
	kinds := p.Game.Info().Kinds
	kind := slices.IndexFunc(kinds, func(k gameinfo.Kind) bool { return strings.EqualFold(k.Name, name) })
	if err != nil || kind >= 0 {
		return kind, err
	}
	var names []string
	for _, k := range kinds {
		names = append(names, k.Name)
	}
	hint := wording.DidYouMean(name, names)
	if hint == "" {
		hint = "; it has " + wording.List(names, "and")
	}
	return 0, p.fail(v, "%s has no kind %s%s", p.Game.Info().Title, quoted(v), hint)
}

func valuesOf(members map[string]value) position.Values {
	values := position.Values{}
	for key, member := range members {
		var compact bytes.Buffer
		_ = json.Compact(&compact, member.JSON) // it is valid
		values[key] = compact.String()
	}
	return values
}

// readBots gives a situation that names no bots as many seats as its entities need.
func (p *parser) readBots() error {
	info := p.Game.Info()
	elements, err := p.elements(p.top["bots"], "bots", info.MaxSeats)
	for _, element := range elements {
		if element.JSON[0] != '"' && string(element.JSON) != "null" {
			return p.fail(element,
				"a bot is a path or a bundled bot's name in quotes, or null, not %s", quoted(element))
		}
		p.Bots = append(p.Bots, position.Decode[string](string(element.JSON)))
	}
	if len(p.Bots) == 0 {
		seats := info.MinSeats
		for _, e := range p.Position.Entities {
			seats = max(seats, e.Seat+1)
		}
		p.Bots = make([]string, min(seats, info.MaxSeats))
	}
	return err
}

func (p *parser) readValues() error {
	seats, err := p.elements(p.top["seats"], "seats", p.Game.Info().MaxSeats)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		members, err := p.members(seat, "a seat")
		if err != nil {
			return err
		}
		p.Position.Seats = append(p.Position.Seats, valuesOf(members))
	}
	members, err := p.members(p.top["state"], `"state"`)
	p.Position.State = valuesOf(members)
	return err
}
