// Package event is the record of what happens in a match.
//
// A game's rules tell each [Event] to a [Recorder], which packs a tick's events into a [Chunk] and hashes them.
// The list of [Type] values says what each field of an event means. [Chunk.Events] reads them back, and package
// timeline builds scenes from them. An [Allowance] keeps a bot's output from filling the record.
//
// Replays store chunks as they are, so neither the numbers of the types nor their encoding may change.
// Every number in an event is cut to 32 bits.
package event

import (
	"grimoire/arena/grid"
	"grimoire/assets/source"
)

// An ID names an entity for a whole match. IDs count up from 1; 0 is nobody.
type ID int32

// A Type says which fields of an Event count. Replays store these
// numbers, so new types go at the end.
type Type uint8

// The event types. Each comment names the fields in use.
const (
	// Spawned: Entity of kind Code, owned by Seat, appears At, facing the
	// direction Value. Other made it, Place names its program, and Text is the
	// id by which bots know it.
	Spawned Type = iota + 1
	// Moved: Entity goes to At, in the Manner given by Code.
	Moved
	// StatSet: stat Code of Entity becomes Value.
	StatSet
	// LimitSet: Value is the most that stat Code of Entity can be.
	LimitSet
	// Removed: Entity leaves the board. Text completes a sentence about it.
	Removed
	// TileSet: the tile At becomes the symbol Code.
	TileSet
	// ZoneSet: the outer Value rings of the board are now deadly.
	ZoneSet
	// Acted: effect Code, by Entity on Other, At a tile, of strength Value, reaching To.
	Acted
	// Scored: Seat now has Value points.
	Scored
	// Killed: Seat is credited with killing Other, At a tile.
	Killed
	// Placed: Seat finishes in place Value. Text may say how, as in "by holding every node".
	Placed
	// Refused: what Entity of Seat tried is impossible, for the reason Text.
	Refused
	// Logged: the program of Entity wrote Text, at Place.
	Logged
	// Faulted: the program of Entity failed at Place, for the reason Text.
	Faulted

	// Printed: the bot in Seat wrote Text, at Place.
	Printed
	// Failed: a call of the bot in Seat failed at Place, for the reason Text.
	Failed
	// Marked: the bot in Seat drew the Mark given by Code, At a tile, To
	// another or with Text. Value is a colour 0x1RRGGBB, or 0 for the seat's own.
	Marked
	// Ordered: the bot in Seat ended its turn with the Order in Text.
	Ordered

	// Shaped: Entity fills the squares that Text lists: see EncodeShape.
	Shaped
	// Marched: many entities take a step each, without turning: see March.
	Marched

	// TallySet: tally Code of Seat becomes Value.
	TallySet
	// TallyLimitSet: Value is the most that tally Code of Seat can be.
	TallyLimitSet

	// Seated: the guest in Seat of a live match, now called Text, made the Change given by Code.
	Seated
	// Lagged: the bot in Seat of a live match missed this tick, in the way given by Code.
	Lagged

	// Resumed: the match starts from a position at tick Value, in which Seat has Code kills. Only an opening has it.
	Resumed

	// Charted: the bot in Seat, or its Entity, gave its own figure called Text a number: see ChartEvent.
	Charted

	eventTypeEnd
)

// FromBot reports whether a bot, not the rules, gives rise to such events.
func (t Type) FromBot() bool {
	return t == Printed || t == Failed || t == Marked || t == Ordered || t == Lagged || t == Charted
}

// The manners of a Moved event.
const (
	Stepped = iota
	Shoved
	Teleported
)

// The marks of a Marked event.
const (
	MarkTile = iota
	MarkLine
	MarkText
)

// An Event is one thing that happened. The events of a match are enough to
// draw it, whatever becomes of the rules.
type Event struct {
	Type   Type
	Seat   int
	Code   int
	Entity ID
	Other  ID
	At, To grid.Point
	Value  int
	Text   string
	Place  source.Place
}

// The ways to lag, in a Lagged event.
const (
	// Late: the bot was called for this tick, and had not returned in time.
	Late = iota
	// Uncalled: the bot was not called for this tick, being busy with an earlier one, or lost.
	Uncalled
)
