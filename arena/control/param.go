package control

import (
	"grimoire/assets/source"
	"grimoire/scripting"
)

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
