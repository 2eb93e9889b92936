package scripting

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestAProbeAdvancesOnlyItsOwnGmatch(t *testing.T) {
	b := loadBot(t, Config{}, `letters = ("ab"):gmatch(".") function tick() return letters() end`)
	scope, ignore := Scope{Globals: b.Globals().Value()}, func([]Value) {}
	if err := b.Probe(`("ab"):gmatch(".")()`, scope, ignore); err != nil {
		t.Error(err)
	}
	refused := b.Probe("letters()", scope, ignore)
	if letter, _ := b.callGlobal("tick"); refused == nil || letter != lua.LString("a") {
		t.Errorf("the probe gave %v, and the bot then read %v", refused, letter)
	}
}
