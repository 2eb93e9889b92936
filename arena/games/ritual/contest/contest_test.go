package contest_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/games/ritual"
	"grimoire/arena/games/ritual/contest"
	"grimoire/arena/replay"
	"grimoire/assets/source"
)

const madeUp = "testdata/made-up.json"

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := source.ReadFile(path, replay.MaxImportedBytes)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func load(t *testing.T, path string) *replay.Replay {
	t.Helper()
	r, err := replay.Load(games.All, path)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func story(r *replay.Replay) (lines []string) {
	for _, entry := range r.Timeline.Story {
		lines = append(lines, r.Timeline.Tell(r.Timeline.Event(entry), r.Record.Setup.SeatNames()))
	}
	return lines
}

func TestAMatchIsToldWithItsCausesAndWithoutItsRepeats(t *testing.T) {
	r := load(t, madeUp)
	want := []arena.SeatResult{
		{Bot: "cedar", Place: 1, Points: 20, Kills: 2}, {Bot: "birch", Place: 3, Points: 5},
		{Bot: "ash", Place: 2, Points: 7},
	}
	if result := r.Record.Result; result.Ticks != 10 || !slices.Equal(result.Seats, want) {
		t.Errorf("%+v", result)
	}
	told := strings.Join(story(r), "\n") + "\n"
	for _, line := range []string{
		"cedar punched birch for 5", "birch's wolf bit cedar for 25", "ash's mole dug through a mountain",
		"the fog took ring 1",
		"cedar pushed birch", "birch died in lava", "birch's wolf died with its summoner",
		"cedar gained 25 life from birch",
		"ash's arrow died in the fog", "ash's mole raised a mountain", "ash's spectre appeared at (7, 1)",
		"ash's mole died of a howl",
		"cedar's arrow struck ash for 25", "cedar's arrow was spent", "cedar is credited with killing ash",
		"birch finished 3rd",
	} {
		if strings.Count(told, line+"\n") != 1 {
			t.Errorf("%q is not told once in:\n%s", line, told)
		}
	}
	if points := r.Timeline.Points[0][4]; points != 5 {
		t.Errorf("the killer has %d points after its first kill", points)
	}
}

func TestAnImportedMatchIsSavedAndReopenedButNotVerified(t *testing.T) {
	imported := load(t, madeUp)
	var saved bytes.Buffer
	if err := replay.Write(&saved, imported.Game, imported.Record); err != nil {
		t.Fatal(err)
	}
	reopened, err := replay.Read(games.All, &saved)
	if err != nil || !reflect.DeepEqual(reopened.Record.Result, imported.Record.Result) ||
		!slices.Equal(story(reopened), story(imported)) {
		t.Fatalf("it reopens differently: %v", err)
	}
	if err := reopened.Record.Verify(t.Context(), reopened.Game); !errors.Is(err, arena.ErrImported) {
		t.Error(err)
	}
}

func TestRealRoundsGiveTheirOfficialPoints(t *testing.T) {
	boards, _ := filepath.Glob("../../../../../shared/contest-replays/*.scoreboard.json")
	if len(boards) == 0 {
		t.Skip("the contest's replays are not beside the repository")
	}
	for _, board := range boards {
		var official []struct {
			Name  string
			Score int
		}
		if err := json.Unmarshal([]byte(read(t, board)), &official); err != nil {
			t.Fatal(err)
		}
		path := strings.Replace(board, ".scoreboard", "", 1)
		r := load(t, path)
		for _, seat := range r.Record.Result.Seats {
			row := official[seat.Place-1]
			if row.Name != seat.Bot || row.Score != seat.Points ||
				seat.Points != []int{10, 7, 5, 4, 3, 2, 1, 0}[seat.Place-1]+5*seat.Kills {
				t.Errorf("%s: %+v is officially %+v", path, seat, row)
			}
		}
		blows := regexp.MustCompile(`(?m) for \d+$|the fog took \d+`).FindAllString(strings.Join(story(r), "\n"), -1)
		if recorded := strings.Count(read(t, path), `"type": "damage"`); len(blows) != recorded {
			t.Errorf("%s: %d of %d blows have a cause", path, len(blows), recorded)
		}
	}
}

func TestBadFilesNameThePlaceAndCause(t *testing.T) {
	good := read(t, madeUp)
	change := func(old, changed string) string { return strings.Replace(good, old, changed, 1) }
	for want, text := range map[string]string{
		"f:1:1: the file is empty":                          "",
		"f:1:1: not a replay":                               "[]",
		"f:1:2: not a replay":                               `[{"score": 1}]`,
		"f:3:44: not valid JSON: it is cut short":           good[:100],
		"f:2:1: the map is 9 wide, but has 8 columns":       change(`"width": 8`, `"width": 9`),
		"f:2:1: the map's width and height":                 change(`"width": 8`, `"width": 80000`),
		`f:2:1: tile (0, 0): "background" must be`:          change(`"background": 0`, `"background": 7`),
		"f:3:19: in ":                                       change(`"background": 0`, `"background": "0"`),
		"two summoners have the id":                         change(`"id": "b"`, `"id": "a"`),
		"takes 2 to 8 players, not 0":                       strings.ReplaceAll(good, `"summoner"`, `"statue"`),
		`f:12:1: this move event needs a whole number as "`: change(`"newX": 4`, `"newX": null`),
		"f:12:1: tick 0: (44, 2) is off the map":            change(`"newX": 4`, `"newX": 44`),
		"f:12:1: an event must be an object":                change(`{"type": "move"`, `7, {"type": "move"`),
	} {
		if _, err := (contest.Importer{}).Replay("f", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v lacks %q", err, want)
		}
	}
	huge := filepath.Join(t.TempDir(), "huge.json")
	if err := errors.Join(os.WriteFile(huge, []byte(good), 0o666),
		os.Truncate(huge, replay.MaxImportedBytes+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := replay.Load(games.All, huge); err == nil ||
		!strings.Contains(err.Error(), "larger than the limit of 32 MiB") {
		t.Error(err)
	}
}

func TestEventsInAnyOrderMakeASoundReplay(t *testing.T) {
	opening, rest, _ := strings.Cut(read(t, madeUp), "\n]},\n")
	events := strings.Split(strings.TrimSuffix(rest, "\n]\n"), ",\n")
	numbers := regexp.MustCompile(`-?\d+`)
	rapid.Check(t, func(r *rapid.T) {
		chosen := rapid.SliceOfN(rapid.SampledFrom(events), 1, 150).Draw(r, "events")
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(chosen)-1), 0, 3).Draw(r, "changed") {
			chosen[i] = numbers.ReplaceAllString(chosen[i],
				rapid.SampledFrom([]string{"0", "3", "8", "-1", "2147483647", "-2147483648"}).Draw(r, "number"))
		}
		record, err := contest.Importer{}.Replay("f", opening+"]},"+strings.Join(chosen, ",")+"]")
		if err != nil {
			if !strings.Contains(err.Error(), "off the map") {
				r.Fatal(err)
			}
			return
		}
		if _, err := record.Timeline(ritual.Rules{}.Info()); err != nil {
			r.Fatal(err)
		}
		for _, seat := range record.Result.Seats {
			if seat.Place == 0 {
				r.Fatalf("%s has no place", seat.Bot)
			}
		}
	})
}
