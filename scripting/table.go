package scripting

import lua "github.com/yuin/gopher-lua"

// item is table[index] for any index; RawGetInt misses those outside the array.
func item(table *lua.LTable, index int) lua.LValue {
	if index < 1 || index > MaxListLength {
		return valueAt(table, lua.LNumber(index))
	}
	return table.RawGetInt(index)
}

func tableInsert(m *meter, L *lua.LState) int {
	table := checkTable(L, 1)
	end := m.listLength(table) + 1
	switch L.GetTop() {
	case 2:
		m.setItem(L, table, end, L.Get(2))
	case 3:
		at := checkInt(L, 2)
		m.spend(L, (end-at)/valuesMovedPerInstruction)
		// The rest of the list moves in one copy; what lies below index 1, singly.
		if at < end {
			m.allocate(L, slotBytes)
			m.noteChange(table, insertsItem, boxInt(max(at, 1)), item(table, 0))
			table.Insert(max(at, 1), item(table, 0))
		}
		for i := 0; i > at; i-- {
			m.spend(L, 1)
			m.setItem(L, table, i, item(table, i-1))
		}
		m.setItem(L, table, at, L.Get(3))
	default:
		L.RaiseError("wrong number of arguments to 'insert'")
	}
	return 0
}

func tableRemove(m *meter, L *lua.LState) int {
	table := checkTable(L, 1)
	length := m.listLength(table)
	at := optionalInt(L, 2, length)
	if at < 1 || at > length {
		return 0
	}
	m.spend(L, (length-at)/valuesMovedPerInstruction)
	m.noteChange(table, removesItem, boxInt(at), nil)
	return give(L, table.Remove(at))
}

func tableConcat(m *meter, L *lua.LState) int {
	separator, table := optionalText(L, 2, ""), checkTable(L, 1)
	first, last := optionalInt(L, 3, 1), optionalInt(L, 4, m.listLength(table))
	text := m.buffer[:0]
	for i := first; i <= last; i++ {
		m.spend(L, 1)
		if i > first {
			text = m.appendString(L, text, separator)
		}
		var ok bool
		text, ok = m.appendText(L, text, item(table, i))
		if !ok {
			L.RaiseError("invalid value (%v) at index %d in table for 'concat'", item(table, i).Type(), i)
		}
	}
	m.buffer = text
	return giveText(L, string(text))
}

func unpack(m *meter, L *lua.LState) int {
	table := checkTable(L, 1)
	first, last := optionalInt(L, 2, 1), optionalInt(L, 3, m.listLength(table))
	count := m.chargeResults(L, last-first+1, "too many results to unpack")
	for i := range count {
		L.Push(item(table, first+i))
	}
	return count
}

func (m *meter) chargeResults(L *lua.LState, count int, tooMany string) int {
	if count > MaxResults {
		L.RaiseError("%s", tooMany)
	}
	m.spend(L, count/valuesMovedPerInstruction)
	return max(count, 0)
}

func tableGetn(m *meter, L *lua.LState) int { return give(L, boxInt(m.listLength(checkTable(L, 1)))) }

func tableMaxn(m *meter, L *lua.LState) int {
	var greatest lua.LNumber
	visited := 0
	for key := range (Table{checkTable(L, 1)}).Pairs() {
		index, _ := key.open().(lua.LNumber)
		greatest = max(greatest, index)
		visited++
	}
	m.spend(L, visited)
	m.chargeWalk(L, checkTable(L, 1))
	return give(L, greatest)
}
