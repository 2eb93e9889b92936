// Package expression tests a breakpoint's condition, written in Lua, on a minion that a debugger has stopped.
//
// It reads variables and never runs the minion's code, so a condition has no effects and needs no budget.
package expression

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting/internal/compile"
	luanumber "grimoire/scripting/number"
	"grimoire/vm"
	"grimoire/vm/debug"
)

// An operand gives the value of an expression. Its Name is how a message should call it.
type operand func(*debug.Cursor) (debug.Variable, error)

// A reader turns an expression's syntax into an operand.
type reader struct {
	// program is nil if it is not known, and any name then passes.
	program *vm.Program
	locals  []string
}

// Condition reads the condition of a breakpoint in a compiled program. It gives nil for blank text.
// If the table is nil, it checks only the syntax.
func Condition(text string, lines *debug.LineTable, at source.Place) (debug.Condition, error) {
	if err := debug.CheckConditionLength(text); err != nil || strings.TrimSpace(text) == "" {
		return nil, err
	}
	var r reader
	if lines != nil {
		if line, found := lines.Resolve(at); found {
			r = reader{lines.Program(), lines.NamesAt(line)}
		}
	}
	test, err := r.parse(text)
	if err != nil {
		return nil, err
	}
	return func(c *debug.Cursor) (bool, error) {
		result, err := test(c)
		return isTrue(result), err
	}, nil
}

func (r reader) parse(text string) (operand, error) {
	statements, mistake := compile.Parse("condition", "return "+text)
	if mistake != nil {
		return nil, errors.New(mistake.Message)
	}
	if returned, isReturn := statements[0].(*ast.ReturnStmt); isReturn && len(returned.Exprs) == 1 {
		return r.read(returned.Exprs[0])
	}
	return nil, errors.New(`a condition is one expression; join tests with "and" or "or"`)
}

func constant(value vm.Value) (operand, error) {
	return func(*debug.Cursor) (debug.Variable, error) { return debug.Variable{Value: value}, nil }, nil
}

func (r reader) read(expression ast.Expr) (operand, error) {
	switch e := expression.(type) {
	case *ast.NilExpr:
		return constant(vm.Value{})
	case *ast.TrueExpr:
		return constant(vm.BooleanValue(true))
	case *ast.FalseExpr:
		return constant(vm.BooleanValue(false))
	case *ast.StringExpr:
		return constant(vm.StringValue(e.Value))
	case *ast.NumberExpr:
		if x, isNumber := luanumber.Parse(e.Value); isNumber {
			return constant(number(x).Value)
		}
		return nil, fmt.Errorf("malformed number %s", e.Value)
	case *ast.IdentExpr:
		return r.name(e.Value)
	case *ast.AttrGetExpr:
		return r.field(e)
	case *ast.LogicalOpExpr:
		return r.logical(e)
	case *ast.RelationalOpExpr:
		return r.apply(comparison(e.Operator), e.Lhs, e.Rhs)
	case *ast.ArithmeticOpExpr:
		return r.apply(onNumbers(arithmetic[e.Operator]), e.Lhs, e.Rhs)
	case *ast.UnaryMinusOpExpr:
		return r.apply(onNumbers(func(x []float64) float64 { return -x[0] }), e.Expr)
	case *ast.UnaryNotOpExpr:
		return r.apply(not, e.Expr)
	case *ast.UnaryLenOpExpr:
		return r.apply(length, e.Expr)
	case *ast.FuncCallExpr:
		if function := functions[dottedName(e.Func)]; function != nil && len(e.Args) > 0 {
			return r.apply(onNumbers(function), e.Args...)
		}
		return nil, errors.New("a condition can call only math.abs, floor, ceil, min and max, on numbers")
	default:
		return nil, errors.New("a condition cannot make a string, table or function")
	}
}

func dottedName(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.IdentExpr:
		return e.Value
	case *ast.AttrGetExpr:
		if key, isText := e.Key.(*ast.StringExpr); isText {
			return dottedName(e.Object) + "." + key.Value
		}
	}
	return ""
}

func (r reader) name(name string) (operand, error) {
	if r.program == nil {
		return constant(vm.Value{})
	}
	if slices.Contains(r.locals, name) || name == debug.MemoryName {
		return func(c *debug.Cursor) (debug.Variable, error) {
			if local, found := c.Lookup(name); found {
				return kept(local)
			}
			return debug.Variable{}, fmt.Errorf("%s does not exist yet as this line begins", name)
		}, nil
	}
	// The assembly's own names are left out: its aliases are like those of variables, but are not always them.
	if read, found := debug.MachineName(name, &vm.Program{}); found {
		return func(c *debug.Cursor) (debug.Variable, error) {
			return debug.Variable{Name: name, Value: read(c)}, nil
		}, nil
	}
	known := append([]string{debug.MemoryName, "tick", "gas"}, r.locals...)
	return nil, fmt.Errorf("nothing is called %s as this line begins%s", name, wording.DidYouMean(name, known))
}

func kept(v debug.Variable) (debug.Variable, error) {
	if v.IsGone {
		return v, fmt.Errorf("%s is %s here; test it on a line that uses it", v.Name, debug.GoneText)
	}
	return v, nil
}

func (r reader) field(e *ast.AttrGetExpr) (operand, error) {
	name := dottedName(e)
	if x, isConstant := mathConstants[name]; isConstant {
		return constant(number(x).Value)
	}
	if field, isMemory := strings.CutPrefix(name, debug.MemoryName+"."); isMemory && r.program != nil &&
		!slices.Contains(r.locals, debug.MemoryName) {
		var known []string
		for _, f := range debug.MemoryOf(r.program, vm.Value{}).Fields {
			known = append(known, f.Name)
		}
		if !slices.Contains(known, field) {
			return nil, fmt.Errorf("the program keeps no %s%s", name, wording.DidYouMean(field, known))
		}
	}
	return r.apply(index, e.Object, e.Key)
}

func (r reader) logical(e *ast.LogicalOpExpr) (operand, error) {
	sides, err := r.readAll(e.Lhs, e.Rhs)
	return func(c *debug.Cursor) (debug.Variable, error) {
		if left, err := sides[0](c); err != nil || isTrue(left) == (e.Operator == "or") {
			return left, err
		}
		return sides[1](c)
	}, err
}

func (r reader) readAll(expressions ...ast.Expr) (operands []operand, err error) {
	operands = make([]operand, len(expressions))
	for i, expression := range expressions {
		if operands[i], err = r.read(expression); err != nil {
			return nil, err
		}
	}
	return operands, nil
}

func (r reader) apply(operator operator, expressions ...ast.Expr) (operand, error) {
	operands, err := r.readAll(expressions...)
	return func(c *debug.Cursor) (result debug.Variable, err error) {
		values := make([]debug.Variable, len(operands))
		for i, evaluate := range operands {
			if values[i], err = evaluate(c); err != nil {
				return result, err
			}
		}
		return operator(values)
	}, err
}
