package replay_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"maps"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/render"
	"grimoire/arena/replay"
	"grimoire/arena/timeline"
	"grimoire/assets"
)

// shortMatch is a few ticks between two of a game's bundled bots.
func shortMatch(t testing.TB, game arena.Game, ticks int) *arena.Record {
	t.Helper()
	setup := arena.Setup{Seed: 1, Settings: arena.Settings{"max_ticks": ticks}}
	for _, name := range assets.BotNames(game.Info().Name)[:2] {
		bot, _ := botcode.Bundled(game.Info().Name, name)
		setup.Bots = append(setup.Bots, bot)
	}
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
	return record
}

// watch does all that the window can do with a replay: tells it, seeks both ways, draws it as a seat sees it, and
// re-runs it.
func watch(t rapid.TB, r *replay.Replay) {
	timeline, names := r.Timeline, r.Record.Setup.SeatNames()
	for _, entry := range timeline.Story {
		timeline.Tell(timeline.Event(entry), timeline.NamesAt(int(entry.Tick), names))
	}
	renderer, picture, playhead := render.New(timeline.Info,
		r.Game.Art()), image.NewRGBA(image.Rect(0, 0, 96, 96)), timeline.Playhead()
	for _, share := range []float64{0.55, 1, 0.15, 0.85} {
		frame, options := playhead.Seek(share*float64(timeline.Ticks())), render.Options{AllowCoarse: true}
		if viewer := frame.Scene.Leader(timeline.Info, 0); viewer != nil && share > 0.8 {
			if sight := r.Game.Abilities().Sight; sight != nil {
				options.Sight = sight(frame.Scene, r.Record.Setup.Settings, viewer)
			}
			options.Selected = viewer.ID
		}
		renderer.Draw(picture, frame, render.Fit(render.Extent(r.Game.Art(), frame.Scene), picture.Rect), options)
	}
	if end := playhead.Seek(float64(timeline.Ticks())).Scene; !reflect.DeepEqual(end.Seats, timeline.Last().Seats) ||
		!bytes.Equal(end.Terrain.Tiles, timeline.Last().Terrain.Tiles) {
		t.Error("seeking leads to another end than playing")
	}
	_ = r.Record.Verify(context.Background(), r.Game) // it may refuse
}

// drawEvent encodes an event of any type, whose numbers are mostly small enough to be accepted.
func drawEvent(r *rapid.T) event.Chunk {
	const everyField = 1<<10 - 1
	small, wild := rapid.Int64Range(0,
		7), rapid.SampledFrom([]int64{-1, 0, 1, 2, 3, 100, 1 << 20, math.MaxInt32, math.MinInt32})
	kind := event.Type(rapid.IntRange(1, int(event.Lagged)).Draw(r, "type"))
	place := small
	if kind == event.Marked {
		place = wild
	}
	event := binary.AppendUvarint([]byte{byte(kind)}, everyField)
	for _, number := range []*rapid.Generator[int64]{
		rapid.OneOf(small, wild), small, wild, place, place, rapid.Int64Range(0, 1), small, place, place,
	} {
		event = binary.AppendVarint(event, number.Draw(r, "number"))
	}
	text := rapid.SliceOfN(rapid.Byte(), 0, 9).Draw(r, "text")
	return append(append(event, byte(len(text))), text...)
}

// Changing bytes seldom makes an event that is well formed but absurd, so this makes them on purpose.
func TestAbsurdEventsAndSettingsAreRefusedOrCanBeWatched(t *testing.T) {
	var records []*arena.Record
	for _, game := range games.All {
		records = append(records, shortMatch(t, game, 2))
	}
	rapid.Check(t, func(r *rapid.T) {
		number := rapid.IntRange(0, len(records)-1).Draw(r, "game")
		game, record := games.All[number], *records[number]
		record.Setup.Settings = maps.Clone(record.Setup.Settings)
		for _, name := range rapid.SliceOfN(rapid.SampledFrom(slices.Sorted(maps.Keys(record.Setup.Settings))), 0, 6).
			Draw(r, "settings") {
			record.Setup.Settings[name] = rapid.SampledFrom([]int{0, -1, math.MaxInt32, math.MaxInt, math.MinInt}).
				Draw(r, name)
		}
		record.Chunks = slices.Clone(record.Chunks)
		var timeline *timeline.Timeline
		for range 8 {
			tick := rapid.IntRange(0, len(record.Chunks)-1).Draw(r, "tick")
			before := record.Chunks[tick]
			record.Chunks[tick] = slices.Concat(before, drawEvent(r))
			if accepted, err := record.Timeline(game.Info()); err == nil {
				timeline = accepted
			} else {
				record.Chunks[tick] = before
			}
		}
		if timeline != nil {
			watch(r, &replay.Replay{Game: game, Record: &record, Timeline: timeline})
		}
	})
}

func FuzzAReplayIsRefusedOrCanBeWatched(f *testing.F) {
	add := func(file []byte) {
		header, events, _ := bytes.Cut(decompress(f, file), []byte("\n"))
		f.Add(header, events)
	}
	for _, name := range []string{"format2", "format3-played-on", "format3-situation", "format4"} {
		add(readFile(f, "testdata/"+name+replay.Extension))
	}
	for _, game := range games.All {
		record := shortMatch(f, game, 12)
		for _, bot := range record.Setup.Bots { // Lua is never run again, so changing it would find nothing
			maps.DeleteFunc(bot.Files, func(name, _ string) bool { return filepath.Ext(name) == ".lua" })
		}
		var file bytes.Buffer
		if err := replay.Write(&file, game, record); err != nil {
			f.Fatal(err)
		}
		add(file.Bytes())
	}
	f.Fuzz(func(t *testing.T, header, events []byte) {
		if r, err := replay.Read(games.All, compress(slices.Concat(header, []byte("\n"), events))); err == nil {
			watch(t, r)
		}
	})
}

func FuzzAContestReplayIsRefusedOrCanBeWatched(f *testing.F) {
	f.Add(readFile(f, "../games/ritual/contest/testdata/made-up.json"))
	path := filepath.Join(f.TempDir(), "a.json")
	f.Fuzz(func(t *testing.T, text []byte) {
		if err := os.WriteFile(path, text, 0o666); err != nil {
			t.Fatal(err)
		}
		r, err := replay.Load(games.All, path)
		if err != nil {
			return
		}
		var converted bytes.Buffer
		if err = replay.Write(&converted, r.Game, r.Record); err == nil {
			r, err = replay.Read(games.All, &converted)
		}
		if err != nil {
			t.Fatalf("once converted: %v", err)
		}
		watch(t, r)
	})
}
