package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

type local struct {
	// The local is in scope from StartPc up to, but not including, EndPc.
	lua.DbgLocalInfo
	used, captured bool
}

// A variableKind is also the word that error messages use.
type variableKind string

const (
	localKind   variableKind = "local"
	upvalueKind variableKind = "upvalue"
	globalKind  variableKind = "global"
)

type variable struct {
	kind  variableKind
	index int // a local's register or an upvalue's number
}

// declare brings locals into scope, in the registers after the existing ones.
func (f *function) declare(names ...string) {
	if len(f.locals)+len(names) > MaxLocals {
		f.refuse("a function can have only %d local variables", MaxLocals)
	}
	f.free = len(f.locals)
	f.reserve(len(names))
	for _, name := range names {
		added := &local{DbgLocalInfo: lua.DbgLocalInfo{Name: name, StartPc: f.pc()}}
		f.locals = append(f.locals, added)
		f.proto.DbgLocals = append(f.proto.DbgLocals, &added.DbgLocalInfo)
	}
}

// forget ends the scope of the locals from first on.
func (f *function) forget(first int) {
	for _, ended := range f.locals[first:] {
		ended.EndPc = f.pc()
	}
	f.locals, f.free = f.locals[:first], first
}

func (f *function) anyCaptured(first int) bool {
	return slices.ContainsFunc(f.locals[first:], func(l *local) bool { return l.captured })
}

// detach hands the locals from first on over to the closures that captured them.
func (f *function) detach(first int) {
	if f.anyCaptured(first) {
		f.emit(lua.OP_CLOSE, first, 0, 0)
	}
}

func (f *function) resolve(name string) variable {
	for register, l := range slices.Backward(f.locals) {
		if l.Name == name {
			l.used = true
			return variable{localKind, register}
		}
	}
	if index := slices.Index(f.proto.DbgUpvalues, name); index >= 0 {
		return variable{upvalueKind, index}
	}
	if f.parent == nil {
		return variable{kind: globalKind}
	}
	outer := f.parent.resolve(name)
	if outer.kind == globalKind {
		return outer
	}
	if outer.kind == localKind {
		f.parent.locals[outer.index].captured = true
	}
	if len(f.upvalues) == MaxUpvalues {
		f.refuse("a function can use only %d locals of the functions around it", MaxUpvalues)
	}
	f.upvalues = append(f.upvalues, outer)
	f.proto.DbgUpvalues = append(f.proto.DbgUpvalues, name)
	return variable{upvalueKind, len(f.upvalues) - 1}
}
