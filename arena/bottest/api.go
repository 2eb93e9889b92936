package bottest

import (
	"slices"

	"grimoire/scripting"
)

// API lists what a test's sandbox adds to Lua.
var API = slices.Concat([]scripting.Entry{
	{
		Name: "test", Signature: "test(name, fn)",
		Doc:  "Declares a test. It passes if fn returns, and fails if fn raises an error, as assert does.",
		Type: scripting.Function{Takes: []scripting.Type{scripting.String, scripting.Function{}}},
	},
	{
		Name: "play", Signature: "play(situation, ticks)",
		Doc: "Plays a situation, given as a file or a table, for so many ticks or until the match ends. " +
			"Returns its tick, grid, entities, seats and events.",
		Type: scripting.Function{
			Takes: []scripting.Type{scripting.Union{scripting.String, anyTable}, scripting.Integer},
			Gives: []scripting.Field{{Name: "state", Type: StateType}},
		},
	},
}, FindAPI)

// FindAPI lists the functions that pick from a state's lists.
var FindAPI = []scripting.Entry{
	{
		Name: "find", Signature: "find(list, fields)",
		Doc: `The first item that has all of some fields, or nil: find(state.entities, {kind = "wolf", seat = 0}).`,
		Type: scripting.Function{
			Takes: []scripting.Type{scripting.List{Of: anyTable}, anyTable},
			Gives: []scripting.Field{{Name: "item", Type: scripting.Union{anyTable, scripting.Nil}}},
		},
	},
	{
		Name: "find_all", Signature: "find_all(list, fields)",
		Doc: `A list of the items that have all of some fields: #find_all(state.events, {type = "hit"}).`,
		Type: scripting.Function{
			Takes: []scripting.Type{scripting.List{Of: anyTable}, anyTable},
			Gives: []scripting.Field{{Name: "items", Type: scripting.List{Of: anyTable}}},
		},
	},
}

// anyTable stands for entities and events, whose fields depend on the game.
const anyTable scripting.Basic = "table"

// StateType describes a StateTable.
var StateType = scripting.Record{Name: "State", Fields: []scripting.Field{
	{Name: "tick", Type: scripting.Integer, Doc: "The tick that would be played next."},
	{Name: "grid", Type: scripting.List{Of: scripting.String}, Doc: "The rows of tiles."},
	{Name: "entities", Type: scripting.List{Of: anyTable}, Doc: "Each has kind, seat, x, y and its stats."},
	{Name: "seats", Type: scripting.List{Of: anyTable}, Doc: "Each has bot, place, points, kills, errors and faults."},
	{Name: "tallies", Type: scripting.List{Of: anyTable}, Doc: "Each seat's, in a game that has any."},
	{Name: "events", Type: scripting.List{Of: anyTable}, Doc: "Each has tick, type, seat and text."},
}}

func (r *runner) install() {
	r.sandbox.Globals().Set("test", r.sandbox.NewFunction(r.declare))
	r.sandbox.Globals().Set("play", r.sandbox.NewFunction(r.play))
	InstallFind(r.sandbox)
}

// InstallFind gives a sandbox the functions of FindAPI.
func InstallFind(sandbox *scripting.Sandbox) {
	sandbox.Globals().Set("find", sandbox.NewFunction(find))
	sandbox.Globals().Set("find_all", sandbox.NewFunction(findAll))
}

func find(c scripting.Call) scripting.Results {
	return c.Return(append(matching(c, 1), scripting.Value{})[0])
}

func findAll(c scripting.Call) scripting.Results {
	const slotBytes = 16
	found := matching(c, scripting.MaxListLength)
	c.Allocate(slotBytes * (len(found) + 10))
	return c.Return(listOf(found))
}

// matching gives the first few items of a call's list that have its fields.
func matching(c scripting.Call, most int) (found []scripting.Value) {
	list, fields := c.CheckTable(1), c.CheckTable(2)
	cost := 1 + c.Count(fields)
	wanted := map[string]scripting.Value{}
	for key, value := range fields.Pairs() {
		name, isName := key.AsString()
		if !isName {
			c.RaiseAbout(2, `give the fields by name, as in {kind = "wolf"}`)
		}
		wanted[name] = value
	}
	for i := 1; len(found) < most && !list.Item(i).IsNil(); i++ {
		c.Charge(cost)
		if item, isTable := list.Item(i).AsTable(); isTable && has(item, wanted) {
			found = append(found, item.Value())
		}
	}
	return found
}

func has(item scripting.Table, fields map[string]scripting.Value) bool {
	for name, value := range fields {
		if item.Get(name) != value {
			return false
		}
	}
	return true
}
