package death

import (
	"fmt"
	"strconv"
	"strings"

	"grimoire/arena/control"
	"grimoire/arena/event"
)

// An intent is all that one unit asks for in a tick.
type intent struct {
	// move is 1 more than the quarter turns from forward, or 0.
	move int
	// strength is 0 for no shot. angle is from forward.
	angle, strength int
	dies, speaks    bool
	message         string
}

func (in *intent) isEmpty() bool { return in.move == 0 && in.strength == 0 && !in.dies && !in.speaks }

func (in *intent) dropBroadcast() {
	in.speaks = false
	in.message = ""
}

// moveNames has the moves by quarter turns from forward.
var moveNames = []string{"forward", "rightward", "backward", "leftward"}

// An order has, for each unit of its team in turn, a letter of moveLetters and then any of:
// !ANGLE,STRENGTH; to fire, "LENGTH:TEXT to broadcast, and x to die. It ends at the last unit that does anything.
const moveLetters = ".frbl"

// movesByLetter has 1 more than each letter's place in moveLetters.
var movesByLetter = func() (moves [256]byte) {
	for i := range len(moveLetters) {
		moves[moveLetters[i]] = byte(i + 1)
	}
	return moves
}()

func appendIntent(order []byte, in *intent) []byte {
	order = append(order, moveLetters[in.move])
	if in.strength > 0 {
		order = append(strconv.AppendInt(append(order, '!'), int64(in.angle), 10), ',')
		order = append(strconv.AppendInt(order, int64(in.strength), 10), ';')
	}
	if in.speaks {
		order = append(append(strconv.AppendInt(append(order, '"'), int64(len(in.message)), 10), ':'), in.message...)
	}
	if in.dies {
		order = append(order, 'x')
	}
	return order
}

// cutIntent reads the first unit's. Anything malformed ends the order.
func cutIntent(order string) (in intent, rest string) {
	if order == "" {
		return intent{}, ""
	}
	in.move = int(movesByLetter[order[0]]) - 1
	if in.move < 0 {
		return intent{}, ""
	}
	rest = order[1:]
	if rest == "" || movesByLetter[rest[0]] > 0 {
		return in, rest
	}
	number := func(end string) int {
		digits, after, _ := strings.Cut(rest, end)
		n, err := strconv.ParseUint(digits, 10, 16)
		rest = after
		if err != nil {
			n, rest = 0, ""
		}
		return int(n)
	}
	var found bool
	rest, found = strings.CutPrefix(rest, "!")
	if found {
		in.angle = number(",") % fullTurn
		in.strength = number(";")
	}
	rest, in.speaks = strings.CutPrefix(rest, `"`)
	if in.speaks {
		length := number(":")
		in.message, rest = rest[:min(length, len(rest))], rest[min(length, len(rest)):]
	}
	rest, in.dies = strings.CutPrefix(rest, "x")
	return in, rest
}

func (in intent) String() string {
	var calls []string
	if in.move > 0 {
		calls = append(calls, "move "+moveNames[in.move-1])
	}
	if in.strength > 0 {
		calls = append(calls, fmt.Sprintf("fire at %g° with strength %d", float64(in.angle)/10, in.strength))
	}
	if in.speaks {
		calls = append(calls, fmt.Sprintf("broadcast %q", in.message))
	}
	if in.dies {
		calls = append(calls, "die")
	}
	return strings.Join(calls, ", ")
}

// partOf relies on a team's units having the ids that follow its base's.
func partOf(order control.Order, leader, member event.ID) (in intent) {
	for rest, id := string(order), leader; id < member && order != control.Resign; id++ {
		in, rest = cutIntent(rest)
	}
	return in
}

// PartOf implements arena.Crews.
func (Rules) PartOf(order control.Order, leader, member event.ID) string {
	return partOf(order, leader, member).String()
}

// Repeats implements arena.Crews.
// An order leaves out the broadcasts that are not heard, which a unit alone cannot know.
func (Rules) Repeats(alone, recorded control.Order, leader, member event.ID) bool {
	own, played := partOf(alone, leader, member), partOf(recorded, leader, member)
	if !played.speaks {
		own.dropBroadcast()
	}
	return own == played
}
