package cli_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"grimoire/arena"
	"grimoire/arena/grid"
)

func eachCase(t *testing.T, file string, count int, test func(t *testing.T, line string)) {
	lines := slices.Collect(strings.Lines(read(t, "testdata/conformance/"+file)))
	if len(lines) != count {
		t.Fatalf("%d cases", len(lines))
	}
	for i, line := range lines {
		t.Run(strconv.Itoa(i+1), func(t *testing.T) {
			t.Parallel()
			test(t, line)
		})
	}
}

type minionTick struct {
	Log       []string
	Gas       int
	Action    json.RawMessage
	Fault     *struct{ Line int }
	FaultLine int `json:"fault_line"`
}

func TestMinionConformance(t *testing.T) {
	eachCase(t, "minion.jsonl", 250, func(t *testing.T, line string) {
		want := decode[struct {
			Source string
			Ticks  []minionTick
		}](t, line)
		var got []minionTick
		for output := range strings.Lines(
			grimoire(t, "exec", write(t, t.TempDir(), "case.minion", want.Source), "--ticks", "2", "--json").stdout) {
			tick := decode[minionTick](t, output)
			if tick.Fault != nil {
				tick.FaultLine, tick.Fault = tick.Fault.Line, nil
			}
			got = append(got, tick)
		}
		if !reflect.DeepEqual(got, want.Ticks) {
			t.Errorf("got %+v\nwant %+v", got, want.Ticks)
		}
	})
}

type ritualCase struct {
	Grid   []string
	Spawns json.RawMessage
	Orders []map[string][]json.RawMessage
	Points []int
	Ticks  int
	States map[string]struct {
		Entities []json.RawMessage
		Grid     []string
	}
}

type replayState struct {
	Tick     int
	Grid     []string
	Entities []struct {
		Kind                   string
		Seat, X, Y, Life, Mana int
	}
	Seats []arena.SeatResult
}

func TestRitualConformance(t *testing.T) {
	skipIfShort(t)
	programs := decode[map[string]string](t, read(t, "testdata/conformance/programs.json"))
	eachCase(t, "ritual.jsonl", 150, func(t *testing.T, line string) {
		want, folder := decode[ritualCase](t, line), t.TempDir()
		for name, text := range programs {
			write(t, folder, name+".minion", text)
		}
		rows, _ := json.Marshal(want.Grid)
		board := write(t, folder, "case.map.json",
			fmt.Sprintf(`{"format": 1, "game": "ritual", "grid": %s, "spawns": %s}`, rows, want.Spawns))
		replay := filepath.Join(folder, "case.replay")
		args := []string{"match", "--json", "--map", board, "--seed", "1", "--replay", replay}
		for seat, orders := range want.Orders {
			args = append(args, write(t, folder, fmt.Sprintf("seat%d.lua", seat), scriptedBot(t, orders)))
		}
		result := decode[arena.Result](t, succeed(t, args...))
		if result.Ticks != want.Ticks || !slices.EqualFunc(result.Seats, want.Points,
			func(s arena.SeatResult, points int) bool { return s.Points == points }) {
			t.Errorf("got %+v, want %d ticks and points %v", result, want.Ticks, want.Points)
		}
		for tick, wantState := range want.States {
			state := decode[replayState](t, succeed(t, "replay", replay, "--json", "--verify", "--tick", tick))
			var got, wanted []string
			for _, e := range state.Entities {
				got = append(got, fmt.Sprintf("[%q,%d,%d,%d,%d,%d]", e.Kind, e.Seat, e.X, e.Y, e.Life, e.Mana))
			}
			for _, e := range wantState.Entities {
				wanted = append(wanted, string(e))
			}
			if wantState.Grid == nil {
				wantState.Grid = want.Grid
			}
			slices.Sort(got)
			slices.Sort(wanted)
			if !slices.Equal(got, wanted) || !slices.Equal(state.Grid, wantState.Grid) {
				t.Errorf("after %s ticks:\n got %s %q\nwant %s %q", tick, got, state.Grid, wanted, wantState.Grid)
			}
		}
	})
}

// scriptedBot writes Lua for orders such as ["move", 0] and ["summon", 3, "wolf", "walk1"].
func scriptedBot(t *testing.T, orders map[string][]json.RawMessage) string {
	text := "function tick(world)\n"
	for tick, order := range orders {
		arguments := strconv.Quote(grid.DirectionNames[decode[int](t, string(order[1]))])
		if len(order) > 2 {
			arguments = fmt.Sprintf("%s, %s, %s", order[2], arguments, order[3])
		}
		text += fmt.Sprintf("if world.tick == %s then return %s(%s) end\n", tick,
			decode[string](t, string(order[0])), arguments)
	}
	return text + "end\n"
}
