package live_test

import (
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/games/treasure/live/socketio"
	"grimoire/arena/games/treasure/live/socketio/siotest"
	"grimoire/arena/host"
	"grimoire/arena/timeline"
	"grimoire/arena/trace"
	"grimoire/arena/worker"
	"grimoire/scripting/debug"
)

func stepToTheEnd(t *testing.T, record *arena.Record, seat int) {
	t.Helper()
	stepper := new(worker.Pool).Stepper(record, trace.Subject{Seat: seat})
	defer stepper.Close()
	if state, err := stepper.Do(t.Context(), debug.Request{Move: debug.Run}, func(int) {}); err != nil ||
		state.Reason != debug.AtEnd {
		t.Errorf("debugging seat %d: %v, %+v", seat, err, state)
	}
}

func TestTheRealClientScoresAgainstALuaBot(t *testing.T) {
	t.Parallel()
	starter, _ := botcode.Bundled("treasure", games.All.Hosted().Info().Starter)
	h := start(t, inHall(t, starter))
	await(t, "the Lua bot's first points", func() bool { return h.Result().Seats[0].Points > 0 })
	ctx, cancel := context.WithTimeout(t.Context(), siotest.Patience)
	defer cancel()
	output, err := exec.CommandContext(ctx, "node", "testdata/client/bot.js", "http://"+h.Address()).CombinedOutput()
	if err != nil || !strings.HasPrefix(string(output), "real client has ") {
		t.Fatalf("%v (scripts/setup test installs Node and the client)\n%s", err, output)
	}
	await(t, "its leaving", func() bool { return len(h.Guests()) == 0 })
	record := stored(t, h).Record
	if guest := record.Result.Seats[1]; guest.Bot != "real client" || guest.Points < 10 {
		t.Errorf("%+v", guest)
	}
	stepToTheEnd(t, record, 0)
}

func TestGuestsOfBothVersionsFightAndASeatIsUsedAgain(t *testing.T) {
	t.Parallel()
	config := inHall(t)
	config.Setup.Settings = arena.Settings{"damage": 100}
	h := start(t, config)
	ruby := siotest.HixieWith(t, h.Address(), true, `5:::{"name":"set name","args":["ruby"]}`)
	ruby.Await(`"name":"ruby"`)
	victim := siotest.Modern(t, h.Address())
	victim.Await(`"name":"ruby"`)
	ruby.Emit("attack", `{"dir":"e"}`)
	victim.Await(`{"notice":"You died :("}`)
	ruby.Await(`"score":1,`)
	ruby.Close()
	await(t, "ruby's leaving", func() bool { return len(h.Guests()) == 1 })
	next := siotest.Hixie(t, h.Address())
	next.Emit("set name", `"next"`)
	next.Await(`"you":{"name":"next","health":100,"score":0,`)

	r := stored(t, h)
	var holders []string
	for tick := range r.Timeline.Ticks() + 1 {
		if name, present := r.Timeline.Guest(0, tick); present && name != "unnamed coward" {
			holders = slices.Compact(append(holders, name))
		}
	}
	if seats := r.Record.Result.Seats; !slices.Equal(holders, []string{"ruby", "next"}) || len(seats) != 2 ||
		seats[0].Kills != 0 {
		t.Errorf("%q had the seat; %+v", holders, seats)
	}
}

func TestMistakesGetAnErrorAndNamesAreTamed(t *testing.T) {
	t.Parallel()
	c := siotest.Modern(t, start(t, inHall(t)).Address())
	for _, mistake := range [][2]string{
		{`5:::{"name":"set name","args":[null]}`, "set name takes"},
		{`5:::{"name":"set name","args":[{"a":1}]}`, "set name takes"},
		{`5:::{"name":"set name"}`, "set name takes"}, {`5:::{"name":"set name","args":["\u0000 "]}`, "set name takes"},
		{`5:::{"name":"move","args":[{"dir":7}]}`, "move takes"}, {`5:::{"name":"throw"}`, "throw takes"},
		{`5:::{"name":"resign"}`, "there is no event"}, {"rubbish", "that is not"},
		{`5:::{"name":"drop"}`, "could not drop"},
	} {
		_ = c.Write(mistake[0])
		if name := nameIn(t, c.Await(`{"error":"`+mistake[1])); name != "unnamed coward" {
			t.Errorf("%s named it %q", mistake[0], name)
		}
	}
	c.Emit("set name", `"\u001b[2J\"\u202e\nééééééééééééééééé"`)
	if name := nameIn(t, c.Await("éé")); name != `[2J"éééééééééééé` {
		t.Errorf("%q", name)
	}
}

func TestTheGameGoesOnPastBadClients(t *testing.T) {
	t.Parallel()
	h := start(t, inHall(t))
	good := siotest.Modern(t, h.Address())
	good.Await("tick")
	for _, dial := range siotest.Dialers {
		for _, misbehave := range []func(*siotest.Client){
			func(c *siotest.Client) { _ = c.Write(strings.Repeat("x", 2*socketio.MaxFrameBytes)) },
			func(c *siotest.Client) {
				c.Emit("move", `{"dir":"s"}`)
				c.Close()
			},
			func(c *siotest.Client) {
				for range 10 * socketio.MaxPacketsPerSecond {
					_ = c.Write(`5:::{"name":"drop"}`)
				}
			},
		} {
			bad := dial(t, h.Address())
			bad.Await("tick")
			misbehave(bad)
			await(t, "its dropping", func() bool { return len(h.Guests()) == 1 })
			good.Emit("drop", "")
			good.Await("could not drop")
		}
	}
	stored(t, h)
}

func TestEverySeatCanBeTakenAndNoMore(t *testing.T) {
	t.Parallel()
	h := start(t, host.Config{Tick: 500 * time.Millisecond})
	for range arena.MaxHostedSeats {
		siotest.Hixie(t, h.Address()).Await("1::")
	}
	siotest.Modern(t, h.Address()).Await("the game is full")
	await(t, "a full house", func() bool { return len(h.Guests()) == arena.MaxHostedSeats })
	if seats := stored(t, h).Record.Result.Seats; len(seats) != arena.MaxHostedSeats {
		t.Errorf("%d seats", len(seats))
	}
}

func TestAGuestIsRefusedWhenTheFloorIsFull(t *testing.T) {
	t.Parallel()
	h := start(t, inHall(t))
	for answer := ""; !strings.Contains(answer, "the game is full"); {
		answer = siotest.Modern(t, h.Address()).Await("5:::")
	}
	stored(t, h)
}

func TestASlowBotMissesTicksAndCanStillBeDebugged(t *testing.T) {
	t.Parallel()
	config := inHall(t, lua(`calls = 0
		function tick(world)
			calls = calls + 1
			print(calls, math.random(100))
			if calls % 3 == 0 then for _ = 1, 1.5e6 do end end
			return move(calls % 2 == 0 and "n" or "s")
		end`), lua("function tick() while true do end end"))
	config.Tick, config.Setup.Settings = host.MinTick, arena.Settings{arena.LuaBudget.Name: 2_000_000}
	h := start(t, config)
	await(t, "seven calls", func() bool {
		return count(h.Record(), func(e event.Event) bool { return e.Type == event.Printed }) >= 7 &&
			h.Result().Seats[1].Errors > 0
	})
	record := stored(t, h).Record
	if count(record, func(e event.Event) bool { return e.Type == event.Lagged && e.Seat == 0 }) == 0 {
		t.Error("the match waited for the bot")
	}
	stepToTheEnd(t, record, 0)
}

func TestABotThatBringsDownItsWorkerIsLostAlone(t *testing.T) {
	t.Parallel()
	config := inHall(t, lua("function tick() while true do end end"))
	config.Pool, config.Setup.Settings = &worker.Pool{Patience: time.Millisecond}, arena.Settings{
		arena.LuaBudget.Name: arena.LuaBudget.Max,
	}
	h := start(t, config)
	await(t, "the bot's loss", func() bool {
		return count(h.Record(), func(e event.Event) bool { return strings.Contains(e.Text, "without a break") }) == 1
	})
	siotest.Modern(t, h.Address()).Await("tick")
	stored(t, h)
}

func TestTheRecordStopsGrowingAndStillVerifies(t *testing.T) {
	t.Parallel()
	config := inHall(t, lua(`function tick(world) print(world.tick) end`))
	config.RecordBytes = 500
	h := start(t, config)
	await(t, "a full record", func() bool { return h.Result().Ticks > h.Record().Result.Ticks+5 })
	full := h.Record()
	siotest.Modern(t, h.Address()).Await("tick")
	if record := stored(t, h).Record; len(record.Chunks) != len(full.Chunks) || len(record.Setup.Bots) != 1 {
		t.Errorf("%d chunks became %d", len(full.Chunks), len(record.Chunks))
	}
}

// seatings plays a script of guests, who all walk about.
type seatings map[int]event.Seating

func (seatings) Turn(tick, _ int) control.Order {
	return control.Order("move " + []string{"n", "e", "s", "w", "se"}[tick%5])
}

func (s seatings) ChangeGuests(tick int, admit func(event.Seating) error) {
	if seating, due := s[tick]; due {
		_ = admit(seating)
	}
}

func TestATrimmedTimelineStaysShortAndShowsTheSameScene(t *testing.T) {
	t.Parallel()
	game, setup := games.All.Hosted(), inHall(t).Setup
	setup.Hosted = true
	if err := setup.Complete(game); err != nil {
		t.Fatal(err)
	}
	run := arena.Start(game, &setup)
	whole, recent := timeline.New(game.Info(), setup.Map.Terrain, 1), timeline.New(game.Info(), setup.Map.Terrain, 1)
	script := seatings{
		3: {Seat: 0, Name: "ada"}, 7000: {Seat: 1, Name: "bo"}, 7001: {Seat: 1, Name: "twice"}, 7002: {Seat: 999},
	}
	run.ChangeGuests = script.ChangeGuests
	for chunk := run.Opening; run.Ticks() < 2*timeline.MaxWatchedTicks; chunk = run.Tick(script) {
		for _, timeline := range []*timeline.Timeline{whole, recent} {
			timeline.Widen(len(setup.Bots))
			if err := timeline.Append(chunk); err != nil {
				t.Fatal(err)
			}
		}
		recent = recent.Trimmed()
	}
	describe := func(timeline *timeline.Timeline, tick int) (text string) {
		names := timeline.NamesAt(tick, []string{"", ""})
		for _, e := range timeline.Playhead().Seek(float64(tick)).Scene.Entities {
			text += fmt.Sprintln(timeline.Name(e.ID, names), e.At, e.Stats)
		}
		return text
	}
	if recent.Ticks() > timeline.MaxWatchedTicks || recent.Forgotten+recent.Ticks() != whole.Ticks() {
		t.Errorf("it holds %d ticks after %d", recent.Ticks(), recent.Forgotten)
	}
	for _, tick := range []int{0, 1, recent.Ticks()} {
		if got, wanted := describe(recent, tick), describe(whole, recent.Forgotten+tick); got != wanted ||
			!strings.Contains(got, "bo's stash") {
			t.Errorf("%s\nis not\n%s", got, wanted)
		}
	}
}
