package live_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/games/treasure/live/socketio/siotest"
	"grimoire/arena/host"
	"grimoire/arena/mapfile"
	"grimoire/arena/replay"
	"grimoire/arena/worker"
)

func TestMain(m *testing.M) {
	worker.ServeIfWorker(games.All)
	os.Exit(m.Run())
}

const hall = `{"format": 1, "game": "treasure", "spawns": [[1, 1], [2, 1], [7, 4]], "grid": [
	"#########", "#.......#", "#.......#", "#.......#", "#.......#", "#########"]}`

func lua(text string) botcode.Bot {
	return botcode.Bot{Name: "lua", Entry: botcode.EntryFile, Files: map[string]string{botcode.EntryFile: text}}
}

func inHall(t testing.TB, bots ...botcode.Bot) host.Config {
	m, _, err := mapfile.Parse(games.All, "hall", hall)
	if err != nil {
		t.Fatal(err)
	}
	return host.Config{Setup: arena.Setup{Map: m, Bots: bots}}
}

func start(t testing.TB, config host.Config) *host.Host {
	t.Helper()
	config.Game = games.All.Hosted()
	config.Listen = "127.0.0.1:0"
	config.Tick = cmp.Or(config.Tick, 20*time.Millisecond)
	config.Pool = cmp.Or(config.Pool, &worker.Pool{})
	config.Setup.Hosted = true
	if err := config.Setup.Complete(config.Game); err != nil {
		t.Fatal(err)
	}
	h, err := host.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.Stop)
	return h
}

func await(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for began := time.Now(); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > siotest.Patience {
			t.Fatalf("%s never happened", what)
		}
	}
}

// stored stops a match, and passes its record through a file that must verify.
func stored(t testing.TB, h *host.Host) *replay.Replay {
	t.Helper()
	h.Stop()
	var file bytes.Buffer
	if err := replay.Write(&file, h.Game(), h.Record()); err != nil {
		t.Fatal(err)
	}
	r, err := replay.Read(games.All, &file)
	if err == nil {
		err = r.Record.Verify(t.Context(), r.Game)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func count(record *arena.Record, wanted func(event.Event) bool) (n int) {
	for _, chunk := range record.Chunks {
		for e := range chunk.Events() {
			if wanted(e) {
				n++
			}
		}
	}
	return n
}

// nameIn reads a client's own name from a tick.
func nameIn(t testing.TB, frame string) string {
	var event struct {
		Args []struct{ You struct{ Name string } }
	}
	if err := json.Unmarshal([]byte(strings.TrimPrefix(frame, "5:::")), &event); err != nil {
		t.Fatal(err)
	}
	return event.Args[0].You.Name
}
