package ritual_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/gamemap"
	"grimoire/arena/games/ritual"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// programs are the minion files of every bot in a scenario.
var programs = map[string]string{
	"rest.minion":  "DoNothing",
	"go.minion":    "GetFromArray r0, 0, r1\nGetFromArray r0, 1, r2\nMoveTo r1, r2",
	"use.minion":   "UseAbility r0",
	"fault.minion": "\nAdd r1, 1, r1",
	"echo.minion":  "Log r0\nDoNothing",
	"hoard.minion": "IsNull r0\nJMPEQ0 done\nInitIntegerArray r0\nInitInteger r1, 0\nfill: AddIntegerToArray r0, " +
		"1\nAdd r1, 1, r1\nCMP r1, 65536\nJMPL0 fill\ndone: MoveTo 20, 0",
	"typo.minion": "DoNothin",
	"kite.minion.lua": `local tactics = require("tactics")
		local x, y = tactics.nearest_enemy(1000, SUMMONER)
		if x then tactics.kite(x, y, memory.gap) end`,
	"guard.minion.lua": `require("tactics").guard(memory.x, memory.y, memory.radius)`,
	// look logs the terrain, fog, kind and life of the tile in r0.
	"look.minion": `GetFromArray r0, 0, r1
		GetFromArray r0, 1, r2
		GetTileInformation r1, r2, r3, r4, r5, r6, r7, r8
		InitString r9, r3
		Add r9, " ", r9
		Add r9, r4, r9
		Add r9, " ", r9
		Add r9, r5, r9
		Add r9, " ", r9
		Add r9, r7, r9
		Log r9
		DoNothing`,
}

// A scenario is a played match on a drawn map.
type scenario struct {
	t        *testing.T
	record   *arena.Record
	timeline *timeline.Timeline
}

// plan is a bot that gives the listed Lua orders, one a tick; "" waits.
func plan(orders ...string) string {
	var text strings.Builder
	text.WriteString("function tick(world)\n")
	for tick, order := range orders {
		if order != "" {
			fmt.Fprintf(&text, "if world.tick == %d then return %s end\n", tick, order)
		}
	}
	return text.String() + "end"
}

// play runs bots on a map of rows separated by spaces, in which a digit is the spawn of that seat.
func play(t *testing.T, picture string, settings arena.Settings, bots ...string) scenario {
	t.Helper()
	m := &gamemap.Map{Game: "ritual", Terrain: grid.FromRows(strings.Fields(picture))}
	for seat := byte('0'); slices.Contains(m.Terrain.Tiles, seat); seat++ {
		at := m.Terrain.Point(slices.Index(m.Terrain.Tiles, seat))
		m.Terrain.Set(at, ritual.Desert)
		m.Spawns = append(m.Spawns, at)
	}
	setup := arena.Setup{Map: m, Seed: 1, Settings: arena.Settings{"max_ticks": 12}}
	maps.Copy(setup.Settings, settings)
	for seat := range m.Spawns {
		files := maps.Clone(programs)
		files["bot.lua"] = plan()
		if seat < len(bots) {
			files["bot.lua"] = bots[seat]
		}
		setup.Bots = append(setup.Bots, botcode.Bot{Name: fmt.Sprint("seat", seat), Entry: "bot.lua", Files: files})
	}
	record := playSetup(t, setup)
	timeline, err := record.Timeline(ritual.Rules{}.Info())
	if err == nil {
		err = record.Verify(t.Context(), ritual.Rules{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return scenario{t, record, timeline}
}

func playSetup(t testing.TB, setup arena.Setup) *arena.Record {
	t.Helper()
	if err := setup.Complete(ritual.Rules{}); err != nil {
		t.Fatal(err)
	}
	run := arena.Start(ritual.Rules{}, &setup)
	scripts := arena.NewScripts(run)
	defer scripts.Close()
	record, err := run.Record(t.Context(), scripts)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func (s scenario) after(ticks int) *timeline.Scene {
	return s.timeline.Playhead().Seek(float64(ticks)).Scene
}

// wantBoard checks every entity after some ticks, each written "kind x,y life", oldest first.
func (s scenario) wantBoard(ticks int, want ...string) {
	s.t.Helper()
	var got []string
	for _, e := range s.after(ticks).Entities {
		got = append(got, fmt.Sprintf("%s %d,%d %d", ritual.Kind(e.Kind), e.At.X, e.At.Y, e.Stats[ritual.StatLife]))
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("after %d ticks:\n got %q\nwant %q", ticks, got, want)
	}
}

func (s scenario) told(types ...event.Type) (lines []string) {
	for _, entry := range s.timeline.Story {
		if e := s.timeline.Event(entry); slices.Contains(types, e.Type) {
			lines = append(lines, event.LogText(e))
		}
	}
	return lines
}

// wantLog checks how the match log begins.
func (s scenario) wantLog(want ...string) {
	s.t.Helper()
	if got := s.told(event.Printed, event.Logged, event.Failed, event.Faulted); len(got) < len(want) ||
		!slices.Equal(got[:len(want)], want) {
		s.t.Errorf("log:\n got %q\nwant %q", got, want)
	}
}

// wantRefusals checks how the list of impossible orders begins.
func (s scenario) wantRefusals(want ...string) {
	s.t.Helper()
	if got := s.told(event.Refused); len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
		s.t.Errorf("refusals:\n got %q\nwant %q", got, want)
	}
}

// wantSeats checks each seat's result, written "place points kills".
func (s scenario) wantSeats(want ...string) {
	s.t.Helper()
	var got []string
	for _, seat := range s.record.Result.Seats {
		got = append(got, fmt.Sprint(seat.Place, seat.Points, seat.Kills))
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("seats: got %q, want %q", got, want)
	}
}
