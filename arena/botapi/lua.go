package botapi

import (
	"slices"

	"grimoire/scripting"
)

// bytesPerItem is what each item of a view's lists counts for in a bot's memory.
const bytesPerItem = 1 << 10

// usualFields is how many values are gathered with no allocation.
const usualFields = 16

// A reader gives a field's value for Lua. It has one of its parts.
// The commonest types have parts of their own, which spares every turn a second indirect call for each field.
type reader[S any] struct {
	integer func(S) int
	boolean func(S) bool
	scalar  func(S) scripting.Value
	build   func(*scripting.Sandbox, S) scripting.Value
	// fixed is what Bind has made once.
	fixed scripting.Value
}

// readAll appends the value of each reader.
func readAll[S any](
	values []scripting.Value, readers []reader[S], sandbox *scripting.Sandbox, subject S,
) []scripting.Value {
	for i := range readers {
		switch r := &readers[i]; {
		case r.integer != nil:
			values = append(values, scripting.IntValue(r.integer(subject)))
		case r.boolean != nil:
			values = append(values, scripting.BoolValue(r.boolean(subject)))
		case r.scalar != nil:
			values = append(values, r.scalar(subject))
		case r.build != nil:
			values = append(values, r.build(sandbox, subject))
		default:
			values = append(values, r.fixed)
		}
	}
	return values
}

// Bind returns a function that makes a new table of a subject at each call, so that a bot may keep an old one
// to compare. Functions and rules are made once, and are the same in each table.
func (r *Record[S]) Bind(sandbox *scripting.Sandbox, subject S) func() scripting.Table {
	bound := *r
	bound.readers = slices.Clone(r.readers)
	for i, field := range r.eager {
		if field.once {
			bound.readers[i] = reader[S]{fixed: field.lua.build(sandbox, subject)}
		}
	}
	return func() scripting.Table { return bound.Table(sandbox, subject) }
}

// Table makes a table of a subject as it is now.
func (r *Record[S]) Table(sandbox *scripting.Sandbox, subject S) scripting.Table {
	var room [usualFields]scripting.Value
	table := r.layout.Table(readAll(room[:0], r.readers, sandbox, subject)...)
	if r.deferred != nil {
		table.Defer(r.deferred.name, r.deferred.later(sandbox, subject))
	}
	return table
}

// SetGlobals sets a global for each field. A global cannot be deferred.
func (r *Record[S]) SetGlobals(sandbox *scripting.Sandbox, subject S) {
	var room [usualFields]scripting.Value
	r.layout.SetIn(sandbox.Globals(), readAll(room[:0], r.readers, sandbox, subject)...)
}

func (r *Record[S]) list(sandbox *scripting.Sandbox, items []S) scripting.Value {
	return scripting.NewList(len(items), func(i int) scripting.Value {
		return r.Table(sandbox, items[i]).Value()
	}).Value()
}
