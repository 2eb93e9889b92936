package render_test

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena/event"
	"grimoire/arena/render"
	"grimoire/arena/render/paint"
)

func TestEveryHappeningShowsButNotInAStill(t *testing.T) {
	happenings := map[string]event.Event{
		"arrival": {Type: event.Spawned, Entity: 3, At: tile(2, 2)},
		"move":    {Type: event.Moved, Entity: 1, At: tile(5, 6)},
		"death":   {Type: event.Removed, Entity: 1},
		"fault":   {Type: event.Faulted, Entity: 1},
	}
	for code, effect := range info.Effects {
		happenings[effect.Name] = event.Event{
			Type: event.Acted, Code: code, Entity: 1, Other: 2, At: tile(6, 5), To: tile(7, 5), Value: 3,
		}
	}
	frame := desert(wolf(5, 5), wolf(6, 5))
	still := closeUpOf(frame)
	for name, happening := range happenings {
		frame.Events = []event.Event{happening}
		for progress, shows := range map[float64]bool{0: false, 0.5: true} {
			frame.Progress = progress
			if difference(still, closeUpOf(frame)).Empty() == shows {
				t.Errorf("%s at progress %v: shows is %v", name, progress, !shows)
			}
		}
	}
}

func TestAnEntityFollowsEachOfItsMoves(t *testing.T) {
	frame, empty := desert(wolf(2, 2)), closeUpOf(desert())
	for _, to := range [][2]int{{3, 2}, {4, 2}, {4, 3}, {4, 4}} {
		frame.Events = append(frame.Events, event.Event{Type: event.Moved, Entity: 1, At: tile(to[0], to[1])})
	}
	for progress, want := range map[float64]paint.Vec{
		0: {X: 2.5, Y: 2.5}, 0.5: {X: 4.5, Y: 2.5}, 0.999: {X: 4.5, Y: 4.5},
	} {
		frame.Progress = progress
		// Its trail lies behind it, so its front corner is what tells where it is.
		front := difference(empty, closeUpOf(frame)).Max
		if got := middleOf(image.Rectangle{Min: front.Sub(image.Pt(28, 22)), Max: front}); got.Sub(want).
			Length() > 0.35 {
			t.Errorf("at progress %v it is at %v, want %v", progress, got, want)
		}
	}
}

func TestMarksStayOnTheBoard(t *testing.T) {
	coordinate := rapid.OneOf(rapid.IntRange(-3, 15), rapid.IntRange(math.MinInt32, math.MaxInt32))
	renderer, frame, plain := render.New(info, art), desert(), closeUpOf(desert())
	rapid.Check(t, func(t *rapid.T) {
		frame.Events = []event.Event{{
			Type: event.Marked, Code: rapid.IntRange(-1, 4).Draw(t, "mark"), Value: rapid.Int().
				Draw(t, "colour"), Text: rapid.String().Draw(t, "text"),
			At: tile(coordinate.Draw(t, "x"), coordinate.Draw(t, "y")), To: tile(coordinate.Draw(t, "to x"),
				coordinate.Draw(t, "to y")),
		}}
		marked := blankPicture()
		renderer.Draw(marked, frame, closeUp, render.Options{})
		if got := difference(plain, marked); !got.In(image.Rect(30, 30, 270, 270)) {
			t.Fatalf("the mark covers %v", got)
		}
	})
}

func TestOnlyChosenSeatsMarksShow(t *testing.T) {
	frame := desert()
	frame.Events = []event.Event{
		{Type: event.Marked, Seat: 0, At: tile(1, 1)}, {Type: event.Marked, Seat: 1, At: tile(8, 3)},
	}
	second := render.Options{ShowsMarks: func(seat int) bool { return seat == 1 }}
	if got, want := difference(closeUpOf(desert()), picture(frame, closeUp, second)), image.Rect(190, 90, 210,
		110); got != want {
		t.Errorf("marks cover %v, want only the tile at %v", got, want)
	}
}

func TestOptionsMarkTheirTile(t *testing.T) {
	at := tile(7, 4)
	frame := desert(wolf(at.X, at.Y))
	for name, options := range map[string]render.Options{
		"selected":  {Selected: 1},
		"pointed":   {Pointer: new(paint.Middle(at))},
		"hovered":   {Hovered: &at},
		"square":    {Overlays: render.Overlays{Squares: []render.Square{{Centre: at, Radius: 2, Color: paint.White}}}},
		"highlight": {Overlays: render.Overlays{Tiles: []render.Highlight{{At: at, Color: paint.White}}}},
	} {
		if got := middleOf(difference(closeUpOf(frame), picture(frame, closeUp, options))).Tile(); got != at {
			t.Errorf("%s marks %v, want %v", name, got, at)
		}
	}
}
