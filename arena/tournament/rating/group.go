package rating

import "math/big"

// mainGroup marks the largest group of players that have all scored against
// each other, directly or through others. Only within such a group do results
// bound a difference from both sides. If two are the largest, neither is marked.
func mainGroup(players int, pairings []pairing) []bool {
	reaches := make([]big.Int, players) // sets of players, as bits
	for player := range reaches {
		reaches[player].SetBit(&reaches[player], player, 1)
	}
	for _, p := range pairings {
		if p.score > 0 {
			reaches[p.a].SetBit(&reaches[p.a], p.b, 1)
		}
		if p.score < p.meetings {
			reaches[p.b].SetBit(&reaches[p.b], p.a, 1)
		}
	}
	for through := range reaches {
		for player := range reaches {
			if reaches[player].Bit(through) == 1 {
				reaches[player].Or(&reaches[player], &reaches[through])
			}
		}
	}
	sizes, largest := make([]int, players), 0
	for a := range reaches {
		for b := range reaches {
			sizes[a] += int(reaches[a].Bit(b) & reaches[b].Bit(a))
		}
		largest = max(largest, sizes[a])
	}
	marked, count := make([]bool, players), 0
	for player, size := range sizes {
		if size == largest {
			marked[player] = true
			count++
		}
	}
	if count > largest {
		clear(marked)
	}
	return marked
}
