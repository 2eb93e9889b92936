package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// table builds a constructor's table in the topmost register, which it gives back.
func (f *function) table(e *ast.TableExpr, table int) int {
	listed := 0
	for _, field := range e.Fields {
		listed += bit(field.Key == nil)
	}
	named := len(e.Fields) - listed
	if len(e.Fields) == 0 {
		named = 1 // with no hint, the first field makes room for 32
	}
	f.emit(lua.OP_NEWTABLE, table, min(listed, maxB), min(named, maxB))

	// Listed values wait in the registers above the table, and are stored in batches.
	batch, waiting := 1, 0
	for i, field := range e.Fields {
		switch {
		case field.Key != nil:
			f.nameFunction(field.Value, spell(field.Key))
			k := f.key(field.Key)
			f.emit(k.set, table, k.operand, f.operand(field.Value))
		case i == len(e.Fields)-1 && spreads(field.Value):
			f.spread(field.Value, f.reserve(1), allValues)
			f.storeBatch(table, batch, allValues+1)
			return table
		default:
			f.push(field.Value)
			waiting++
		}
		if waiting == lua.FieldsPerFlush {
			f.storeBatch(table, batch, waiting)
			batch, waiting = batch+1, 0
		}
		f.free = table + 1 + waiting
	}
	if waiting > 0 {
		f.storeBatch(table, batch, waiting)
	}
	return table
}

func (f *function) storeBatch(table, batch, count int) {
	if batch <= maxB {
		f.emit(lua.OP_SETLIST, table, count, batch)
		return
	}
	f.emit(lua.OP_SETLIST, table, count, 0)
	f.emitWord(batch)
}
