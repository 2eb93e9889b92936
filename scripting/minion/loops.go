package minion

import (
	"math"

	"github.com/yuin/gopher-lua/ast"

	"grimoire/scripting/minion/internal/codegen"
	"grimoire/scripting/minion/internal/ir"
	"grimoire/vm"
)

// Each loop tests once before its first round and then at the end of each, which spares a jump.

// loop translates what a loop repeats. The function is given the block that begins a round, and that of the way out.
func (t *translator) loop(label string, translate func(again, exit *ir.Block)) {
	outer := t.exit
	t.exit = t.block("end_" + label)
	t.sometimes(func() { t.scoped(func() { translate(t.block(label), t.exit) }) })
	t.Start(t.exit)
	t.exit = outer
}

func (t *translator) while(s *ast.WhileStmt) {
	t.loop("while", func(again, exit *ir.Block) {
		t.condition(s.Condition, again, exit)
		t.Start(again)
		t.branch(s.Stmts)
		t.condition(s.Condition, again, exit)
	})
}

func (t *translator) repeat(s *ast.RepeatStmt) {
	t.loop("repeat", func(again, exit *ir.Block) {
		t.Start(again)
		t.statements(s.Stmts)
		t.condition(s.Condition, exit, again)
	})
}

// counter returns a register of the loop's own, which starts at a value.
func (t *translator) counter(name string, first value) ir.Operand {
	register := t.NewReg(name)
	t.store(register, first)
	register.Name = first.Name
	return register
}

// round translates a loop's statements, with its variables. Their values must not change meanwhile.
func (t *translator) round(s ast.Stmt, names []string, statements []ast.Stmt, given ...ir.Operand) {
	t.scoped(func() {
		for i, name := range names {
			v := constant(vm.Value{})
			if i < len(given) {
				v = value{Operand: given[i]}
			}
			t.declare(declaration{s, i}, name, v)
		}
		t.statements(statements)
	})
}

func (t *translator) numericFor(s *ast.NumberForStmt) {
	first := t.expression(s.Init)
	counter := t.counter(s.Name, first)
	limit, stride := t.kept(t.expression(s.Limit)), number(1)
	if s.Step != nil {
		stride = t.kept(t.expression(s.Step))
	}
	last, step := t.operand(limit), t.operand(stride)
	variable := func() ir.Operand { return counter }
	if rounds, isCounted := t.countRounds(first.number, limit.number, stride.number); isCounted {
		counter = t.counter("round", number(0))
		last = ir.Int(rounds - 1)
		step = ir.Int(1)
		variable = func() ir.Operand {
			return t.Compute(ir.Add, t.Compute(ir.Mul, counter, stride.Operand), first.Operand)
		}
	}
	t.loop("for", func(again, exit *ir.Block) {
		test := func() {
			t.Either(t.Holds(ir.IfLess, ir.Int(0), step),
				func() { t.Test(ir.IfAtMost, again, exit, counter, last) },
				func() { t.Test(ir.IfAtMost, again, exit, last, counter) })
		}
		test()
		t.Start(again)
		t.round(s, []string{s.Name}, s.Stmts, variable())
		t.Assign(counter, ir.Add, counter, step)
		test()
	})
}

// countRounds says how often Lua runs a loop with a step such as 0.1. Rounding errors decide whether it reaches its
// limit, and the machine's are not Lua's. It does not count if a bound is unknown, or if floats hold the steps exactly.
func (t *translator) countRounds(first, limit, step *float64) (rounds int64, isCounted bool) {
	const mostRounds, finestExactStep = 200_000, 1.0 / 1024
	if first == nil || limit == nil || step == nil ||
		math.Mod(*first, finestExactStep) == 0 && math.Mod(*step, finestExactStep) == 0 {
		return 0, false
	}
	for i := *first - *step + *step; *step > 0 && i <= *limit || *step <= 0 && i >= *limit; i += *step {
		rounds++
		if rounds == mostRounds {
			break
		}
	}
	t.learnt.steps += int(rounds / 8)
	return rounds, rounds < mostRounds
}

func (t *translator) genericFor(s *ast.GenericForStmt) {
	call, isCall := s.Exprs[0].(*ast.FuncCallExpr)
	if !isCall || len(s.Exprs) > 1 || call.Func == nil {
		t.iterate(s, t.list(s.Exprs))
		return
	}
	called := t.expression(call.Func)
	arguments := t.list(call.Args)
	if f := called.function; f != nil && f.builtin != nil && f.builtin.loop != nil {
		f.builtin.checkCount(t, arguments)
		f.builtin.loop(t, s, arguments)
		return
	}
	t.iterate(s, t.invoke(called, arguments))
}

// iterate loops over what one of the program's own functions gives. It is given that, its state and a first value.
func (t *translator) iterate(s *ast.GenericForStmt, given values) {
	next := given.at(0)
	if next.function == nil && !next.isUnknown {
		t.At.Refuse("%s is not a function; write ipairs(list) or around(radius) after in", nameOr(next, "this value"))
	}
	state := t.after(given, 1).at(0)
	control := t.counter(s.Names[0], given.at(2))
	t.loop("for", func(again, exit *ir.Block) {
		t.Start(again)
		results := t.keptAll(t.invoke(next, both(state, value{Operand: control, mayChange: true})))
		t.store(control, results.at(0))
		body := &ir.Block{}
		t.Test(ir.IfNil, exit, body, t.operand(results.at(0)))
		t.Start(body)
		for i, name := range s.Names {
			t.declare(declaration{s, i}, name, results.at(i))
		}
		t.statements(s.Stmts)
		t.Jump(again)
	})
}

func (t *translator) ipairs(s *ast.GenericForStmt, arguments values) {
	list := t.operand(t.kept(arguments.at(0)))
	index, item := t.counter(s.Names[0], number(1)), t.NewReg(s.Names[len(s.Names)-1])
	t.loop("for", func(again, exit *ir.Block) {
		test := func() {
			t.Assign(item, ir.Get, list, index)
			t.Test(ir.IfNil, exit, again, item)
		}
		test()
		t.Start(again)
		t.round(s, s.Names, s.Stmts, index, item)
		t.Assign(index, ir.Add, index, ir.Int(1))
		test()
	})
}

// around walks a square column by column, each from the top.
func (t *translator) around(s *ast.GenericForStmt, arguments values) {
	radius, centre := t.rounded(ir.Floor, arguments.at(0)), t.self().list
	if len(arguments.list) > 1 {
		centre = []value{t.rounded(ir.Floor, arguments.at(1)), t.rounded(ir.Floor, arguments.at(2))}
	}
	// Each axis runs from first to just before end.
	var first, end [2]ir.Operand
	beyond := t.arithmetic(ir.Add, radius, number(1))
	for axis, size := range t.mapSize().list {
		first[axis] = t.extreme(">", both(t.arithmetic(ir.Sub, centre[axis], radius), number(0))).Operand
		end[axis] = t.extreme("<", both(t.arithmetic(ir.Add, centre[axis], beyond), size)).Operand
	}
	x, y := t.counter(s.Names[0], value{Operand: first[0]}), t.NewReg(s.Names[len(s.Names)-1])
	t.loop("column", func(column, exit *ir.Block) {
		tile, hasColumns, columnDone := t.block("tile"), &ir.Block{}, t.block("next_column")
		if radius.number != nil && *radius.number >= 0 && len(arguments.list) == 1 {
			column.Rounds = int64(min(*radius.number+1, codegen.UsualSide))
			column.OnUsualMap = true
			tile.Rounds, tile.OnUsualMap = column.Rounds, true
		} else {
			t.Test(ir.IfLess, hasColumns, exit, x, end[0])
			t.Start(hasColumns)
			t.Test(ir.IfLess, column, exit, first[1], end[1])
		}
		t.Start(column)
		t.Assign(y, ir.Copy, first[1])
		t.Start(tile)
		t.round(s, s.Names, s.Stmts, x, y)
		t.Assign(y, ir.Add, y, ir.Int(1))
		t.Test(ir.IfLess, tile, columnDone, y, end[1])
		t.Start(columnDone)
		t.Assign(x, ir.Add, x, ir.Int(1))
		t.Test(ir.IfLess, column, exit, x, end[0])
	})
}
