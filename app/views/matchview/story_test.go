package matchview

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/timeline"
	"grimoire/editor/ui"
	"grimoire/editor/ui/uitest"
)

// watchBundled shows a match of a game's bundled bots, with no display.
func watchBundled(t *testing.T, game arena.Game) *View {
	t.Helper()
	return watchFor(t, game, 200)
}

func watchFor(t *testing.T, game arena.Game, ticks int) *View {
	t.Helper()
	settings, err := arena.ParseSettings(game, []string{fmt.Sprint("max_ticks=", ticks)})
	if err != nil {
		t.Fatal(err)
	}
	setup := arena.Setup{Seed: 1, Settings: settings}
	if err := setup.Complete(game); err != nil {
		t.Fatal(err)
	}
	run := arena.Start(game, &setup)
	scripts := arena.NewScripts(run)
	defer scripts.Close()
	record, err := run.Record(t.Context(), scripts)
	if err != nil {
		t.Fatal(err)
	}
	timeline, err := record.Timeline(game.Info())
	if err != nil {
		t.Fatal(err)
	}
	v := New(game, Host{Changed: func() {}, PausesOnFaults: func() bool { return true }})
	t.Cleanup(v.Close)
	v.Show(&Match{Setup: record.Setup, Timeline: timeline, Record: record})
	return v
}

func TestOneBotsEventsHaveTheHitsThatItTakesAndWhoDealtThem(t *testing.T) {
	for _, game := range games.All {
		t.Run(game.Info().Name, func(t *testing.T) {
			uitest.New(t)
			v := watchBundled(t, game)
			taken := map[int][]event.Event{}
			for _, chunk := range v.Record().Chunks {
				for e := range chunk.Events() {
					target, found := v.timeline.Role(e.Other)
					if e.Type == event.Acted && e.Value > 0 && found && target.Seat != e.Seat {
						taken[target.Seat] = append(taken[target.Seat], e)
					}
				}
			}
			if len(taken) == 0 {
				t.Fatal("nobody was hit")
			}
			for seat, hits := range taken {
				v.Events.seat = seat
				v.Events.refilter()
				told := map[event.Event]string{}
				for _, row := range v.Events.rows {
					told[v.timeline.Event(row)] = v.tell(row)
				}
				for _, hit := range hits {
					names := v.match.Names()
					if !strings.Contains(told[hit], names[hit.Seat]) || !strings.Contains(told[hit], names[seat]) {
						t.Fatalf("seat %d is told %q of %+v", seat, told[hit], hit)
					}
				}
				if !slices.IsSortedFunc(v.Events.rows, func(a, b timeline.Entry) int { return int(a.Tick - b.Tick) }) {
					t.Error("the events are out of order")
				}
			}
		})
	}
}

func TestEventsOpenAtTheTickThatWasScrubbedTo(t *testing.T) {
	uitest.New(t)
	v := watchBundled(t, games.All.Default())
	v.Seek(97)
	var drawn []int
	draw := v.Events.List.Draw
	v.Events.List.Draw = func(row int, cells *ui.Cells) {
		drawn = append(drawn, row)
		draw(row, cells)
	}
	window := test.NewTempWindow(t, v.Events.List)
	for _, height := range []float32{300, 100} {
		window.Resize(fyne.NewSize(600, height))
		drawn = nil
		v.Events.List.Refresh()
		if latest := firstFrom(v.Events.rows, 98) - 1; !slices.Contains(drawn, latest) {
			t.Errorf("%.0f high, it shows rows %v and not %d", height, drawn, latest)
		}
	}
}
