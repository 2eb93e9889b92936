package tournament

import (
	"context"
	"database/sql"
	"fmt"
	"io"
	"testing"

	"grimoire/arena"
	"grimoire/arena/games"
)

// browse does all that the window can do with a file, short of running its Lua.
func browse(t *testing.T, path string) {
	cup, err := Open(t.Context(), games.All, path)
	if err != nil {
		wantError(t, err, path)
		return
	}
	defer cup.Close()
	report := cup.Report(10)
	_ = report.Title()
	_ = report.Summary()
	check(t, report.WriteJSON(io.Discard))
	check(t, report.WriteCSV(io.Discard))
	_ = cup.WriteMatches(t.Context(), io.Discard, report, func(int, int) {}) // it may meet damage that opening did not
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_ = cup.Run(ctx, Options{Scorer: scorer(func(setup arena.Setup) arena.Result { // it may refuse
		stop()
		return byStrength(setup)
	})})
}

func FuzzATournamentWithBytesOverwritten(f *testing.F) {
	whole := contents(f, sample)
	for page := 4096; page <= len(whole); page += 4096 { // a page's header is at its start, and its rows at its end
		f.Add(uint16(page-4093), []byte{0, 1})
		f.Add(uint16(page-8), []byte{2})
	}
	path := newPath(f)
	f.Fuzz(func(t *testing.T, offset uint16, patch []byte) {
		file := []byte(whole)
		copy(file[int(offset)%len(file):], patch)
		browse(t, save(t, path, string(file)))
	})
}

func FuzzATournamentWithValuesChanged(f *testing.F) {
	changes := []string{
		`UPDATE tournament SET spec = ?2`, `UPDATE maps SET text = ?2`, `UPDATE entrants SET origin = ?2`,
		`UPDATE players SET entry = ?2`,
		`UPDATE tournament SET spec = json_set(spec, '$.format', ?2, '$.rounds', ?1, '$.live', json('false'))`,
		`UPDATE tournament SET spec = json_set(spec, '$.' || ?2, ?1)`,
		`UPDATE players SET since = ?1 WHERE player = 2`, `UPDATE players SET entrant = ?1 WHERE player = 2`,
	}
	for _, column := range []string{
		"matches SET round", "matches SET map", "matches SET seed", "matches SET ticks", "seats SET player",
		"seats SET place", "seats SET points", "seats SET kills",
	} {
		changes = append(changes, fmt.Sprintf(`UPDATE %s = ?1 WHERE match >= length(?2)`, column))
	}
	for change := range changes {
		f.Add(uint8(change), int64(1)<<62, "")
	}
	for _, text := range []string{"knockout", "gauntlet", "round-robin", string(Comparison), "seats", "margin"} {
		f.Add(uint8(4), int64(2), text)
		f.Add(uint8(5), int64(3), text)
	}
	whole, path := contents(f, sample), newPath(f)
	f.Fuzz(func(t *testing.T, change uint8, number int64, text string) {
		db, err := sql.Open("sqlite", save(t, path, whole)+"?_pragma=synchronous(off)")
		check(t, err)
		// A refused change leaves a sound file.
		_, _ = db.ExecContext(t.Context(), changes[int(change)%len(changes)], number, text)
		check(t, db.Close())
		browse(t, path)
	})
}
