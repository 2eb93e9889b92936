package treasure

import (
	"grimoire/arena/control"
	"grimoire/arena/grid"
)

type verb uint8

const (
	verbWait verb = iota
	verbMove
	verbAttack
	verbThrow
	verbPickUp
	verbDrop
	verbResign
	verbUnknown
)

// An order is what a player does in a tick. Its notation is "move ne", or "pick up".
type order struct {
	verb    verb
	heading grid.Heading
}

var aimedVerbs = [...]string{verbMove: "move", verbAttack: "attack", verbThrow: "throw"}

// aimedOrders holds the notation of each order that has a heading, and orders is every notation's meaning.
var aimedOrders, orders = func() (aimed [len(aimedVerbs)][grid.Headings]control.Order, all map[control.Order]order) {
	all = map[control.Order]order{
		"": {}, PickUp: {verb: verbPickUp}, Drop: {verb: verbDrop}, control.Resign: {verb: verbResign},
	}
	for v := verbMove; v <= verbThrow; v++ {
		for heading := range grid.Headings {
			aimed[v][heading] = control.Order(aimedVerbs[v] + " " + heading.String())
			all[aimed[v][heading]] = order{v, heading}
		}
	}
	return aimed, all
}()

func parseOrder(notation control.Order) order {
	if o, known := orders[notation]; known {
		return o
	}
	return order{verb: verbUnknown}
}
