package worker_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"grimoire/arena/bottest"
)

func TestATestThatBringsDownItsWorkerFailsAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for the watchdog")
	}
	folder := t.TempDir()
	for name, text := range map[string]string{
		"slow.lua": `function tick() for i = 1, 400000 do end end`,
		"a_test.lua": `test("before", function() end)
			test("endless", function()
				play({game = "ritual", grid = {"..", ".."}, bots = {"slow.lua", "slow.lua"},
					settings = {max_ticks = 100000, fog_damage = 0}, entities = {
					{kind = "summoner", seat = 0, x = 0, y = 0}, {kind = "summoner", seat = 1, x = 1, y = 1}}}, 100000)
			end)
			test("after", function() end)`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	pool := newPool(t)
	pool.Patience = 400 * time.Millisecond
	var results []bottest.Result
	files := []bottest.File{{Path: filepath.Join(folder, "a_test.lua"), Root: folder}}
	err := bottest.Run(t.Context(), pool, files, func(r bottest.Result) { results = append(results, r) })
	if err != nil || len(results) != 3 || !results[0].Passed() || results[1].Passed() || !results[2].Passed() {
		t.Fatalf("%v, %+v", err, results)
	}
	if failure := results[1].Failure; failure.Line != 2 || !strings.Contains(failure.Message, "the test was stopped") {
		t.Error(failure)
	}
}
