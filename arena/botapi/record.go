// Package botapi lets a game describe once what its bots see and what they can
// order. Lua's tables, outside bots' JSON, completion, the language server's
// definitions and the manual's tables are all made from that description.
//
// A [Record] lists the fields of a subject of some Go type, such as one seat's
// view or one unit. Each [Field] has a name, a type, a line of help and a function
// that reads it. [Int], [String], [List] and [Function] make the commonest.
// From a record come:
//
//   - a Lua table, with [Record.Bind] or [Record.Table], or globals, with [Record.SetGlobals];
//   - a JSON object, with [Record.AppendJSON];
//   - rows of the game's API, with [Record.Entries], or a type within one, with [Record.Type].
//
// [Orders] does the same for the verbs that a bot gives orders with.
//
// Lua's pairs visits fields in the order in which they are described, and a
// stored match may depend on that, and on how many there are. So add a field at
// the end, and raise the game's Info.Rules.
package botapi

import (
	"cmp"
	"slices"
	"strings"

	"grimoire/scripting"
)

// A Record describes what bots are told of a subject of type S. It never changes, so all matches share it.
type Record[S any] struct {
	name   string
	fields []Field[S]
	// eager are the fields that a table starts with, in the order of layout.
	eager  []Field[S]
	layout *scripting.Layout
	// readers has the reader of each of eager, packed tight because every turn reads them all.
	readers []reader[S]
	// deferred is the field, if any, that is built only when Lua needs it.
	deferred *Field[S]
	// listedFirst names the fields that help starts with.
	listedFirst []string
}

// NewRecord describes a subject. The name is that of its type in the language server's definitions.
func NewRecord[S any](name string, fields ...Field[S]) *Record[S] {
	r := &Record[S]{name: name, fields: fields}
	var names []string
	for _, field := range fields {
		switch {
		case field.later != nil && r.deferred != nil:
			panic("botapi: " + name + " has two deferred fields")
		case field.later != nil:
			r.deferred = &field
		case field.lua != nil:
			r.eager = append(r.eager, field)
			r.readers = append(r.readers, *field.lua)
			names = append(names, field.name)
		}
	}
	if r.deferred != nil {
		names = append(names, r.deferred.name) // so that adding it copies no keys
	}
	r.layout = scripting.NewLayout(names...)
	return r
}

// Fields lists the record's fields.
func (r *Record[S]) Fields() []Field[S] { return slices.Clone(r.fields) }

// With returns a record that has more fields at its end.
func (r *Record[S]) With(fields ...Field[S]) *Record[S] {
	longer := NewRecord(r.name, slices.Concat(r.fields, fields)...)
	longer.listedFirst = r.listedFirst
	return longer
}

// ListedFirst returns a record whose help starts with some fields, named with spaces between them.
// The order in Lua and JSON stays the same.
func (r *Record[S]) ListedFirst(names string) *Record[S] {
	reordered := *r
	reordered.listedFirst = strings.Fields(names)
	return &reordered
}

// listed gives the fields that Lua has, in the order of help. Functions come last.
func (r *Record[S]) listed() []Field[S] {
	group := func(f Field[S]) int {
		if _, isFunction := f.kind.(scripting.Function); isFunction {
			return 1
		}
		return 0
	}
	rank := func(f Field[S]) int {
		if i := slices.Index(r.listedFirst, f.name); i >= 0 {
			return i
		}
		return len(r.listedFirst)
	}
	fields := slices.DeleteFunc(r.Fields(), func(f Field[S]) bool { return f.lua == nil && f.later == nil })
	slices.SortStableFunc(fields, func(a, b Field[S]) int { return cmp.Or(group(a)-group(b), rank(a)-rank(b)) })
	return fields
}

// Entries gives a row of the API for each field. The prefix is the likes of "world.", or empty for globals.
func (r *Record[S]) Entries(prefix string) (entries []scripting.Entry) {
	for _, f := range r.listed() {
		name := prefix + f.name
		entries = append(entries, scripting.Entry{Name: name, Signature: name + f.parameters, Doc: f.doc, Type: f.kind})
	}
	return entries
}

// Type is the type of the record's tables.
func (r *Record[S]) Type() scripting.Record {
	record := scripting.Record{Name: r.name}
	for _, f := range r.listed() {
		record.Fields = append(record.Fields, scripting.Field{Name: f.name, Type: f.kind, Doc: f.doc})
	}
	return record
}

// Callback is the row of the API for a function that the bot defines, such as "tick(world)" or "life()".
func Callback(signature, doc string, gives ...scripting.Field) scripting.Entry {
	name, parameter, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	function := scripting.Function{Gives: gives}
	if parameter != "" {
		function.Takes = []scripting.Type{scripting.Handed(parameter)}
	}
	return scripting.Entry{Name: name, Signature: "function " + signature, Doc: doc, Type: function}
}
