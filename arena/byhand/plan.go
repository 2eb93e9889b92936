package byhand

import (
	"slices"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/grid"
)

// NoVerb is a plan's verb while none is chosen, so that a tile stands for its usual option.
const NoVerb = -1

// A Plan is the order of one turn, as a person puts it together.
type Plan struct {
	Offer *control.Offer
	// Verb is the one that waits for a tile, or NoVerb.
	Verb int

	rules arena.HandPlay
	unit  int
	// chosen has each unit's option, or nil.
	chosen []*control.Option
	// values holds what the person has put in place of the offer's. It lasts from turn to turn.
	values map[fieldOfVerb]string
}

type fieldOfVerb struct{ verb, field int }

// NewPlan returns a plan that has no offer yet.
func NewPlan(rules arena.HandPlay) *Plan {
	return &Plan{Verb: NoVerb, rules: rules, values: map[fieldOfVerb]string{}}
}

// Begin starts afresh with an offer. With nil, nothing else may be called until the next.
func (p *Plan) Begin(offer *control.Offer) {
	p.Offer = offer
	p.Verb = NoVerb
	p.unit = 0
	p.chosen = nil
	if offer != nil {
		p.chosen = make([]*control.Option, len(offer.Units))
	}
}

// Unit is the one whose order is being chosen.
func (p *Plan) Unit() *control.Unit { return &p.Offer.Units[p.unit] }

// Advice words what the bot would have the unit do.
func (p *Plan) Advice() string {
	advice := p.Unit().Advice
	if o := p.best(func(o *control.Option) bool { return o.Order == advice }); o != nil && o.Refusal == "" {
		return o.Label
	}
	return string(advice)
}

// TurnBy goes to the next unit for 1, and to the one before for -1.
func (p *Plan) TurnBy(step int) {
	p.unit = (p.unit + step + len(p.chosen)) % len(p.chosen)
	p.Verb = NoVerb
}

// OtherUnitAt returns how far TurnBy must go to reach the unit on a tile, or 0.
// While a verb waits, a tile is only its aim.
func (p *Plan) OtherUnitAt(tile grid.Point) (step int) {
	i := slices.IndexFunc(p.Offer.Units, func(u control.Unit) bool { return u.At == tile })
	if i < 0 || p.Verb != NoVerb {
		return 0
	}
	return i - p.unit
}

// OptionAt is what a tile stands for now, or nil. It is refused only if nothing there is legal.
func (p *Plan) OptionAt(tile grid.Point) *control.Option {
	return p.best(func(o *control.Option) bool {
		return o.At == tile && (o.Verb == p.Verb || p.Verb == NoVerb && o.IsUsual)
	})
}

// OptionOf is one of a verb's options. It is refused only if they all are.
func (p *Plan) OptionOf(verb int) *control.Option {
	return p.best(func(o *control.Option) bool { return o.Verb == verb })
}

func (p *Plan) best(fits func(*control.Option) bool) (best *control.Option) {
	for i := range p.Unit().Options {
		o := &p.Unit().Options[i]
		if fits(o) && (best == nil || best.Refusal != "" && o.Refusal == "") {
			best = o
		}
	}
	return best
}

// Choose gives the unit a legal option, and turns to the next unit that has none.
func (p *Plan) Choose(o *control.Option) {
	p.chosen[p.unit] = o
	p.Verb = NoVerb
	for step := range p.chosen {
		if p.chosen[(p.unit+step)%len(p.chosen)] == nil {
			p.TurnBy(step)
			return
		}
	}
}

// Chosen is the option of a unit, by its index in the offer, or nil.
func (p *Plan) Chosen(unit int) *control.Option { return p.chosen[unit] }

// Count is how many units have an option.
func (p *Plan) Count() (count int) {
	for _, o := range p.chosen {
		if o != nil {
			count++
		}
	}
	return count
}

// IsComplete reports whether every unit has an option.
func (p *Plan) IsComplete() bool { return !slices.Contains(p.chosen, nil) }

// Fields are a verb's, with any values that the person has given.
func (p *Plan) Fields(verb int) []control.Field {
	fields := slices.Clone(p.Offer.Verbs[verb].Fields)
	for i := range fields {
		if value, isGiven := p.values[fieldOfVerb{verb, i}]; isGiven {
			fields[i].Value = value
		}
	}
	return fields
}

// SetField gives a field of a verb a value, for this turn and those to come, unless the game refuses it.
func (p *Plan) SetField(verb, field int, value string) error {
	pick := p.pick(p.OptionOf(verb))
	pick.Values[field] = value
	_, err := p.rules.Compose([]control.Pick{pick})
	if err == nil {
		p.values[fieldOfVerb{verb, field}] = value
	}
	return err
}

func (p *Plan) pick(o *control.Option) control.Pick {
	pick := control.Pick{Order: o.Order}
	for _, field := range p.Fields(o.Verb) {
		pick.Values = append(pick.Values, field.Value)
	}
	return pick
}

// Order is the seat's. A unit that has no option does as the bot advises, if that is asked for, or else nothing.
func (p *Plan) Order(withAdvice bool) (control.Order, error) {
	var picks []control.Pick
	for i, o := range p.chosen {
		if o != nil {
			picks = append(picks, p.pick(o))
		} else if withAdvice {
			picks = append(picks, control.Pick{Order: p.Offer.Units[i].Advice})
		}
	}
	if len(picks) == 0 {
		return "", nil
	}
	return p.rules.Compose(picks)
}
