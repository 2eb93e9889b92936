package lint

import (
	"slices"
	"strings"

	"grimoire/scripting"
)

// A gameAPI is what a game, or the runner of tests, adds to the sandbox's library.
type gameAPI []scripting.Entry

const callbackPrefix = "function "

func isCallback(e scripting.Entry) bool { return strings.HasPrefix(e.Signature, callbackPrefix) }

// An api holds the things that stand for a gameAPI and for the library.
type api struct {
	entries gameAPI
	// globals has the names that the sandbox sets, and ofGame those among them that the game adds.
	globals, ofGame map[string]bool
	callbacks       []callback
	// handed has the tables that callbacks are given, and modules those that require gives.
	handed, modules map[string]*thing
	// named has each record and choice.
	named map[string]*thing
	// lists has each list, by the type that it holds.
	lists map[*thing]*thing
	// order is the name of the record that callbacks return, if they return any.
	order string
	next  value
}

// A callback is a function that the bot defines for the game to call.
type callback struct {
	name string
	kind scripting.Function
}

// isDefinedBy reports whether a file defines one of the callbacks.
func (g gameAPI) isDefinedBy(f *file) bool {
	for n := range f.nodes {
		isDefined := func(e scripting.Entry) bool { return e.Name == n.text && isCallback(e) }
		if n.op == opGlobal && n.isWritten && slices.ContainsFunc(g, isDefined) {
			return true
		}
	}
	return false
}

func (a *analysis) install(entries gameAPI) {
	a.globals = newTable(byLibrary, "_G")
	a.api = api{
		entries: entries, globals: map[string]bool{}, ofGame: map[string]bool{}, handed: map[string]*thing{},
		modules: map[string]*thing{}, named: map[string]*thing{}, lists: map[*thing]*thing{},
	}
	for _, e := range entries {
		if kind, isFunction := e.Type.(scripting.Function); isFunction && isCallback(e) {
			a.addCallback(callback{e.Name, kind})
		}
	}
	for _, e := range slices.Concat(scripting.Library, scripting.Withheld) {
		a.define(e, byLibrary)
	}
	for _, e := range entries {
		if !isCallback(e) {
			a.define(e, byGame)
		}
	}
	a.strings = a.globals.table.field("string").value[0]
	a.api.next = a.globals.table.field("next").value
}

func (a *analysis) addCallback(c callback) {
	a.api.callbacks = append(a.api.callbacks, c)
	for _, taken := range c.kind.Takes {
		if name, isHanded := taken.(scripting.Handed); isHanded {
			a.api.handed[string(name)] = newTable(byGame, string(name))
		}
	}
	for _, result := range c.kind.Gives {
		eachType(result.Type, func(part scripting.Type) {
			if record, isRecord := part.(scripting.Record); isRecord && len(record.Fields) == 0 {
				a.api.order = record.Name
			}
		})
	}
}

// eachType visits a type and all that it is made of.
func eachType(kind scripting.Type, visit func(scripting.Type)) {
	visit(kind)
	var parts []scripting.Type
	var fields []scripting.Field
	switch t := kind.(type) {
	case scripting.Union:
		parts = t
	case scripting.List:
		parts = []scripting.Type{t.Of}
	case scripting.Keyed:
		parts = []scripting.Type{t.By, t.Of}
	case scripting.Record:
		fields = t.Fields
	case scripting.Function:
		parts = t.Takes
		fields = t.Gives
	}
	for _, part := range parts {
		eachType(part, visit)
	}
	for _, f := range fields {
		eachType(f.Type, visit)
	}
}

func (a *analysis) define(e scripting.Entry, origin origin) {
	owner, name, isField := strings.Cut(e.Name, ".")
	if !isField {
		a.defineGlobal(e.Name, a.valueOfEntry(e), origin)
		return
	}
	t := a.api.handed[owner]
	switch {
	case t != nil:
	case e.Module != "":
		if a.api.modules[e.Module] == nil {
			a.api.modules[e.Module] = newTable(origin, owner)
		}
		t = a.api.modules[e.Module]
	case a.api.globals[owner]:
		t = a.globals.table.field(owner).value[0]
	default:
		t = newTable(origin, owner)
		a.defineGlobal(owner, value{t}, origin)
		if origin == byLibrary {
			a.api.modules[owner] = t
		}
	}
	if t.kind == kindTable {
		a.setField(t.table, name, a.valueOfEntry(e))
		a.store(&t.table.keys, anyString)
	}
}

func (a *analysis) defineGlobal(name string, v value, origin origin) {
	a.api.globals[name] = true
	a.api.ofGame[name] = origin == byGame
	a.setField(a.globals.table, name, v)
}

func (a *analysis) valueOfEntry(e scripting.Entry) value {
	kind, isFunction := e.Type.(scripting.Function)
	switch {
	case isFunction:
		return value{{kind: kindBuiltin, name: e.Name, builtin: &builtin{signatureOf(e.Signature), &kind}}}
	case e.Type != nil:
		return a.valueOf(e.Type)
	case strings.Contains(e.Signature, "("):
		return value{{kind: kindBuiltin, name: e.Name, builtin: &builtin{signature: signatureOf(e.Signature)}}}
	case e.Name == "_G":
		return value{a.globals}
	case e.Name == "_VERSION" || strings.HasPrefix(e.Name, "package."):
		return foreign
	case strings.HasPrefix(e.Name, "math."):
		return anyNumber
	default:
		return unknown
	}
}

// valueOf gives the same things for a type each time.
func (a *analysis) valueOf(kind scripting.Type) (v value) {
	switch t := kind.(type) {
	case scripting.Basic:
		return valueOfBasic(t)
	case scripting.Choice:
		if a.api.named[t.Name] == nil {
			a.api.named[t.Name] = &thing{kind: kindChoice, name: t.Name, words: t.Words}
		}
		return value{a.api.named[t.Name]}
	case scripting.Record:
		return value{a.record(t)}
	case scripting.Handed:
		return value{a.api.handed[string(t)]}
	case scripting.List:
		return a.collection(anyNumber, a.valueOf(t.Of))
	case scripting.Keyed:
		return a.collection(a.valueOf(t.By), a.valueOf(t.Of))
	case scripting.Union:
		for _, part := range t {
			v = a.join(v, a.valueOf(part))
		}
		return v
	default:
		return unknown
	}
}

func valueOfBasic(t scripting.Basic) value {
	switch t {
	case scripting.Nil, scripting.False, scripting.Boolean:
		return nil
	case scripting.Integer, scripting.Number:
		return anyNumber
	case scripting.String:
		return anyString
	default:
		return unknown
	}
}

func (a *analysis) record(r scripting.Record) *thing {
	if t := a.api.named[r.Name]; t != nil {
		return t
	}
	t := &thing{kind: kindToken, name: r.Name}
	if r.Name == a.api.order {
		t.kept = &thing{kind: kindToken, name: r.Name}
	}
	if len(r.Fields) > 0 {
		t = newTable(byGame, r.Name)
		a.store(&t.table.keys, anyString)
	}
	a.api.named[r.Name] = t
	for _, f := range r.Fields {
		a.setField(t.table, f.Name, a.valueOf(f.Type))
	}
	return t
}

const listTitle = "list"

func (a *analysis) collection(keys, items value) value {
	if len(items) == 0 {
		return unknown
	}
	if a.api.lists[items[0]] == nil {
		a.api.lists[items[0]] = newTable(byGame, listTitle)
	}
	t := a.api.lists[items[0]]
	a.setKey(t.table, keys, items)
	return value{t}
}

// A signature says how many arguments a function takes.
type signature struct {
	text string
	// names are those of the parameters, and required counts the ones that are not in brackets.
	names      []string
	required   int
	isVariadic bool
}

var anyArguments = signature{isVariadic: true}

// signatureOf reads the likes of "table.insert(t, [at,] value)".
func signatureOf(text string) signature {
	s := signature{text: text}
	_, list, _ := strings.Cut(strings.TrimSuffix(text, ")"), "(")
	depth := 0
	for word := range strings.FieldsSeq(strings.NewReplacer("[", " [ ", "]", " ] ", ",", " ").Replace(list)) {
		switch word {
		case "[":
			depth++
		case "]":
			depth--
		case "...", "…":
			s.isVariadic = true
		default:
			s.names = append(s.names, word)
			if depth == 0 {
				s.required++
			}
		}
	}
	return s
}

// accepts reports whether a type is, or is a union with, some basic one.
func accepts(kind scripting.Type, basic scripting.Basic) bool {
	return slices.ContainsFunc(alternatives(kind), func(t scripting.Type) bool {
		other, isBasic := t.(scripting.Basic)
		return isBasic && other == basic
	})
}

// alternatives takes unions apart.
func alternatives(kind scripting.Type) (all []scripting.Type) {
	union, isUnion := kind.(scripting.Union)
	if !isUnion {
		return []scripting.Type{kind}
	}
	for _, part := range union {
		all = append(all, alternatives(part)...)
	}
	return all
}

// least is how many arguments a builtin cannot do without.
func (b *builtin) least() int {
	count := b.required
	for b.kind != nil && count > 0 && count <= len(b.kind.Takes) && accepts(b.kind.Takes[count-1], scripting.Nil) {
		count--
	}
	return count
}
