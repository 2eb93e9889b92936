package situation_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/games"
	"grimoire/arena/situation"
)

const counter = `memory.ticks = (memory.ticks or 0) + 1
if memory.ticks > 41 then memory.Mood = "bored" end
memory.bits = bit.lshift(memory.ticks, 25)
local width, height = map_size()
memory.area = width * height`

// withCounter returns a situation's path and text, in which a wolf has some keys.
func withCounter(t *testing.T, keys string) (file, text string) {
	file = workspace(t)
	check(t, os.WriteFile(filepath.Join(file, "../../bots/mine/counter.minion.lua"), []byte(counter), 0o666))
	return file, strings.Replace(cornered, `"program": "hunter", "r0": [5, 2]`, keys, 1)
}

func expectMemory(t *testing.T, record *arena.Record, tick int, want string) {
	t.Helper()
	game := games.All.WithMinions()
	course, err := record.Timeline(game.Info())
	check(t, err)
	memories, err := situation.MemoriesAt(t.Context(), game, record, tick)
	check(t, err)
	state := situation.StateOf(game.Info(), course.Playhead().Seek(float64(tick)).Scene, nil, memories)
	if text, _ := json.Marshal(state); !strings.Contains(string(text), `"memory":`+want+"}") {
		t.Errorf("after %d ticks: %s\nwant %s", tick, text, want)
	}
}

func TestMemoryIsGivenShownAndSavedByName(t *testing.T) {
	file, text := withCounter(t, `"program": "counter", "memory": {"ticks": 40}`)
	record, _ := play(t, file, text)
	expectMemory(t, record, 0, `{"ticks":40}`)
	expectMemory(t, record, 2, `{"Mood":"bored","area":18,"bits":1409286144,"ticks":42}`)

	s, err := situation.Capture(t.Context(), games.All.WithMinions(), record, 2)
	check(t, err)
	s.Bots[0] = "../bots/mine"
	if !strings.Contains(s.Text(), `"memory": {"Mood": "bored", "area": 18, "bits": 1409286144, "ticks": 42}`) {
		t.Error(s.Text())
	}
	again, _ := play(t, file, s.Text())
	expectMemory(t, again, 3, `{"Mood":"bored","area":18,"bits":1442840576,"ticks":43}`)
}

func TestMemoryThatDoesNotFitIsReportedInItsPlace(t *testing.T) {
	for keys, want := range map[string]string{
		`"program": "counter", "memory": 3`:                        `8:80: the wolf at (3, 1): "memory": expected its fields`,
		`"program": "counter", "memory": {"ticks": [1]}`:           `"ticks" must be a number, true, false or text`,
		`"program": "counter", "memory": {"ticks": 1, "ticks": 2}`: `it has "ticks" twice`,
		`"program": "counter", "memory": {"ticks": 0.5}`:           `8:80: the wolf at (3, 1): memory.ticks holds whole`,
		`"program": "counter", "memory": {"Mood": "glad"}`:         `memory.Mood cannot hold "glad"`,
		`"program": "counter", "r0": 3`:                            `in place of "r0" give it "memory"`,
		`"program": "hunter", "memory": {"x": 1}`:                  `in place of "memory" give it "r0"`,
		`"program": "counter", "memory": {"tick": 1}`: `warning: the wolf at (3, 1): counter.minion.lua never uses ` +
			`"tick" of its memory; did you mean`,
	} {
		file, text := withCounter(t, keys)
		if _, problems := situation.Check(games.All, file, text); !strings.Contains(problems.Error(), want) {
			t.Errorf("%s: got %v\nwant %s", keys, problems, want)
		}
	}
}

func TestPlayingOnWithAChangedProgramKeepsTheFieldsThatFit(t *testing.T) {
	file, text := withCounter(t, `"program": "counter", "memory": {"ticks": 40}`)
	record, _ := play(t, file, text)
	game, changed := games.All.WithMinions(), record.Setup.Bots[0].Clone()
	changed.Files = changed.Sources()
	changed.Files["counter.minion.lua"] = `memory.added = memory.Mood or 7
		memory.ticks = memory.ticks + 0.5
		memory.width = map_size()`
	setup, err := record.PlayOn(game, 2, map[int]botcode.Bot{0: changed})
	check(t, err)
	later, err := arena.Start(game, &setup).Record(t.Context(), control.Idle{})
	check(t, err)
	expectMemory(t, later, 2, `{"Mood":"bored","area":18,"bits":1409286144,"ticks":42}`)
	expectMemory(t, later, 3, `{"added":7,"ticks":42.5,"width":6}`)
}
