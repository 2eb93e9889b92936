package tournament

import (
	"os"
	"testing"

	"grimoire/arena/games"
	"grimoire/arena/worker"
)

func TestAStrangersFileStartsNoProgram(t *testing.T) {
	stored := contents(t, sample)
	t.Chdir(t.TempDir())
	path := save(t, "cup"+Extension, stored)
	tamper(t, path,
		`UPDATE tournament SET spec = json_set(spec, '$.rounds', 5); UPDATE entrants SET origin = './exec:touch ran'`)
	var pool worker.Pool
	defer pool.Close()
	cup, err := Open(t.Context(), games.All, path)
	check(t, err)
	check(t, cup.Run(t.Context(), Options{Scorer: &pool, Sources: cup.Origins()}))
	cup.Close()

	tamper(t, path,
		`UPDATE tournament SET spec = json_set(spec, '$.rounds', 6); UPDATE players SET entry = ''; UPDATE entrants SET origin = 'exec:touch ran', name = 'exec:touch ran'`)
	cup, err = Open(t.Context(), games.All, path)
	check(t, err)
	defer cup.Close()
	wantError(t, cup.Run(t.Context(), Options{Scorer: &pool, Sources: cup.Origins()}), "name it again")
	_, err = cup.Replay(t.Context(), &pool, 0)
	wantError(t, err, "replay of match 1 is missing")
	if _, err := os.Stat("ran"); err == nil {
		t.Error("it ran")
	}
}
