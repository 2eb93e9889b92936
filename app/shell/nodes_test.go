//go:build linux && cgo

package shell

import (
	"path/filepath"
	"strings"
	"testing"

	"grimoire/arena/tournament"
)

func TestAPlainJSONMapOfPowerNodesIsPaintedPlayedDebuggedAndContested(t *testing.T) {
	u := firstStart(t)
	path := filepath.Join(u.root, "nodes", "maps", "map1.json")
	u.saveElsewhere(path,
		`{"grid": ["A.X....", ".......", "...P...", ".......", "....X.B"], "units": {"1": [[0, 0]], "2": [[6, 4]]},
		"health": {"1": [30], "2": [30]}, "author": "Ada"}`)
	u.await("the file", func() bool { return len(u.tree.MapsFor(gameNamed("nodes"))) == 7 })
	u.open("nodes/maps/map1.json")
	u.see("2 units")
	u.press("3")
	u.stroke(at(1, 3))
	u.press("s")
	u.stroke(at(0, 1))
	u.see("4 units")
	u.click("Play this map")
	u.await("the match", func() bool {
		return u.stage.view.Record() != nil && u.stage.view.Game().Info().Name == "nodes"
	})
	for _, want := range []string{
		`"A....R."`, `"resources": [[5, 1], [1, 3]]`, `"2": [[6, 4], [6, 3]]`, `"1": [30, 30]`, `"author": "Ada"`,
	} {
		if saved := u.readFile(path); !strings.Contains(saved, want) || strings.Contains(saved, "format") {
			t.Errorf("want %s in %s", want, saved)
		}
	}

	u.await("the start", func() bool {
		u.stage.view.Pause()
		u.stage.view.Seek(0)
		return true
	})
	u.see("energy 10/100")
	u.clickAt(u.tile(at(6, 3)), "1")
	u.see("'s unit 2")
	u.press("F6")
	u.await("the debugger", func() bool { return u.lua() != nil && u.lua().State() != nil })
	u.press("shift+F6")

	ask(func() bool {
		u.contest = tournament.Plan{
			Game: "nodes", Bots: u.tree.BotsFor(gameNamed("nodes"))[1:], Maps: []string{path}, Rounds: 2,
		}
		return true
	})
	u.click("Tournament")
	u.see("4 matches.")
	u.click("Start")
	u.await("the end", func() bool { return u.report().Over })
	if first := ask(u.report).Standings[0]; first.Name != "conductor" {
		t.Errorf("%s came first", first.Name)
	}
}
