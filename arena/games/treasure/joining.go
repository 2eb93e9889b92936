package treasure

import (
	"errors"
	"slices"
	"strings"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/grid"
)

// A live server seats and unseats players between ticks. That is recorded at the start of the later tick's chunk.

// MaxLiveSeats is how many players a live match can hold at once.
const MaxLiveSeats = arena.MaxHostedSeats

// The reasons why a player cannot join.
var (
	ErrNoSeat = errors.New("every seat is taken")
	ErrNoRoom = errors.New("the dungeon has no free floor for another stash")
)

// LiveRules is Rules whose matches never end, and start with every seat empty.
type LiveRules struct{ Rules }

// Start implements arena.Rules. There is a seat for each of the setup's bots, however few spawns the map has.
func (LiveRules) Start(setup *arena.Setup, recorder *event.Recorder) arena.Match {
	m := newMatch(setup, recorder)
	m.live = true
	return m
}

// FreeSeat is the lowest seat that is empty, or -1.
func (m *Match) FreeSeat() int { return slices.Index(m.seats, nil) }

// Seated reports whether a seat is taken. The order control.Resign empties one, as Leave does.
func (m *Match) Seated(seat int) bool {
	return seat >= 0 && seat < len(m.seats) && m.seats[seat] != nil
}

// Join puts a new player, with no score, in the lowest free seat. Its stash is
// on the first spawn that is free, or else on free floor.
func (m *Match) Join(name string) (seat int, err error) {
	seat = m.FreeSeat()
	return seat, m.JoinAt(seat, name)
}

// JoinAt is Join for a seat of the caller's choice.
func (m *Match) JoinAt(seat int, name string) error {
	if seat < 0 || seat >= len(m.seats) || m.Seated(seat) {
		return ErrNoSeat
	}
	home, found := m.findHome()
	if !found {
		return ErrNoRoom
	}
	p := m.seat(seat, name, home)
	m.announce(p, EffectJoin)
	m.award(p, 0)
	return nil
}

// HasRoom reports whether there is floor for another stash. Unlike a Join that fails, it draws nothing from the seed.
func (m *Match) HasRoom() bool { return slices.ContainsFunc(m.floors, m.bare) }

func (m *Match) findHome() (grid.Point, bool) {
	if i := slices.IndexFunc(m.setup.Map.Spawns, m.bare); i >= 0 {
		return m.setup.Map.Spawns[i], true
	}
	return m.randomFloor(m.bare)
}

// Leave empties a seat, if it is taken. What the player carried falls to the ground; its stash and hoard vanish.
func (m *Match) Leave(seat int) {
	if m.Seated(seat) {
		m.announce(m.seats[seat], EffectLeave)
		m.unseat(m.seats[seat], "left the dungeon")
	}
}

// Rename changes the name that others see, if the seat is taken.
func (m *Match) Rename(seat int, name string) {
	if m.Seated(seat) && m.seats[seat].name != name {
		m.seats[seat].name = name
		m.announce(m.seats[seat], EffectRename)
	}
}

func (m *Match) announce(p *player, effect int) {
	m.recorder.Emit(event.Event{Type: event.Acted, Code: effect, Seat: p.seat, Entity: p.id, At: p.at, Text: p.name})
}

// ParseHeading reads "n", "ne" and so on, in any letter case.
func ParseHeading(name string) (grid.Heading, bool) {
	i := slices.IndexFunc(grid.HeadingNames, func(known string) bool { return strings.EqualFold(known, name) })
	return grid.Heading(max(i, 0)), i >= 0
}

// The orders that have no heading.
const (
	// PickUp takes the treasure underfoot, from the ground or from another's stash.
	PickUp control.Order = "pick up"
	// Drop puts the treasure in hand down, into the stash underfoot if there is one.
	Drop control.Order = "drop"
)

// Move is the order to step one tile.
func Move(heading grid.Heading) control.Order { return aimedOrders[verbMove][heading] }

// Attack is the order to hit the player on a neighbouring tile.
func Attack(heading grid.Heading) control.Order { return aimedOrders[verbAttack][heading] }

// Throw is the order to send the treasure in hand one tile.
func Throw(heading grid.Heading) control.Order { return aimedOrders[verbThrow][heading] }
