package debug

import (
	"fmt"
	"testing"
)

func TestTheProfileAccountsForTheWholeBudget(t *testing.T) {
	const code = `local helpers = {spin = function(n)
  while n > 0 do n = n - 1 end
end}
function tick(n)
  for _ = 1, n do helpers.spin(100) end
  if n == 4 then helpers.spin(1e9) end
  return ("x"):rep(128 * 50)
end`
	s := open(t, code, Position{})
	profile, err := Measure(t.Context(), (&bot{files: s.files}).play, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	same(t, fmt.Sprint(profile.Functions), "[bot.lua:1 bot.lua:4 bot.lua:1]")
	same(t, profile.Functions[0].Name+profile.Functions[1].Name+profile.Functions[2].Name, "(top level)tickspin")
	for _, tick := range turnTicks[1:] {
		s.At = Position{tick, LastStep}
		turn, byLine := profile.TurnAt(tick), 0
		for _, line := range turn.Lines {
			byLine += int(line.Used)
		}
		s.do(Stay)
		if turn.Used != s.Used || byLine != s.Used || turn.Failed != (tick == 4) {
			t.Errorf("tick %d used %d, but the profile has %+v", tick, s.Used, turn)
		}
	}
	tick, spin := profile.TurnAt(2).Functions[0], profile.TurnAt(2).Functions[1]
	if tick.Calls != 1 || tick.Used < 50 || tick.Used > 100 || spin.Calls != 2 || spin.Used < 600 ||
		profile.Match[2].Calls != 8 || profile.TurnAt(3) != nil {
		t.Errorf("tick %+v, spin %+v, in all %+v", tick, spin, profile.Match)
	}
}
