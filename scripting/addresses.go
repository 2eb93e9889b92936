package scripting

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

const (
	pageBytes = 8 << 10
	// Objects are larger than this, so no two share a bit.
	grainBytes = 16
)

// An addressSet marks objects with a bit each. Neighbours are usually visited
// together, which makes it several times faster than a map of pointers.
type addressSet struct {
	pages      map[uintptr]*pageMarks
	latest     *pageMarks
	latestPage uintptr
}

type pageMarks [pageBytes / grainBytes / 64]uint64

func (s *addressSet) find(object unsafe.Pointer) (word *uint64, bit uint64) {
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

func (s *addressSet) has(object unsafe.Pointer) bool {
	word, bit := s.find(object)
	return *word&bit != 0
}

// add reports whether the object is new to the set.
func (s *addressSet) add(object unsafe.Pointer) bool {
	word, bit := s.find(object)
	isNew := *word&bit == 0
	*word |= bit
	return isNew
}

// repackNumbers boxes scattered numbers anew. gopher-lua boxes them in blocks
// of 32, and one that is kept would keep its whole block. Lua sees no change.
func repackNumbers(values []lua.LValue) {
	const near = 4 * numberBytes
	var previous uintptr
	for i := range values {
		if number, isNumber := values[i].(lua.LNumber); isNumber {
			box := (*[2]uintptr)(unsafe.Pointer(&values[i]))[1]
			if box-previous > near {
				values[i] = number
			}
			previous = box
		}
	}
}
