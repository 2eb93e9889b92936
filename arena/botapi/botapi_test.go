package botapi_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"grimoire/arena/botapi"
	"grimoire/assets/source"
	"grimoire/scripting"
)

// printed runs a bot's tick with a table, and gives what it prints.
func printed(t *testing.T, body string, table func(*scripting.Sandbox) scripting.Table) string {
	t.Helper()
	var lines []string
	sandbox := scripting.New(scripting.Config{
		Read:  func(string) (string, error) { return "function tick(world) " + body + " end", nil },
		Print: func(text string, _ source.Place) { lines = append(lines, text) },
	})
	defer sandbox.Close()
	if err := sandbox.Load("bot.lua"); err != nil {
		t.Fatal(err)
	}
	if _, err := sandbox.Call("tick", table(sandbox).Value()); err != nil {
		t.Fatal(err)
	}
	return strings.Join(lines, " ")
}

func TestScalarsAreWrittenAsEncodingJSONWritesThem(t *testing.T) {
	type pair struct {
		Text   string  `json:"text,omitempty"`
		Number float64 `json:"number"`
	}
	record := botapi.NewRecord("",
		botapi.OptionalString("text", "", func(p pair) string { return p.Text }),
		botapi.Number("number", "", func(p pair) float64 { return p.Number }))
	pairs := []pair{{"", 0}, {"é\u2028", 0.1}, {"plain", -3}, {"a", 1e-6}, {"b", 9e-7}, {"c", 1e21}, {"d", math.Pi}}
	for c := range 256 {
		pairs = append(pairs, pair{string([]byte{byte(c)}), float64(c) / 7})
	}
	for _, p := range pairs {
		want, err := json.Marshal(p)
		if got := record.AppendJSON(nil, p); err != nil || string(got) != string(want) {
			t.Errorf("got %s, want %s (%v)", got, want, err)
		}
	}
}

func TestADeferredListIsBuiltOnlyIfItIsRead(t *testing.T) {
	reads := 0
	item := botapi.NewRecord("Item", botapi.Int("n", "", func(n int) int {
		reads++
		return n
	}))
	record := botapi.NewRecord("World",
		botapi.DeferredList("items", "", item, func(items []int) []int {
			return items
		}, func(a, b int) int { return a - b }),
		botapi.Int("count", "", func(items []int) int { return len(items) }))
	table := func(sandbox *scripting.Sandbox) scripting.Table { return record.Table(sandbox, []int{2, 1}) }
	if got := printed(t, "print(world.count)", table); got != "2" || reads != 0 {
		t.Errorf("printed %q after %d reads", got, reads)
	}
	if got := printed(t, "for key in pairs(world) do print(key) end print(world.items[1].n)",
		table); got != "count items 1" {
		t.Errorf("printed %q", got)
	}
	if got := string(record.AppendJSON(nil, []int{2, 1})); got != `{"items":[{"n":1},{"n":2}],"count":2}` {
		t.Error(got)
	}
}
