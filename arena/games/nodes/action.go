package nodes

import (
	"slices"
	"strconv"
	"strings"

	"grimoire/arena/control"
	"grimoire/arena/grid"
)

// The verbs, as bots call them and as orders spell them.
const (
	move   = "move"
	gather = "gather"
	attack = "attack"
	scan   = "scan"
	wait   = "wait"
)

// An action is what one unit does in a turn. One with no known verb waits.
type action struct {
	verb string
	// aimed says that it has a direction.
	aimed     bool
	direction grid.Direction
}

const actionSeparator = ", "

// parseOrder reads an order such as "1 move up, 2 gather" into actions by unit number. It skips what makes no sense.
func parseOrder(order control.Order) (actions [maxUnits + 1]action) {
	for part := range strings.SplitSeq(string(order), actionSeparator) {
		unit, rest, _ := strings.Cut(part, " ")
		verb, toward, _ := strings.Cut(rest, " ")
		direction := slices.Index(grid.DirectionNames, toward)
		if number, err := strconv.Atoi(unit); err == nil && number >= 1 && number <= maxUnits &&
			(verb != move || direction >= 0) {
			actions[number] = action{verb, direction >= 0, grid.Direction(max(direction, 0))}
		}
	}
	return actions
}

// unitsPart is what an order tells one unit. As in parseOrder, the last word counts.
func unitsPart(order control.Order, id string) string {
	told := wait
	for part := range strings.SplitSeq(string(order), actionSeparator) {
		if rest, found := strings.CutPrefix(part, id+" "); found {
			told = rest
		}
	}
	return told
}
