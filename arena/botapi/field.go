package botapi

import (
	"slices"
	"strconv"
	"strings"

	"grimoire/arena"
	"grimoire/arena/gameinfo"
	"grimoire/scripting"
)

// A Field is one thing that bots are told of a subject of type S.
type Field[S any] struct {
	name, doc string
	// parameters is a function's, in their brackets.
	parameters string
	kind       scripting.Type

	// lua reads the field for Lua. A deferred field has later instead, and one that Lua lacks has neither.
	lua   *reader[S]
	later func(*scripting.Sandbox, S) (build func() scripting.Value)
	// once says that Bind is to make the value only once.
	once bool
	// json appends the value, or nothing to leave the field out. It is nil for a field that JSON never has.
	json func([]byte, S) []byte
	// jsonKind is nil if JSON has the same kind as Lua.
	jsonKind scripting.Type
}

// LuaOnly leaves a field out of JSON, as when the greeting has told it already.
func (f Field[S]) LuaOnly() Field[S] {
	f.json = nil
	return f
}

// JSONOnly leaves a field out of Lua and its help.
func (f Field[S]) JSONOnly() Field[S] {
	f.lua = nil
	f.later = nil
	return f
}

// OrNil is the type of a value that may be missing.
func OrNil(kind scripting.Type) scripting.Type { return scripting.Union{kind, scripting.Nil} }

// Int is a whole number.
func Int[S any](name, doc string, get func(S) int) Field[S] {
	return Field[S]{
		name: name, doc: doc, kind: scripting.Integer,
		lua:  &reader[S]{integer: get},
		json: func(text []byte, subject S) []byte { return strconv.AppendInt(text, int64(get(subject)), 10) },
	}
}

// X is a column of the map.
func X[S any](get func(S) int) Field[S] { return Int("x", "The column, from 0 at the left.", get) }

// Y is a row of the map.
func Y[S any](get func(S) int) Field[S] { return Int("y", "The row, from 0 at the top.", get) }

// Number is a finite number that may have a fraction.
func Number[S any](name, doc string, get func(S) float64) Field[S] {
	return Field[S]{
		name: name, doc: doc, kind: scripting.Number,
		lua:  &reader[S]{scalar: func(subject S) scripting.Value { return scripting.NumberValue(get(subject)) }},
		json: func(text []byte, subject S) []byte { return appendNumber(text, get(subject)) },
	}
}

// Bool is true or false.
func Bool[S any](name, doc string, get func(S) bool) Field[S] {
	return Field[S]{
		name: name, doc: doc, kind: scripting.Boolean,
		lua:  &reader[S]{boolean: get},
		json: func(text []byte, subject S) []byte { return strconv.AppendBool(text, get(subject)) },
	}
}

// String is any text.
func String[S any](name, doc string, get func(S) string) Field[S] {
	return Field[S]{
		name: name, doc: doc, kind: scripting.String,
		lua:  &reader[S]{scalar: func(subject S) scripting.Value { return scripting.StringValue(get(subject)) }},
		json: func(text []byte, subject S) []byte { return appendString(text, get(subject)) },
	}
}

// OptionalString is a text that is left out when it is empty.
func OptionalString[S any](name, doc string, get func(S) string) Field[S] {
	return Scalar(name, doc, OrNil(scripting.String), func(subject S) scripting.Value {
		if text := get(subject); text != "" {
			return scripting.StringValue(text)
		}
		return scripting.Value{}
	})
}

// Word is one of a choice's words, given by its index.
func Word[S any](name, doc string, choice scripting.Choice, get func(S) int) Field[S] {
	words := scripting.StringValues(choice.Words)
	return Scalar(name, doc, choice, func(subject S) scripting.Value { return words[get(subject)] })
}

// Scalar is a number, string or boolean that the game holds ready as a Lua value. If it is nil, it is left out.
func Scalar[S any](name, doc string, kind scripting.Type, get func(S) scripting.Value) Field[S] {
	field := Lua(name, doc, kind, get)
	field.json = func(text []byte, subject S) []byte { return appendScalar(text, get(subject)) }
	return field
}

// Lua is a value that the game builds itself, for Lua only.
func Lua[S any](name, doc string, kind scripting.Type, get func(S) scripting.Value) Field[S] {
	return Field[S]{name: name, doc: doc, kind: kind, lua: &reader[S]{scalar: get}}
}

// JSON is a value that the game encodes itself, for outside bots only. If it is empty, it is left out.
func JSON[S any](name, doc string, kind scripting.Type, get func(S) []byte) Field[S] {
	return Field[S]{
		name: name, doc: doc, kind: kind,
		json: func(text []byte, subject S) []byte { return append(text, get(subject)...) },
	}
}

// MessageType is the "type" that a message to an outside bot starts with.
func MessageType[S any](word string) Field[S] {
	return String("type", "", func(S) string { return word }).JSONOnly()
}

// Object is a record within another.
func Object[S, T any](name, doc string, record *Record[T], get func(S) T) Field[S] {
	return Field[S]{
		name: name, doc: doc, kind: record.Type(), jsonKind: record.JSONType(),
		lua: &reader[S]{build: func(sandbox *scripting.Sandbox, subject S) scripting.Value {
			return record.Table(sandbox, get(subject)).Value()
		}},
		json: func(text []byte, subject S) []byte { return record.AppendJSON(text, get(subject)) },
	}
}

// List is a list of records. It counts toward the bot's memory.
func List[S, T any](name, doc string, record *Record[T], get func(S) []T) Field[S] {
	return Field[S]{
		name: name, doc: doc, kind: scripting.List{Of: record.Type()}, jsonKind: scripting.List{Of: record.JSONType()},
		lua: &reader[S]{build: func(sandbox *scripting.Sandbox, subject S) scripting.Value {
			items := get(subject)
			sandbox.Expect(len(items) * bytesPerItem)
			return record.list(sandbox, items)
		}},
		json: func(text []byte, subject S) []byte { return record.appendList(text, get(subject)) },
	}
}

// DeferredList is a List that is sorted, in place, and built only if Lua reads it. That may be many turns later,
// so the items must hold all that the record reads. A record may have one, which pairs visits last.
func DeferredList[S, T any](name, doc string, record *Record[T], get func(S) []T, compare func(a, b T) int) Field[S] {
	sorted := func(items []T) []T {
		slices.SortFunc(items, compare)
		return items
	}
	field := List(name, doc, record, func(subject S) []T { return sorted(get(subject)) })
	field.lua = nil
	field.later = func(sandbox *scripting.Sandbox, subject S) func() scripting.Value {
		items := get(subject)
		sandbox.Expect(len(items) * bytesPerItem)
		return func() scripting.Value { return record.list(sandbox, sorted(items)) }
	}
	return field
}

// Function is one that Lua may call, with a signature such as "tile(x, y)".
// See scripting.Sandbox.NewFunction for what its body must do.
func Function[S any](
	signature, doc string, kind scripting.Function, body func(S, scripting.Call) scripting.Results,
) Field[S] {
	name, _, _ := strings.Cut(signature, "(")
	return Field[S]{
		name: name, parameters: signature[len(name):], doc: doc, kind: kind, once: true,
		lua: &reader[S]{build: func(sandbox *scripting.Sandbox, subject S) scripting.Value {
			return scripting.NewMethod(sandbox, subject, body)
		}},
	}
}

// TileNames holds the name of each tile, by symbol, ready for Lua.
func TileNames(tiles []gameinfo.Tile) *[256]scripting.Value {
	var names [256]scripting.Value
	for _, tile := range tiles {
		names[tile.Symbol] = scripting.StringValue(tile.Name)
	}
	return &names
}

// TakesTile is the type of a function of x and y.
func TakesTile(gives ...scripting.Field) scripting.Function {
	return scripting.Function{Takes: []scripting.Type{scripting.Number, scripting.Number}, Gives: gives}
}

// Rules is world.rules, the match's settings. Its help gives one as an example.
// Outside bots are told them in the greeting.
func Rules[S any](settings []arena.Setting, example string, get func(S) arena.Settings) Field[S] {
	kind := scripting.Record{Name: "Rules"}
	for _, setting := range settings {
		kind.Fields = append(kind.Fields,
			scripting.Field{Name: setting.Name, Type: scripting.Integer, Doc: setting.Doc})
	}
	return Field[S]{
		name: "rules", doc: "Every setting of the match by name, such as world.rules." + example + ".",
		kind: kind, once: true,
		lua: &reader[S]{build: func(sandbox *scripting.Sandbox, subject S) scripting.Value {
			rules, values := scripting.NewTable(), get(subject)
			for _, setting := range settings {
				rules.Set(setting.Name, scripting.IntValue(values[setting.Name]))
			}
			sandbox.Keep(rules.Value())
			return rules.Value()
		}},
	}
}
