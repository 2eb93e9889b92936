package minion

import (
	"maps"
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"grimoire/assets/wording"
	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// unused is the name by which programs say that they have no use for a value.
const unused = "_"

// A declaration is the place in the source that makes a local, a parameter or a named field.
type declaration struct {
	node  ast.PositionHolder
	index int
}

// A variable is one declaration, in one call.
type variable struct {
	declaration
	// holds is its value, or its register if that can change. A function or record is there only while it is certain.
	holds    value
	register ir.Operand
	region   int
	// owner is the call whose local it is, or nil for a field.
	owner *call
	// shown is each name by which a debugger knows it.
	shown []*ir.Variable
}

// A binding gives a name to a variable, within a scope.
type binding struct {
	name     string
	variable *variable
	outer    *binding
}

// A record is the named fields of a table.
type record struct {
	// constructor is nil for memory and the libraries.
	constructor *ast.TableExpr
	fields      map[string]*variable
	isLibrary   bool
}

// names lists the fields in order. The record may be nil.
func (r *record) names() []string {
	if r == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(r.fields))
}

func (t *translator) newVariable(d declaration, name string, first value) *variable {
	v := &variable{declaration: d, holds: first, region: t.region, owner: t.call}
	if t.learnt.assigned[d] {
		v.register = t.NewReg(name)
		t.assign(v, first)
		return v
	}
	v.holds = t.kept(first)
	v.holds.made = nil
	if !v.holds.IsConstant() && t.Names[v.holds.Reg] == "" && name != unused {
		t.Names[v.holds.Reg] = name
	}
	return v
}

// declare makes a local.
func (t *translator) declare(d declaration, name string, first value) {
	t.bind(name, t.newVariable(d, name, first))
}

func (t *translator) bind(name string, v *variable) {
	t.scope = &binding{name, v, t.scope}
	t.show(name, v)
	if r := v.holds.record; r != nil && !r.isLibrary {
		for _, field := range r.names() {
			t.show(name+"."+field, r.fields[field])
		}
	}
}

// show tells the debugger of a variable.
func (t *translator) show(name string, v *variable) {
	if r := v.holds.record; name != unused && v.holds.function == nil && (r == nil || len(r.fields) == 0) {
		t.At.Scope = &ir.Variable{Name: name, Holds: v.holds.Operand, Outer: t.At.Scope}
		if t.learnt.assigned[v.declaration] && v.holds.Same(ir.Const(vm.Value{})) {
			t.At.Scope.Holds = v.register
		}
		v.shown = append(v.shown, t.At.Scope)
	}
}

func (t *translator) assign(v *variable, to value) {
	t.learnt.mark(t.learnt.assigned, v.declaration)
	if v.region != t.region {
		t.learnt.mark(t.learnt.varying, v.declaration)
	}
	if v.register.Reg == ir.Memory { // it has no register in this translation, which will be made again
		v.register = t.NewReg("")
	}
	if !t.learnt.varying[v.declaration] && (to.function != nil || to.record != nil) {
		v.holds = to
		v.holds.made = nil
		for _, shown := range v.shown { // its register does not follow
			shown.Name = ""
		}
		return
	}
	t.store(v.register, to)
	v.holds = value{Operand: v.register, mayChange: true, isUnknown: to.isUnknown}
	if !t.learnt.varying[v.declaration] && to.Same(ir.Const(vm.Value{})) {
		v.holds = constant(vm.Value{}) // so that `f = f or default` can give a function
	}
}

func (t *translator) lookUp(name string) *variable {
	for b := t.scope; b != nil; b = b.outer {
		t.learnt.steps++
		if b.name == name {
			return b.variable
		}
	}
	return nil
}

func (t *translator) read(name string) value {
	v := t.lookUp(name)
	if v == nil {
		return t.global(name)
	}
	named := v.holds
	if !named.IsConstant() || named.Name == "" {
		named.Name = name
	}
	return named
}

func (t *translator) refuseUnknown(name string) {
	known := globalNames()
	for b := t.scope; b != nil; b = b.outer {
		known = append(known, b.name)
	}
	if hint := wording.DidYouMean(name, known); hint != "" {
		t.At.Refuse("nothing is called %s%s", name, hint)
	}
	t.At.Refuse("nothing is called %s; declare it above with local, or use memory.%s", name, name)
}
