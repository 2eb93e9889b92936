package tournament

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grimoire/arena/games"
)

const sample = "testdata/format1.tournament"

func tamper(t *testing.T, path, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	check(t, err)
	defer db.Close()
	_, err = db.ExecContext(t.Context(), statement)
	check(t, err)
}

func TestFormatOneAlwaysOpensWhole(t *testing.T) {
	cup, err := Open(t.Context(), games.All, save(t, newPath(t), contents(t, sample)))
	check(t, err)
	defer cup.Close()
	// Format 1 did not count faults, so their column is empty.
	want := strings.Replace(strings.ReplaceAll(contents(t, "testdata/format1.csv"), "\n", ",\n"), ",\n", ",faults\n", 1)
	var matches strings.Builder
	report, players := cup.Report(0), cup.Players()
	check(t, cup.WriteMatches(t.Context(), &matches, report, func(int, int) {}))
	if matches.String() != want {
		t.Error(matches.String())
	}
	if !report.Spec.Live || !report.Over || report.Spec.Settings["max_ticks"] != 20 || len(cup.pool[0].Spawns) != 2 ||
		len(players) != 3 || !strings.Contains(players[2].bot.Files["a.lua"], "punch") {
		t.Errorf("%+v, %+v", report, players)
	}
}

func TestATamperedFileIsRefusedByNameAndLeftAlone(t *testing.T) {
	const misfit = "does not fit"
	for statement, cause := range map[string]string{
		`PRAGMA application_id = 5`:  "not a Grimoire tournament",
		`PRAGMA user_version = 6`:    "format 6 is newer",
		`PRAGMA user_version = 2`:    "tables have been changed",
		`DROP TABLE seats`:           "tables have been changed",
		`ALTER TABLE maps ADD x INT`: "tables have been changed",
		`CREATE TRIGGER sqliteX AFTER INSERT ON seats BEGIN DELETE FROM matches; END`: "tables have been changed",
		`DELETE FROM tournament`: "settings cannot be read",
		`UPDATE tournament SET spec = json_set(spec, '$.seats', 1000000000)`: "damaged",
		`UPDATE tournament SET spec = json_set(spec, '$.rounds', -1)`:        "at least one round",
		`UPDATE tournament SET spec = json_set(spec, '$.game', 'chess')`:     "chess",
		`DELETE FROM players; DELETE FROM files`:                             "has no code",
		`UPDATE players SET entrant = 9`:                                     "do not fit",
		`UPDATE players SET name = hex(zeroblob(9999))`:                      "name is too long",
		`UPDATE files SET player = -1`:                                       "belongs to no bot",
		`UPDATE files SET text = hex(zeroblob(9e6)) WHERE player = 0`:        "more than 16 MiB",
		`UPDATE files SET text = hex(zeroblob(5e6)) WHERE player = 0`:        "at most 256 files and 8 MiB",
		`UPDATE maps SET text = '{}'`:                                        "damaged",
		`UPDATE matches SET map = 1`:                                         misfit,
		`UPDATE matches SET round = round + 1`:                               misfit,
		`UPDATE matches SET hash = hex(zeroblob(9999))`:                      misfit,
		`DELETE FROM matches WHERE match = 1`:                                misfit,
		`UPDATE seats SET player = 3 WHERE seat = 0`:                         misfit,
		`UPDATE seats SET player = 0`:                                        misfit,
		`UPDATE seats SET place = 0`:                                         misfit,
		`UPDATE seats SET errors = -1`:                                       misfit,
		`UPDATE seats SET first_error = hex(zeroblob(99999))`:                misfit,
		`DELETE FROM seats WHERE match > 1`:                                  "has no seats",
	} {
		t.Run(statement, func(t *testing.T) {
			path := save(t, newPath(t), contents(t, sample))
			tamper(t, path, statement)
			wantRefused(t, path, cause)
		})
	}
}

func wantRefused(t *testing.T, path, cause string) {
	t.Helper()
	before := contents(t, path)
	_, err := Open(t.Context(), games.All, path)
	wantError(t, err, path, cause)
	_, err = Begin(t.Context(), games.All, path, Plan{})
	wantError(t, err, path, cause)
	if contents(t, path) != before {
		t.Error("the file has changed")
	}
}

func TestWhatIsNoWholeTournamentIsRefused(t *testing.T) {
	wantRefused(t, save(t, newPath(t), "function tick() end"), "not a Grimoire tournament")
	wantRefused(t, save(t, newPath(t), "x"), "not a Grimoire tournament")
	whole := contents(t, sample)
	for _, size := range []int{100, 4096, len(whole) / 2, len(whole) - 4096} {
		wantRefused(t, save(t, newPath(t), whole[:size]), "cut short")
	}
	foreign := newPath(t)
	tamper(t, foreign, `CREATE TABLE notes (text)`)
	wantRefused(t, foreign, "not a Grimoire tournament")
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "missing", "cup")} {
		_, err := Begin(t.Context(), games.All, path, Plan{})
		wantError(t, err, path, "cannot be opened")
	}
}

func TestAFileThatCannotBePlayedOnSaysWhy(t *testing.T) {
	for statement, cause := range map[string]string{
		`UPDATE tournament SET spec = json_set(spec, '$.rules', 0)`:               "version 0 of the rules",
		`UPDATE tournament SET spec = json_set(spec, '$.settings.max_ticks', -1)`: "max_ticks",
		`UPDATE matches SET round = 0`:                                            "schedule",
		`UPDATE seats SET player = seat`:                                          "schedule",
	} {
		path := newPath(t)
		playSome(t, path, planOf(t, Knockout, 2, "1", "2", "3", "4"), 8)
		tamper(t, path, statement)
		cup, err := Open(t.Context(), games.All, path)
		check(t, err)
		wantError(t, cup.Run(t.Context(), Options{Scorer: byStrength}), path, cause)
		cup.Close()
	}
}

func TestAFailedWriteLosesNoSavedMatch(t *testing.T) {
	plan := planOf(t, League, 100, "1", "2", "3")
	want := exports(t, play(t, "", plan, Options{Scorer: byStrength}))
	// SQLite fails these as it does a full disk and a read-only file, which root could write to.
	for pragma, cause := range map[string]string{
		`VACUUM; PRAGMA max_page_count = 1`: "disk is full", `PRAGMA query_only = 1`: "read-only",
	} {
		path := newPath(t)
		playSome(t, path, plan, 4)
		cup := begin(t, path, plan)
		_, err := cup.store.db.ExecContext(t.Context(), pragma)
		check(t, err)
		wantError(t, cup.Run(t.Context(), Options{Scorer: byStrength}), path, cause)
		if counted := cup.Report(0).Matches; counted < 4 || counted != len(matchesOf(t, cup, All)) {
			t.Errorf("%s: %d matches are counted", cause, counted)
		}
		if exports(t, play(t, path, plan, Options{Scorer: byStrength})) != want {
			t.Errorf("%s: it continues to other results", cause)
		}
	}
}

func TestAFileThatCouldNotBeWrittenOrReadForAWhileIsContinuedWithoutAGap(t *testing.T) {
	plan, path := planOf(t, League, 100, "1", "2", "3"), newPath(t)
	playSome(t, path, plan, 4)
	cup := begin(t, path, plan)
	_, err := cup.store.db.ExecContext(t.Context(), `CREATE TEMP TABLE seats (hides_the_real_one)`)
	check(t, err)
	wantError(t, cup.Run(t.Context(), Options{Scorer: byStrength}), path, "seats")
	_, err = cup.store.db.ExecContext(t.Context(), `DROP TABLE temp.seats`)
	check(t, err)
	check(t, cup.Run(t.Context(), Options{Scorer: byStrength}))
	if exports(t, cup) != exports(t, play(t, "", plan, Options{Scorer: byStrength})) {
		t.Error("it continues to other results")
	}
}

func TestAnyNameIsThatOfTheFile(t *testing.T) {
	plan := planOf(t, League, 1, "1", "2")
	for _, name := range []string{"a b?mode=memory#c%20é", ":memory:", "file:cup"} {
		folder := t.TempDir()
		play(t, filepath.Join(folder, name), plan, Options{Scorer: byStrength})
		if files, _ := os.ReadDir(folder); len(files) != 1 || files[0].Name() != name {
			t.Errorf("%s made %v", name, files)
		}
	}
}
