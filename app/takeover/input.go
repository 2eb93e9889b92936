package takeover

import (
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/views/handview"
	"grimoire/arena/byhand"
	"grimoire/arena/control"
	"grimoire/arena/grid"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

func (s *session) barHost() handview.Host {
	return handview.Host{
		ChooseVerb: func(verb int) { s.inTurn(func() { s.chooseVerb(verb) }) },
		SetField: func(verb, field int, value string) error {
			if s.plan.Offer == nil {
				return nil
			}
			defer s.changed()
			return s.plan.SetField(verb, field, value)
		},
		TakeAdvice: func() { s.inTurn(func() { s.give(true) }) },
		EndTurn:    func() { s.inTurn(func() { s.give(false) }) },
		Undo:       edits{s}.Undo, Redo: edits{s}.Redo,
		Switch: func() { s.do(s.switchHands) },
		Show:   s.flip,
	}
}

// inTurn is do for what needs an offer. If an earlier tick is on show, it only comes back to the turn.
func (s *session) inTurn(action func()) {
	s.do(func() {
		switch {
		case s.plan.Offer == nil:
		case !s.view.AtTurn():
			s.view.SeekEnd()
		default:
			s.notice = ""
			action()
			if !s.playing.Busy() {
				s.selectUnit()
				s.view.RefreshTurn()
			}
		}
	})
}

// watchKeys keep their meaning in the menus while a person plays.
var watchKeys = []fyne.KeyName{
	fyne.KeyV, fyne.KeyEqual, fyne.KeyPlus, fyne.KeyMinus, fyne.Key0, fyne.KeyHome, fyne.KeyEnd,
}

// typedKey takes all other keys while the seat is the person's, even before it is known what they will mean.
func (s *session) typedKey(key *fyne.KeyEvent) bool {
	switch {
	case key.Name == fyne.KeyBackspace:
		s.do(s.undo)
	case key.Name == fyne.KeyO && s.finished != nil:
		s.flip(s.view.Match() != s.original)
	case s.isHandedBack || ui.IsFunctionKey(key) || slices.Contains(watchKeys, key.Name):
		return false
	case key.Name == fyne.KeyH:
		s.do(s.handBack)
	case len(key.Name) == 1 || key.Name == fyne.KeySpace || key.Name == fyne.KeyEscape || ui.IsReturn(key):
		s.press(*key)
	default:
		_, isStep := handview.StepOf(key.Name)
		if isStep {
			s.press(*key)
		}
		return isStep
	}
	return true
}

func (s *session) press(key fyne.KeyEvent) {
	isShifted := ui.Modifiers()&fyne.KeyModifierShift != 0
	s.inTurn(func() {
		plan := s.plan
		step, isStep := handview.StepOf(key.Name)
		verb := slices.IndexFunc(plan.Offer.Verbs, func(v control.Verb) bool { return v.Key == string(key.Name) })
		switch {
		case isStep:
			s.chooseTile(plan.Unit().At.Add(step))
		case verb >= 0:
			s.chooseVerb(verb)
		case key.Name == handview.AdviceKey:
			s.give(true)
		case key.Name == fyne.KeyEscape:
			plan.Verb = byhand.NoVerb
		case key.Name == fyne.KeyN && isShifted:
			plan.TurnBy(-1)
		case key.Name == fyne.KeyN:
			plan.TurnBy(1)
		case ui.IsReturn(&key) && plan.Offer.IsTeam:
			s.give(false)
		}
	})
}

// tap leaves the view a click that could not be an order, so that anything can be inspected.
func (s *session) tap(tile grid.Point) bool {
	if s.plan.Offer == nil || s.plan.OptionAt(tile) == nil && s.plan.OtherUnitAt(tile) == 0 {
		return false
	}
	s.inTurn(func() {
		if step := s.plan.OtherUnitAt(tile); step != 0 {
			s.plan.TurnBy(step)
		} else {
			s.chooseTile(tile)
		}
	})
	return true
}

// chooseVerb carries out a verb that takes no aim. Any other waits for a tile, or stops waiting.
func (s *session) chooseVerb(verb int) {
	switch o := s.plan.OptionOf(verb); {
	case verb == s.plan.Verb:
		s.plan.Verb = byhand.NoVerb
	case o.At == s.plan.Unit().At:
		s.choose(o)
	default:
		// Even a refused verb waits, so that the direction which follows it is not taken for a step.
		s.plan.Verb = verb
	}
}

func (s *session) chooseTile(tile grid.Point) {
	if o := s.plan.OptionAt(tile); o != nil {
		s.choose(o)
	}
}

func (s *session) choose(o *control.Option) {
	if o.Refusal != "" {
		s.notice = cannot(o.Label, o.Refusal)
		s.plan.Verb = byhand.NoVerb
		return
	}
	s.plan.Choose(o)
	if !s.plan.Offer.IsTeam {
		s.give(false)
	}
}

// give plays the turn.
func (s *session) give(withAdvice bool) {
	order, err := s.plan.Order(withAdvice)
	if err != nil {
		s.notice = wording.Capital(err.Error())
		return
	}
	s.changes++
	s.await(s.course.Give(order), s.showNext)
}

// edits is what the Edit menu does to a session, which has no clipboard.
type edits struct{ session *session }

func (e edits) Undo()    { e.session.do(e.session.undo) }
func (e edits) Redo()    { e.session.do(e.session.redo) }
func (edits) Cut()       {}
func (edits) Copy()      {}
func (edits) Paste()     {}
func (edits) SelectAll() {}
