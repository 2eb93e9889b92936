package matchview

import (
	"cmp"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/render"
	"grimoire/arena/timeline"
)

// shown is what a view shows: a match, a moment in it, and whose eyes it is seen through. It has no widgets.
// Only the View changes it; the panels read it.
type shown struct {
	game arena.Game
	// match is nil until the first ticks arrive.
	match    *Match
	timeline *timeline.Timeline // the match's, or a what-if's
	frame    timeline.Frame
	// pinned is the moment within the tick that a debugger shows, or nil.
	pinned   *pin
	selected event.ID
	// viewer is the seat whose sight limits the board, or everyone.
	viewer      int
	hiddenMarks map[int]bool
	colours     render.Colours
}

const everyone = -1

type pin struct {
	offset int
	viewer event.ID
}

// Match is the match on show, or nil.
func (s *shown) Match() *Match { return s.match }

// Seats is the names and colours on show. There must be a match.
func (s *shown) Seats() render.Seats { return render.Seats{Names: s.match.Names(), Colours: s.colours} }

// Game is the game that the view shows.
func (s *shown) Game() arena.Game { return s.game }

// Record is the finished match on show, or nil.
func (s *shown) Record() *arena.Record {
	if s.match == nil {
		return nil
	}
	return s.match.Record
}

// Scene is what the board shows, or nil.
func (s *shown) Scene() *timeline.Scene { return s.frame.Scene }

// sight is what limits the board. It is nil for everyone's view, and for a seat that is out.
func (s *shown) sight() timeline.Sight {
	scene := s.frame.Scene
	viewer := scene.Leader(s.game.Info(), s.viewer)
	if s.pinned != nil && s.pinned.viewer != 0 {
		viewer = scene.Entity(s.pinned.viewer)
	}
	if viewer == nil || s.allSeen() {
		return nil
	}
	return s.game.Abilities().Sight(scene, s.match.Setup.Settings, viewer)
}

// allSeen reports whether the game hides nothing from any seat.
func (s *shown) allSeen() bool { return s.game.Abilities().Sight == nil }

// Selected is the entity in the inspector, or nil if it is not on the board.
func (s *shown) Selected() *timeline.Entity {
	if s.frame.Scene == nil {
		return nil
	}
	return s.frame.Scene.Entity(s.selected)
}

// SelectedSeat is the seat of the selected entity, alive or dead.
func (s *shown) SelectedSeat() (seat int, isSelected bool) {
	role, found := s.timeline.Role(s.selected)
	return role.Seat, found && !s.game.Info().Kinds[role.Kind].Neutral
}

// CanDebug reports whether the selected entity runs a program or stands for a bot, in a match that can be re-run.
// One in a match without code may be asked for too, so that the host can say why not.
func (s *shown) CanDebug() bool {
	return s.match.Played() != nil && s.Selected() != nil &&
		(s.codeOf(s.Selected()) != "" || s.match.Played().Imported() || s.match.Played().HasNoCode ||
			s.match.Setup.Bots[s.Selected().Seat].Outside)
}

// codeOf names the file that moves an entity, or is empty if none does.
func (s *shown) codeOf(e *timeline.Entity) string {
	if kind := s.game.Info().Kinds[e.Kind]; s.game.Abilities().Crews == nil &&
		(kind.Leader || s.game.Abilities().Minions == nil && !kind.Neutral) {
		return s.match.Setup.Bots[e.Seat].Entry
	}
	return e.Program
}

// RunsLua reports whether an entity is moved by its seat's Lua, and not by a minion's program.
func (s *shown) RunsLua(id event.ID) bool {
	role, _ := s.timeline.Role(id)
	return s.game.Abilities().Minions == nil || s.game.Info().Kinds[role.Kind].Leader
}

func (s *shown) name(id event.ID) string { return s.timeline.Name(id, s.match.Names()) }

// tell puts an event into words.
func (s *shown) tell(entry timeline.Entry) string {
	return s.timeline.Tell(s.timeline.Event(entry), s.timeline.NamesAt(int(entry.Tick)+1, s.match.seatNames()))
}

// subjectOf is the entity that an event is about, for the scene on show.
func (s *shown) subjectOf(e event.Event) event.ID {
	if id := cmp.Or(e.Entity, e.Other); id != 0 {
		return id
	}
	if leader := s.frame.Scene.Leader(s.game.Info(), e.Seat); leader != nil && e.Type != event.ZoneSet {
		return leader.ID
	}
	return 0
}

// orderOf is an entity's own part of its seat's order.
func (s *shown) orderOf(e *timeline.Entity, order control.Order) string {
	info := s.game.Info()
	if leader := s.Scene().Leader(info, e.Seat); s.game.Abilities().Crews != nil && leader != nil {
		return cmp.Or(s.game.Abilities().Crews.PartOf(order, leader.ID, e.ID), "none")
	}
	if s.game.Abilities().UnitOrders != nil {
		return s.game.Abilities().UnitOrders(order, e.PublicID)
	}
	return string(order)
}
