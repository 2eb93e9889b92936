package arena

import (
	"slices"
	"testing"
)

func TestEqualsShareTheBetterPlace(t *testing.T) {
	places := Places([]int{5, 9, 1, 5, 5}, func(a, b int) int { return b - a })
	if !slices.Equal(places, []int{2, 1, 5, 2, 2}) {
		t.Error(places)
	}
}
