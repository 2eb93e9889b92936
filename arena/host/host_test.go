package host

import (
	"context"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/worker"
)

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	os.Exit(m.Run())
}

func configOf(t *testing.T, sources ...string) Config {
	t.Helper()
	config := Config{Game: games.All.Hosted(), Tick: MinTick, Listen: "0", Setup: arena.Setup{Hosted: true, Seed: 1}}
	for _, text := range sources {
		config.Setup.Bots = append(config.Setup.Bots,
			botcode.Bot{Name: "lua", Entry: botcode.EntryFile, Files: map[string]string{botcode.EntryFile: text}})
	}
	if err := config.Setup.Complete(config.Game); err != nil {
		t.Fatal(err)
	}
	return config
}

// A fakeDoor brings what a test has put in it to the next tick.
type fakeDoor struct {
	orders    map[int]control.Order
	changes   []event.Seating
	refused   int
	announced int
}

func (d *fakeDoor) TakeOrders(orders []control.Order) {
	for seat, order := range d.orders {
		orders[seat] = order
	}
	d.orders = nil
}

func (d *fakeDoor) ChangeGuests(admit func(event.Seating) error) {
	for _, change := range d.changes {
		if admit(change) != nil {
			d.refused++
		}
	}
	d.changes = nil
}

func (d *fakeDoor) Announce() { d.announced++ }
func (*fakeDoor) Close()      {}

// byHand returns a host with no clock, network or workers. The test plays each tick, and answers for the bots.
func byHand(config Config) (*Host, *fakeDoor) {
	door := &fakeDoor{}
	h := newHost(config)
	h.guests.door = door
	for _, bot := range h.bots {
		bot.ask()
	}
	return h, door
}

func eventsOf(chunk event.Chunk, kind event.Type) []event.Event {
	return slices.DeleteFunc(slices.Collect(chunk.Events()), func(e event.Event) bool { return e.Type != kind })
}

func verify(t *testing.T, h *Host) {
	t.Helper()
	if err := h.Record().Verify(t.Context(), h.Game()); err != nil {
		t.Error(err)
	}
}

func TestABadTickOrAddressIsRefused(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for _, bad := range []struct {
		tick         time.Duration
		listen, want string
	}{
		{MinTick - 1, "0", "a tick must last from 10ms to 60s"},
		{MaxTick + 1, "0", "a tick must last from 10ms to 60s"},
		{MinTick, "eighty", `"eighty" is not an address`},
		{MinTick, "127.0.0.1:65536", `"127.0.0.1:65536" is not an address`},
		{MinTick, taken.Addr().String(), "cannot listen on " + taken.Addr().String()},
	} {
		config := configOf(t)
		config.Tick = bad.tick
		config.Listen = bad.listen
		if _, err := Start(config); err == nil || !strings.Contains(err.Error(), bad.want) {
			t.Errorf("got %v, want %s", err, bad.want)
		}
	}
}

func TestABotPlaysOnLoopbackUntilTheHostStops(t *testing.T) {
	config := configOf(t, `function tick() print("here") end`)
	config.Pool = &worker.Pool{}
	defer config.Pool.Close()
	var watched []event.Chunk
	printed, tell := context.WithCancel(t.Context())
	defer tell()
	config.Watch = func(r Report) {
		watched = append(watched, r.Chunk)
		if len(eventsOf(r.Chunk, event.Printed))+len(eventsOf(r.Chunk, event.Failed)) > 0 {
			tell()
		}
	}
	h, err := Start(config)
	if err != nil {
		t.Fatal(err)
	}
	<-printed.Done()
	h.Stop()
	if h.Exposed() || !strings.HasPrefix(h.Address(), "127.0.0.1:") {
		t.Errorf("a bare port listens on %s", h.Address())
	}
	if !slices.EqualFunc(watched, h.Record().Chunks, slices.Equal) || h.Result().Seats[0].Errors > 0 {
		t.Errorf("the watcher saw another match than the record, or the bot failed: %+v", h.Result())
	}
	verify(t, h)
}

func TestGuestsComeOrderAndGo(t *testing.T) {
	h, door := byHand(configOf(t))
	if h.Visited() {
		t.Error("it was visited before anyone came")
	}
	ada, bo := event.Seating{Seat: 0, Name: "ada"}, event.Seating{Seat: 1, Name: "bo"}
	door.changes = []event.Seating{bo, ada, {Seat: 1, Name: "twice"}}
	if r := h.tick(); r.Seats != 2 || !slices.Equal(r.Seatings, []event.Seating{bo, ada}) || door.refused != 1 {
		t.Errorf("got %+v, with %d refused", r, door.refused)
	}
	if got := h.Guests(); !slices.Equal(got, []event.Seating{ada, bo}) {
		t.Errorf("the guests are %v", got)
	}
	door.orders = map[int]control.Order{1: "n"}
	if got := eventsOf(h.tick().Chunk, event.Ordered); len(got) != 1 || got[0].Seat != 1 {
		t.Errorf("the orders are %+v", got)
	}
	door.changes = []event.Seating{{Seat: 0, Change: event.Left, Name: "ada"}}
	if got := eventsOf(h.tick().Chunk, event.Ordered); len(got) > 0 {
		t.Errorf("an order counted twice: %+v", got)
	}
	if got := h.Guests(); !slices.Equal(got, []event.Seating{bo}) || !h.Visited() || door.announced != 3 {
		t.Errorf("the guests are %v, after %d announcements", got, door.announced)
	}
	verify(t, h)
}

func TestALateAnswerCountsWhenItArrivesAndTheBotCatchesUp(t *testing.T) {
	h, _ := byHand(configOf(t, ""))
	bot := h.bots[0]
	expect := func(orders int, lag ...int) {
		t.Helper()
		chunk := h.tick().Chunk
		var got []int
		for _, e := range eventsOf(chunk, event.Lagged) {
			got = append(got, e.Code)
		}
		if given := len(eventsOf(chunk, event.Ordered)); given != orders || !slices.Equal(got, lag) {
			t.Errorf("%d orders with lag %v, want %d with %v", given, got, orders, lag)
		}
	}
	answer := func(ticksMissed int) {
		t.Helper()
		if played := <-bot.requests; len(played) != ticksMissed {
			t.Errorf("it was told of %d ticks, want %d", len(played), ticksMissed)
		}
		bot.answers <- worker.Answer{Order: "n"}
	}
	answer(0)
	expect(1)
	expect(0, event.Late)
	expect(0, event.Uncalled)
	answer(1)
	expect(1, event.Uncalled)
	answer(3)
	expect(1)
	verify(t, h)
}

func TestABotThatFallsTooFarBehindIsRetired(t *testing.T) {
	h, _ := byHand(configOf(t, ""))
	for range maxBacklog + 10 {
		h.tick()
	}
	seat := h.Result().Seats[0]
	if seat.Errors != 1 || !strings.Contains(seat.FirstError, "too far behind") || len(h.bots[0].backlog) > 0 {
		t.Errorf("got %+v, with %d ticks kept for it", seat, len(h.bots[0].backlog))
	}
}

func TestAFullRecordKeepsTheStartOfTheMatch(t *testing.T) {
	config := configOf(t, "")
	config.RecordBytes = 100
	h, _ := byHand(config)
	for range 200 {
		h.tick()
	}
	if kept := h.Record().Result.Ticks; kept == 0 || kept >= 200 || h.Result().Ticks != 200 {
		t.Errorf("it kept %d ticks of %d", kept, h.Result().Ticks)
	}
	verify(t, h)
}

func TestACheckpointSavesWhatIsNewAndTriesAgainAfterAFailure(t *testing.T) {
	h, _ := byHand(configOf(t))
	synctest.Test(t, func(t *testing.T) {
		tried := make(chan int, 100)
		go h.Checkpoint(t.Context(), func(record *arena.Record) bool {
			tried <- record.Result.Ticks
			return len(tried) > 1
		})
		time.Sleep(10*checkpointTime + time.Second)
		h.tick()
		time.Sleep(10 * checkpointTime)
		var got []int
		for len(tried) > 0 {
			got = append(got, <-tried)
		}
		if !slices.Equal(got, []int{0, 0, 1}) {
			t.Errorf("it tried to save after %v ticks", got)
		}
	})
}
