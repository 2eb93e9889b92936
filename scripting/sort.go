package scripting

import lua "github.com/yuin/gopher-lua"

// A sorter is a quicksort around the median of three. It makes the same moves
// as Lua 5.1's, so that items which tie end up in the same order.
type sorter struct {
	meter      *meter
	state      *lua.LState
	list       *lua.LTable
	comparator lua.LValue
}

// pivotSlot is where on the stack a census finds the pivot, should the comparator take it from the list.
const pivotSlot = 3

func tableSort(m *meter, L *lua.LState) int {
	list, comparator := checkTable(L, 1), L.Get(2)
	if !isNil(comparator) {
		checkFunction(L, 2)
	}
	L.SetTop(pivotSlot)
	(&sorter{m, L, list, comparator}).sort(1, m.listLength(list))
	return 0
}

func (s *sorter) less(a, b lua.LValue) bool {
	s.meter.spend(s.state, 1)
	if isNil(s.comparator) {
		s.meter.spend(s.state, orderCost(a, b))
		return s.state.LessThan(a, b)
	}
	return isTrue(callForValue(s.state, s.comparator, a, b))
}

func (s *sorter) at(i int) lua.LValue { return item(s.list, i) }

func (s *sorter) swap(i, j int) {
	a, b := s.at(i), s.at(j)
	s.meter.setItem(s.state, s.list, i, b)
	s.meter.setItem(s.state, s.list, j, a)
}

// order swaps two items if they are the wrong way round.
func (s *sorter) order(earlier, later int) (swapped bool) {
	swapped = s.less(s.at(later), s.at(earlier))
	if swapped {
		s.swap(earlier, later)
	}
	return swapped
}

func (s *sorter) sort(low, high int) {
	for low < high {
		middle := (low + high) / 2
		s.order(low, high)
		if middle > low && !s.order(low, middle) {
			s.order(middle, high)
		}
		if high-low <= 2 {
			return
		}
		// Recursing into the smaller part keeps the stack shallow.
		if split := s.partition(low, middle, high); split-low < high-split {
			s.sort(low, split-1)
			low = split + 1
		} else {
			s.sort(split+1, high)
			high = split - 1
		}
	}
}

// partition moves the middle item to its final index, which it gives.
func (s *sorter) partition(low, middle, high int) int {
	pivot, parked := s.at(middle), high-1
	s.state.Replace(pivotSlot, pivot)
	s.swap(middle, parked)
	for up, down := low+1, parked-1; ; up, down = up+1, down-1 {
		for ; s.less(s.at(up), pivot); up++ {
			s.checkInside(up <= high)
		}
		for ; s.less(pivot, s.at(down)); down-- {
			s.checkInside(down >= low)
		}
		if down < up {
			s.swap(parked, up)
			return up
		}
		s.swap(up, down)
	}
}

func (s *sorter) checkInside(inside bool) {
	if !inside {
		s.state.RaiseError("invalid order function for sorting")
	}
}
