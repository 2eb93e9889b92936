package race_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/app/cli"
	"grimoire/arena/games"
	"grimoire/arena/games/race"
	"grimoire/arena/worker"
)

func TestMain(m *testing.M) {
	games.All = append(games.All, race.Game) // first, since a worker is this program run again
	worker.ServeIfWorker(games.All)
	os.Exit(m.Run())
}

func TestARegisteredGameWorksInEveryCommand(t *testing.T) {
	sprinter, err := os.ReadFile("testdata/sprinter.lua")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"sprinter.lua":    string(sprinter),
		"idler.lua":       "function tick() end",
		"broken.lua":      `function tick() return "north" end`,
		"outside.sh":      `read -r greeting; while read -r request; do echo '{"direction":"right"}'; done`,
		"beside.map.json": `{"format":1,"game":"race","grid":["...","...",".#."],"spawns":[[0,1],[2,2]]}`,
		"buried.map.json": `{"format":1,"game":"race","grid":["#..","...","..."],"spawns":[[0,0],[2,2]]}`,
	} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range [][2]string{
		{"match --game race --json --replay a.replay sprinter.lua idler.lua",
			`{"bot":"sprinter","place":1,"points":1,"kills":0,"errors":0,"faults":0},{"bot":"idler","place":2`},
		{"replay a.replay", "8 ticks"},
		{"replay a.replay --verify --png a.png --gif a.gif", "verified"},
		{"match --game race sprinter.lua broken.lua", "broken had 8 errors"},
		{"match --map beside.map.json --json --set move_timeout_ms=60000 exec:sh\toutside.sh idler.lua",
			`"place":1,"points":1`},
		{"check buried.map.json", "is in a rock"},
		{"map generate --game race --size 5 --out a.map.json", "5×5, 4 spawns"},
		{"map fairness a.map.json --matches 8 --bot sprinter.lua --json", `"unfair":false`},
		{"tournament --game race --rounds 2 --json idler.lua sprinter.lua broken.lua",
			`"standings":[{"rank":1,"bot":"sprinter"`},
		{"tournament --game race --rounds 2 --out a.tournament broken.lua sprinter.lua", "sprinter"},
		{"results a.tournament --explain broken", "1. Its code failed at broken.lua"},
		{"replay a.replay --events", `"type":"place"`},
		{"new workspace", "Made a workspace"},
	} {
		var output strings.Builder
		status := cli.Run(t.Context(), cli.Config{Args: strings.Split(step[0], " "), Stdout: &output, Stderr: &output})
		if !strings.Contains(output.String(), step[1]) || (status != 0) != strings.HasPrefix(step[0], "check") {
			t.Errorf("%s: status %d: %s", step[0], status, &output)
		}
	}
	if _, err := os.Stat(filepath.Join("workspace", ".definitions", "race.lua")); err != nil {
		t.Error(err)
	}
}
