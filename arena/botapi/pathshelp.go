package botapi

import "grimoire/scripting"

// Entries gives a row of the API for each of the module's functions.
func (p *Paths) Entries() []scripting.Entry {
	entries := p.record().Entries("paths.")
	for i := range entries {
		entries[i].Module = PathsModule
	}
	return entries
}

func (p *Paths) record() *Record[*pathsModule] {
	p.once.Do(func() { p.functions = p.describe() })
	return p.functions
}

func (p *Paths) describe() *Record[*pathsModule] {
	field := scripting.Record{Name: "DistanceField"}
	places := scripting.Union{scripting.Basic("table"), scripting.Choice{Name: "Me", Words: []string{me}}, field}
	options := p.optionsType(places)
	integer := func(name string) scripting.Field { return scripting.Field{Name: name, Type: OrNil(scripting.Integer)} }
	direction := scripting.Field{Name: "dir", Type: OrNil(p.Directions)}
	steps := scripting.Field{Name: "steps", Type: OrNil(scripting.List{Of: scripting.Record{
		Name: "Step", Fields: []scripting.Field{
			{Name: "x", Type: scripting.Integer, Doc: "The column that it leads to."},
			{Name: "y", Type: scripting.Integer, Doc: "The row that it leads to."},
			{Name: "dir", Type: p.Directions, Doc: "The direction to move in."},
		},
	}})}
	finding := func(first scripting.Field) scripting.Function {
		return scripting.Function{
			Takes: []scripting.Type{places, places, options},
			Gives: []scripting.Field{first, integer("cost"), integer("which")},
		}
	}
	reading := func(gives ...scripting.Field) scripting.Function {
		return scripting.Function{Takes: []scripting.Type{field, scripting.Number, scripting.Number}, Gives: gives}
	}
	return NewRecord("",
		Function("step(from, to[, options])",
			`Finds the cheapest path from a place, or "me", to the nearest of some places. Gives its first direction, `+
				`its cost and the index of that place, or nil. It needs local paths = require("`+PathsModule+`").`,
			finding(direction), (*pathsModule).luaStep),
		Function("find(from, to[, options])",
			"Like paths.step, but first gives the whole path: a list of steps, each with x, y and dir.",
			finding(steps), (*pathsModule).luaFind),
		Function("field(from[, options])", "A distance field: the cost of every tile from the nearest of some places.",
			scripting.Function{
				Takes: []scripting.Type{places, options}, Gives: []scripting.Field{{Name: "field", Type: field}},
			}, (*pathsModule).luaField),
		Function("distance(field, x, y)",
			"A tile's cost in a field, and which place is nearest; nil if the field does not reach it.",
			reading(integer("cost"), integer("which")), (*pathsModule).luaDistance),
		Function("toward(field, x, y)",
			"The direction from a tile toward a field's nearest place, and the x and y that it leads to; or nil.",
			reading(direction, integer("x"), integer("y")), (*pathsModule).luaToward),
		Function("away(field, x, y)", "Like paths.toward, but to the neighbour that is farthest, if any is farther.",
			reading(direction, integer("x"), integer("y")), (*pathsModule).luaAway),
		Function("follow(field, x, y)", "All the steps from a tile to a field's nearest place, as paths.find has them.",
			reading(steps), (*pathsModule).luaFollow),
		Function("tiles(field)", "Loops over a field, nearest first: for _, x, y, cost in paths.tiles(field) do.",
			scripting.Function{Takes: []scripting.Type{field}, Gives: []scripting.Field{{
				Name: "iterator", Type: scripting.Basic("(fun(): integer, integer, integer, integer)"),
			}}}, (*pathsModule).luaTiles),
	)
}

func (p *Paths) optionsType(places scripting.Union) scripting.Record {
	terrain := scripting.Keyed{
		By: scripting.Choice{Name: "Ground", Words: p.tileNames()},
		Of: scripting.Union{scripting.Integer, scripting.False},
	}
	return scripting.Record{Name: "PathOptions", Fields: []scripting.Field{
		{Name: "avoid", Type: OrNil(places), Doc: "Places to keep out of or, if they have a cost, to pay that for."},
		{Name: "terrain", Type: OrNil(terrain), Doc: "The extra cost of each kind of ground, or false to keep off."},
		{Name: "limit", Type: OrNil(scripting.Integer), Doc: "The greatest cost to search to."},
		{Name: "effort", Type: OrNil(scripting.Integer), Doc: "The most tiles to search."},
		{Name: "closest", Type: OrNil(scripting.Boolean), Doc: "If no path is found, go as near as was found."},
	}}
}

func (p *Paths) tileNames() (names []string) {
	for _, tile := range p.Tiles {
		names = append(names, tile.Name)
	}
	return names
}
