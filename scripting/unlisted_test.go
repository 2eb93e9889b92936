package scripting

import "testing"

func TestAnUnlistedFieldIsFoundOnlyByNameAndCostsNothing(t *testing.T) {
	const code = `function old()
		local names = ""
		for name in pairs(api) do names = names .. name end
		api.added = api.absent or api[1] or 1
		return names .. tostring(getmetatable(api))
	end
	function new()
		local sum = api.extra() + api["ex" .. "tra"]() + setmetatable({}, {__index = api}):extra()
		sum = sum + setmetatable(api, {__index = error}).extra()
		return sum + setmetatable(api, nil).extra()
	end`
	type outcome struct {
		text                    string
		budgetLeft, bytes, work int
	}
	run := func(withExtra bool) (*Sandbox, outcome) {
		s := New(Config{Read: func(string) (string, error) { return code, nil }})
		t.Cleanup(s.Close)
		api := NewTable()
		api.Set("listed", IntValue(1))
		if withExtra {
			api.SetUnlisted("extra", s.NewFunction(func(c Call) Results { return c.Return(IntValue(2)) }))
		}
		s.Globals().Set("api", api.Value())
		if err := s.Load("bot.lua"); err != nil {
			t.Fatal(err)
		}
		text, err := s.Call("old")
		if err != nil {
			t.Fatal(err)
		}
		bytes, work := s.memory.count()
		return s, outcome{text.open().String(), s.left, bytes, work}
	}
	_, before := run(false)
	s, after := run(true)
	if before != after || after.text != "listednil" {
		t.Errorf("got %+v, want %+v", after, before)
	}
	if sum, err := s.Call("new"); err != nil || sum.open().String() != "10" {
		t.Errorf("got %v, %v", sum, err)
	}
}
