package control

import (
	"grimoire/assets/source"
	"grimoire/scripting"
)

// CommonAPI is the part of the Lua API that every game has.
var CommonAPI = append([]scripting.Entry{{
	Name: scripting.ParamFunction, Signature: "param(name, usual, least, most)",
	Type: scripting.Function{
		Takes: []scripting.Type{scripting.String, scripting.Number, scripting.Number, scripting.Number},
		Gives: []scripting.Field{{Name: "value", Type: scripting.Number}},
	},
	Doc: "Declares a number that can be tuned from least to most, and gives its value. The arguments must be " +
		"literals. The value is whole if all three numbers are.",
}}, drawAPI...)

// param also fails if any of the bot's declarations is wrong.
func (s *Script) param(c scripting.Call) scripting.Results {
	if !s.hasCheckedParams && !c.Probing() {
		s.hasCheckedParams = true
		s.paramProblem = s.Seat.Bot.ParamProblem()
	}
	if s.paramProblem != nil {
		c.RaiseAt(source.AsDiagnostic(s.Seat.Bot.Entry, s.paramProblem))
	}
	return scripting.Param(c)
}
