package scripting

import (
	"sync"
	"sync/atomic"

	"grimoire/scripting/internal/inside"
)

// A Layout is the names of the fields of many like tables, in the order that pairs
// visits them. The tables share it, which makes them far quicker to build and to read.
type Layout struct {
	keys  []inside.Key
	whole *inside.Shape
	// first is where SetIn last found the first field.
	first atomic.Int32

	mutex sync.Mutex
	// partial has a shape for each set of fields that has been left out, with a bit for each field.
	partial map[uint64]*inside.Shape
}

// NewLayout takes up to 64 short names that differ. None is a metamethod's.
func NewLayout(names ...string) *Layout {
	l := &Layout{partial: map[uint64]*inside.Shape{}}
	for _, name := range names {
		l.keys = append(l.keys, inside.NamedKey(name))
	}
	l.whole = inside.SharedShape(l.keys)
	return l
}

// Table takes a value for each field. A field whose value is nil is left out.
func (l *Layout) Table(values ...Value) Table {
	for len(values) > 0 && values[len(values)-1].IsNil() {
		values = values[:len(values)-1]
	}
	table := inside.NewTable(l.whole, len(l.keys))
	var leftOut uint64
	for i, value := range values {
		if value.IsNil() {
			leftOut |= 1 << i
		} else {
			table.Values = append(table.Values, value.open())
		}
	}
	if leftOut != 0 {
		table.Shape = l.without(leftOut)
	}
	return Table{table.Lua()}
}

func (l *Layout) without(leftOut uint64) *inside.Shape {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.partial[leftOut] == nil {
		var keys []inside.Key
		for i, key := range l.keys {
			if leftOut&(1<<i) == 0 {
				keys = append(keys, key)
			}
		}
		l.partial[leftOut] = inside.SharedShape(keys)
	}
	return l.partial[leftOut]
}

// SetIn writes a value for each field into a table that exists.
func (l *Layout) SetIn(table Table, values ...Value) {
	if len(values) == 0 {
		return
	}
	parts := inside.TableOf(table.table)
	position := parts.FindHinted(&l.keys[0], &l.first) - 1
	for i, value := range values {
		// Fields that were first set together lie together.
		key := &l.keys[i]
		position++
		if !parts.Has(position, key.Name) {
			position = parts.Find(key)
		}
		if position >= 0 && !value.IsNil() && !isNil(parts.Values[position]) {
			parts.Values[position] = value.open()
		} else {
			parts.PutAt(position, key, value.open())
		}
	}
}
