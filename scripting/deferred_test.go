package scripting

import "testing"

func TestADeferredFieldLooksLikeAnyOther(t *testing.T) {
	for code, wantBuilds := range map[string]int{
		"print(t.early, t.missing, t[1], #t, t == t)":     0,
		"print(t.late, t.late)":                           1,
		"list(t)":                                         1,
		"print(next(t, 'early'))":                         1,
		"print(rawget(t, 'late'))":                        1,
		"print(getmetatable(t))":                          1,
		"t.other = 1 list(t)":                             1,
		"t.late = nil print(t.late) list(t)":              1,
		"rawset(t, 'late', nil) print(t.late)":            1,
		"print(setmetatable(t, {}).late)":                 1,
		"print(setmetatable({}, {__index = t}).late)":     1,
		"print(setfenv(function() return late end, t)())": 1,
		"print(pcall(function() t[nil] = 1 end))":         1,
	} {
		run := func(add func(Table)) (string, int) {
			b := loadBot(t, Config{},
				"function list(t) for k, v in pairs(t) do print(k, v) end end function tick(t) "+code+" end")
			table := NewTable()
			table.Set("early", BoolValue(true))
			add(table)
			if _, err := b.Call("tick", table.Value()); err != nil {
				t.Fatal(err)
			}
			return b.output(), b.Used()
		}
		builds := 0
		want, wantUsed := run(func(table Table) { table.Set("late", StringValue("built")) })
		got, used := run(func(table Table) {
			table.Defer("late", func() Value {
				builds++
				return StringValue("built")
			})
		})
		if got != want || used != wantUsed || builds != wantBuilds {
			t.Errorf("%s: printed %q for %d with %d builds, want %q for %d with %d", code, got, used, builds, want,
				wantUsed, wantBuilds)
		}
	}
}
