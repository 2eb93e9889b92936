package takeover

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grimoire/app/play"
	"grimoire/app/views/handview"
	"grimoire/arena/byhand"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// Refresh implements play.Source.
func (s *session) Refresh() {
	now := s.course.Now()
	state := handview.State{
		Switch: "Hand back", CanFlip: s.finished != nil, ShowsOriginal: s.view.Match() == s.original,
		CanUndo: s.isHandedBack || s.course.CanMove(-1) || s.plan.Count() > 0,
		CanRedo: !s.isHandedBack && s.course.CanMove(1),
	}
	switch {
	case s.isHandedBack:
		state.Switch = "Take over"
		state.Message, state.Ink = s.outcome()
	case now == nil:
		state.Message = cmp.Or(s.notice, fmt.Sprintf("Playing up to tick %d…", s.course.From))
		state.Ink = ui.Muted
	case s.plan.Offer != nil:
		state.Plan = s.plan
		state.Message, state.Ink = s.prompt()
	case now.IsOver:
		state.Switch = "See the result"
		state.Message, state.Ink = s.ending("The match is over.")
	default:
		state.Switch = "Watch the rest"
		state.Message, state.Ink = s.ending("You are out.")
	}
	s.bar.Set(state)
}

// prompt says what the person is asked for.
func (s *session) prompt() (string, ui.Ink) {
	plan := s.plan
	switch {
	case !s.view.AtTurn():
		return fmt.Sprintf("Looking back. End returns to your turn, in tick %d", s.course.Now().Tick), ui.Muted
	case s.notice != "":
		return s.notice, ui.Caution
	case plan.Verb != byhand.NoVerb:
		return s.aimPrompt()
	case plan.Offer.IsTeam && plan.IsComplete():
		return "Every unit has its order. End the turn", ui.Good
	}
	whose := "Your turn"
	if plan.Offer.IsTeam {
		whose = "Unit " + s.view.Scene().Entity(plan.Unit().ID).PublicID
	}
	if slices.Contains(s.course.Absent(), s.course.Seat) {
		return whose, ui.Text
	}
	return whose + ". The bot would " + wording.Clip(plan.Advice(), 80), ui.Text
}

func (s *session) aimPrompt() (string, ui.Ink) {
	verb, option := s.plan.Offer.Verbs[s.plan.Verb], s.plan.OptionOf(s.plan.Verb)
	name := verb.Name
	if verb.Makes != 0 {
		name = option.Label
	}
	switch {
	case option.Refusal != "":
		return cannot(name, option.Refusal), ui.Caution
	case verb.Caution != "":
		return verb.Caution, ui.Caution
	default:
		return wording.Capital(name) + ": where?", ui.Text
	}
}

func cannot(what, why string) string { return fmt.Sprintf("Cannot %s: %s", what, why) }

// ending says how the person's part has ended.
func (s *session) ending(how string) (string, ui.Ink) {
	seat := s.view.Match().Timeline.Last().Seats[s.course.Seat]
	text := fmt.Sprintf("You came %s, with %s.", wording.Ordinal(seat.Place), wording.Count(seat.Points, "point"))
	if s.notice != "" {
		how = s.notice + "."
	}
	switch {
	case seat.Place == 1:
		return how + " " + text, ui.Good
	case s.course.CanMove(-1):
		return how + " " + text + " Undo with Backspace", ui.Danger
	default:
		return "The seat has no turn left. Take over from an earlier tick", ui.Danger
	}
}

// outcome sets the finished match against the original.
func (s *session) outcome() (string, ui.Ink) {
	if s.finished == nil && s.view.Running() {
		return "The bots are playing the rest…", ui.Muted
	} else if s.finished == nil {
		return "The rest has not been played", ui.Muted
	}
	was, is := s.original.Record.Result.Seats[s.course.Seat], s.finished.Record.Result.Seats[s.course.Seat]
	ink := [...]ui.Ink{ui.Danger, ui.Muted, ui.Good}[1+cmp.Compare(is.Points, was.Points)]
	return play.DescribeChange(was, is), ink
}

// losses tells of the first unit of an offer that has left the board by the next turn, or is empty.
func (s *session) losses(before *control.Offer, events *timeline.Timeline, next *byhand.Turn) string {
	for e := range slices.Concat(next.Chunks...).Events() {
		isTheUnit := func(u control.Unit) bool { return u.ID == e.Entity }
		if e.Type != event.Removed || !slices.ContainsFunc(before.Units, isTheUnit) {
			continue
		}
		who := "You"
		if role, _ := events.Role(e.Entity); before.IsTeam {
			who = "Unit " + role.PublicID
		}
		if next.Offer == nil {
			return who + " " + e.Text
		}
		return who + " " + e.Text + ". Play on, or undo with Backspace"
	}
	return ""
}

// describeTile says what a click does.
func (s *session) describeTile(tile grid.Point) string {
	if s.plan.Offer == nil {
		return ""
	}
	switch o := s.plan.OptionAt(tile); {
	case s.plan.OtherUnitAt(tile) != 0:
		return "Click to give it an order"
	case o == nil:
		return ""
	case o.Refusal != "":
		return cannot(o.Label, o.Refusal)
	default:
		return "Click to " + o.Label
	}
}

func (s *session) tellOfOutsiders() {
	var names []string
	for _, seat := range s.course.Absent() {
		names = append(names, s.original.Names()[seat])
	}
	if len(names) > 0 {
		s.owner.project.Status.ShowImportant("Outside bots are not started, and cannot react: they repeat their "+
			"recorded orders ("+wording.Clip(strings.Join(names, ", "), 80)+").", ui.Caution)
	}
}
