package lint

import (
	"slices"
	"strings"
)

// ofOtherLuas has the standard names of other Luas, and of this one outside the sandbox. Those that the sandbox has
// are never looked up here.
var ofOtherLuas = setOf(strings.Fields(`io os debug package module dofile loadfile newproxy arg _ENV rawlen warn utf8
	bit bit32 jit ffi table.unpack table.pack table.move table.setn string.dump string.pack string.unpack
	string.packsize math.type math.tointeger math.ult math.maxinteger math.mininteger coroutine.close
	coroutine.isyieldable package.searchers package.searchpath`))

var typesOfOtherLuas = setOf([]string{"cdata", "ctype"})

func setOf(words []string) map[string]bool {
	set := make(map[string]bool, len(words))
	for _, word := range words {
		set[word] = true
	}
	return set
}

// nextItem is the function that ipairs returns.
var nextItem = value{{kind: kindBuiltin, name: "the iterator of ipairs", builtin: &builtin{signature: anyArguments}}}

var typeNames = value{{
	kind: kindChoice, name: "type",
	words: []string{"nil", "boolean", "number", "string", "table", "function", "thread", "userdata"},
}}

func (a *analysis) callBuiltin(site *node, t *thing, in tuple) (results tuple) {
	const deepest = 8
	if t.builtin.kind != nil {
		return a.callGame(t.builtin, in)
	}
	if a.nesting == deepest {
		a.escapeAll(in)
		return anything
	}
	a.nesting++
	defer func() { a.nesting-- }()
	if site != nil && site.left.value.isOnly(kindBuiltin) {
		if results, isModelled := a.callWrittenOut(t.name, site.args, in); isModelled {
			return results
		}
	}
	if results, isModelled := a.callOnTables(t, in); isModelled {
		return results
	}
	return a.callLibrary(t.name, in)
}

func (a *analysis) callGame(b *builtin, in tuple) (results tuple) {
	for _, v := range in.values {
		if v.has(kindFunction) {
			a.escape(v)
		}
	}
	for _, result := range b.kind.Gives {
		results.values = append(results.values, a.valueOf(result.Type))
	}
	return results
}

// callWrittenOut follows the functions for which it matters how an argument is written.
func (a *analysis) callWrittenOut(name string, args []*node, in tuple) (results tuple, isModelled bool) {
	switch {
	case name == "type" && len(args) > 0 && args[0].op == opLocal:
		a.add(&args[0].variable.cell, unknown) // the code is ready for more than it is given
	case name == "rawget" && len(args) == 2:
		return tupleOf(a.get(in.at(0), args[1])), true
	case name == "rawset" && len(args) == 3:
		a.set(in.at(0), args[1], in.at(2))
		return tupleOf(in.at(0)), true
	case name == "table.insert" && len(args) > 1:
		a.set(in.at(0), &node{value: anyNumber}, a.anyOf(in.from(len(args)-1).first(2)))
		return tuple{}, true
	}
	return tuple{}, false
}

// first leaves out what follows some values. One that may be anything stays so.
func (t tuple) first(count int) tuple {
	return tuple{t.values[:min(count, len(t.values))], t.isOpen && len(t.values) == 0}
}

// callOnTables follows the functions that read or change a table.
func (a *analysis) callOnTables(t *thing, in tuple) (results tuple, isModelled bool) {
	tables := in.at(0)
	switch t.name {
	case "ipairs":
		return tupleOf(nextItem, tables, anyNumber), true
	case nextItem[0].name:
		return tupleOf(anyNumber, a.items(tables)), true
	case "pairs":
		return tupleOf(a.api.next, tables), true
	case "next":
		return tupleOf(
			a.contents(tables, func(t *table) *cell { return &t.keys }),
			a.contents(tables, func(t *table) *cell { return &t.all })), true
	case "table.remove":
		return tupleOf(a.items(tables)), true
	case "table.sort":
		a.call(nil, in.at(1), tupleOf(a.items(tables), a.items(tables)))
		return tuple{}, true
	case "unpack":
		a.escape(a.items(tables))
		return anything, true
	case "setmetatable":
		a.setMetatable(tables, in.at(1))
		return tupleOf(tables), true
	case "getmetatable":
		return tupleOf(a.join(unknown, a.contents(tables, func(t *table) *cell { return &t.metatables }))), true
	default:
		return tuple{}, false
	}
}

func (a *analysis) setMetatable(tables, metatable value) {
	for _, t := range tables {
		switch {
		case t == a.globals || t.kind == kindTable && metatable.has(kindUnknown):
			a.escape(value{t})
			a.store(&t.table.metatables, metatable)
		case t.kind == kindTable:
			a.store(&t.table.metatables, metatable)
		default:
			a.escape(metatable)
		}
	}
}

// givingStrings are the functions whose first result is surely a string.
var givingStrings = []string{
	"tostring", "table.concat", "string.char", "string.format", "string.lower", "string.rep", "string.reverse",
	"string.sub", "string.upper",
}

func (a *analysis) callLibrary(name string, in tuple) tuple {
	tell := foreignIn(in.values...)
	switch {
	case name == "assert":
		return in
	case name == "pcall":
		results := a.call(nil, in.at(0), in.from(1))
		first := []value{foreignIn(results.at(0)), a.join(unknown, results.at(0))} // the second may be the error
		return tuple{append(first, results.from(1).values...), true}
	case name == "require":
		return tupleOf(a.require(in.at(0)))
	case name == "getfenv":
		return tupleOf(value{a.globals, unknown[0]})
	case name == "type":
		return tupleOf(a.join(typeNames, tell))
	case name == "print" || name == "rawequal":
		return tuple{}
	case name == "math.modf" || name == "math.frexp":
		return tupleOf(anyNumber, anyNumber)
	case name == "tonumber" || strings.HasPrefix(name, "math."):
		return tupleOf(a.join(anyNumber, tell))
	case slices.Contains(givingStrings, name):
		return tupleOf(a.join(anyString, tell))
	case name == "setfenv":
		for _, t := range in.at(0) {
			if t.kind == kindFunction {
				t.function.file.setsEnvironment = true
			}
		}
	}
	a.escapeAll(in)
	return tuple{[]value{a.join(unknown, tell)}, true}
}

func (a *analysis) require(names value) (v value) {
	for _, name := range names {
		if name.kind != kindLiteral {
			v = a.join(v, unknown)
			continue
		}
		switch f, offered := a.modules[name.literal.text], a.api.modules[name.literal.text]; {
		case f != nil && f.givesResult():
			v = a.join(v, a.read(&f.main.results[0]))
		case f == nil && offered != nil:
			v = a.join(v, value{offered})
		default:
			v = a.join(v, unknown)
		}
	}
	return v
}

// givesResult reports whether a file returns its module, and does not leave it in some other place.
func (f *file) givesResult() bool {
	return !f.setsEnvironment && slices.ContainsFunc(f.main.steps, func(n *node) bool { return n.op == opReturn })
}
