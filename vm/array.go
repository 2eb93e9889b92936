package vm

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
)

// The limits on values. Passing one is a fault.
const (
	MaxStringBytes = 4096
	MaxElements    = 65536
	MaxArrayText   = 1 << 20
)

var (
	errLongString = fmt.Errorf("a string may hold at most %d bytes", MaxStringBytes)
	errLongArray  = fmt.Errorf("an array may hold at most %d elements", MaxElements)
	errArrayText  = fmt.Errorf("an array may hold at most %d MiB of text", MaxArrayText>>20)
)

// An Array is a sparse array of one element type.
type Array struct {
	element Type
	// peak is the highest that count has been, since removing gives no memory back.
	count, peak int
	// dense holds small indexes, with null for an absent one. It grows only in
	// proportion to count; sparse holds the indexes outside it.
	dense  []word
	sparse map[int32]word
	// texts holds the text of each element of a string array.
	texts     map[int32]string
	textBytes int
}

// NewArray returns an empty array.
func NewArray(element Type) *Array { return &Array{element: element} }

// Element is the type of the elements.
func (a *Array) Element() Type { return a.element }

// Len is the number of elements.
func (a *Array) Len() int { return a.count }

// Bytes is about how much memory the array holds. It is the same on every machine.
func (a *Array) Bytes() int {
	const perElement = 64
	return perElement*max(a.count, a.peak) + a.textBytes
}

// at returns an element but for its text, or null.
func (a *Array) at(index int32) word {
	if uint(index) < uint(len(a.dense)) {
		return a.dense[index]
	}
	return a.sparse[index]
}

// Get returns an element, or null.
func (a *Array) Get(index int32) Value {
	return Value{a.at(index), reference{text: a.texts[index]}}
}

// Set stores a value of the array's element type.
func (a *Array) Set(index int32, v Value) error {
	if a.element != String {
		return a.put(index, v.word)
	}
	textBytes := a.textBytes - len(a.texts[index]) + len(v.text)
	switch {
	case len(v.text) > MaxStringBytes:
		return errLongString
	case a.count == MaxElements && a.at(index) == word(Null):
		return errLongArray
	case textBytes > MaxArrayText:
		return errArrayText
	}
	a.texts = with(a.texts, index, v.text)
	a.textBytes = textBytes
	return a.put(index, v.word)
}

// put stores an element but for its text. If it fails, nothing has changed.
func (a *Array) put(index int32, w word) error {
	if a.at(index) == word(Null) {
		if a.count == MaxElements {
			return errLongArray
		}
		a.count++
	}
	if int(index) >= len(a.dense) && int(index) < 4*a.count+256 {
		a.widen(int(index) + 1)
	}
	if uint(index) < uint(len(a.dense)) {
		a.dense[index] = w
	} else {
		a.sparse = with(a.sparse, index, w)
	}
	return nil
}

// widen lengthens the dense part, and moves into it what the sparse part held there.
func (a *Array) widen(length int) {
	from := len(a.dense)
	if length > cap(a.dense) {
		a.dense = append(make([]word, 0, max(length, 2*from, 8)), a.dense...)
	}
	a.dense = a.dense[:length]
	for i := from; i < length && a.sparse != nil; i++ {
		if w, found := a.sparse[int32(i)]; found {
			a.dense[i] = w
			delete(a.sparse, int32(i))
		}
		if len(a.sparse) == 0 {
			a.sparse = nil
		}
	}
}

func with[V word | string](m map[int32]V, index int32, v V) map[int32]V {
	if m == nil {
		m = map[int32]V{}
	}
	m[index] = v
	return m
}

// Remove deletes an element, if it is there, and shifts nothing.
func (a *Array) Remove(index int32) {
	switch {
	case a.at(index) == word(Null):
		return
	case uint(index) < uint(len(a.dense)):
		a.dense[index] = word(Null)
	default:
		delete(a.sparse, index)
	}
	a.peak = max(a.peak, a.count)
	a.count--
	a.textBytes -= len(a.texts[index])
	delete(a.texts, index)
}

// All yields the elements in order of index.
func (a *Array) All() iter.Seq2[int32, Value] {
	return func(yield func(int32, Value) bool) {
		indexes := slices.AppendSeq(make([]int32, 0, a.count), maps.Keys(a.sparse))
		for i, w := range a.dense {
			if w != word(Null) {
				indexes = append(indexes, int32(i))
			}
		}
		if len(a.sparse) > 0 {
			slices.Sort(indexes)
		}
		for _, index := range indexes {
			if !yield(index, a.Get(index)) {
				return
			}
		}
	}
}

func (a *Array) appendText(text []byte, limit int) []byte {
	text = append(text, '{')
	separator := ""
	for index, v := range a.All() {
		if len(text) > limit {
			break
		}
		text = strconv.AppendInt(append(text, separator...), int64(index), 10)
		text = v.appendText(append(text, '='), limit)
		separator = ", "
	}
	return append(text, '}')
}

func (a *Array) clone() *Array {
	c := *a
	c.dense = slices.Clone(a.dense)
	c.sparse = maps.Clone(a.sparse)
	c.texts = maps.Clone(a.texts)
	return &c
}

func (a *Array) equal(other *Array) bool {
	if a.count != other.count {
		return false
	}
	for index, v := range a.All() {
		if other.Get(index) != v {
			return false
		}
	}
	return true
}
