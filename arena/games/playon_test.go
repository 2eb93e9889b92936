package games_test

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/replay"
)

func (s subject) playOn(t *testing.T, record *arena.Record, tick int, with map[int]botcode.Bot) *arena.Record {
	return s.play(t, must(record.PlayOn(s, tick, with)))
}

// stored returns a record as a replay gives it back, once that has been verified.
func (s subject) stored(t *testing.T, record *arena.Record) *arena.Record {
	t.Helper()
	var file bytes.Buffer
	if err := replay.Write(&file, s, record); err != nil {
		t.Fatal(err)
	}
	read := must(replay.Read(catalog, &file)).Record
	if err := read.Verify(t.Context(), s); err != nil {
		t.Fatal(err)
	}
	return read
}

func TestPlayingOnWithNothingChangedGivesTheSameHash(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		record := game.stored(t, game.sample(t))
		ticks := []int{0, record.Result.Ticks, rapid.IntRange(1, record.Result.Ticks).Example(1)}
		for _, tick := range ticks {
			again := game.playOn(t, record, tick, map[int]botcode.Bot{0: game.goodBots()[0]})
			if again.Result.Hash != record.Result.Hash {
				t.Errorf("from tick %d the result is %+v, not %+v", tick, again.Result, record.Result)
			}
		}
	})
}

func TestABotThatForfeitedDoesSoAgain(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		setup := game.setup(1, control.TrialTurns+5, game.luaBot(`error("oops")`), game.luaBot(""))
		setup.Forfeits = true
		record := game.stored(t, game.play(t, setup))
		for _, tick := range []int{0, 4, record.Result.Ticks} {
			if again := game.playOn(t, record, tick, nil); again.Result.Hash != record.Result.Hash {
				t.Errorf("from tick %d the result is %+v, not %+v", tick, again.Result, record.Result)
			}
		}
	})
}

func TestNewCodeIsHeardFromItsTickAndRemembersThoseBefore(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		counting := func(word string) botcode.Bot {
			return game.luaBot(`calls = (calls or 0) + 1; print("` + word + `" .. calls)`)
		}
		first := game.play(t, game.setup(1, 12, counting("a"), game.luaBot("")))
		second := game.stored(t, game.playOn(t, first, 4, map[int]botcode.Bot{0: counting("b")}))
		third := game.stored(t, game.playOn(t, second, 8, map[int]botcode.Bot{0: counting("c")}))
		var want []string
		for tick, chunk := range first.Chunks[1:] {
			for e := range chunk.Events() {
				if e.Type == event.Printed {
					want = append(want, "abc"[tick/4:tick/4+1]+e.Text[1:])
				}
			}
		}
		if got := texts(third, event.Printed, 0); len(want) < 10 || !slices.Equal(got, want) {
			t.Errorf("it printed %v, not %v", got, want)
		}
	})
}

func TestNewCodeThatCannotStartSaysSo(t *testing.T) {
	eachGame(t, func(t *testing.T, game subject) {
		first := game.play(t, game.setup(1, 12, game.luaBot(""), game.luaBot("")))
		again := game.stored(t, game.playOn(t, first, 4, map[int]botcode.Bot{0: game.luaBot("(")}))
		if seat := again.Result.Seats[0]; seat.Errors != 1 || !strings.Contains(seat.FirstError, "not called again") {
			t.Errorf("%+v", seat)
		}
	})
}

func TestLivingMinionsTakeTheNewProgramFromItsTick(t *testing.T) {
	game := subject{games.All.Default(), fixtures["ritual"]}
	summoner := func(program string) botcode.Bot {
		bot := game.luaBot(`if world.tick == 0 then return summon("wolf", "up", "w") end`)
		bot.Files["w.minion"] = program + "\nDoNothing"
		return bot
	}
	first := game.play(t, game.setup(1, 7, summoner(`Log "old"`), game.luaBot("")))
	for program, want := range map[string]string{`Log "new"`: "old old old new new new", "Nonsense": "old old old"} {
		again := game.stored(t, game.playOn(t, first, 4, map[int]botcode.Bot{0: summoner(program)}))
		if got := strings.Join(texts(again, event.Logged, 0), " "); got != want {
			t.Errorf("with %s the wolf logged %q", program, got)
		}
		if faulted := again.Result.Seats[0].Faults > 0; faulted != (program == "Nonsense") {
			t.Errorf("with %s: %+v", program, again.Result.Seats[0])
		}
	}
}

func TestAnOutsideBotThatIsNotThereRepeatsItsOrders(t *testing.T) {
	game := subject{games.All.Default(), fixtures["ritual"]}
	record := *game.sample(t)
	record.Setup.Bots = slices.Clone(record.Setup.Bots)
	record.Setup.Bots[1] = botcode.Bot{Name: "guest", Outside: true, Files: maps.Clone(record.Setup.Bots[1].Files)}
	setup := must(record.PlayOn(game, 0, nil))
	run, lineup := arena.StartBots(game, &setup, nil)
	defer lineup.Close()
	if again := must(run.Record(t.Context(), run.WithForfeits(lineup))); again.Result.Hash != record.Result.Hash {
		t.Errorf("the result is %+v, not %+v", again.Result, record.Result)
	}
}
