package arena

import (
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/gamemap"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// Abilities are the parts that only some games have. A game lacks each that is nil.
//
// This is the one way for rules to have an optional part: the tools never assert a game's type,
// and no method of Rules may be left empty. A game's looks have artwork.Abilities, in the same way.
type Abilities struct {
	// Sight is for a game that hides part of the board from a seat.
	Sight Sight
	// ZoneAt is for a game whose outer rings turn deadly.
	ZoneAt ZoneAt
	// Minions is for a game whose entities run programs on the minion machine.
	Minions Minions
	// Crews is for a game in which each of a seat's entities runs its own Lua.
	Crews Crews
	// TeamFormat is for a game whose bots are teams of unit types, which a botcode.TeamFile lists.
	TeamFormat TeamFormat
	// CheckSuccessor is for a game in which not every bot can play on where another has left off.
	CheckSuccessor CheckSuccessor
	// HandPlay is for a game in which a person can take over a seat.
	HandPlay HandPlay
	// UnitOrders is for a game whose bots give an order to each of several numbered units.
	UnitOrders UnitOrders
	// MapFormat is for a game with a kind of map file of its own.
	MapFormat gamemap.Format
	// MapFitter is for a game whose settings bear on its maps.
	MapFitter MapFitter
	// Importer is for a game that another engine has recorded.
	Importer Importer
	// Enroller is for a game whose outside bots declare something before the match starts.
	Enroller Enroller
	// Situations is for a game that can be played from any position.
	Situations Situations
	// Hosting is for a game that can be played live.
	Hosting Hosting
}

// Sight returns what an entity's bot or program can see. A leader sees for its whole seat.
type Sight func(scene *timeline.Scene, settings Settings, viewer *timeline.Entity) timeline.Sight

// ZoneAt returns how many rings of a map are deadly as a tick begins, under the default settings.
type ZoneAt func(terrain *grid.Grid, tick int) int

// UnitOrders picks one unit's part out of its seat's order, given the id by which bots know the unit.
type UnitOrders func(order control.Order, id string) string

// Crews is a game in which each of a seat's entities runs its own Lua.
type Crews interface {
	// PartOf words what one entity does in its seat's order.
	PartOf(order control.Order, leader, member event.ID) string
	// Repeats reports whether an entity, run alone, has asked for what the recorded order of its whole seat says.
	Repeats(alone, recorded control.Order, leader, member event.ID) bool
}
