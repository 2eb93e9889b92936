package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// What indexing costs is known only once the key has been looked up, so the
// runner does it. Errors and metamethods that are functions are left to gopher-lua.

var indexEvent, newIndexEvent = inside.NamedKey("__index"), inside.NamedKey("__newindex")

func (r *runner) field(f *inside.Frame, operand int) inside.Key {
	if operand >= compile.FirstConstant {
		return inside.ProtoOf(f.Fn.Proto).Keys[operand-compile.FirstConstant]
	}
	return keyOf(r.register(f, operand))
}

func global(f *inside.Frame, in compile.Instruction) *inside.Key {
	return &inside.ProtoOf(f.Fn.Proto).Keys[in.Bx()]
}

// follow goes along __index or __newindex to the table that settles a key. That is nil if none does.
func (r *runner) follow(target lua.LValue, event, key *inside.Key) place {
	const freeLinks = 2
	for link := range lua.MaxTableGetLoop {
		r.charge(hashCost(key.Value))
		table, isTable := target.(*lua.LTable)
		var found place
		if isTable {
			found = lookUp(table, key)
			if !isNil(found.value) || isNil(table.Metatable) {
				return found
			}
			field := r.sandbox.unlistedIn(table)
			if field != nil && event == &indexEvent && key.Value == lua.LString(field.name) {
				return place{table, -1, field.value}
			}
		}
		target = r.handler(target, event)
		if isNil(target) {
			return found
		}
		if _, isFunction := target.(*lua.LFunction); isFunction {
			break
		}
		if link >= freeLinks {
			r.charge(2)
		}
	}
	return place{}
}

// handler is a value's metamethod, or lua.LNil.
func (r *runner) handler(value lua.LValue, event *inside.Key) lua.LValue {
	if table, isTable := value.(*lua.LTable); isTable {
		if metatable, hasOne := table.Metatable.(*lua.LTable); hasOne {
			return inside.TableOf(metatable).Get(event)
		}
	}
	return r.thread.GetMetaField(value, event.Value.String())
}

// index is target[key] for a library function. Following __index is free there.
func index(L *lua.LState, target, key lua.LValue) lua.LValue {
	next := target
	for range lua.MaxTableGetLoop {
		if table, isTable := next.(*lua.LTable); isTable && !isNil(valueAt(table, key)) {
			return valueAt(table, key)
		}
		next = L.GetMetaField(next, "__index")
	}
	return L.GetTable(target, key)
}

func isNil(value lua.LValue) bool { return inside.IsNil(value) }

func (r *runner) get(f *inside.Frame, register int, target lua.LValue, key *inside.Key) bool {
	found := r.follow(target, &indexEvent, key)
	if found.table == nil {
		return false
	}
	noteHint(f, found, key)
	r.registers.Set(f.LocalBase+register, found.value)
	return true
}

func (r *runner) set(f *inside.Frame, target lua.LValue, key *inside.Key, value lua.LValue) bool {
	old := r.follow(target, &newIndexEvent, key)
	if old.table == nil || !canBeKey(key.Value) {
		return false
	}
	noteHint(f, old, key)
	r.replace(r.thread, old, key, value)
	return true
}

// noteHint tells the running step where its name was found, so that next time it need not search.
func noteHint(f *inside.Frame, found place, key *inside.Key) {
	steps := inside.ProtoOf(f.Fn.Proto).Steps
	if found.position < 0 || steps == nil || key.Name == (inside.Name{}) {
		return
	}
	inside.TableOf(found.table).Learn(found.position, key.Name)
	if hint := &steps[f.Pc-1].Hint; hint.Load() != int32(found.position) {
		hint.Store(int32(found.position))
	}
}

func (r *runner) getGlobal(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	return r.get(f, in.A, f.Fn.Env, global(f, in))
}

func (r *runner) getItem(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	key := keyOf(r.operand(f, in.C))
	return r.get(f, in.A, r.register(f, in.B), &key)
}

func (r *runner) getField(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	key := r.field(f, in.C)
	return r.get(f, in.A, r.register(f, in.B), &key)
}

func (r *runner) getMethod(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	self, key := r.register(f, in.B), r.field(f, in.C)
	found := r.get(f, in.A, self, &key)
	if found {
		r.registers.Set(f.LocalBase+in.A+1, self)
	}
	return found
}

func (r *runner) setGlobal(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	return r.set(f, f.Fn.Env, global(f, in), r.register(f, in.A))
}

func (r *runner) setItem(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	key := keyOf(r.operand(f, in.B))
	return r.set(f, r.register(f, in.A), &key, r.operand(f, in.C))
}

func (r *runner) setField(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	key := r.field(f, in.B)
	return r.set(f, r.register(f, in.A), &key, r.operand(f, in.C))
}
