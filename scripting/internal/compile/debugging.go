package compile

import (
	"encoding/binary"
	"math"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// What a debugger needs to know of a function is kept among its notes, under these keys.
const (
	nameKey = math.MinInt + iota
	stopsKey
)

// markStop lets a debugger pause before the next instruction, and show a line.
func (em *emitter) markStop(line int) {
	em.stops = binary.AppendUvarint(binary.AppendUvarint(em.stops, uint64(em.pc())), uint64(line))
}

// nameFunction gives a function the name of what it is assigned to.
func (em *emitter) nameFunction(value ast.Expr, name string) {
	if node, isFunction := value.(*ast.FunctionExpr); isFunction {
		em.functionNames[node] = name
	}
}

// spell writes a variable or a field as the source does.
func spell(node ast.Expr) string {
	switch e := node.(type) {
	case *ast.IdentExpr:
		return e.Value
	case *ast.StringExpr:
		return e.Value
	case *ast.AttrGetExpr:
		if key, isName := e.Key.(*ast.StringExpr); isName {
			if owner, isVariable := e.Object.(*ast.IdentExpr); isVariable {
				return owner.Value + "." + key.Value
			}
			return key.Value
		}
	}
	return ""
}

func (em *emitter) debuggingNotes(node *ast.FunctionExpr) []lua.DbgCall {
	return []lua.DbgCall{{Pc: stopsKey, Name: string(em.stops)}, {Pc: nameKey, Name: em.functionNames[node]}}
}

// Name is what a function was first assigned to, or "".
func Name(proto *lua.FunctionProto) string { return findNote(proto, nameKey) }

// Stops gives a line for each instruction that begins a statement, a loop's
// next round or a function's end, and 0 for every other.
func Stops(proto *lua.FunctionProto) []int {
	lines := make([]int, len(proto.Code))
	for rest := []byte(findNote(proto, stopsKey)); len(rest) > 0; {
		pc, first := binary.Uvarint(rest)
		line, second := binary.Uvarint(rest[first:])
		lines[pc] = int(line)
		rest = rest[first+second:]
	}
	return lines
}
