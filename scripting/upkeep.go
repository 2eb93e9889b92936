package scripting

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"grimoire/scripting/internal/inside"
)

// gopher-lua's tables fill every slot below an index, never shorten, and
// remember every key that they ever had. These functions undo that or pay for it.

// store is rawset.
func (m *meter) store(L *lua.LState, table *lua.LTable, key, value lua.LValue) {
	m.spend(L, hashCost(key))
	if !canBeKey(key) {
		L.RawSet(table, key, value) // for its error
	}
	if isNil(table.RawGet(key)) {
		if isNil(value) {
			return
		}
		m.makeRoom(L, table, keyOf(key))
	}
	rawSet(table, key, value)
}

// rawSet stands in for gopher-lua's, which cannot change a table that has no index of its keys.
func rawSet(table *lua.LTable, key, value lua.LValue) {
	name, isName := key.(lua.LString)
	switch parts := inside.TableOf(table); {
	case inList(key):
		table.RawSet(key, value)
	case !isNil(value):
		parts.Put(key, value)
	case isName:
		delete(parts.Strdict, string(name))
	default:
		delete(parts.Dict, key)
	}
}

func canBeKey(value lua.LValue) bool {
	index, _ := value.(lua.LNumber)
	return !isNil(value) && !math.IsNaN(float64(index))
}

// setItem is store for an index.
func (m *meter) setItem(L *lua.LState, table *lua.LTable, index int, value lua.LValue) {
	if index < 1 || index > MaxListLength {
		m.store(L, table, lua.LNumber(index), value)
		return
	}
	m.extendList(L, inside.TableOf(table), index)
	table.RawSetInt(index, value)
}

// makeRoom pays for a key that a table lacks and is about to get.
func (m *meter) makeRoom(L *lua.LState, table *lua.LTable, key tableKey) {
	parts := inside.TableOf(table)
	if index, _ := key.value.(lua.LNumber); inList(key.value) {
		m.extendList(L, parts, int(index))
		return
	}
	if m.drained.table == table {
		m.drained = position{}
	}
	const fewestToDrop = 64
	if live := len(parts.Dict) + len(parts.Strdict); len(parts.Keys)-live > max(live, fewestToDrop) {
		m.dropDeletedKeys(L, table)
	}
	if len(parts.Keys) == 0 {
		m.spend(L, newMapCost)
	}
	m.spend(L, newKeyCost+len(key.name)/bytesHashedPerInstruction)
	m.allocate(L, keysBytes(len(parts.Keys)+1)-keysBytes(len(parts.Keys)))
}

func keysBytes(count int) int {
	if count == 0 {
		return 0
	}
	return max(mapBytes+count*keyBytes, count*manyKeysBytes)
}

// extendList fills the slots below an index in one step.
func (m *meter) extendList(L *lua.LState, parts *inside.Table, index int) {
	added := index - len(parts.Array)
	if added <= 0 {
		return
	}
	if parts.Array == nil {
		const firstSlots = 8
		parts.Array = make([]lua.LValue, 0, firstSlots)
	}
	m.allocate(L, added*slotBytes)
	if added == 1 {
		return
	}
	m.spend(L, added/slotsFilledPerInstruction)
	list := parts.Array
	if index > cap(list) {
		list = slices.Grow(list, min(max(index, 2*len(list)), MaxListLength)-len(list))
	}
	gap := list[len(list) : index-1]
	gap[0] = lua.LNil
	for filled := 1; filled < len(gap); filled *= 2 {
		copy(gap[filled:], gap[:filled])
	}
	parts.Array = list[:index-1]
}

// dropDeletedKeys is safe only when a key is added, after which Lua lets no traversal go on.
func (m *meter) dropDeletedKeys(L *lua.LState, table *lua.LTable) {
	parts, kept := inside.TableOf(table), &lua.LTable{Metatable: table.Metatable}
	for _, key := range parts.Keys {
		m.spend(L, hashCost(key))
		if value := table.RawGetH(key); !isNil(value) {
			inside.TableOf(kept).Put(key, value)
		}
	}
	inside.TableOf(kept).Array = parts.Array
	*parts = *inside.TableOf(kept)
}

// listLength is #table. It drops the empty slots at the list's end, which were paid for when they were made.
func (m *meter) listLength(table *lua.LTable) int {
	parts, length := inside.TableOf(table), table.Len()
	if length < len(parts.Array) {
		if m.sandbox.probing() {
			m.sandbox.journal.keep(table)
		}
		parts.Array = parts.Array[:length]
	}
	return length
}

// chargeWalk pays for a Go function's ForEach over a table, with its empty slots and deleted keys.
func (m *meter) chargeWalk(L *lua.LState, table *lua.LTable) {
	parts := inside.TableOf(table)
	m.spend(L, len(parts.Array)/slotsScannedPerInstruction+len(parts.Keys))
}

// A position is a place among the keys that are outside a table's list.
type position struct {
	table *lua.LTable
	index int
}

// following is next. It pays for the empty slots and deleted keys that it passes.
func (m *meter) following(L *lua.LState, table *lua.LTable, previous lua.LValue) (key, value lua.LValue) {
	parts := inside.TableOf(table)
	if !isNil(previous) && !inList(previous) {
		m.spend(L, hashCost(previous))
		if index, known := parts.Position(previous); known {
			_, key, value = m.firstKeyFrom(L, table, index+1)
			return key, value
		}
	} else {
		last, _ := previous.(lua.LNumber)
		rest := parts.Array[min(int(last), len(parts.Array)):]
		if skipped := slices.IndexFunc(rest, func(slot lua.LValue) bool { return !isNil(slot) }); skipped >= 0 {
			m.spend(L, skipped/slotsScannedPerInstruction)
			return boxInt(int(last) + skipped + 1), rest[skipped]
		}
		m.spend(L, len(rest)/slotsScannedPerInstruction)
	}
	start := 0
	if m.drained.table == table {
		start = m.drained.index
	}
	start, key, value = m.firstKeyFrom(L, table, start)
	if start > 0 {
		m.drained = position{table, start}
	}
	return key, value
}

func (m *meter) firstKeyFrom(L *lua.LState, table *lua.LTable, start int) (index int, key, value lua.LValue) {
	keys := inside.TableOf(table).Keys
	for index = start; index < len(keys); index++ {
		m.spend(L, hashCost(keys[index])+min(index-start, 1))
		value = table.RawGetH(keys[index])
		if !isNil(value) {
			return index, keys[index], value
		}
	}
	return index, lua.LNil, lua.LNil
}
