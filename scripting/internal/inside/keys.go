package inside

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Most tables have a few short keys, which are found sooner by looking at each
// than by making K2i. Such a table goes without, so gopher-lua's RawSetString,
// RawSetH and Next must not be used on one that Put or a Layout has made.
const (
	fewKeys       = 8
	shortKeyBytes = 64
)

// Position finds a key among Keys.
func (t *Table) Position(key lua.LValue) (index int, found bool) {
	if t.K2i != nil {
		index, found = t.K2i[key]
		return index, found
	}
	index = slices.Index(t.Keys, key)
	return index, index >= 0
}

// Put gives a value other than nil to a key outside the list.
func (t *Table) Put(key, value lua.LValue) {
	name, isName := key.(lua.LString)
	switch {
	case isName && t.Strdict == nil:
		t.Strdict = map[string]lua.LValue{string(name): value}
	case isName:
		t.Strdict[string(name)] = value
	case t.Dict == nil:
		t.Dict = map[lua.LValue]lua.LValue{key: value}
	default:
		t.Dict[key] = value
	}
	if _, known := t.Position(key); known {
		return
	}
	if t.Keys == nil {
		t.Keys = make([]lua.LValue, 0, fewKeys/2)
	}
	t.Keys = append(t.Keys, key)
	if t.K2i != nil {
		t.K2i[key] = len(t.Keys) - 1
	} else if len(t.Keys) > fewKeys || len(name) > shortKeyBytes {
		t.K2i = make(map[lua.LValue]int, len(t.Keys))
		for i, key := range t.Keys {
			t.K2i[key] = i
		}
	}
}
