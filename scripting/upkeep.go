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
	hashed := keyOf(key)
	m.replace(L, lookUp(table, &hashed), &hashed, value)
}

// A place is where a table holds a key, or would.
type place struct {
	table *lua.LTable
	// position is -1 for a key of the list, or one that the table has never had.
	position int
	value    lua.LValue
}

// lookUp stands in for gopher-lua's RawGet, which knows only a table's list.
func lookUp(table *lua.LTable, key *inside.Key) place {
	if inList(key.Value) {
		return place{table, -1, table.RawGet(key.Value)}
	}
	parts := inside.TableOf(table)
	if position := parts.Find(key); position >= 0 {
		return place{table, position, parts.Values[position]}
	}
	return place{table, -1, lua.LNil}
}

// replace gives a key a value, and pays if it had none.
func (m *meter) replace(L *lua.LState, old place, key *inside.Key, value lua.LValue) {
	parts := inside.TableOf(old.table)
	if isNil(old.value) {
		if isNil(value) {
			return
		}
		keys := len(parts.Values)
		m.makeRoom(L, old.table, key.Value)
		if len(parts.Values) < keys {
			old.position = -1 // it was dropped with the other deleted keys
		}
	}
	m.noteChange(old.table, putsValue, key.Value, value)
	if inList(key.Value) {
		old.table.RawSet(key.Value, value)
	} else {
		parts.PutAt(old.position, key, value)
	}
}

// keyOf hashes a key, unless it is one of a list.
func keyOf(value lua.LValue) inside.Key {
	if inList(value) {
		return inside.Key{Value: value}
	}
	return inside.KeyOf(value)
}

// valueAt is rawget.
func valueAt(table *lua.LTable, key lua.LValue) lua.LValue {
	hashed := keyOf(key)
	return lookUp(table, &hashed).value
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
	if m.history != nil { // boxing the index takes time
		m.noteChange(table, putsValue, boxInt(index), value)
	}
	table.RawSetInt(index, value)
}

// makeRoom pays for a key that a table lacks and is about to get.
func (m *meter) makeRoom(L *lua.LState, table *lua.LTable, key lua.LValue) {
	parts := inside.TableOf(table)
	if index, _ := key.(lua.LNumber); inList(key) {
		m.extendList(L, parts, int(index))
		return
	}
	if m.drained.table == table {
		m.drained = position{}
	}
	const fewestToDrop = inside.MostSharedKeys
	if deleted := parts.Deleted(); deleted > max(len(parts.Values)-deleted, fewestToDrop) {
		m.dropDeletedKeys(L, table)
	}
	instructions, bytes := nextKeyCost(len(parts.Values))
	m.spend(L, instructions+hashCost(key))
	m.allocate(L, bytes)
}

// nextKeyCost is the price of a short key for a table that has so many.
func nextKeyCost(keys int) (instructions, bytes int) {
	if keys == 0 {
		return newMapCost + newKeyCost, keysBytes(1)
	}
	return newKeyCost, keysBytes(keys+1) - keysBytes(keys)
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
	parts := inside.TableOf(table)
	for _, key := range parts.Keys() {
		m.spend(L, hashCost(key.Value))
	}
	m.noteChange(table, dropsDeletedKeys, nil, nil)
	*parts = withoutDeletedKeys(parts)
}

func withoutDeletedKeys(parts *inside.Table) inside.Table {
	kept := inside.NewTable(nil, 0)
	for i, key := range parts.Keys() {
		kept.Put(&key, parts.Values[i])
	}
	kept.Metatable = parts.Metatable
	kept.Array = parts.Array
	return *kept
}

// listLength is #table. It drops the empty slots at the list's end, which were paid for when they were made.
func (m *meter) listLength(table *lua.LTable) int {
	parts := inside.TableOf(table)
	length := parts.Len()
	if length < len(parts.Array) {
		if m.sandbox.probing() {
			m.sandbox.journal.keep(table)
		}
		parts.Array = parts.Array[:length]
	}
	return length
}

// chargeWalk pays for a Go function's walk over a table, with its empty slots and deleted keys.
func (m *meter) chargeWalk(L *lua.LState, table *lua.LTable) {
	parts := inside.TableOf(table)
	m.spend(L, len(parts.Array)/slotsScannedPerInstruction+len(parts.Values))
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
		last := inside.KeyOf(previous)
		if index := parts.Find(&last); index >= 0 {
			_, key, value = m.firstKeyFrom(L, table, index+1)
			return key, value
		}
	} else {
		last, _ := previous.(lua.LNumber)
		rest := parts.Array[min(int(last), len(parts.Array)):]
		if skipped := inside.CountNils(rest); skipped < len(rest) {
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
	parts := inside.TableOf(table)
	keys := parts.Keys()
	for index = start; index < len(keys); index++ {
		m.spend(L, hashCost(keys[index].Value)+min(index-start, 1))
		if !isNil(parts.Values[index]) {
			return index, keys[index].Value, parts.Values[index]
		}
	}
	return index, lua.LNil, lua.LNil
}
