//go:build linux

package cli_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/replay"
	"grimoire/arena/tournament"
	"grimoire/arena/trace"
	"grimoire/arena/worker"
	"grimoire/arena/worker/remote/natstest"
)

// unhurried keeps a busy machine from costing a bot its turn.
const unhurried = "--set=move_timeout_ms=60000"

const standStill = `while read -r line; do case "$line" in *gameStatus*) ;; *) echo '{"type":"nothing"}';; esac; done`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// playOutside returns a match that has been saved, read back and verified.
func playOutside(t *testing.T, args ...string) *replay.Replay {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.replay")
	succeed(t, slices.Concat([]string{"match", "--seed=7", "--json", unhurried, "--replay", path}, args)...)
	succeed(t, "replay", "--verify", path)
	played, err := replay.Load(games.All, path)
	must(t, err)
	return played
}

func eventsOf(record *arena.Record, kind event.Type) (events []event.Event) {
	for _, chunk := range record.Chunks {
		for e := range chunk.Events() {
			if e.Type == kind && e.Seat == 0 {
				events = append(events, e)
			}
		}
	}
	return events
}

func TestThePythonStarterPlaysOverEachTransport(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "workspace")
	grimoire(t, "new", folder)
	starter := filepath.Join(folder, "outside", "starter.py")
	server := exec.CommandContext(t.Context(), "python3", starter, "--listen", "0")
	output, err := server.StdoutPipe()
	must(t, errors.Join(err, server.Start()))
	t.Cleanup(func() { _ = server.Wait() })
	socket, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	socket = strings.TrimSpace(socket)

	var orders [][]event.Event
	for _, address := range []string{"exec:python3 " + starter, socket} {
		played := playOutside(t, "--set=max_ticks=25", address, "bastion")
		record := played.Record
		orders = append(orders, eventsOf(record, event.Ordered))
		if record.Result.Seats[0].Errors > 0 || len(eventsOf(record, event.Faulted)) > 0 {
			t.Fatalf("%s: %+v", address, record.Result)
		}
		wolf := eventsOf(record, event.Spawned)[1]
		if traced, err := trace.Record(t.Context(), played.Game, record, wolf.Entity, nil); err != nil ||
			len(traced.Moments) == 0 {
			t.Errorf("its wolf cannot be debugged: %v", err)
		}
		var pool worker.Pool
		if _, err := pool.Profile(t.Context(), record, trace.Subject{}); err == nil ||
			!strings.Contains(err.Error(), "has no Lua") {
			t.Error(err)
		}
		pool.Close()
	}
	if len(orders[0]) < 5 || !slices.Equal(orders[0], orders[1]) {
		t.Errorf("the transports gave other orders:\n%v\n%v", orders[0], orders[1])
	}
	succeed(t, "tournament", "--rounds=1", "--set=max_ticks=3", unhurried, socket, socket, "stalker")
}

func TestEveryGameIsPlayedByAProgram(t *testing.T) {
	for game, test := range map[string]struct{ rival, reply, order, told string }{
		"ritual": {"stalker", `{"type":"push","direction":2}`, "push left",
			`"isDamaging":false,"entity":{"type":"summoner"`},
		"treasure": {"magpie", `{"type":"move","dir":"ne"}`, "move ne", `"nearby_players":[`},
		"nodes": {"dynamo", `{"actions":[{"unit":1,"type":"move","direction":"up"},{"unit":2,"type":"scan"}]}`,
			"1 move up, 2 scan", `"enemy_energy":`},
		"death": {"swarm", `{"actions":[{"unit":2,"move":"left","broadcast":"hi","look":1}]}`, `.l"2:hi`,
			`"env":["...",".u.","..."]`},
	} {
		script := write(t, t.TempDir(), "bot.sh", `while read -r line; do echo "$line" >> "$0.heard"; case "$line" in
			*'"start"'*) ;;
			'{"type":"team"'*) echo '{"format":1,"units":[{"name":"ant","count":2,"shape":["@"]}]}';;
			*) echo '`+test.reply+`';; esac; done`)
		record := playOutside(t, "--game", game, "--set=max_ticks=3", "exec:sh "+script, test.rival).Record
		if orders := eventsOf(record, event.Ordered); len(orders) != 3 || orders[2].Text != test.order {
			t.Errorf("%s: %+v, %+v", game, orders, record.Result)
		}
		heard := read(t, script+".heard")
		for line := range strings.Lines(heard) {
			if !json.Valid([]byte(line)) || strings.Contains(line, "seed") {
				t.Errorf("%s: %.300s", game, line)
			}
		}
		if !strings.Contains(heard, test.told) {
			t.Errorf("%s: it was not told %s in %.2000s", game, test.told, heard)
		}
		if game == "death" && !strings.Contains(heard, `"others":[]`) {
			t.Error("it sees distant enemies")
		}

		result := playOutside(t, "--game", game, "--set=max_ticks=30", "exec:exit 4", test.rival).Record.Result
		if result.Seats[0].Place != 2 || !strings.Contains(result.Seats[0].FirstError, "exited with status 4") ||
			result.Ticks > 1 && game != "treasure" {
			t.Errorf("%s: %+v", game, result)
		}
	}
}

func TestARitualProgramIsToldNothingThatItCannotSee(t *testing.T) {
	folder := t.TempDir()
	// One enemy hides in a bush, and the other stands beyond sight, past a mountain and lava.
	board := write(t, folder, "a.map.json",
		`{"format":1,"game":"ritual","grid":[".....*..........^!..","...................."],"spawns":[[0,0],[5,0],[19,0]]}`)
	idle, heard := write(t, folder, "idle.lua", "function tick() end"), filepath.Join(folder, "heard")
	playOutside(t, "--map", board, "--set=max_ticks=1",
		`exec:read -r start; read -r map; echo "$map" > `+heard+`; echo '{"type":"nothing"}'; cat`, idle, idle)
	told := read(t, heard)
	tiles := decode[struct{ Map [][]struct{ Background int } }](t, told).Map
	if strings.Count(told, `"entity"`) != 1 || tiles[5][0].Background != 3 || tiles[16][0].Background != 5 ||
		tiles[17][0].Background != 6 {
		t.Error(told)
	}
}

func TestABadReplyCostsOneTurnAndSaysWhy(t *testing.T) {
	replies := [][2]string{
		{`{"type":`, "cannot be read"}, {`{"type":"fly"}`, `not "fly"`},
		{`{"type":"move","direction":4}`, "from 0 to 3"}, {`{"type":"move","to":[99,99]}`, "next to"},
		{`{"type":"summon","direction":0,"entityType":0}`, "entityType"},
		{`{"type":"summon","direction":0,"entityType":6}`, `needs "code"`},
		{`{"type":"summon","direction":0,"entityType":6,"code":[{"instruction":99}]}`, "cannot run"},
	}
	command := "exec:read -r start; "
	for _, reply := range replies {
		command += "read -r map; echo '" + reply[0] + "'; "
	}
	failures := eventsOf(playOutside(t, "--set=max_ticks=9", command+standStill, "bastion").Record, event.Failed)
	if !slices.EqualFunc(failures, replies, func(e event.Event, reply [2]string) bool {
		return strings.Contains(e.Text, reply[1])
	}) {
		t.Errorf("%+v", failures)
	}
}

func TestAProgramInheritsNothingOfAWorker(t *testing.T) {
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_DATA, &limit))
	want := map[bool]string{true: "unlimited", false: fmt.Sprint(limit.Cur / 1024)}[int64(limit.Cur) < 0]
	record := playOutside(t, "--set=max_ticks=1",
		`exec:echo "$(ulimit -d)$GRIMOIRE_WORKER$GRIMOIRE_KEEPER" >&2; `+standStill, "bastion").Record
	if said := eventsOf(record, event.Printed); len(said) != 1 || said[0].Text != want {
		t.Errorf("%+v", said)
	}
}

func TestTheTimeForAReplyIsNoPartOfAMatchsHash(t *testing.T) {
	args := []string{"match", "--seed=7", "--set=max_ticks=5"}
	if usual, changed := succeed(t, args...), succeed(t, append(args, unhurried)...); usual != changed {
		t.Error(usual, changed)
	}
}

func TestAFileNamedLikeAProgramIsNeverRun(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("exec:touch ran", 0o777))
	write(t, "exec:touch ran", "bot.lua", "function tick() end")
	must(t, os.Symlink("nowhere", "exec:touch ran #link"))
	live := []string{
		"tournament", "--live", "--pace=0s", "--rounds=2", "--set=max_ticks=2", "--out=a.tournament",
		"exec:touch ran", "stalker",
	}
	succeed(t, live...)
	for _, name := range []string{
		"exec:touch ran #link", write(t, ".", "exec:touch ran #file", ""),
		write(t, ".", "--against=exec:touch ran #flag", ""),
	} {
		if got := grimoire(t, "compare", "--set=max_ticks=2", name, "stalker", "wyvern"); got.status == 0 {
			t.Errorf("%s: %+v", name, got)
		}
	}
	if _, err := botcode.Open("ritual", "exec:touch ran #typed"); err == nil {
		t.Error("a name that is not the user's gave an outside bot")
	}
	if _, err := os.Stat("ran"); err == nil {
		t.Error("it ran")
	}
}

func TestAKilledTournamentLeavesNoProgramKeepsNoSecretAndGoesOnOnlyWhenTheBotIsNamed(t *testing.T) {
	skipIfShort(t)
	folder := filepath.Join(t.TempDir(), "private")
	must(t, os.Mkdir(folder, 0o777))
	// Its third start hangs, with a child that has left the process group.
	script := write(t, folder, "imp.sh", `echo "$0 $KEY" >&2; echo >> "$0.starts"
		if [ "$(wc -l < "$0.starts")" = 3 ]; then setsid sleep 600 & echo $! > "$0.new";
			mv "$0.new" "$0.child"; wait; fi
		`+standStill)
	out, bot := filepath.Join(folder, "a.tournament"), "exec:KEY=hunter22 sh "+script
	args := []string{
		"tournament", "--live", "--pace=0s", "--jobs=1", "--rounds=3", "--seed=1", "--set=max_ticks=4", unhurried,
		"--out", out, "stalker",
	}
	killed := process(t.Context(), append(args, bot))
	must(t, killed.Start())
	until := func(happened func() bool) {
		for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("it did not happen")
			}
		}
	}
	until(func() bool {
		_, err := os.Stat(script + ".child")
		return err == nil && strings.Contains(grimoire(t, "results", "--json", out).stdout, `"matches":2,`)
	})
	must(t, killed.Process.Kill())
	_ = killed.Wait()
	child, _ := strconv.Atoi(strings.TrimSpace(read(t, script+".child")))
	until(func() bool { return syscall.Kill(child, 0) != nil })

	cup, err := tournament.Open(t.Context(), games.All, out)
	must(t, err)
	var pool worker.Pool
	defer pool.Close()
	cup.Allow([]string{"exec:true"})
	if err := cup.Run(t.Context(), tournament.Options{Scorer: &pool, Sources: cup.Origins()}); err == nil ||
		!strings.Contains(err.Error(), "name it again") {
		t.Error(err)
	}
	cup.Close()
	if got := grimoire(t, append(args, bot+" --other")...); got.status != 1 ||
		!strings.Contains(got.stderr, "another tournament") {
		t.Errorf("%+v", got)
	}
	if results := succeed(t, append(args, bot, "--json")...); !strings.Contains(results, `"matches":6,`) {
		t.Error(results)
	}

	saved := filepath.Join(folder, "a.replay")
	succeed(t, "results", out, "--match=1", "--replay", saved)
	succeed(t, "replay", "--verify", saved)
	if starts := len(read(t, script+".starts")); starts != 7 {
		t.Errorf("it started %d times, for 6 matches and one that was killed", starts)
	}
	played, err := replay.Load(games.All, saved)
	must(t, err)
	for _, bot := range played.Record.Setup.Bots {
		if bot.Outside == (len(bot.Files) > 0) {
			t.Errorf("%s has %d files", bot.Name, len(bot.Files))
		}
	}
	kept := read(t, out) + fmt.Sprintf("%+v %s", played.Record.Setup.Bots, played.Record.Chunks)
	if !strings.Contains(kept, "…/imp.sh …") || strings.Contains(kept, "hunter22") ||
		strings.Contains(kept, "private") {
		t.Error("the command shows in a file, or the log does not")
	}
}

func TestOutsideBotsAreNotCopiesAndMeasureFairness(t *testing.T) {
	skipIfShort(t)
	still, board := "exec:"+standStill, filepath.Join(t.TempDir(), "a.map.json")
	cup, err := tournament.Begin(t.Context(), games.All, "",
		tournament.Plan{Bots: []string{still, "exec:exit"}, Rounds: 1, Set: []string{"move_timeout_ms=60000"}})
	must(t, err)
	defer cup.Close()
	var pool worker.Pool
	defer pool.Close()
	must(t, cup.Run(t.Context(), tournament.Options{Scorer: &pool}))
	if standings := cup.Report(0).Standings; standings[0].Points == standings[1].Points {
		t.Errorf("%+v", standings)
	}
	grimoire(t, "map", "generate", "--seed=1", "--players=2", "--size=12", "--out", board)
	succeed(t, "map", "fairness", "--matches=1", "--set=max_ticks=1", unhurried, "--bot", still, board)
}

func TestOutsideBotsAreRefusedWhereTheyCannotPlay(t *testing.T) {
	for reason, args := range map[string][]string{
		"no ws:// protocol":   {"match", "--game=nodes", "ws://127.0.0.1:1", "dynamo"},
		"use exec:COMMAND":    {"tournament", "--game=nodes", "ws://127.0.0.1:1", "dynamo"},
		"needs a command":     {"match", "exec: ", "stalker"},
		"seats only Lua bots": {"serve", "--listen=127.0.0.1:0", "exec:true"},
	} {
		if got := grimoire(t, args...); got.status != 1 || !strings.Contains(got.stderr, reason) {
			t.Errorf("%q: %+v", args, got)
		}
	}
}

func TestOutsideBotsAreNotSentToOtherMachines(t *testing.T) {
	ran := filepath.Join(t.TempDir(), "ran")
	got := grimoire(t, "tournament", "--nats", natstest.Start(t, natstest.JetStream).URL(),
		"exec:touch "+ran, "stalker")
	if _, err := os.Stat(ran); err == nil || got.status != 1 || !strings.Contains(got.stderr, "only Lua bots") {
		t.Errorf("%+v", got)
	}
}

func TestAnUnrulyBotLosesATurnOrSo(t *testing.T) {
	skipIfShort(t)
	for mode, test := range map[string]struct {
		// failed has the ticks. Two modes name the tick in a wrong order at tick 20.
		failed []int
		logged string
	}{
		"dict":    {[]int{20}, "{'hp': "},
		"jsonlog": {[]int{20}, `{"level": "info"`},
		"skip 5":  {[]int{5}, ""},
		"out 150": {nil, "thinking 149"},
	} {
		bot := "exec:python3 testdata/unruly.py " + mode
		record := playOutside(t, "--game=treasure", "--set=max_ticks=25", bot, "magpie").Record
		var failed []int
		for tick := range record.Result.Ticks {
			for e := range record.Chunk(tick).Events() {
				if e.Type == event.Failed {
					failed = append(failed, tick)
				}
			}
		}
		if !slices.Equal(failed, test.failed) || !strings.Contains(printedBy(record), test.logged) {
			t.Errorf("%s failed in ticks %v, and printed %.200s", mode, failed, printedBy(record))
		}
	}
}

func TestOneVerySlowReplyCostsATurnOrSo(t *testing.T) {
	skipIfShort(t)
	args := []string{"--game=treasure", "--set=max_ticks=25", "--set=move_timeout_ms=100"}
	record := playOutside(t, append(args, "exec:python3 testdata/unruly.py slowonce 2500", "magpie")...).Record
	if seat := record.Result.Seats[0]; seat.Errors < 1 || seat.Errors > 2 || seat.Late != 0 {
		t.Errorf("%+v", seat)
	}
}

func printedBy(record *arena.Record) string {
	var text strings.Builder
	for _, e := range eventsOf(record, event.Printed) {
		text.WriteString(e.Text + "\n")
	}
	return text.String()
}

func TestADyingBotsLastLinesAreShownOnce(t *testing.T) {
	skipIfShort(t)
	for _, noise := range []string{`""`, `"thinking\n" * 11000`, `("x" * 999 + "\n") * 100`, `"x" * 100000`} {
		script := write(t, t.TempDir(), "bot.py", `import sys
input()
for tick in range(30):
    input()
    sys.stderr.write(`+noise+`)
    if tick == 29: raise ValueError("its last words")
    print('{"type":"nothing"}', flush=True)`)
		printed := printedBy(playOutside(t, "--game=treasure", "exec:python3 "+script, "magpie").Record)
		if !strings.HasSuffix(printed, "ValueError: its last words\n") || strings.Count(printed, "Traceback") != 1 {
			t.Errorf("%s: %s", noise, printed[max(len(printed)-300, 0):])
		}
	}
}

// socketBot serves a bot that stands still, unless it is down. It drops a match when before, called ahead of
// each reply, gives false.
func socketBot(t *testing.T, down *atomic.Bool, before func(match int32) bool) (address string) {
	var matches atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if down.Load() {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		connection, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = connection.CloseNow() }()
		if _, _, err := connection.Read(t.Context()); err != nil {
			return
		}
		for match := matches.Add(1); ; {
			if _, _, err := connection.Read(t.Context()); err != nil || !before(match) {
				return
			}
			_ = connection.Write(t.Context(), websocket.MessageText, []byte(`{"type":"nothing"}`))
		}
	}))
	t.Cleanup(server.Close)
	return "ws://" + server.Listener.Addr().String()
}

func TestATournamentStopsWhenABotsServerDiesAndCanBeContinued(t *testing.T) {
	var down atomic.Bool
	address := socketBot(t, &down, func(match int32) bool {
		if match == 3 {
			down.Store(true)
		}
		return match != 3
	})
	out := filepath.Join(t.TempDir(), "a.tournament")
	args := []string{"tournament", "--jobs=1", "--rounds=2", "--set=max_ticks=3", unhurried,
		"--out", out, address, "stalker"}
	for range 2 { // it dies in a match, and then is still away
		if got := grimoire(t, args...); got.status != 1 || !strings.Contains(got.stderr, "match 3: ws-") {
			t.Fatalf("%+v", got)
		}
		if results := succeed(t, "results", "--json", out); !strings.Contains(results, `"matches":2,`) {
			t.Fatal(results)
		}
	}
	down.Store(false)
	results := succeed(t, append(args, "--json")...)
	if !strings.Contains(results, `"matches":4,`) || regexp.MustCompile(`"errors":[1-9]`).MatchString(results) {
		t.Error(results)
	}
}

func TestABotThatDropsAMatchWhileItsServerLivesForfeits(t *testing.T) {
	address := socketBot(t, new(atomic.Bool), func(int32) bool { return false })
	results := succeed(t, "tournament", "--json", "--rounds=1", "--set=max_ticks=3", unhurried, address, "stalker")
	if !strings.Contains(results, `"errors":2`) {
		t.Error(results)
	}
}

func TestTurnsLostToTheWallClockAreCountedAndTold(t *testing.T) {
	skipIfShort(t)
	address := socketBot(t, new(atomic.Bool), func(int32) bool {
		<-t.Context().Done()
		return false
	})
	path := filepath.Join(t.TempDir(), "a.replay")
	got := grimoire(t, "match", "--set=max_ticks=1", "--replay", path, address, "stalker")
	played, err := replay.Load(games.All, path)
	must(t, err)
	if played.Record.Result.Seats[0].Late != 1 || !strings.Contains(got.stderr, "lost 1 turn to the wall clock") {
		t.Errorf("%+v, %+v", played.Record.Result, got)
	}
	succeed(t, "replay", "--verify", path)
}

func TestARitualBotNamesItsTickByCountingMaps(t *testing.T) {
	// From its second turn, a reply to the turn before comes first.
	bot := `exec:read -r start; n=0; while read -r map; do
		[ $n = 0 ] || echo '{"tick":'$((n-1))',"type":"push","direction":0}'
		echo '{"tick":'$n',"type":"push","direction":2}'; n=$((n+1)); done`
	orders := eventsOf(playOutside(t, "--set=max_ticks=4", bot, "bastion").Record, event.Ordered)
	if len(orders) != 4 || slices.ContainsFunc(orders, func(e event.Event) bool { return e.Text != "push left" }) {
		t.Errorf("%+v", orders)
	}
}
