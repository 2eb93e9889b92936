package scripting

import (
	"fmt"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestTablesThatShareALayoutChangeApart(t *testing.T) {
	b := loadBot(t, Config{}, `
		local function list(t)
			local text = ""
			for key, value in pairs(t) do text = text .. tostring(key) .. "=" .. value .. " " end
			return text
		end
		function tick(short, full, untouched)
			short.w, full.x = 4, nil
			for i = 1, 8 do rawset(full, -i, i) end
			full.x, full[-2] = 0, nil
			print(list(short)) print(list(full)) print(list(untouched))
		end`)
	layout := NewLayout("x", "y", "z")
	short := layout.Table(IntValue(1), IntValue(2))
	full := func() Value { return layout.Table(IntValue(1), IntValue(2), IntValue(3)).Value() }
	if _, err := b.Call("tick", short.Value(), full(), full()); err != nil {
		t.Fatal(err)
	}
	if want := "x=1 y=2 w=4 \nx=0 y=2 z=3 -1=1 -3=3 -4=4 -5=5 -6=6 -7=7 -8=8 \nx=1 y=2 z=3 "; b.output() != want {
		t.Errorf("printed\n%s", b.output())
	}
	short.table.RawSetInt(2, lua.LTrue)
	listed := ""
	for key, value := range short.Pairs() {
		listed += fmt.Sprintf("%v=%v ", key.open(), value.open())
	}
	if listed != "2=true x=1 y=2 w=4 " {
		t.Error(listed)
	}
}

func TestAFieldThatIsNilIsLeftOut(t *testing.T) {
	b := loadBot(t, Config{}, `function tick(t) t.x = 1 for key in pairs(t) do print(key) end end`)
	table := NewLayout("x", "y", "z").Table(Value{}, IntValue(2), Value{})
	table.Set("w", IntValue(3))
	if _, err := b.Call("tick", table.Value()); err != nil || b.output() != "y\nw\nx" {
		t.Errorf("printed %q, %v", b.output(), err)
	}
}
