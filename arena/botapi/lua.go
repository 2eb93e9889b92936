package botapi

import (
	"slices"

	"grimoire/scripting"
)

// bytesPerItem is what each item of a view's lists counts for in a bot's memory.
const bytesPerItem = 1 << 10

// Bind returns a function that makes a new table of a subject at each call, so that a bot may keep an old one
// to compare. Functions and rules are made once, and are the same in each table.
func (r *Record[S]) Bind(sandbox *scripting.Sandbox, subject S) func() scripting.Table {
	readers, fixed := slices.Clone(r.readers), make([]scripting.Value, len(r.readers))
	for i, field := range r.eager {
		if field.once {
			fixed[i] = field.value(sandbox, subject)
			readers[i] = nil
		}
	}
	return func() scripting.Table {
		values := append(make([]scripting.Value, 0, 16), fixed...) // on the stack
		for i, read := range readers {
			if read != nil {
				values[i] = read(sandbox, subject)
			}
		}
		return r.finish(values, sandbox, subject)
	}
}

// Table makes a table of a subject as it is now.
func (r *Record[S]) Table(sandbox *scripting.Sandbox, subject S) scripting.Table {
	values := make([]scripting.Value, 0, 8) // on the stack
	for _, read := range r.readers {
		values = append(values, read(sandbox, subject))
	}
	return r.finish(values, sandbox, subject)
}

// finish makes a table from the values of the eager fields.
func (r *Record[S]) finish(values []scripting.Value, sandbox *scripting.Sandbox, subject S) scripting.Table {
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
