package inside

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// An Address says which object is meant, and nothing can be read through it. The zero value is no object.
type Address uintptr

// AddressOf is valid for as long as the object lives. Go does not move what is on its heap.
func AddressOf[T any](object *T) Address { return Address(unsafe.Pointer(object)) }

// A TextIdentity is equal for two strings only if they share their bytes, and so their memory.
type TextIdentity struct {
	start  *byte
	length int
}

// IdentityOf takes no time, however long the text.
func IdentityOf(text string) TextIdentity { return TextIdentity{unsafe.StringData(text), len(text)} }

const (
	pageBytes = 8 << 10
	// Objects are larger than this, so no two share a bit.
	grainBytes = 16
)

// An AddressSet marks objects with a bit each. Neighbours are usually visited
// together, which makes it several times faster than a map of pointers.
type AddressSet struct {
	pages      map[uintptr]*pageMarks
	latest     *pageMarks
	latestPage uintptr
}

type pageMarks [pageBytes / grainBytes / 64]uint64

func (s *AddressSet) find(object Address) (word *uint64, bit uint64) {
	if page := uintptr(object) / pageBytes; page != s.latestPage {
		if s.pages == nil {
			s.pages = map[uintptr]*pageMarks{}
		}
		s.latest, s.latestPage = s.pages[page], page
		if s.latest == nil {
			s.latest = &pageMarks{}
			s.pages[page] = s.latest
		}
	}
	grain := uintptr(object) % pageBytes / grainBytes
	return &s.latest[grain/64], 1 << (grain % 64)
}

// Has reports whether the object has been added.
func (s *AddressSet) Has(object Address) bool {
	word, bit := s.find(object)
	return *word&bit != 0
}

// Add reports whether the object is new to the set.
func (s *AddressSet) Add(object Address) bool {
	word, bit := s.find(object)
	isNew := *word&bit == 0
	*word |= bit
	return isNew
}

// RepackNumbers boxes scattered numbers anew. They are boxed a page at a time,
// and one that is kept would keep its whole page. Lua sees no change.
func RepackNumbers(values []lua.LValue) {
	const near = 32 // bytes, or four boxes
	var previous uintptr
	for i := range values {
		if number, isNumber := values[i].(lua.LNumber); isNumber {
			box := (*[2]uintptr)(unsafe.Pointer(&values[i]))[1]
			if box-previous > near && box != uintptr(unsafe.Pointer(Common(number))) {
				values[i] = number
			}
			previous = box
		}
	}
}

// Same reports whether one value is a copy of another. Equal numbers or strings that were made apart may not be.
func Same(a, b lua.LValue) bool {
	return *(*[2]unsafe.Pointer)(unsafe.Pointer(&a)) == *(*[2]unsafe.Pointer)(unsafe.Pointer(&b))
}
