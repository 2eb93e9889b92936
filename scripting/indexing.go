package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// What indexing costs is known only once the key has been looked up, so the
// runner does it. Errors and metamethods that are functions are left to gopher-lua.

// A tableKey is a value or, if that is nil, a name. Making a value of a name would allocate.
type tableKey struct {
	value lua.LValue
	name  string
}

func keyOf(value lua.LValue) tableKey {
	if name, isString := value.(lua.LString); isString {
		return tableKey{name: string(name)}
	}
	return tableKey{value: value}
}

func (k tableKey) in(table *lua.LTable) lua.LValue {
	if k.value == nil {
		return table.RawGetString(k.name)
	}
	return table.RawGet(k.value)
}

func (r *runner) field(f *inside.Frame, operand int) tableKey {
	if operand >= compile.FirstConstant {
		return tableKey{name: inside.Names(f.Fn.Proto)[operand-compile.FirstConstant]}
	}
	return keyOf(r.register(f, operand))
}

func global(f *inside.Frame, in compile.Instruction) tableKey {
	return tableKey{name: inside.Names(f.Fn.Proto)[in.Bx()]}
}

// follow goes along __index or __newindex to the table that settles a key. That is nil if none does.
func (r *runner) follow(target lua.LValue, event string, key tableKey) (*lua.LTable, lua.LValue) {
	const freeLinks = 2
	for link := range lua.MaxTableGetLoop {
		r.charge(len(key.name) / bytesHashedPerInstruction)
		table, isTable := target.(*lua.LTable)
		if isTable {
			if value := key.in(table); !isNil(value) || isNil(table.Metatable) {
				return table, value
			}
			field := r.sandbox.unlistedIn(table)
			if field != nil && field.name == key.name && event == "__index" {
				return table, field.value
			}
		}
		target = r.thread.GetMetaField(target, event)
		if isNil(target) {
			return table, lua.LNil
		}
		if target.Type() == lua.LTFunction {
			break
		}
		if link >= freeLinks {
			r.charge(2)
		}
	}
	return nil, nil
}

// isNil is faster than comparing with lua.LNil.
func isNil(value lua.LValue) bool {
	_, is := value.(*lua.LNilType)
	return is
}

func (r *runner) get(f *inside.Frame, register int, target lua.LValue, key tableKey) bool {
	table, value := r.follow(target, "__index", key)
	if table != nil {
		r.registers.Set(f.LocalBase+register, value)
	}
	return table != nil
}

func (r *runner) set(target lua.LValue, key tableKey, value lua.LValue) bool {
	table, old := r.follow(target, "__newindex", key)
	if table == nil || !canBeKey(key.value) {
		return false
	}
	if isNil(old) {
		if isNil(value) {
			return true
		}
		r.sandbox.makeRoom(r.thread, table, key)
	}
	switch {
	case key.value != nil:
		rawSet(table, key.value, value)
	case isNil(old) || isNil(value):
		rawSet(table, lua.LString(key.name), value)
	default:
		inside.TableOf(table).Strdict[key.name] = value
	}
	return true
}

func (r *runner) getGlobal(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	return r.get(f, in.A, f.Fn.Env, global(f, in))
}

func (r *runner) getItem(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	return r.get(f, in.A, r.register(f, in.B), keyOf(r.operand(f, in.C)))
}

func (r *runner) getField(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	return r.get(f, in.A, r.register(f, in.B), r.field(f, in.C))
}

func (r *runner) getMethod(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	self := r.register(f, in.B)
	found := r.get(f, in.A, self, r.field(f, in.C))
	if found {
		r.registers.Set(f.LocalBase+in.A+1, self)
	}
	return found
}

func (r *runner) setGlobal(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	return r.set(f.Fn.Env, global(f, in), r.register(f, in.A))
}

func (r *runner) setItem(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	return r.set(r.register(f, in.A), keyOf(r.operand(f, in.B)), r.operand(f, in.C))
}

func (r *runner) setField(f *inside.Frame, word uint32) bool {
	in := compile.Decode(word)
	return r.set(r.register(f, in.A), r.field(f, in.B), r.operand(f, in.C))
}
