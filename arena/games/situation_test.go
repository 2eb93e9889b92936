package games_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/situation"
	"grimoire/arena/timeline"
	"grimoire/arena/worker"
)

// eachGameWithSituations is eachGame for those that have them, as all real ones must.
func eachGameWithSituations(t *testing.T, contract func(*testing.T, subject)) {
	eachGame(t, func(t *testing.T, game subject) {
		if game.Abilities().Situations != nil {
			contract(t, game)
		} else if slices.Contains(games.All, game.Game) {
			t.Error("it has no situations")
		}
	})
}

// reread returns a situation's setup as its text gives it, with some bots.
func (s subject) reread(t *testing.T, text string, bots []botcode.Bot) arena.Setup {
	t.Helper()
	read, err := situation.Parse(catalog, "s", text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	setup := read.SetupWith(bots)
	if err := setup.Check(s); err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return setup
}

// board is a scene without what a situation does not keep.
func board(scene *timeline.Scene) timeline.Scene {
	kept := *scene
	kept.Entities = slices.Clone(scene.Entities)
	kept.Seats = slices.Clone(scene.Seats)
	for i := range kept.Entities {
		kept.Entities[i].Born = 0
	}
	for i := range kept.Seats {
		kept.Seats[i].Errors = 0
		kept.Seats[i].Faults = 0
	}
	return kept
}

// checkGoesOnAlike captures a tick of a record, and plays on from its text with the recorded orders.
func (s subject) checkGoesOnAlike(t *testing.T, record *arena.Record, tick int, bots []botcode.Bot) {
	t.Helper()
	text := must(situation.Capture(t.Context(), s, record, tick)).Text()
	setup := s.reread(t, text, bots)
	run := arena.Start(s, &setup)
	again := must(run.Record(t.Context(), run.Repeat(record.Chunk)))
	original, resumed := must(record.Timeline(s.Info())), must(again.Timeline(s.Info()))
	if resumed.First() != tick || resumed.Ticks() != original.Ticks() {
		t.Fatalf("it runs from %d to %d, not from %d to %d", resumed.First(), resumed.Ticks(), tick, original.Ticks())
	}
	a, b := original.Playhead(), resumed.Playhead()
	for at := tick; at <= original.Ticks(); at++ {
		want, got := board(a.Seek(float64(at)).Scene), board(b.Seek(float64(at)).Scene)
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("captured at %d, after %d ticks it is\n%+v\nnot\n%+v\nfrom\n%s", tick, at, got, want, text)
		}
		if got, want := withoutLog(again.Chunk(at)), withoutLog(record.Chunk(at)); !slices.Equal(got, want) {
			t.Fatalf("captured at %d, tick %d has\n%+v\nnot\n%+v", tick, at, got, want)
		}
	}
	if second := must(situation.Capture(t.Context(), s, again, tick)).Text(); second != text {
		t.Fatalf("captured again, it is\n%s\nnot\n%s", second, text)
	}
}

// withoutLog leaves out what programs log, since a situation has a fresh allowance for that.
func withoutLog(chunk event.Chunk) []event.Event {
	return slices.DeleteFunc(slices.Collect(chunk.Events()), func(e event.Event) bool { return e.Type == event.Logged })
}

func TestACapturedMatchGoesOnJustAsItDid(t *testing.T) {
	eachGameWithSituations(t, func(t *testing.T, game subject) {
		records := []*arena.Record{game.sample(t)}
		if !testing.Short() {
			for seed := range int64(3) {
				records = append(records, game.play(t, game.setup(seed, 400))) // among all the bundled bots
			}
		}
		for i, record := range records {
			ticks := rapid.SliceOfN(rapid.IntRange(0, 1<<20), 4, 4).Example(i)
			for n, tick := range append(ticks, 0, record.Result.Ticks-1) {
				if n < len(ticks) { // one from each quarter
					tick = (n*record.Result.Ticks + tick%record.Result.Ticks) / len(ticks)
				}
				game.checkGoesOnAlike(t, record, tick, record.Setup.Bots)
			}
		}
	})
}

func TestASeatThatIsOutStaysOutInASituation(t *testing.T) {
	eachGameWithSituations(t, func(t *testing.T, game subject) {
		if game.Info().MaxSeats < 3 {
			t.Skip("the match ends with the first seat that is out")
		}
		setup := game.setup(1, 30, game.luaBot(""), game.luaBot(""), game.luaBot(""), game.luaBot(""))
		record := must(arena.Start(game, &setup).Record(t.Context(), orders(func(tick, seat int) control.Order {
			if tick == 2*seat && seat < 2 {
				return control.Resign
			}
			return ""
		})))
		game.checkGoesOnAlike(t, record, 5, setup.Bots)
	})
}

func TestBotsPlayFromASituationAndItsReplayVerifies(t *testing.T) {
	eachGameWithSituations(t, func(t *testing.T, game subject) {
		record := game.sample(t)
		tick := record.Result.Ticks / 2
		text := must(situation.Capture(t.Context(), game, record, tick)).Text()
		var pool worker.Pool
		defer pool.Close()
		played := must(pool.Play(t.Context(), game, game.reread(t, text, game.goodBots()), nil))
		ordered := false
		for _, chunk := range played.Chunks {
			for e := range chunk.Events() {
				ordered = ordered || e.Type == event.Ordered
			}
		}
		if !ordered || slices.ContainsFunc(played.Result.Seats, func(s arena.SeatResult) bool { return s.Errors > 0 }) {
			t.Errorf("the bots did not play well: %+v", played.Result)
		}
		stored := game.stored(t, played)
		if got := must(situation.Capture(t.Context(), game, stored, tick)).Text(); got != text {
			t.Errorf("the replay starts from\n%s\nnot\n%s", got, text)
		}
		if again := game.playOn(t, stored, tick+1, nil); again.Result.Hash != played.Result.Hash {
			t.Errorf("played on, the result is %+v, not %+v", again.Result, played.Result)
		}
	})
}

func TestWhatReplayPrintsCanBePastedIntoASituation(t *testing.T) {
	eachGameWithSituations(t, func(t *testing.T, game subject) {
		record := game.sample(t)
		playhead := must(record.Timeline(game.Info())).Playhead()
		nobodies := slices.Repeat([]botcode.Bot{botcode.Nobody("")}, len(record.Setup.Bots))
		for _, tick := range []int{0, record.Result.Ticks / 2, record.Result.Ticks - 1} {
			state := situation.StateOf(game.Info(), playhead.Seek(float64(tick)).Scene, nil, nil)
			text := fmt.Sprintf(`{"format": 1, "game": %q, "grid": %s, "entities": %s}`, game.Info().Name,
				must(json.Marshal(state.Grid)), must(json.Marshal(state.Entities)))
			for _, bots := range [][]botcode.Bot{record.Setup.Bots, nobodies} {
				setup := game.reread(t, text, bots)
				opening := timeline.New(game.Info(), setup.Map.Terrain, len(bots))
				if err := opening.Append(arena.Start(game, &setup).Opening); err != nil {
					t.Fatal(err)
				}
				got := situation.StateOf(game.Info(), opening.Last(), nil, nil)
				if !reflect.DeepEqual(got.Entities, state.Entities) || !slices.Equal(got.Grid, state.Grid) {
					t.Errorf("tick %d: pasted, it is %s, not %s", tick, got.Entities, state.Entities)
				}
			}
		}
	})
}

// drawValues sets some of the fields that a form of the painter could, to any value that they allow.
func drawValues(t *rapid.T, fields []position.Field, seat int) position.Values {
	values := position.Values{}
	for _, field := range fields {
		switch words := field.Choices(seat); {
		case rapid.IntRange(0, 2).Draw(t, "is set") > 0:
		case field.Type == position.Whole:
			const far = 1 << 16 // play could carry a number past the very end of its range
			values.SetWhole(field.Key, rapid.IntRange(max(field.Min, -far), min(field.Max, far)).Draw(t, field.Key))
		case field.Type == position.Flag:
			values.SetFlag(field.Key, true)
		case len(words) > 0:
			values.SetText(field.Key, rapid.SampledFrom(words).Draw(t, field.Key))
		}
	}
	return values
}

// drawPosition adds entities at random, and keeps each that leaves the setup with no more problems than it had.
func (s subject) drawPosition(t *rapid.T, setup *arena.Setup) {
	info, form := s.Info(), s.Abilities().Situations.Form(setup)
	p := &position.Position{Tick: rapid.IntRange(0, 30).Draw(t, "tick"), State: drawValues(t, form.State, 0)}
	setup.Position = p
	within := rapid.IntRange(0, setup.Map.Terrain.Width*max(info.Grain, 1)-1)
	add := func(kind, seat int, at grid.Point) {
		values := drawValues(t, form.Kinds[kind].Fields, seat)
		p.Entities = append(p.Entities, position.Entity{Kind: kind, Seat: seat, At: at, Values: values})
	}
	for seat := range setup.Bots {
		p.Seats = append(p.Seats, drawValues(t, form.Seat, seat))
		add(info.Markers[0].Kind, seat, grid.Point{X: seat})
		delete(p.Entities[seat].Values, position.ID.Key)
	}
	for range rapid.IntRange(0, 12).Draw(t, "entities") {
		add(rapid.IntRange(0, len(info.Kinds)-1).Draw(t, "kind"), rapid.IntRange(0, len(setup.Bots)-1).Draw(t, "seat"),
			grid.Point{X: within.Draw(t, "x"), Y: within.Draw(t, "y")})
		if setup.Check(s) != nil {
			p.Entities = p.Entities[:len(p.Entities)-1]
		}
	}
}

func TestAnyPositionThatChecksCanBePlayedAndCaptured(t *testing.T) {
	eachGameWithSituations(t, func(t *testing.T, game subject) {
		if testing.Short() {
			t.Skip("plays a hundred matches")
		}
		open := game.setup(1, 36, game.goodBots()...)
		open.Map.Terrain = grid.New(4, 4, game.Info().Tiles[0].Symbol)
		rapid.Check(t, func(r *rapid.T) {
			setup := open
			setup.Settings = maps.Clone(open.Settings)
			game.drawPosition(r, &setup)
			if err := setup.Check(game); err != nil {
				r.Skip(err)
			}
			setup.Settings[arena.MaxTicksSetting] = setup.Position.Tick + 6
			record := game.stored(t, game.play(t, setup))
			game.checkGoesOnAlike(t, record, record.Result.Ticks-1, record.Setup.Bots)
		})
	})
}
