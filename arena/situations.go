package arena

import (
	"errors"
	"fmt"

	"grimoire/arena/event"
	"grimoire/arena/position"
	"grimoire/arena/timeline"
)

// Situations is a game whose matches can start from any position.
//
// A position at tick 97 plays as a match in whose first 97 ticks nothing happens and nobody is asked,
// so every tick number is the game's own clock.
type Situations interface {
	// Form says what a position may hold, given a setup's terrain, settings and bots.
	Form(*Setup) *position.Form
	// Check finds what else is wrong with a filled position that fits the form.
	Check(*Setup, *position.Position) []position.Problem
	// Resume is Rules.Start from a checked and filled position, which it may change.
	// The seats' points and kills are already recorded.
	Resume(*Setup, *position.Position, *event.Recorder) Match
	// Capture adds to the position that a match's scene shows all that it does not show.
	Capture(Match, *timeline.Scene, *position.Position)
}

// FirstTick is the tick from which the match is played.
func (s *Setup) FirstTick() int {
	if s.Position == nil {
		return 0
	}
	return s.Position.Tick
}

// PositionProblems returns what is wrong with the position of a setup that is otherwise sound.
func (s *Setup) PositionProblems(rules Rules) []position.Problem {
	situations := rules.Abilities().Situations
	if situations == nil || s.Hosted {
		message := fmt.Sprintf("this match of %s cannot start from a situation", rules.Info().Title)
		return []position.Problem{{Index: -1, Message: message}}
	}
	if tick, limit := s.Position.Tick, s.Settings[MaxTicksSetting]; tick < 0 || tick >= limit {
		message := fmt.Sprintf(`"tick" must be from 0 to %d, since %s is %d`, limit-1, MaxTicksSetting, limit)
		return []position.Problem{{Part: position.InTick, Index: -1, Message: message}}
	}
	form := situations.Form(s)
	if problems := form.Check(rules.Info(), s.Map.Terrain, len(s.Bots), s.Position); len(problems) > 0 {
		return problems
	}
	return situations.Check(s, form.Filled(s.Position, len(s.Bots)))
}

// checkPosition is Check for a setup that has a position.
func (s *Setup) checkPosition(rules Rules) error {
	if err := rules.Info().CheckSeats(len(s.Bots)); err != nil {
		return err
	}
	if err := s.checkOutsiders(rules.Info()); err != nil {
		return err
	}
	if err := s.checkPast(rules); err != nil {
		return err
	}
	if err := s.Settings.check(rules); err != nil {
		return err
	}
	for _, problem := range s.PositionProblems(rules) {
		if !problem.Warning {
			return errors.New(problem.Message)
		}
	}
	return nil
}

func resume(situations Situations, setup *Setup, recorder *event.Recorder) Match {
	filled := situations.Form(setup).Filled(setup.Position, len(setup.Bots))
	for seat, values := range filled.Seats {
		kills := values.Whole(position.Kills.Key)
		recorder.Emit(event.Event{Type: event.Resumed, Seat: seat, Value: filled.Tick, Code: kills})
		if points := values.Whole(position.Points.Key); points != 0 {
			recorder.Emit(event.Event{Type: event.Scored, Seat: seat, Value: points})
		}
	}
	return situations.Resume(setup, filled, recorder)
}
