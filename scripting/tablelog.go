package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// A tableLog is a table as it was before its first change in an era, and the changes from there.
type tableLog struct {
	before  inside.Table
	changes []tableChange
}

type tableChange struct {
	// mark is the first that sees it.
	mark       int32
	kind       changeKind
	key, value lua.LValue
}

type changeKind uint8

const (
	putsValue changeKind = iota
	insertsItem
	removesItem
	setsMetatable
	dropsDeletedKeys
	// becomesCopy has a table of its own as its value.
	becomesCopy
)

// noteChange must come just before any change that Lua could see, by an instruction or a library function.
func (m *meter) noteChange(table *lua.LTable, kind changeKind, key, value lua.LValue) {
	if m.history != nil {
		m.history.note(table, kind, key, value)
	}
}

func (h *History) note(table *lua.LTable, kind changeKind, key, value lua.LValue) {
	if table == h.newest {
		return
	}
	log := h.tables[table]
	if log == nil {
		parts := inside.TableOf(table)
		log = &tableLog{before: parts.Clone()}
		h.tables[table] = log
		h.copiedBytes += len(parts.Array)*slotBytes + len(parts.Values)*manyKeysBytes
	}
	log.changes = append(log.changes, tableChange{int32(h.now), kind, key, value})
}

// noteGameTables copies those that a game may have changed since the last call: the globals, and what it keeps.
func (h *History) noteGameTables() {
	if h == nil {
		return
	}
	for _, value := range append([]lua.LValue{h.sandbox.globals}, h.sandbox.kept...) {
		if table, isTable := value.(*lua.LTable); isTable {
			parts := inside.TableOf(table).Clone()
			h.note(table, becomesCopy, nil, parts.Lua())
		}
	}
}

// at rebuilds the table as it was at a mark. The result may share the log's memory, and is only to be read.
func (log *tableLog) at(mark int) inside.Table {
	start, first, end := &log.before, 0, 0
	for ; end < len(log.changes) && int(log.changes[end].mark) <= mark; end++ {
		if change := &log.changes[end]; change.kind == becomesCopy {
			copied, _ := change.value.(*lua.LTable)
			start = inside.TableOf(copied)
			first = end + 1
		}
	}
	if first == end && deferredOf(start.Lua()) == nil { // to read a deferred field is to build it
		return *start
	}
	parts := start.Clone()
	for _, change := range log.changes[first:end] {
		change.redo(&parts)
	}
	return parts
}

func (c tableChange) redo(parts *inside.Table) {
	index, _ := c.key.(lua.LNumber)
	switch c.kind {
	case putsValue:
		if key := keyOf(c.key); inList(c.key) {
			parts.Lua().RawSet(c.key, c.value)
		} else {
			parts.Put(&key, c.value)
		}
	case insertsItem:
		parts.Array = parts.Array[:parts.Len()]
		parts.Lua().Insert(int(index), c.value)
	case removesItem:
		parts.Array = parts.Array[:parts.Len()]
		parts.Lua().Remove(int(index))
	case setsMetatable:
		parts.Metatable = c.value
	case dropsDeletedKeys:
		*parts = withoutDeletedKeys(parts)
	case becomesCopy:
	}
}
