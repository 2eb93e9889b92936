package scripting

import (
	"cmp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Library is everything that the CurrentEdition offers.
var Library = entriesOf(slices.Concat(builtins, laterBuiltins))

// Withheld is the rest of Lua's own library. Each is a function that raises its Doc as an error.
var Withheld = entriesOf(withheld)

func entriesOf(all []builtin) []Entry {
	entries := make([]Entry, len(all))
	for i, b := range all {
		name, _, _ := strings.Cut(b.signature, "(")
		entries[i] = Entry{Name: name, Signature: b.signature, Doc: b.doc}
	}
	return entries
}

// A builtin is an Entry with its value. That is nil if each sandbox has its own, as of _G.
type builtin struct {
	signature string
	value     lua.LValue
	doc       string
}

// metered wraps a library function that needs nothing of its sandbox but the budget.
func metered(body func(*meter, *lua.LState) int) *lua.LFunction {
	return &lua.LFunction{IsG: true, GFunction: func(L *lua.LState) int { return body(&sandboxOf(L).meter, L) }}
}

// A module is one of the library's tables.
type module struct {
	name   string
	layout *Layout
	values []Value
}

// modulesIn has the library of each edition.
var modulesIn = [...][]module{
	FirstEdition:   modulesOf(builtins),
	LibraryEdition: modulesOf(slices.Concat(builtins, laterBuiltins, withheld)),
}

// modulesOf starts with the globals, where false stands in for each table.
func modulesOf(offered []builtin) []module {
	names, values := map[string][]string{}, map[string][]Value{}
	order := []string{"_G"}
	add := func(table, name string, value lua.LValue) {
		names[table] = append(names[table], name)
		values[table] = append(values[table], seal(value))
	}
	for i, entry := range entriesOf(offered) {
		table, name, isField := strings.Cut(entry.Name, ".")
		if !isField {
			table, name = "_G", entry.Name
		}
		if !slices.Contains(order, table) {
			order = append(order, table)
			add("_G", table, lua.LFalse)
		}
		add(table, name, cmp.Or(offered[i].value, lua.LValue(lua.LFalse)))
	}
	all := make([]module, len(order))
	for i, table := range order {
		all[i] = module{table, NewLayout(names[table]...), values[table]}
	}
	return all
}

func (s *Sandbox) install() {
	L, modules := s.state, modulesIn[s.config.Edition]
	globals := modules[0].layout.Table(modules[0].values...)
	globals.Set("_G", globals.Value())
	for _, m := range modules[1:] {
		globals.Set(m.name, m.layout.Table(m.values...).Value())
	}
	L.G.Global = globals.table
	L.Env = globals.table
	metatable := NewTable()
	metatable.Set("__index", globals.Get("string"))
	for _, method := range stringMetamethods {
		metatable.Set(method.event, seal(method.function))
	}
	L.SetMetatable(lua.LString(""), metatable.table)
	if s.config.Edition >= LibraryEdition {
		s.installPackage(globals)
		installStreams(globals)
	}
}
