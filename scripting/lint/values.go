package lint

import (
	"slices"

	"grimoire/scripting"
)

// A kind is a sort of thing. There is none for nil and the booleans, since no warning depends on them.
type kind uint8

const (
	// kindUnknown may be anything.
	kindUnknown kind = iota
	// kindForeign is unknown too, and tells which Lua this is, as _VERSION does. Code that depends on it may be
	// meant for another.
	kindForeign
	kindNumber
	kindString
	kindLiteral
	kindChoice
	kindTable
	kindFunction
	kindBuiltin
	// kindToken can only be passed on, as an order can.
	kindToken
)

// A thing stands for all the values that one piece of code makes, or for all those of one type of the API.
type thing struct {
	kind kind
	// name is what a message calls a choice, a token or a builtin.
	name     string
	literal  *node
	words    []string
	table    *table
	function *function
	builtin  *builtin
	// kept is set for an order that has just been made. It is what that becomes in a variable or a table.
	kept *thing
	// hasEscaped says that code which is not followed may hold it.
	hasEscaped bool
}

// A value lists all that an expression may be. It is shared, so it grows only by being copied.
type value []*thing

// These never change.
var (
	unknown   = value{{kind: kindUnknown}}
	foreign   = value{{kind: kindForeign}}
	anyNumber = value{{kind: kindNumber}}
	anyString = value{{kind: kindString}}
)

func (v value) has(k kind) bool {
	return slices.ContainsFunc(v, func(t *thing) bool { return t.kind == k })
}

// isOnly reports whether a value is something, and nothing but things of some kinds.
func (v value) isOnly(kinds ...kind) bool {
	return len(v) > 0 && !slices.ContainsFunc(v, func(t *thing) bool { return !slices.Contains(kinds, t.kind) })
}

func (v value) isKnown() bool { return len(v) > 0 && !v.has(kindUnknown) && !v.has(kindForeign) }

func (t *thing) isString() bool {
	return t.kind == kindString || t.kind == kindLiteral || t.kind == kindChoice
}

// A tuple is a list of values, such as a call's arguments.
type tuple struct {
	values []value
	// isOpen says that anything may follow them.
	isOpen bool
}

var anything = tuple{isOpen: true}

func tupleOf(values ...value) tuple { return tuple{values: values} }

func (t tuple) at(i int) value {
	switch {
	case i < len(t.values):
		return t.values[i]
	case t.isOpen:
		return unknown
	default:
		return nil
	}
}

func (t tuple) from(i int) tuple { return tuple{t.values[min(i, len(t.values)):], t.isOpen} }

// A cell holds all that is ever put in a variable or a field.
type cell struct {
	value value
	// readers are to be evaluated again if it grows.
	readers []*function
	// escapes says that code which is not followed may read it.
	escapes bool
}

// A table is what is known of the tables that a thing stands for.
type table struct {
	fields map[string]*field
	// names lists the fields that are set, in a fixed order.
	names []string
	// numbered is what lies under numbers, keyed what lies under keys that are not written out, and all is both with
	// the fields.
	numbered, keyed, all cell
	keys, metatables     cell
	// hasAnyField says that it may have fields beyond its names.
	hasAnyField bool

	origin origin
	// title is what the API calls it.
	title string
	// made is the constructor of one of the code's own.
	made *node
}

// An origin says who makes a table.
type origin uint8

const (
	byCode origin = iota
	byGame
	byLibrary
)

type field struct {
	cell
	isSet bool
}

func (t *table) field(name string) *field {
	if t.fields[name] == nil {
		t.fields[name] = &field{}
	}
	return t.fields[name]
}

func (t *table) hasField(name string) bool { return t.fields[name] != nil && t.fields[name].isSet }

func newTable(origin origin, title string) *thing {
	return &thing{kind: kindTable, table: &table{fields: map[string]*field{}, origin: origin, title: title}}
}

// A builtin is a function of the API or of the library.
type builtin struct {
	signature
	// kind is nil in the library.
	kind *scripting.Function
}

// mostThings bounds a value. Things beyond it are no longer followed.
const mostThings = 32

// join returns all that either of two values may be.
func (a *analysis) join(v, more value) value {
	if len(v) == 0 {
		return more
	}
	a.work += len(more)
	for _, t := range more {
		if slices.Contains(v, t) {
			continue
		}
		if len(v) >= mostThings && t.kind > kindString {
			t = a.blur(t)
		}
		if !slices.Contains(v, t) {
			v = append(slices.Clip(v), t)
		}
	}
	return v
}

// blur gives up following a thing.
func (a *analysis) blur(t *thing) *thing {
	if t.isString() {
		return anyString[0]
	}
	a.escape(value{t})
	return unknown[0]
}

func (a *analysis) joinTuples(t, more tuple) tuple {
	joined := tuple{make([]value, max(len(t.values), len(more.values))), t.isOpen || more.isOpen}
	for i := range joined.values {
		joined.values[i] = a.join(t.at(i), more.at(i))
	}
	return joined
}

// read gives a cell's value, and has the present function evaluated again if that grows.
func (a *analysis) read(c *cell) value {
	if n := len(c.readers); a.present != nil && (n == 0 || c.readers[n-1] != a.present) {
		c.readers = append(c.readers, a.present)
	}
	return c.value
}

// store puts a value in a variable or a table.
func (a *analysis) store(c *cell, v value) {
	if slices.ContainsFunc(v, func(t *thing) bool { return t.kept != nil }) {
		v = slices.Clone(v)
		for i, t := range v {
			if t.kept != nil {
				v[i] = t.kept
			}
		}
	}
	a.add(c, v)
}

func (a *analysis) add(c *cell, v value) {
	joined := a.join(c.value, v)
	if len(joined) == len(c.value) {
		return
	}
	c.value = a.join(c.value, joined) // an escape on the way may have added to it
	for _, reader := range c.readers {
		a.enqueue(reader)
	}
	c.readers = c.readers[:0]
	if c.escapes {
		a.escape(v)
	}
}

// escape notes that code which is not followed gets a value. That may call a function with anything, and put
// anything in a table. It is trusted to leave the game's tables as they are.
func (a *analysis) escape(v value) {
	for _, t := range v {
		if t.kind != kindTable && t.kind != kindFunction || t.hasEscaped {
			continue
		}
		t.hasEscaped = true
		switch {
		case t == a.globals:
			t.table.hasAnyField = true
		case t.kind == kindFunction:
			for _, parameter := range t.function.parameters {
				a.add(&parameter.cell, unknown)
			}
			a.escapeResults(t.function)
		case t.table.origin == byCode:
			a.escapeCells(&t.table.all, &t.table.keys, &t.table.metatables)
			a.setKey(t.table, unknown, unknown)
		}
	}
}

func (a *analysis) escapeResults(fn *function) {
	for i := range fn.results {
		a.escapeCells(&fn.results[i])
	}
}

func (a *analysis) escapeCells(cells ...*cell) {
	for _, c := range cells {
		if !c.escapes {
			c.escapes = true
			a.escape(c.value)
		}
	}
}

func (a *analysis) escapeAll(t tuple) {
	for _, v := range t.values {
		a.escape(v)
	}
}
