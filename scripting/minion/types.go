package minion

import (
	"fmt"
	"slices"

	"grimoire/scripting"
	"grimoire/vm"
)

// BeyondLua lists the names that a minion has and Lua 5.1 lacks, the assembler's constants included.
func BeyondLua() []scripting.Entry {
	entries := slices.DeleteFunc(API(), func(e scripting.Entry) bool { return e.Type == nil })
	for _, c := range vm.Constants {
		entries = append(entries, scripting.Entry{
			Name: c.Name, Signature: c.Name, Doc: fmt.Sprintf("%d (%s)", c.Value, c.Group), Type: scripting.Integer,
		})
	}
	return entries
}

// apiTypes has the type of each name in the API that Lua 5.1 itself lacks, for outside editors.
func apiTypes() map[string]scripting.Type {
	const whole, number = scripting.Integer, scripting.Number
	type takes = []scripting.Type
	gives := func(t scripting.Type, names ...string) (results []scripting.Field) {
		for _, name := range names {
			results = append(results, scripting.Field{Name: name, Type: t})
		}
		return results
	}
	unlessEmpty := func(t scripting.Type) scripting.Type { return scripting.Union{t, scripting.Nil} }
	id := scripting.Record{Name: "Id"}
	tile := []scripting.Field{
		{Name: "terrain", Type: whole}, {Name: "fog", Type: scripting.Boolean},
		{Name: "kind", Type: unlessEmpty(whole)}, {Name: "id", Type: unlessEmpty(id)},
		{Name: "life", Type: unlessEmpty(whole)}, {Name: "owner", Type: unlessEmpty(id)},
	}
	types := map[string]scripting.Type{
		"me":       scripting.Function{Gives: gives(whole, "x", "y", "life", "uses")},
		"master":   scripting.Function{Gives: gives(id, "id")},
		"look":     scripting.Function{Takes: takes{number, number}, Gives: tile},
		"map_size": scripting.Function{Gives: gives(whole, "width", "height")},
		"around": scripting.Function{
			Takes: takes{number, number, number}, Gives: gives(scripting.Iterator{whole, whole}, "tiles"),
		},
		"move_to":     scripting.Function{Takes: takes{number, number}},
		"use_ability": scripting.Function{Takes: takes{whole}},
		"wait":        scripting.Function{},
		"param": scripting.Function{
			Takes: takes{scripting.String, number, number, number}, Gives: gives(number, "value"),
		},
		"memory": scripting.AnyTable,
	}
	for _, name := range []string{"band", "bor", "bxor", "bnot", "lshift", "rshift", "arshift", "tobit"} {
		types["bit."+name] = scripting.Function{Takes: takes{number, number}, Gives: gives(whole, "bits")}
	}
	return types
}
