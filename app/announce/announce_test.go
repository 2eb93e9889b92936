package announce

import (
	"slices"
	"testing"
)

func TestListenersHearAtOnceAndInOrder(t *testing.T) {
	var heard []int
	var changed Signal
	var numbers Event[int]
	changed.Send()
	changed.Listen(func() { numbers.Send(1) })
	numbers.Listen(func(n int) { heard = append(heard, n) })
	numbers.Listen(func(n int) { heard = append(heard, 10*n) })
	changed.Send()
	if !slices.Equal(heard, []int{1, 10}) {
		t.Errorf("heard %v", heard)
	}
}
