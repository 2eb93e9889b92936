package debug

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/assets/source"
	"grimoire/scripting/internal/compile"
	"grimoire/scripting/internal/inside"
)

// A code is what a tracer knows of a function, by instruction.
type code struct {
	proto *lua.FunctionProto
	// stops has the line of each statement's start. It is nil for code from loadstring.
	stops []int
	// inScope counts the locals.
	inScope []uint8
}

func newCode(proto *lua.FunctionProto, isOwn bool) *code {
	c := &code{proto: proto, inScope: make([]uint8, len(proto.Code))}
	if isOwn {
		c.stops = compile.Stops(proto)
	}
	for _, local := range proto.DbgLocals {
		for pc := local.StartPc; pc < min(local.EndPc, len(c.inScope)); pc++ {
			c.inScope[pc]++
		}
	}
	return c
}

func isLeaving(frame *inside.Frame) bool {
	op := compile.Decode(frame.Word()).Op
	return op == lua.OP_RETURN || op == lua.OP_TAILCALL
}

func isChunk(proto *lua.FunctionProto) bool { return proto.LineDefined == 0 }

func functionName(proto *lua.FunctionProto) string {
	switch name := compile.Name(proto); {
	case name != "":
		return name
	case isChunk(proto):
		return "(top level)"
	default:
		return "(unnamed)"
	}
}

func definedAt(proto *lua.FunctionProto) source.Place {
	return source.Place{File: proto.SourceName, Line: max(proto.LineDefined, 1)}
}

// landing is the line of a function on which a breakpoint stops, or 0 if it
// belongs to another function. One on a function's first line stops on entry.
func landing(proto *lua.FunctionProto, stops []int, line int) int {
	if !isChunk(proto) && (line < proto.LineDefined || line > proto.LastLineDefined) {
		return 0
	}
	if slices.Contains(stops, line) {
		return line
	}
	for _, inner := range proto.FunctionPrototypes {
		if line >= inner.LineDefined && line <= inner.LastLineDefined {
			return 0
		}
	}
	// A line with code but no statement goes on with one above; a blank one leads to one below.
	continues := slices.Contains(proto.DbgSourcePositions, line)
	nearest := 0
	for _, stop := range stops {
		above := continues && stop < line && stop > nearest
		below := !continues && stop > line && (nearest == 0 || stop < nearest)
		if above || below {
			nearest = stop
		}
	}
	return nearest
}

// An arrival tells the start of a call from a jump back to its first instruction.
type arrival struct{ jumped bool }

// begins must see every instruction.
func (a *arrival) begins(frame *inside.Frame) bool {
	begins := frame.Pc == 1 && !a.jumped
	a.jumped = compile.Decode(frame.Word()).Op == lua.OP_JMP
	return begins
}
