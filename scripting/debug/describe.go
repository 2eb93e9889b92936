package debug

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/scripting"
)

// MaxStack is how many calls a state lists.
const MaxStack = 200

func (s *step) describe(view View) State {
	state := State{
		At: s.at, Moment: int(s.moment), Raised: s.raised, Caught: s.caught, Ended: s.ended, Place: s.place(),
	}
	if s.ended != nil && s.ended.Error.Line > 0 {
		state.Place = s.ended.Error.Place
	}
	if s.sandbox == nil { // its file did not compile
		return state
	}
	state.Used = int(s.used)
	state.Budget = s.sandbox.Budget()
	state.Stack, state.Deeper = s.stack()
	chosen := max(min(view.Call, len(state.Stack)-1), 0)
	if chosen < len(state.Stack) && state.Stack[chosen].File != "" {
		state.Place = state.Stack[chosen].Place
	}
	scope := s.scope(chosen)
	state.Watches = watch(s.sandbox, scope.joined(), view)
	if len(scope.varargs) > 0 {
		list := scripting.NewList(len(scope.varargs), func(i int) scripting.Value { return scope.varargs[i] })
		scope.locals = append(scope.locals, scripting.Binding{Name: "...", Value: list.Value()})
	}
	// Helpers never change, so they go last.
	isFunction := func(b scripting.Binding) int { return map[bool]int{true: 1}[b.Value.IsFunction()] }
	slices.SortStableFunc(scope.upvalues, func(a, b scripting.Binding) int { return isFunction(a) - isFunction(b) })
	state.Locals = listBindings("local", scope.locals, view)
	state.Upvalues = listBindings("upvalue", scope.upvalues, view)
	state.Globals = listGlobals(scope.globals, s.library, view)
	return state
}

func (s *step) stack() (calls []Call, deeper int) {
	for f := range s.frame.outward() {
		if len(calls) == MaxStack {
			deeper++
			continue
		}
		proto := f.function.Proto
		call := Call{Function: functionName(proto), TailCalls: f.tailCalls}
		switch {
		case !s.sandbox.Owns(proto.SourceName):
		case len(calls) == 0 && !s.isError():
			call.Place = s.place()
		default:
			call.Place = source.Place{File: proto.SourceName, Line: proto.DbgSourcePositions[f.pc]}
		}
		calls = append(calls, call)
	}
	return calls, deeper
}

func watch(s *scripting.Sandbox, scope scripting.Scope, view View) []Row {
	l := lister{open: view.Open}
	for _, expression := range view.Watches {
		row := Row{Path: "watch " + expression, Name: expression, Expression: "(" + expression + ")"}
		first := len(l.rows)
		err := s.Probe(expression, scope, func(results []scripting.Value) {
			l.add(row, unseal(append(results, scripting.Value{})[0]))
			if len(results) > 1 {
				var all []string
				for _, result := range results[:min(len(results), 10)] {
					all = append(all, preview(unseal(result)))
				}
				l.rows[first].Value = strings.Join(all, ", ")
			}
		})
		if err != nil {
			row.Kind = Failed
			row.Value = err.Error()
			l.rows = append(l.rows, row)
		}
	}
	return l.rows
}

func listBindings(section string, bindings []scripting.Binding, view View) []Row {
	l := lister{open: view.Open}
	for _, b := range bindings {
		row := Row{Path: section + " " + b.Name, Name: b.Name, Expression: b.Name}
		if b.Name == "..." {
			row.Expression = "({...})"
		}
		l.add(row, unseal(b.Value))
	}
	return l.rows
}

// GlobalsPath is the path by which View.Open asks for more globals.
const GlobalsPath = "global "

// listGlobals leaves out the library, but for what the bot has replaced.
func listGlobals(globals *lua.LTable, library map[lua.LValue]lua.LValue, view View) []Row {
	l := lister{open: view.Open}
	l.addEntries(Row{Path: GlobalsPath, Expression: "_G", Depth: -1}, globals,
		max(view.Open[GlobalsPath], Page), library)
	return l.rows
}
