package arena

import (
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/gamemap"
)

// Abilities are the parts that only some games have. A game lacks each that is nil.
type Abilities struct {
	// Minions is for a game whose entities run programs on the minion machine.
	Minions Minions
	// Crews is for a game in which each of a seat's entities runs its own Lua.
	Crews Crews
	// UnitOrders is for a game whose bots give an order to each of several numbered units.
	UnitOrders UnitOrders
	// MapFormat is for a game with a kind of map file of its own.
	MapFormat gamemap.Format
	// MapFitter is for a game whose settings bear on its maps.
	MapFitter MapFitter
	// Importer is for a game that another engine has recorded.
	Importer Importer
	// Hosting is for a game that can be played live.
	Hosting Hosting
}

// UnitOrders picks one unit's part out of its seat's order, given the id by which bots know the unit.
type UnitOrders func(order control.Order, id string) string

// Crews is a game in which each of a seat's entities runs its own Lua.
type Crews interface {
	// PartOf words what one entity does in its seat's order.
	PartOf(order control.Order, leader, member event.ID) string
	// Repeats reports whether an entity, run alone, has asked for what the recorded order of its whole seat says.
	Repeats(alone, recorded control.Order, leader, member event.ID) bool
}
