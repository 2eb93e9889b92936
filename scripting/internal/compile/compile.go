// Package compile turns Lua 5.1 into instructions for gopher-lua's machine.
//
// It uses gopher-lua's parser but not its code generator, which miscompiles
// ordinary programs: multiple assignment, "and" and "or" into a local, break
// past a captured local, mixed table constructors and more. The scripts in
// ../testdata hold an example of each of these.
package compile

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"grimoire/assets/source"
)

// Limits of one function.
const (
	// MaxDepth is how deep blocks and expressions may nest. Each operator of a+b+c is a level.
	MaxDepth = 1000
	// MaxLocals is how many locals may be in scope at once.
	MaxLocals = 200
	// MaxUpvalues is how many locals of enclosing functions one may use.
	MaxUpvalues = 255
	// MaxGlobals is how many different globals one may name.
	MaxGlobals = 4000

	maxRegisters = 250
)

// Operators are functions that stand in for the instructions whose results
// are not Lua's. Concat gets every operand of a..b..c in one call.
type Operators struct{ Concat, Mod, Pow *lua.LFunction }

// A unit is what the functions of one file share.
type unit struct {
	file      string
	operators Operators
	depth     int

	functionNames map[*ast.FunctionExpr]string
}

// A refusal is the panic that ends a compilation.
type refusal struct{ source.Diagnostic }

// Chunk compiles a file, or gives its first mistake. The result never changes,
// so any number of states may run it at once.
func Chunk(file, text string, operators Operators) (proto *lua.FunctionProto, mistake *source.Diagnostic) {
	if len(text) > source.MaxCodeBytes {
		message := fmt.Sprintf("larger than the limit of %d MiB", source.MaxCodeBytes>>20)
		return nil, &source.Diagnostic{Place: source.Place{File: file, Line: 1}, Message: message}
	}
	statements, mistake := Parse(file, text)
	if mistake != nil {
		return nil, mistake
	}
	defer func() {
		switch stopped := recover().(type) {
		case nil:
		case refusal:
			mistake = &stopped.Diagnostic
			mistake.Column = firstColumn(text, mistake.Line)
		default:
			panic(stopped)
		}
	}()
	main := &ast.FunctionExpr{ParList: &ast.ParList{HasVargs: true}, Stmts: statements}
	main.SetLastLine(strings.Count(strings.TrimRight(text, "\n"), "\n") + 1)
	return newFunction(&unit{file: file, operators: operators, functionNames: map[*ast.FunctionExpr]string{}}, nil).
		compile(main, false), nil
}

// firstColumn stands in for a node's column, which the parser does not keep.
func firstColumn(text string, line int) int {
	rest := text[lineStart(text, line):]
	return len(rest) - len(strings.TrimLeft(rest, " \t")) + 1
}

func (em *emitter) refuse(format string, args ...any) {
	place := source.Place{File: em.file, Line: max(em.line, 1)}
	panic(refusal{source.Diagnostic{Place: place, Message: fmt.Sprintf(format, args...)}})
}

// A visit remembers what to restore after compiling a node.
type visit struct{ line, free int }

// enter starts on a node: instructions get its line until leave.
func (f *function) enter(node ast.PositionHolder) visit {
	before := visit{f.line, f.free}
	if node.Line() > 0 {
		f.line = node.Line()
	}
	f.depth++
	if f.depth > MaxDepth {
		f.refuse("code is nested more than %d levels deep", MaxDepth)
	}
	return before
}

// leave also frees the registers that the node borrowed.
func (f *function) leave(before visit) {
	f.depth--
	f.line = before.line
	f.free = max(before.free, len(f.locals))
}
