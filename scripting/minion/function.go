package minion

import (
	"regexp"
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

const anonymous = "function"

var localFunction = regexp.MustCompile(`\blocal\s+function\b`)

// A function is one of the program's, with the scope that it was defined in, or else a builtin.
type function struct {
	name    string
	builtin *builtin

	definition *ast.FunctionExpr
	isMethod   bool
	isCalled   bool
	file       string
	scope      *binding
	shown      *ir.Variable
}

// A call is a function's body being written out in place.
type call struct {
	function *function
	caller   *call
	frame    *ir.Frame
	// firstReg is the first register made for it, and entry its first block.
	firstReg   ir.Reg
	entry      *ir.Block
	parameters []parameter
	varargs    values
	returns    []pendingReturn
	// unreached is the longest list among the returns that nothing reaches.
	unreached values
	// results and count are where it leaves what it returns. They are made when needed.
	results []ir.Operand
	count   ir.Operand
	// site says which of resumes to go back to, or is 0 to go back to the caller.
	site    ir.Operand
	resumes []*ir.Block
}

// A parameter has a register, unless it is a function or a record, which stay the same in a call of itself.
type parameter struct {
	holds      value
	isAssigned bool
}

// A pendingReturn is a way out of a call. Its block is filled once all are known.
type pendingReturn struct {
	block *ir.Block
	given values
	at    ir.Origin
}

func (t *translator) define(e *ast.FunctionExpr, name string) value {
	defined := boolean(true)
	defined.function = &function{name: name, definition: e, file: t.At.File, scope: t.scope, shown: t.At.Scope}
	t.functions = append(t.functions, defined.function)
	return defined
}

func (t *translator) callExpression(e *ast.FuncCallExpr) values {
	switch called := e.Func.(type) {
	case nil:
		return t.callMethod(e)
	case *ast.AttrGetExpr:
		table, key := t.pair(called.Object, called.Key)
		if !key.IsConstant() && !key.isUnknown && table.record.hasFunctions() {
			return t.dispatch(table, key, e.Args)
		}
		return t.invoke(t.item(table, key), t.list(e.Args))
	default:
		return t.invoke(t.expression(called), t.list(e.Args))
	}
}

func (t *translator) callMethod(e *ast.FuncCallExpr) values {
	receiver := t.kept(t.expression(e.Receiver))
	if receiver.record == nil && !receiver.isUnknown {
		t.At.Refuse("%s has no method %s: a minion's strings have none, and its tables only while they stay in "+
			"their local; write a local function that takes it", nameOr(receiver, "this value"), e.Method)
	}
	called := t.item(receiver, t.text(e.Method))
	arguments := t.list(e.Args)
	arguments.list = slices.Insert(arguments.list, 0, receiver)
	if arguments.count != nil {
		arguments.count = new(t.Compute(ir.Add, *arguments.count, ir.Int(1)))
	}
	return t.invoke(called, arguments)
}

func (t *translator) invoke(called value, arguments values) values {
	switch f := called.function; {
	case called.isUnknown:
		return t.unknowns(mostUnknown)
	case f == nil:
		t.At.Refuse("%s is not a function%s", nameOr(called, "this value"), called.hint)
	case f.builtin != nil:
		return f.builtin.invoke(t, arguments)
	}
	for c := t.call; c != nil; c = c.caller {
		if c.function == called.function {
			return t.recurse(c, arguments)
		}
	}
	return t.inline(called.function, arguments, t.sometimes)
}

// inline writes out a call. Its statements are translated within another function, such as sometimes.
func (t *translator) inline(f *function, arguments values, within func(func())) (returned values) {
	f.isCalled = true
	c := &call{function: f, caller: t.call, firstReg: ir.Reg(len(t.Names)), entry: &ir.Block{Label: f.name}}
	c.site = t.counter("return_to", number(0))
	names := f.definition.ParList.Names
	if f.isMethod {
		names = append([]string{"self"}, names...)
	}
	for i, name := range names {
		p := parameter{arguments.at(i), t.learnt.assigned[declaration{f.definition, i}]}
		if p.holds.function == nil && p.holds.record == nil {
			p.holds = t.parameter(f, name, p.holds)
		}
		c.parameters = append(c.parameters, p)
	}
	if f.definition.ParList.HasVargs {
		c.varargs = t.after(arguments, len(names))
	}
	outer := *t
	at := t.At
	c.frame = &ir.Frame{Function: f.name, Call: at}
	t.At = ir.Origin{File: f.file, Line: f.definition.Line(), Frame: c.frame, Scope: f.shown}
	t.scope, t.call = f.scope, c
	t.exit = nil
	t.Start(c.entry)
	within(func() {
		for i, name := range names {
			t.declare(declaration{f.definition, i}, name, c.parameters[i].holds)
		}
		t.statements(f.definition.Stmts)
		t.At.Line = f.definition.LastLine()
		t.leave(c, values{})
	})
	returned = t.finish(c)
	t.scope, t.call = outer.scope, outer.call
	t.exit, t.At = outer.exit, at
	return returned
}

// parameter gives an argument a register if the function calls itself, and may then pass another.
func (t *translator) parameter(f *function, name string, argument value) value {
	if !t.learnt.isRecursive[f.definition] {
		return t.kept(argument)
	}
	return value{Operand: t.counter(name, argument), isUnknown: argument.isUnknown}
}

func (t *translator) returnStatement(s *ast.ReturnStmt) {
	given := t.list(s.Exprs)
	if t.call == nil {
		t.act(vm.DoNothing)
	} else {
		t.leave(t.call, given)
	}
}

// leave adds a way out of a call.
func (t *translator) leave(c *call, given values) {
	given = t.keptAll(given)
	if !t.IsReached() {
		if len(given.list) > len(c.unreached.list) {
			c.unreached = given
		}
		t.Fail("")
		return
	}
	way := pendingReturn{&ir.Block{}, given, t.At}
	c.returns = append(c.returns, way)
	t.Jump(way.block)
	t.Blocks = append(t.Blocks, way.block)
}

// finish joins a call's ways out, and returns what it gives.
func (t *translator) finish(c *call) values {
	done := &ir.Block{Label: "end_" + c.function.name}
	for _, way := range c.returns {
		if len(way.given.list) > t.learnt.results[c.function.definition] {
			t.learnt.results[c.function.definition] = len(way.given.list)
			if c.resumes != nil {
				t.learnt.count++
			}
		}
	}
	if len(c.returns) == 1 && c.resumes == nil {
		t.Fill(c.returns[0].block, func() { t.Jump(done) })
		t.Start(done)
		return c.returns[0].given
	}
	t.makeResults(c)
	for _, way := range c.returns {
		t.At = way.at
		t.Fill(way.block, func() {
			for i, result := range c.results {
				t.store(result, way.given.at(i))
			}
			count := ir.Int(int64(len(way.given.list)))
			if way.given.count != nil {
				count = *way.given.count
			}
			t.Assign(c.count, ir.Copy, count)
			t.Jump(done)
		})
	}
	t.At.Line = c.function.definition.LastLine()
	t.Start(done)
	for i, resume := range c.resumes {
		t.Either(t.Holds(ir.IfEqual, c.site, ir.Int(int64(i+1))), func() { t.Jump(resume) }, nil)
	}
	if len(c.returns) == 0 { // what follows never runs, but must not be refused for want of a result
		return c.unreached
	}
	return t.takeResults(c)
}

func (t *translator) makeResults(c *call) {
	if c.count.Reg == ir.Memory {
		c.count = t.NewReg("")
	}
	for len(c.results) < t.learnt.results[c.function.definition] {
		c.results = append(c.results, t.NewReg(""))
	}
}

// takeResults copies them, since the next call of a function that calls itself uses the same registers.
func (t *translator) takeResults(c *call) (taken values) {
	isUnknown := slices.ContainsFunc(c.returns, func(way pendingReturn) bool { return way.given.at(0).isUnknown })
	for _, result := range c.results {
		result = t.Compute(ir.Copy, result)
		result.Name = "the result of " + c.function.name
		taken.list = append(taken.list, value{Operand: result, isUnknown: isUnknown})
	}
	taken.count = new(t.Compute(ir.Copy, c.count))
	return taken
}

// mostUnknown is how many results an unknown function is taken to have.
const mostUnknown = 8

func (t *translator) unknown() value { return value{Operand: t.NewReg(""), isUnknown: true} }

func (t *translator) unknowns(count int) values {
	return values{list: slices.Repeat([]value{t.unknown()}, count)}
}

// checkUncalled translates the functions that nothing calls, where nothing reaches them, for the sake of their errors.
func (t *translator) checkUncalled(main *sourceFile) {
	for _, f := range t.functions {
		if !f.isCalled && f.file == main.name {
			t.StartReached(&ir.Block{})
			t.inline(f, t.unknowns(len(f.definition.ParList.Names)+mostUnknown), t.sometimes)
			t.act(vm.DoNothing)
		}
	}
}
