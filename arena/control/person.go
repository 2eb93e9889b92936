package control

import (
	"grimoire/arena/event"
	"grimoire/arena/grid"
)

// A Person is the Controller of a seat that is played by hand. The seat's bot is still called, unheard,
// so that it remembers what it saw when the seat is handed back.
type Person struct {
	Bot  Controller
	Seat *Seat
	// From is the first tick in which the person is asked.
	From int
	// BotOrders gains each order that the bot would have given.
	BotOrders []Order
	// Ask waits for the person's order. The last of botOrders is for this very turn.
	Ask func(botOrders []Order) Order
}

// Turn implements Controller.
func (p *Person) Turn(tick, seat int) Order {
	var advice Order
	p.Seat.recorder.Ignoring(func() { advice = p.Bot.Turn(tick, seat) })
	if advice == Resign { // that is given for a broken bot, not by it
		advice = ""
	}
	p.BotOrders = append(p.BotOrders, advice)
	if tick < p.From {
		return advice
	}
	return p.Ask(p.BotOrders)
}

// An Offer is what a person can order at the moment that a seat is asked.
type Offer struct {
	// Verbs are the same, and in the same order, in every turn of a match. Only their fields' values change.
	Verbs []Verb
	Units []Unit
	// IsTeam says that the units are given orders one by one, and that the person then ends the turn.
	IsTeam bool
}

// WaitKey is the key of doing nothing, in every game.
const WaitKey = "Space"

// A Verb is a kind of order, such as to move, or to summon a wolf.
type Verb struct {
	Name string
	// Key is WaitKey, a digit from 1, or one of the letters F, G, M, P, R and T. The window uses the others.
	Key       string
	IsHostile bool
	// Makes is the kind of entity that it puts on the board, or 0 for none. Cost is what that takes.
	Makes, Cost int
	// Fields are what the order needs besides a tile.
	Fields []Field
	// Caution, unless empty, is a reason to check the fields.
	Caution string
}

// A Field is a part of an order that a person chooses, or types if there are no Choices.
type Field struct {
	Name, About string
	// Value is the one to use unless the person gives another.
	Value   string
	Choices []string
}

// A Unit is an entity that takes orders.
type Unit struct {
	ID event.ID
	At grid.Point
	// Advice is its part of the order that the seat's bot would give.
	Advice  Order
	Options []Option
}

// An Option is a verb aimed at a tile: one beside the unit, or its own for a verb that takes no aim.
type Option struct {
	// Verb indexes the offer's.
	Verb  int
	At    grid.Point
	Order Order
	Label string
	// Refusal says why the rules would not carry it out. It is empty for a legal order.
	Refusal string
	// IsUsual says that its tile alone may stand for it. Of several on a tile, the first legal one counts.
	IsUsual bool
}

// A Pick is an option's order, and a value for each of its verb's fields. A unit's advice is one with no values.
type Pick struct {
	Order  Order
	Values []string
}
