// Package control decides who plays each seat of a match.
//
// A match asks a [Controller] for a seat's [Order], and cannot tell what is behind it:
//
//   - a [Script] runs a bot's Lua;
//   - an [Outsider] exchanges JSON with another program;
//   - a [Person] chooses from an [Offer];
//   - a [Recording] repeats what a finished match recorded;
//   - [Idle] does nothing, and [Banned] fails at once.
//
// Other controllers combine those. A [Lineup] gives each seat its own, and [Forfeiting] makes
// a broken bot resign. To add a kind of player, implement Turn and put it in a Lineup. Start from arena.StartBots.
//
// A [Seat] holds what scripts and outsiders have in common: the limits on what a bot prints and
// orders, the recording of its errors, and whether it is retired, which is to say no longer called.
//
// A game supplies a [Player] for each Script, usually with a [Handler], and a [Correspondent] for each Outsider.
//
// A Script belongs in a worker process, since only a process can be stopped should a bot
// slip past the sandbox's limits. Nothing here is safe for use by several goroutines.
package control

// An Order is all that a bot decided in one turn, for however many units, in
// its game's own notation. The empty order does nothing.
type Order string

// Resign is the order that takes a seat out of its match, with no credit to anyone. Every game obeys it.
const Resign Order = "resign"

// A Controller plays one seat or several.
type Controller interface {
	// Turn returns a seat's order, and records what its bot prints, draws and does wrong meanwhile.
	// It is called from within the tick, at most once for each seat.
	Turn(tick, seat int) Order
}

// A Lineup holds each seat's controller, by the seat's number.
type Lineup []Controller

// Turn implements Controller.
func (l Lineup) Turn(tick, seat int) Order { return l[seat].Turn(tick, seat) }

// Close frees the memory of the seats that a Script plays directly.
func (l Lineup) Close() {
	for _, controller := range l {
		if script, isScript := controller.(*Script); isScript {
			script.Close()
		}
	}
}

// Idle gives no orders.
type Idle struct{}

// Turn implements Controller.
func (Idle) Turn(_, _ int) Order { return "" }
