package tournament

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"grimoire/arena"
)

// onceAfter is byStrength, but does something else first in the match after so many.
func onceAfter(matches int, do func()) scorer {
	var mutex sync.Mutex
	return func(setup arena.Setup) arena.Result {
		mutex.Lock()
		defer mutex.Unlock()
		matches--
		if matches == -1 {
			do()
		}
		return byStrength(setup)
	}
}

func TestAHalfReadQueryHoldsNothingUp(t *testing.T) {
	path, plan := newPath(t), planOf(t, League, 50, "1", "2", "3")
	reader, err := sql.Open("sqlite", path)
	check(t, err)
	defer reader.Close()
	var rows *sql.Rows
	cup := play(t, path, plan, Options{Scorer: onceAfter(3, func() {
		if rows, err = reader.QueryContext(t.Context(), `SELECT * FROM files`); err == nil {
			rows.Next()
		}
	})})
	check(t, err)
	check(t, rows.Close())
	check(t, reader.Close())
	if exports(t, cup) != exports(t, play(t, "", plan, Options{Scorer: byStrength})) {
		t.Error("the results differ")
	}
	cup.Close()
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 {
		t.Errorf("it left %v", files)
	}
}

func TestAFileThatGoesWhileItIsPlayedStopsTheRun(t *testing.T) {
	path := newPath(t)
	cup := begin(t, path, planOf(t, League, 50, "1", "2", "3"))
	err := cup.Run(t.Context(), Options{Scorer: onceAfter(3, func() { _ = os.Remove(path) })})
	wantError(t, err, path, "moved or deleted")
}

func TestTheFileHoldsNoPathFromOutsideItsWorkspace(t *testing.T) {
	home := t.TempDir()
	for _, folder := range []string{"secret-name", "work/bots", "work/tournaments"} {
		check(t, os.MkdirAll(filepath.Join(home, folder), 0o777))
	}
	plan := planOf(t, League, 2)
	plan.Workspace = filepath.Join(home, "work")
	plan.Bots = []string{
		save(t, filepath.Join(home, "secret-name/a.lua"), "1"), save(t, filepath.Join(home, "work/bots/b.lua"), "2"),
	}
	plan.Maps = []string{save(t, filepath.Join(home, "secret-name/yard.map.json"), contents(t, crossroads))}
	path := filepath.Join(home, "work/tournaments/cup"+Extension)
	playSome(t, path, plan, 2)
	if strings.Contains(contents(t, path), "secret-name") {
		t.Error("the file names a folder outside the workspace")
	}
	// The same command still continues it, whatever has become of the files.
	save(t, plan.Bots[0], "100")
	check(t, os.Remove(plan.Maps[0]))
	if origins := play(t, path, plan, Options{Scorer: byStrength}).Origins(); origins[0] != "" ||
		origins[1] != plan.Bots[1] {
		t.Errorf("origins %q", origins)
	}
}
