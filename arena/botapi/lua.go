package botapi

import "grimoire/scripting"

// bytesPerItem is what each item of a view's lists counts for in a bot's memory.
const bytesPerItem = 1 << 10

// Bind returns a function that makes a new table of a subject at each call, so that a bot may keep an old one
// to compare. Functions and rules are made once, and are the same in each table.
func (r *Record[S]) Bind(sandbox *scripting.Sandbox, subject S) func() scripting.Table {
	bound := *r
	bound.eager = make([]Field[S], len(r.eager))
	for i, field := range r.eager {
		if field.once {
			value := field.value(sandbox, subject)
			field.value = func(*scripting.Sandbox, S) scripting.Value { return value }
		}
		bound.eager[i] = field
	}
	return func() scripting.Table { return bound.Table(sandbox, subject) }
}

// Table makes a table of a subject as it is now.
func (r *Record[S]) Table(sandbox *scripting.Sandbox, subject S) scripting.Table {
	values := make([]scripting.Value, 0, 16) // on the stack
	for i := range r.eager {
		values = append(values, r.eager[i].value(sandbox, subject))
	}
	table := r.layout.Table(values...)
	if r.deferred != nil {
		table.Defer(r.deferred.name, r.deferred.later(sandbox, subject))
	}
	return table
}

// SetGlobals sets a global for each field. A global cannot be deferred.
func (r *Record[S]) SetGlobals(sandbox *scripting.Sandbox, subject S) {
	globals := sandbox.Globals()
	for i := range r.eager {
		globals.Set(r.eager[i].name, r.eager[i].value(sandbox, subject))
	}
}

func (r *Record[S]) list(sandbox *scripting.Sandbox, items []S) scripting.Value {
	return scripting.NewList(len(items), func(i int) scripting.Value {
		return r.Table(sandbox, items[i]).Value()
	}).Value()
}
