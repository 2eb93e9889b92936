package death

import (
	"fmt"
	"math"
	"slices"
)

// This file holds what Lua and outside bots share in asking for something.

var (
	// shortMoves are in the order of moveNames.
	shortMoves = []string{"forward", "right", "back", "left"}
	// moveWords are all that a bot may call the moves.
	moveWords = slices.Concat(moveNames, shortMoves)
)

// largestNumber bounds an angle or a coordinate that a bot gives.
const largestNumber = 1e15

// fire takes a strength above 0. A shot that the unit cannot fire is left out, since it would only lengthen the order.
func (in *intent) fire(m *match, u *unit, degrees, strength float64) {
	if u.canFire() {
		in.angle = tenths(degrees)
		in.strength = int(min(math.Ceil(strength), float64(m.maxStrength)))
	}
}

// broadcast refuses a text that is too long, with an error that completes "a message …".
func (in *intent) broadcast(m *match, text string) error {
	if len(text) > m.messageBytes {
		return fmt.Errorf("may have %d bytes, not %d", m.messageBytes, len(text))
	}
	in.speaks = true
	in.message = text
	return nil
}
