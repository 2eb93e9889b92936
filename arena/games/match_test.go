package games_test

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/replay"
	"grimoire/arena/worker"
)

func TestTheSameSetupGivesTheSameHashInAnyProcess(t *testing.T) {
	var pool worker.Pool
	defer pool.Close()
	eachGame(t, func(t *testing.T, game subject) {
		here := game.sample(t).Result
		if there := must(pool.Play(t.Context(), game, game.sampleSetup(3), nil)).Result; there.Hash != here.Hash {
			t.Errorf("%s here, and %s in a worker", here.Hash, there.Hash)
		}
		if other := game.play(t, game.sampleSetup(4)).Result; other.Hash == here.Hash {
			t.Errorf("another seed also gives %s", here.Hash)
		}
	})
}

func TestOrdersAloneRunTheMatchAgain(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		if err := game.sample(t).Verify(t.Context(), game); err != nil {
			t.Error(err)
		}
	})
}

func TestEventsAloneBuildTheResultAndEveryScene(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		timeline, err := game.sample(t).Timeline(game.Info()) // which compares the last scene with the result
		if err != nil {
			t.Fatal(err)
		}
		playhead, last := timeline.Playhead(), timeline.Ticks()
		for _, tick := range []int{last, 0, last / 2, last/2 + 1, last / 3, 1, last - 1} {
			moved, fresh := playhead.Seek(float64(tick)).Scene, timeline.Playhead().Seek(float64(tick)).Scene
			if !slices.Equal(moved.Entities, fresh.Entities) || !slices.Equal(moved.Seats, fresh.Seats) ||
				!slices.Equal(moved.Terrain.Tiles, fresh.Terrain.Tiles) {
				t.Errorf("tick %d depends on where the playhead came from", tick)
			}
		}
	})
}

func TestAReplaySurvivesWritingAndReading(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		record := game.sample(t)
		var first, second bytes.Buffer
		if err := replay.Write(&first, game, record); err != nil {
			t.Fatal(err)
		}
		read := must(replay.Read(catalog, bytes.NewReader(first.Bytes())))
		if err := errors.Join(read.Record.Verify(t.Context(), game),
			replay.Write(&second, game, read.Record)); err != nil {
			t.Fatal(err)
		}
		if read.Game != game.Game || !reflect.DeepEqual(read.Record.Result, record.Result) ||
			!bytes.Equal(first.Bytes(), second.Bytes()) {
			t.Errorf("wrote %+v, and read %+v", record.Result, read.Record.Result)
		}
	})
}

// placesFit reports whether every seat has a place, and one of them the first.
func placesFit(result arena.Result) bool {
	var places []int
	for _, seat := range result.Seats {
		places = append(places, seat.Place)
	}
	return slices.Min(places) == 1 && slices.Max(places) <= len(places)
}

func TestAMatchEndsInTimeWithEverySeatPlaced(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		if result := game.sample(t).Result; !placesFit(result) {
			t.Errorf("%+v", result)
		}
		for seats := game.Info().MinSeats; seats <= game.Info().MaxSeats; seats++ {
			setup := arena.Setup{Settings: arena.Settings{arena.MaxTicksSetting: 3}}
			for range seats {
				setup.Bots = append(setup.Bots, game.luaBot(""))
			}
			if err := setup.Complete(game); err != nil {
				t.Fatal(err)
			}
			if result := game.play(t, setup).Result; result.Ticks != 3 || !placesFit(result) {
				t.Errorf("%+v", result)
			}
		}
	})
}

func TestASeatThatResignsIsNotAskedAgainAndLoses(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		for quitter := range 2 {
			setup, asked := game.setup(1, 5, game.luaBot(""), game.luaBot("")), 0
			result := must(arena.Start(game, &setup).Record(t.Context(), orders(func(_, seat int) control.Order {
				if seat != quitter {
					return ""
				}
				asked++
				return control.Resign
			}))).Result
			if asked != 1 || result.Seats[quitter].Place != 2 || result.Seats[1-quitter].Place != 1 {
				t.Errorf("seat %d was asked %d times: %+v", quitter, asked, result)
			}
		}
	})
}

// Orders also come from strangers' replays. The pieces of real ones get further than noise does.
func TestAnyTextIsSafeAsAnOrder(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		var given []string
		for _, chunk := range game.sample(t).Chunks {
			for e := range chunk.Events() {
				if e.Type == event.Ordered {
					given = append(given, e.Text)
				}
			}
		}
		damaged := rapid.Custom(func(r *rapid.T) string {
			order := rapid.SampledFrom(given).Draw(r, "order")
			cut := rapid.IntRange(0, len(order)).Draw(r, "cut")
			return order[:cut] + rapid.SampledFrom([]string{"", " ", "-1", "99999999999999999999"}).Draw(r, "insert") +
				order[min(cut+rapid.IntRange(0, 3).Draw(r, "dropped"), len(order)):]
		})
		setup := game.setup(1, 4, game.goodBots()...)
		rapid.Check(t, func(r *rapid.T) {
			texts := rapid.SliceOfN(rapid.OneOf(damaged, rapid.String()), 1, 9).Draw(r, "orders")
			record := must(arena.Start(game, &setup).Record(t.Context(), orders(func(tick, seat int) control.Order {
				return control.Order(texts[(3*tick+seat)%len(texts)])
			})))
			_, err := record.Timeline(game.Info())
			if err = errors.Join(err, record.Verify(t.Context(), game)); err != nil || !placesFit(record.Result) {
				r.Fatal(err, record.Result)
			}
		})
	})
}
