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
	Doc: "Gives a number that may be tuned within a range. It is whole if all three are. Write the arguments out.",
}}, drawAPI...)

// param returns its second argument, where the bot's Read has written the value to play.
func (s *Script) param(c scripting.Call) scripting.Results {
	if !s.hasCheckedParams && !c.Probing() {
		s.hasCheckedParams = true
		s.paramProblem = s.Seat.Bot.ParamProblem()
	}
	if s.paramProblem != nil {
		c.RaiseAt(source.AsDiagnostic(s.Seat.Bot.Entry, s.paramProblem))
	}
	if _, isNumber := c.Arg(2).AsNumber(); !isNumber || c.ArgCount() != 4 {
		c.Raise(scripting.ParamUsage)
	}
	return c.Return(c.Arg(2))
}
