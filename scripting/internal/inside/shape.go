package inside

import (
	"hash/maphash"
	"maps"
	"math"
	"math/bits"
	"slices"
	"unique"

	lua "github.com/yuin/gopher-lua"
)

// A Name is a short string that is compared in one step. The zero Name is none.
type Name = unique.Handle[string]

const (
	// LongestName is the length of the longest string that has a Name.
	LongestName = 32
	// MostSharedKeys is the size of the largest Shape that Lua's tables may share, but for those of Table.Share.
	MostSharedKeys = 64

	firstKeys = 4
	// fewKeys are found sooner by looking at each than through an index.
	fewKeys = 8
)

// A Key is a value that is ready to be looked up.
type Key struct {
	Value lua.LValue
	// Name may be set if the key is a short string.
	Name Name
	hash uint64
}

// seed differs in each process, so that no bot can choose keys that collide. No order depends on it.
var seed = maphash.MakeSeed()

// KeyOf hashes a value.
func KeyOf(value lua.LValue) Key {
	switch v := value.(type) {
	case lua.LString:
		return Key{Value: value, hash: maphash.String(seed, string(v))}
	case lua.LNumber:
		return Key{Value: value, hash: maphash.Comparable(seed, v)}
	case *lua.LTable:
		return Key{Value: value, hash: maphash.Comparable(seed, v)}
	}
	return Key{Value: value, hash: maphash.Comparable(seed, value)}
}

// NamedKey is KeyOf for a string that will be looked up many times. It is slow to make.
func NamedKey(text string) Key {
	key := KeyOf(lua.LString(text))
	if len(text) <= LongestName {
		key.Name = unique.Make(text)
	}
	return key
}

func (k *Key) equals(other *Key) bool {
	return k.hash == other.hash && (k.Name == other.Name && k.Name != Name{} || k.Value == other.Value)
}

// isPlain reports whether neither Lua nor a count of memory could tell the key from an equal one.
func (k *Key) isPlain() bool {
	switch v := k.Value.(type) {
	case lua.LString:
		return len(v) <= LongestName
	case lua.LNumber:
		return v != 0 || !math.Signbit(float64(v))
	}
	return false
}

// A Shape is the keys of a table that lie outside its list, in the order that they were added.
// A shared one never changes, and each of its tables has only the keys up to some point.
type Shape struct {
	keys []Key
	// index is an open hash table of positions plus one. It is nil while there are few keys.
	index  []int32
	shared bool

	deleted int
	// copies serves Table.LatestCopy.
	copies map[int]string
}

// SharedShape takes keys that differ, each made by NamedKey.
func SharedShape(keys []Key) *Shape {
	shape := newShape(keys)
	shape.shared = true
	return shape
}

// Len is how many keys a shape has. It may be nil.
func (s *Shape) Len() int {
	if s == nil {
		return 0
	}
	return len(s.keys)
}

func newShape(keys []Key) *Shape {
	if len(keys) < firstKeys {
		both := &struct {
			Shape
			first [firstKeys]Key
		}{}
		both.keys = append(both.first[:0], keys...)
		return &both.Shape
	}
	s := &Shape{keys: append(make([]Key, 0, len(keys)+firstKeys), keys...)}
	s.reindex()
	return s
}

func (s *Shape) clone() *Shape {
	if s == nil || s.shared {
		return s
	}
	return &Shape{slices.Clone(s.keys), slices.Clone(s.index), false, s.deleted, maps.Clone(s.copies)}
}

// find looks among the first so many keys.
func (s *Shape) find(key *Key, count int) int {
	if s.index == nil {
		for i := range s.keys[:count] {
			if s.keys[i].equals(key) {
				return i
			}
		}
		return -1
	}
	mask := uint64(len(s.index) - 1)
	for slot := key.hash & mask; s.index[slot] != 0; slot = (slot + 1) & mask {
		if i := int(s.index[slot]) - 1; i < count && s.keys[i].equals(key) {
			return i
		}
	}
	return -1
}

func (s *Shape) add(key *Key) {
	if len(s.keys) == cap(s.keys) {
		s.keys = slices.Grow(s.keys, len(s.keys))
	}
	s.keys = append(s.keys, *key)
	if x, isNumber := key.Value.(lua.LNumber); isNumber {
		s.keys[len(s.keys)-1].Value = x // a box of its own, which keeps no page of Boxes alive
	}
	if 2*len(s.keys) > len(s.index) {
		s.reindex()
	} else {
		s.enter(len(s.keys) - 1)
	}
}

// reindex makes an index that is at most half full.
func (s *Shape) reindex() {
	if len(s.keys) <= fewKeys {
		return
	}
	s.index = make([]int32, 2<<bits.Len(uint(len(s.keys))))
	for position := range s.keys {
		s.enter(position)
	}
}

func (s *Shape) enter(position int) {
	mask := uint64(len(s.index) - 1)
	slot := s.keys[position].hash & mask
	for s.index[slot] != 0 {
		slot = (slot + 1) & mask
	}
	s.index[slot] = int32(position + 1)
}

func (s *Shape) noteCopy(position int, text string, isDeleted bool) {
	own, _ := s.keys[position].Value.(lua.LString)
	switch {
	case isDeleted || IdentityOf(text) == IdentityOf(string(own)):
		delete(s.copies, position)
	case s.copies == nil:
		s.copies = map[int]string{position: text}
	default:
		s.copies[position] = text
	}
}
