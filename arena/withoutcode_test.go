package arena_test

import (
	"slices"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
)

func TestWithoutCodeLeavesOutWhatQuotesIt(t *testing.T) {
	var chunk event.Chunk
	for _, e := range []event.Event{
		{Type: event.Refused, Text: `could not summon a wolf up: fang.minion:3: unknown instruction "Bight"`},
		{Type: event.Refused, Text: "could not move up: a mountain is in the way"},
		{Type: event.Printed, Text: `  File "bot.py", line 7, in tick`},
		{Type: event.Printed, Text: "    return plan[0] / secret"},
		{Type: event.Printed, Text: "           ~~~~~~~~^~~~~~~~"},
		{Type: event.Printed, Text: "ZeroDivisionError: division by zero"},
		{Type: event.Printed, Text: "    a line of its own"},
	} {
		chunk = chunk.With(&e)
	}
	record := arena.Record{
		Setup:  arena.Setup{Bots: []botcode.Bot{{Files: map[string]string{"fang.minion": "Bight"}}}},
		Chunks: []event.Chunk{nil, chunk},
	}
	var got []string
	for e := range record.WithoutCode(true).Chunk(0).Events() {
		got = append(got, e.Text)
	}
	want := []string{
		"could not summon a wolf up: (the message is left out with the code)",
		"could not move up: a mountain is in the way", `  File "bot.py", line 7, in tick`,
		"ZeroDivisionError: division by zero", "    a line of its own",
	}
	if !slices.Equal(got, want) || record.Setup.Bots[0].Files == nil {
		t.Errorf("it keeps %q, or has changed the original", got)
	}
}
