package tools_test

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/situation"
	"grimoire/assets"
	"grimoire/mapeditor/tools"
)

func blankSituation(t rapid.TB, game arena.Game) *tools.Hand {
	t.Helper()
	name := game.Info().Name
	bot, _ := botcode.Bundled(name, assets.BotNames(name)[0])
	s, err := situation.OnMap(game, situation.BlankMap(game), []botcode.Bot{bot, bot.Clone()})
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return tools.NewSituation(s, func(string) botcode.Bot { return bot.Clone() })
}

// handOf edits a Ritual situation with the given keys besides its grid.
func handOf(t *testing.T, keys string) *tools.Hand {
	t.Helper()
	s, err := situation.Parse(games.All, "a.situation.json",
		`{"format": 1, "game": "ritual", "grid": ["......", "..^...", "......"], `+keys+`}`)
	if err != nil {
		t.Fatal(err)
	}
	return tools.NewSituation(s, botcode.Nobody)
}

func click(h *tools.Hand, from grid.Point, through ...grid.Point) error {
	err := h.Press(from, false)
	for _, to := range through {
		h.Drag(to)
	}
	h.Release()
	return err
}

func TestAnyEditsOfASituationAreUndoneAndRedoneAndItsFileStaysReadable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := rapid.SampledFrom(games.All).Draw(t, "game")
		h := blankSituation(t, game)
		first := h.Snapshot().Text()
		point := func() grid.Point {
			return grid.Point{
				X: rapid.IntRange(0, h.Map.Terrain.Width-1).Draw(t, "x"),
				Y: rapid.IntRange(0, h.Map.Terrain.Height-1).Draw(t, "y"),
			}
		}
		kinds, seats := rapid.IntRange(0, len(h.Info.Kinds)-1), rapid.IntRange(0, 1)
		t.Repeat(map[string]func(*rapid.T){
			"place": func(t *rapid.T) {
				h.Tool = tools.Mark
				h.Marker = kinds.Draw(t, "kind")
				h.Seat = seats.Draw(t, "seat")
				_ = click(h, h.MiddleOf(point()), h.MiddleOf(point())) // a refusal is no failure
			},
			"remove": func(*rapid.T) { h.RemoveAt(h.MiddleOf(point())) },
			"recast": func(t *rapid.T) {
				if h.Chosen >= 0 {
					_ = h.Recast(kinds.Draw(t, "kind"), seats.Draw(t, "seat"))
				}
			},
			"move an area": func(*rapid.T) {
				h.Tool = tools.Select
				h.Selection = tools.Span(point(), point())
				_ = click(h, grid.Point(h.Selection.Min), point())
				h.Selection = image.Rectangle{}
			},
			"turn":   func(*rapid.T) { h.Turn(grid.Clockwise) },
			"resize": func(*rapid.T) { _ = h.Resize(point().X+3, point().Y+3, tools.Anchor{X: 1, Y: 1}) },
			"remove a seat": func(t *rapid.T) {
				if len(h.Situation.Bots) > h.Info.MinSeats {
					h.RemoveSeat(seats.Draw(t, "seat"))
				}
			},
			"": func(t *rapid.T) {
				if shown, held := len(h.Scene().Entities), len(h.Situation.Position.Entities); shown != held ||
					h.Chosen >= held {
					t.Fatalf("%d of %d entities are on the board, and %d is selected", shown, held, h.Chosen)
				}
			},
		})
		last := h.Snapshot().Text()
		if read, err := situation.Parse(games.All, "a.situation.json", last); err != nil || read.Text() != last {
			t.Fatalf("%v: %s", err, last)
		}
		for h.CanUndo() {
			h.Undo()
		}
		if got := h.Snapshot().Text(); got != first || h.Modified() {
			t.Fatalf("undone to %s", got)
		}
		for h.CanRedo() {
			h.Redo()
		}
		if got := h.Snapshot().Text(); got != last {
			t.Fatalf("redone to %s", got)
		}
	})
}

func TestHiddenKeysSurviveADragAndTypingIsOneStep(t *testing.T) {
	h := handOf(t, `"state": {"last_id": 40}, "entities": [
		{"kind": "summoner", "seat": 0, "x": 0, "y": 0, "id": 7, "attacker": 1}]`)
	if err := click(h, grid.Point{}, grid.Point{X: 2}, grid.Point{X: 2, Y: 1}); err != nil {
		t.Fatal(err)
	}
	h.SetValue("mana", "3")
	h.SetValue("mana", "30")
	e := h.ChosenEntity()
	if e.At != (grid.Point{X: 2}) || e.Values.Whole("id") != 7 || e.Values.Whole("attacker") != 1 ||
		e.Values.Whole("mana") != 30 || h.Situation.Position.State.Whole("last_id") != 40 {
		t.Errorf("it should stop short of the mountain with all its keys: %s", h.Snapshot().Text())
	}
	h.Undo()
	if e := h.ChosenEntity(); e.Values.Has("mana") || e.At != (grid.Point{X: 2}) {
		t.Errorf("after one Undo: %+v", e)
	}
}

func TestASecondLeaderTakesANewSeatAndRemovingASeatRenumbersTheRest(t *testing.T) {
	h := handOf(t, `"bots": ["a", "b", "c"], "entities": [{"kind": "summoner", "seat": 0, "x": 0, "y": 0},
		{"kind": "summoner", "seat": 1, "x": 1, "y": 0, "attacker": 2},
		{"kind": "summoner", "seat": 2, "x": 2, "y": 0, "attacker": 0}]`)
	if err := click(h, grid.Point{X: 5, Y: 2}); err != nil || h.ChosenEntity().Seat != 3 || len(h.Situation.Bots) != 4 {
		t.Fatalf("%v: %s", err, h.Snapshot().Text())
	}
	h.RemoveSeat(0)
	left := h.Situation.Position.Entities
	if h.Situation.Bots[0] != "b" || len(left) != 3 || left[0].Seat != 0 || left[0].Values["attacker"] != "1" ||
		left[1].Values.Has("attacker") || h.ChosenEntity().Seat != 2 {
		t.Errorf("left %s", h.Snapshot().Text())
	}
}

func TestEntitiesTurnWithTheMapAndStepOffNewGroundThatIsBlocked(t *testing.T) {
	h := handOf(t, `"entities": [{"kind": "wolf", "seat": 0, "x": 0, "y": 0, "facing": "right"}]`)
	h.Turn(grid.FlipAcross)
	if e := h.Situation.Position.Entities[0]; e.At != (grid.Point{X: 5}) || e.Facing() != grid.Left {
		t.Errorf("flipped to %+v", e)
	}
	h.SetGround(grid.FromRows([]string{"..^^", "...^"}))
	if at := h.Situation.Position.Entities[0].At; at != (grid.Point{X: 2, Y: 1}) {
		t.Errorf("it stands at %v", at)
	}
}
