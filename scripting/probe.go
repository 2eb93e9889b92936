package scripting

import (
	"errors"
	"maps"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
	"grimoire/scripting/internal/sealed"
)

// A Binding is a local that an expression may name.
type Binding struct {
	Name  string
	Value Value
}

// A Scope is what an expression is evaluated in.
type Scope struct {
	Locals  []Binding
	Varargs []Value
	// Globals is a table.
	Globals Value
}

const expressionFile = "expression"

func compileExpression(expression string, names []string) (*lua.FunctionProto, error) {
	// Alone it gives the better message, and shows that it cannot break out of its function.
	result := sourceFile{expressionFile, "return " + expression}.compile()
	if result.mistake == nil {
		result = sourceFile{
			expressionFile,
			"return function(" + strings.Join(append(names, "..."), ", ") + ") return " + expression + "\nend",
		}.compile()
	}
	if result.mistake != nil {
		return nil, errors.New(result.mistake.Message)
	}
	return result.proto.FunctionPrototypes[0], nil
}

// CheckExpression finds an expression's syntax error.
func CheckExpression(expression string) error {
	_, err := compileExpression(expression, nil)
	return err
}

// Probe evaluates an expression while the bot is paused or between calls, with
// a budget of its own. It hands the results to look, and then undoes all that
// the expression changed, so the bot goes on as if nothing had happened.
func (s *Sandbox) Probe(expression string, scope Scope, look func([]Value)) error {
	var names []string
	var args []lua.LValue
	for _, local := range scope.Locals {
		if strings.Contains(expression, local.Name) {
			names = append(names, local.Name)
			args = append(args, local.Value.open())
		}
	}
	proto, err := compileExpression(expression, names)
	if err != nil {
		return err
	}
	defer s.beginProbe()()
	thread := s.borrowThread(nil)
	defer s.releaseThread(thread)
	globals, _ := scope.Globals.AsTable()
	function := &lua.LFunction{Proto: proto, Env: globals.table}
	if failed := s.attempt(thread, function, appendOpened(args, scope.Varargs)); failed != nil {
		return errors.New(wording.Clip(strings.TrimPrefix(failed.Error(), expressionFile+":1: "), MaxLineBytes))
	}
	look(sealAll(appendArguments(nil, thread, 1)))
	return nil
}

// probing reports whether the running code is a Probe's.
func (s *Sandbox) probing() bool { return s.journal != nil }

func (s *Sandbox) beginProbe() (undo func()) {
	meter := s.meter
	random := s.random
	observer := s.observer
	current := s.coroutines.current
	identities := len(s.identities)
	s.journal = &journal{tables: map[*lua.LTable]inside.Table{}, upvalues: map[*lua.Upvalue]lua.LValue{}}
	s.meter = newMeter(s)
	s.observer = s.journal
	s.coroutines.current = nil
	return func() {
		s.journal.undo()
		s.meter = meter
		s.random = random
		s.observer = observer
		s.coroutines.current = current
		s.journal = nil
		if len(s.identities) > identities {
			maps.DeleteFunc(s.identities, func(_ lua.LValue, number int) bool { return number > identities })
		}
	}
}

// A journal keeps what a probe is about to change.
type journal struct {
	tables   map[*lua.LTable]inside.Table
	upvalues map[*lua.Upvalue]lua.LValue
}

func (j *journal) Instruction(_ *Sandbox, running Thread) {
	thread := sealed.OpenThread(sealed.Thread(running))
	frame := inside.Running(thread)
	switch in := compile.Decode(frame.Word()); in.Op {
	case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
		j.keepTargets(thread, inside.Register(thread, frame, in.A))
	case lua.OP_SETGLOBAL:
		j.keepTargets(thread, frame.Fn.Env)
	case lua.OP_SETUPVAL:
		if upvalue := frame.Fn.Upvalues[in.B]; j.upvalues[upvalue] == nil {
			j.upvalues[upvalue] = upvalue.Value()
		}
	}
}

func (*journal) Raised(*Sandbox, Thread, source.Diagnostic, bool) {}

// keepTargets keeps every table that an assignment could reach through __newindex.
func (j *journal) keepTargets(L *lua.LState, target lua.LValue) {
	for i := 0; i < lua.MaxTableGetLoop && target != lua.LNil; i++ {
		j.keep(target)
		target = L.GetMetaField(target, "__newindex")
	}
}

func (j *journal) keep(value lua.LValue) {
	if table, isTable := value.(*lua.LTable); isTable {
		if _, kept := j.tables[table]; !kept {
			parts := inside.TableOf(table)
			j.tables[table] = *parts
			*parts = parts.Clone()
		}
	}
}

func (j *journal) undo() {
	for table, parts := range j.tables {
		*inside.TableOf(table) = parts
	}
	for upvalue, value := range j.upvalues {
		upvalue.SetValue(value)
	}
}

// changing is metered for a function that changes the table that it is given first.
func changing(body func(*meter, *lua.LState) int) *lua.LFunction {
	return metered(func(m *meter, L *lua.LState) int {
		if m.sandbox.journal != nil {
			m.sandbox.journal.keep(L.Get(1))
		}
		return body(m, L)
	})
}

// refuseInProbe stops what a probe could not undo.
func (s *Sandbox) refuseInProbe(L *lua.LState, what string) {
	if s.probing() {
		L.RaiseError("the debugger cannot %s, since that would change the match", what)
	}
}
