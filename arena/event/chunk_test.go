package event

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena/grid"
	"grimoire/assets/source"
)

func TestEventsSurviveEncoding(t *testing.T) {
	number := rapid.Map(rapid.Int32(), func(n int32) int { return int(n) })
	event := rapid.Custom(func(r *rapid.T) Event {
		n := rapid.SliceOfN(number, 10, 10).Draw(r, "numbers")
		e := Event{
			Type: Type(rapid.IntRange(1, int(eventTypeEnd)-1).Draw(r, "type")), Seat: n[0], Code: n[1],
			Entity: ID(n[2]), Other: ID(n[3]),
			At: grid.Point{X: n[4], Y: n[5]}, To: grid.Point{X: n[6], Y: n[7]}, Value: n[8],
			Text: rapid.String().Draw(r, "text"),
		}
		if file := rapid.String().Draw(r, "file"); file != "" {
			e.Place = source.Place{File: file, Line: n[9]}
		}
		return e
	})
	rapid.Check(t, func(r *rapid.T) {
		want := rapid.SliceOfN(event, 1, 5).Draw(r, "events")
		var chunk Chunk
		for i := range want {
			chunk, _ = appendEvent(chunk, &want[i])
		}
		if got := slices.Collect(chunk.Events()); !slices.Equal(got, want) {
			r.Fatalf("got %+v", got)
		}
		if cut := slices.Collect(chunk[:len(chunk)-1].Events()); len(cut) != len(want)-1 {
			r.Fatalf("a chunk cut short gave %+v", cut)
		}
	})
}
