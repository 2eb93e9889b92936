package byhand_test

import (
	"bytes"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/byhand"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/replay"
	"grimoire/arena/situation"
	"grimoire/arena/trace"
	"grimoire/arena/worker"
	"grimoire/scripting/debug"
)

var pool worker.Pool

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	status := m.Run()
	pool.Close()
	os.Exit(status)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func eachGame(t *testing.T, test func(*testing.T, arena.Game)) {
	for _, game := range games.All {
		if game.Abilities().HandPlay != nil {
			t.Run(game.Info().Name, func(t *testing.T) { test(t, game) })
		}
	}
}

func played(t testing.TB, game arena.Game, ticks int, bots ...botcode.Bot) *arena.Record {
	setup := arena.Setup{Seed: 3, Settings: arena.Settings{"max_ticks": ticks}, Bots: bots}
	if err := setup.Complete(game); err != nil {
		t.Fatal(err)
	}
	return must(pool.Play(t.Context(), game, setup, nil))
}

func take(t testing.TB, game arena.Game, record *arena.Record, seat, tick int) *byhand.Course {
	course := must(byhand.Take(&pool, game, record, seat, tick))
	t.Cleanup(course.Release)
	course.Add(must(course.Await()()))
	return course
}

func give(course *byhand.Course, order control.Order) { course.Add(must(course.Give(order)())) }

func advice(game arena.Game, course *byhand.Course) control.Order {
	plan := byhand.NewPlan(game.Abilities().HandPlay)
	plan.Begin(course.Now().Offer)
	return must(plan.Order(true))
}

// finish hands back, and returns the match as its replay gives it, once that has been verified.
func finish(t *testing.T, game arena.Game, course *byhand.Course) *arena.Record {
	t.Helper()
	var file bytes.Buffer
	if err := replay.Write(&file, game, must(pool.Play(t.Context(), game, course.HandBack(), nil))); err != nil {
		t.Fatal(err)
	}
	record := must(replay.Read(games.All, &file)).Record
	if err := record.Verify(t.Context(), game); err != nil {
		t.Fatal(err)
	}
	chunks := course.Chunks()
	if !slices.EqualFunc(chunks, record.Chunks[:len(chunks)], slices.Equal) {
		t.Fatal("the replay does not begin as the person saw it")
	}
	return record
}

func TestFollowingTheBotChangesNothingOnTheBoard(t *testing.T) {
	eachGame(t, func(t *testing.T, game arena.Game) {
		original := played(t, game, 40)
		course := take(t, game, original, 1, 3)
		for range 8 {
			give(course, advice(game, course))
		}
		record := finish(t, game, course)
		if tick := must(record.Timeline(game.Info())).FirstDifference(must(original.Timeline(game.Info()))); tick >= 0 {
			t.Errorf("it differs in tick %d", tick)
		}
		if want := []arena.Stint{{Seat: 1, From: 3, Until: 11}}; !slices.Equal(record.Setup.Past.ByHand, want) {
			t.Errorf("the replay says that a person played %v", record.Setup.Past.ByHand)
		}
	})
}

// refusal is the first of a unit's, unless it came of where others had moved to since the seat was asked.
func refusal(chunks []event.Chunk, unit event.ID) string {
	for e := range chunks[0].Events() {
		raced := strings.Contains(e.Text, "a player is in the way") || strings.Contains(e.Text, "no enemy is there")
		if e.Type == event.Refused && e.Entity == unit && !raced {
			return e.Text
		}
	}
	return ""
}

func TestTheRulesRefuseJustTheOptionsThatAreOfferedAsRefused(t *testing.T) {
	eachGame(t, func(t *testing.T, game arena.Game) {
		course := take(t, game, played(t, game, 120), 1, 0)
		plan := byhand.NewPlan(game.Abilities().HandPlay)
		for seed := 0; course.Now().Offer != nil; seed++ {
			if seed%2 == 0 { // the bot leads to where more is possible
				give(course, advice(game, course))
				continue
			}
			plan.Begin(course.Now().Offer)
			unit := plan.Unit()
			option := rapid.SampledFrom(unit.Options).Example(seed)
			plan.Choose(&option)
			give(course, must(plan.Order(false)))
			got := refusal(course.Now().Chunks, unit.ID)
			// An attack at a wall is pointless, though the rules only find that nobody is there.
			isPointless := got == "" && strings.HasPrefix(option.Label, "attack") && plan.Offer.IsTeam
			if !isPointless && ((got == "") != (option.Refusal == "") || !strings.HasSuffix(got, option.Refusal)) {
				t.Errorf("%s was offered with %q, and the rules said %q", option.Label, option.Refusal, got)
			}
		}
		finish(t, game, course)
	})
}

func TestUndoneTurnsLeaveNoTrace(t *testing.T) {
	eachGame(t, func(t *testing.T, game arena.Game) {
		original := played(t, game, 30)
		direct, wandering := take(t, game, original, 0, 2), take(t, game, original, 0, 2)
		for range 5 {
			give(wandering, advice(game, wandering))
		}
		wandering.Move(-4)
		wandering.Move(1)
		for range 2 {
			give(direct, advice(game, direct))
		}
		give(direct, "")
		give(wandering, "")
		if wandering.CanMove(1) || finish(t, game, direct).Result.Hash != finish(t, game, wandering).Result.Hash {
			t.Error("what was undone still counts")
		}
	})
}

func TestASeatIsTakenOverAgainAndEveryBotCanBeDebugged(t *testing.T) {
	eachGame(t, func(t *testing.T, game arena.Game) {
		record := played(t, game, 14)
		for _, tick := range []int{1, 6} {
			course := take(t, game, record, 0, tick)
			give(course, "")
			give(course, "")
			record = finish(t, game, course)
		}
		for seat := range 2 {
			stepper := pool.Stepper(record, trace.Subject{Seat: seat})
			defer stepper.Close()
			for _, tick := range []int{2, 4, 7, 10} {
				at := debug.Position{Tick: tick, Step: debug.LastStep}
				state := must(stepper.Do(t.Context(), debug.Request{From: at}, func(int) {}))
				isByHand := seat == 0 && (tick == 2 || tick == 7)
				if strings.Contains(state.Ended.Order, "a person played") != isByHand {
					t.Errorf("seat %d ends tick %d with %q", seat, tick, state.Ended.Order)
				}
			}
		}
	})
}

func TestASituationIsTakenOverFromItsFirstTick(t *testing.T) {
	eachGame(t, func(t *testing.T, game arena.Game) {
		whole := played(t, game, 14)
		setup := must(situation.Capture(t.Context(), game, whole, 6)).SetupWith(whole.Setup.Bots)
		course := take(t, game, must(pool.Play(t.Context(), game, setup, nil)), 0, 0)
		give(course, "")
		if ordered := orders(finish(t, game, course), 0); course.From != 6 || ordered[6] != "" || len(ordered) == 0 {
			t.Errorf("from tick %d it ordered %v", course.From, ordered)
		}
	})
}

func TestEachVerbHasAKeyOfItsOwnThatTheWindowLeavesFree(t *testing.T) {
	eachGame(t, func(t *testing.T, game arena.Game) {
		free := strings.Fields(control.WaitKey + " F G M P R T 1 2 3 4 5 6 7 8 9")
		for _, verb := range take(t, game, played(t, game, 2), 0, 0).Now().Offer.Verbs {
			if !slices.Contains(free, verb.Key) {
				t.Errorf("%s has the key %q", verb.Name, verb.Key)
			}
			free = slices.DeleteFunc(free, func(key string) bool { return key == verb.Key })
		}
	})
}

func TestAReplayWithAnImpossibleStintIsRefused(t *testing.T) {
	game := games.All[0]
	course := take(t, game, played(t, game, 4), 0, 1)
	give(course, "")
	record := finish(t, game, course)
	for _, stint := range []arena.Stint{{Seat: 9, From: 1, Until: 2}, {From: -1, Until: 2}, {From: 1, Until: 3}} {
		record.Setup.Past.ByHand = []arena.Stint{stint}
		var file bytes.Buffer
		if err := replay.Write(&file, game, record); err != nil {
			t.Fatal(err)
		}
		if _, err := replay.Read(games.All, &file); err == nil || !strings.Contains(err.Error(), "a person plays") {
			t.Errorf("%v gives %v", stint, err)
		}
	}
}

func TestAStoredReplayStillSaysWhatAPersonPlayed(t *testing.T) {
	stored := must(replay.Load(games.All, "testdata/format3-by-hand.replay"))
	if err := stored.Record.Verify(t.Context(), stored.Game); err != nil {
		t.Error(err)
	}
	if setup := stored.Record.Setup; !setup.IsByHand(6, 39) || setup.IsByHand(6, 38) || setup.IsByHand(0, 39) {
		t.Errorf("a person played %v", setup.Past.ByHand)
	}
}

func TestOutsideBotsOnlyRepeatThemselves(t *testing.T) {
	eachGame(t, func(t *testing.T, game arena.Game) {
		original := played(t, game, 12)
		for seat := range 2 {
			original.Setup.Bots[seat].Outside = true
			original.Setup.Bots[seat].Entry = ""
		}
		course := take(t, game, original, 0, 2)
		give(course, "")
		record := finish(t, game, course)
		for seat := range 2 {
			was, is := orders(original, seat), orders(record, seat)
			if seat == 0 {
				delete(was, 2)
			}
			if len(is) == 0 || !maps.Equal(was, is) {
				t.Errorf("seat %d ordered %v, not %v", seat, is, was)
			}
		}
	})
}

func orders(record *arena.Record, seat int) map[int]string {
	found := map[int]string{}
	for tick, chunk := range record.Chunks[1:] {
		for e := range chunk.Events() {
			if e.Type == event.Ordered && e.Seat == seat {
				found[tick] = e.Text
			}
		}
	}
	return found
}

func TestASummonHasTheBotsProgramAndR0UntilOthersAreGiven(t *testing.T) {
	game := games.All[0]
	bot := botcode.Bot{Name: "late", Entry: "bot.lua", Files: map[string]string{
		"bot.lua":  `function tick(w) if w.tick == 4 then return summon("cat", "up", "b", 7) end end`,
		"a.minion": "DoNothing", "b.minion": "DoNothing", "broken.minion": "nonsense", "empty.minion": "",
	}}
	course := take(t, game, played(t, game, 8, bot, bot.Clone()), 0, 0)
	plan := byhand.NewPlan(game.Abilities().HandPlay)
	plan.Begin(course.Now().Offer)
	cat := slices.IndexFunc(plan.Offer.Verbs, func(v control.Verb) bool { return v.Name == "cat" })
	plan.Choose(plan.OptionOf(cat))
	if programs := plan.Fields(cat)[0].Choices; !slices.Equal(programs, []string{"a.minion", "b.minion"}) {
		t.Errorf("the programs are %v", programs)
	}
	if order := must(plan.Order(false)); !strings.HasSuffix(string(order), `cat "b.minion" 7`) {
		t.Errorf("the order is %s", order)
	}
	if plan.SetField(cat, 1, "{1,") == nil || plan.SetField(cat, 1, `"x"`) != nil {
		t.Error("r0 is not checked")
	}
	if order := must(plan.Order(false)); !strings.HasSuffix(string(order), `cat "b.minion" "x"`) {
		t.Errorf("the order is %s", order)
	}
}

// BenchmarkALateTurn is the time from an order to the next offer, in the last part of the usual match.
func BenchmarkALateTurn(b *testing.B) {
	for _, game := range games.All[:3] {
		b.Run(game.Info().Name, func(b *testing.B) {
			record := played(b, game, 1000)
			winner := slices.IndexFunc(record.Result.Seats, func(s arena.SeatResult) bool { return s.Place == 1 })
			course := take(b, game, record, winner, record.Result.Ticks/2)
			for b.Loop() {
				if course.Now().Offer == nil {
					b.StopTimer()
					course.Move(-course.Orders())
					must(course.Await()())
					b.StartTimer()
				}
				give(course, advice(game, course))
			}
		})
	}
}
