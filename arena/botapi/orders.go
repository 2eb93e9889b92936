package botapi

import (
	"cmp"
	"slices"
	"strings"

	"grimoire/arena/control"
	"grimoire/scripting"
)

// Orders describes the verbs of a game whose orders are spelt like "move up" or "drop".
// In Lua each is a function that makes an order.
type Orders struct {
	// Type is what help calls an order. It has no fields.
	Type       scripting.Record
	Directions scripting.Choice
	Verbs      []Verb
	// Distinct makes each call give a new value. Without it, move("up") == move("up").
	Distinct bool
	// ListedLast names a verb that help ends with, whatever its place among Lua's globals.
	ListedLast string
}

// A Verb is one kind of order.
type Verb struct {
	Name, Doc string
	Aim       Aim
	// Unaimed is the order when no direction is given. The default is the name, or for AimedOrNil no order.
	Unaimed control.Order
}

// An Aim says whether a verb takes a direction.
type Aim uint8

// The aims.
const (
	NeverAimed Aim = iota
	AlwaysAimed
	// AimedOrNil needs a direction, but Lua may give nil, as a search for a path does when it finds none.
	AimedOrNil
	MaybeAimed
)

func (v Verb) aimed(direction string) control.Order { return control.Order(v.Name + " " + direction) }

func (v Verb) unaimed() control.Order {
	if v.Aim == AimedOrNil {
		return v.Unaimed
	}
	return cmp.Or(v.Unaimed, control.Order(v.Name))
}

// Result is what a function gives, if that is an order.
func (o *Orders) Result() scripting.Field {
	return scripting.Field{Name: strings.ToLower(o.Type.Name), Type: o.Type}
}

// OrNothing is the type of what a bot may give as an order.
func (o *Orders) OrNothing() scripting.Type {
	return scripting.Union{o.Type, scripting.False, scripting.Nil}
}

// Route is what a search for a path gives: the first step and the length, or nil.
func (o *Orders) Route() []scripting.Field {
	return []scripting.Field{{Name: "dir", Type: OrNil(o.Directions)}, {Name: "length", Type: OrNil(scripting.Integer)}}
}

// Entries gives a row of the API for each verb.
func (o *Orders) Entries() (entries []scripting.Entry) {
	verbs := slices.Clone(o.Verbs)
	if i := slices.IndexFunc(verbs, func(v Verb) bool { return v.Name == o.ListedLast }); i >= 0 {
		verbs = append(slices.Delete(verbs, i, i+1), o.Verbs[i])
	}
	for _, verb := range verbs {
		result := o.Result()
		if verb.unaimed() == "" {
			result.Type = OrNil(result.Type)
		}
		parameters, takes := "(dir)", []scripting.Type{OrNil(o.Directions)}
		switch verb.Aim {
		case NeverAimed:
			parameters, takes = "()", nil
		case AlwaysAimed:
			takes[0] = o.Directions
		case MaybeAimed:
			parameters = "([dir])"
		case AimedOrNil:
		}
		entries = append(entries, scripting.Entry{
			Name: verb.Name, Signature: verb.Name + parameters, Doc: verb.Doc,
			Type: scripting.Function{Takes: takes, Gives: []scripting.Field{result}},
		})
	}
	return entries
}

// Define gives a sandbox a global function for each verb. control.UnwrapOrder reads their results.
func (o *Orders) Define(sandbox *scripting.Sandbox) {
	directions := o.Directions.Words
	for _, verb := range o.Verbs {
		// One for each direction, and then one for none.
		orders := make([]control.Order, 0, len(directions)+1)
		for _, direction := range directions {
			orders = append(orders, verb.aimed(direction))
		}
		orders = append(orders, verb.unaimed())
		tokens := make([]scripting.Value, len(orders))
		sandbox.Globals().Set(verb.Name, sandbox.NewFunction(func(c scripting.Call) scripting.Results {
			i := len(directions)
			if verb.Aim == AlwaysAimed || verb.Aim != NeverAimed && !c.Arg(1).IsNil() {
				i = control.CheckName(c, 1, verb.Name, "direction", directions)
			}
			if orders[i] == "" {
				return c.Return(scripting.Value{})
			}
			if o.Distinct {
				return c.Return(sandbox.NewToken(string(orders[i])))
			}
			if tokens[i].IsNil() {
				tokens[i] = sandbox.NewToken(string(orders[i]))
			}
			return c.Return(tokens[i])
		}))
	}
}

// Read checks the "type" and "direction" of an outside bot's reply, and spells the order.
func (o *Orders) Read(name, direction string) (control.Order, error) {
	names := make([]string, 0, 8) // on the stack
	for _, verb := range o.Verbs {
		names = append(names, verb.Name)
	}
	i, err := control.ReadWord("type", name, names)
	if err != nil {
		return "", err
	}
	verb := o.Verbs[i]
	if verb.Aim == NeverAimed || verb.Aim == MaybeAimed && direction == "" {
		return verb.unaimed(), nil
	}
	if _, err := control.ReadWord("direction", direction, o.Directions.Words); err != nil {
		return "", err
	}
	return verb.aimed(direction), nil
}
