package arena

import "slices"

// Places returns each entry's place, from 1, given a comparison that puts the best first.
// Equals share the better place, so places may run 1, 2, 2, 4.
func Places[T any](entries []T, bestFirst func(a, b T) int) []int {
	sorted := slices.SortedFunc(slices.Values(entries), bestFirst)
	places := make([]int, len(entries))
	for i, entry := range entries {
		ahead, _ := slices.BinarySearchFunc(sorted, entry, bestFirst)
		places[i] = ahead + 1
	}
	return places
}
