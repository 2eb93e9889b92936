//go:build linux

package documents_test

import (
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
	"grimoire/arena/games"
	"grimoire/arena/replay"
	"grimoire/arena/tournament"
)

func startEndlessLeague(u *apptest.User) {
	fyne.DoAndWait(func() {
		u.Tournaments.Begin("cup",
			tournament.Plan{Bots: u.Project.Bots()[:2], Set: []string{"max_ticks=2"}, Rounds: 10_000}, nil)
	})
	u.Await("a result", func() bool { return u.Report().Matches > 0 })
}

func TestAWorkspaceDeletedWhileOpenLosesNothingThatIsOpen(t *testing.T) {
	u := apptest.FirstStart(t)
	match := apptest.Ask(u.Matches.Working).Match
	untouched := u.Open("bots/stalker/bot.lua")
	texts := u.EditEach()
	texts[untouched] = u.ReadFile(untouched)
	startEndlessLeague(u)
	// The tournament's journal may get in the way.
	u.Await("the deletion", func() bool { return os.RemoveAll(u.Project.Root) == nil })
	u.See("The folder has gone.")
	// It may wrap.
	u.Await("the cause", func() bool { return strings.Contains(strings.Join(u.AllText(), " "), "moved or deleted") })
	u.Command("Export the standings")
	u.Press("Return")
	u.See("Saved tournaments/cup-1-standings.csv")

	fyne.DoAndWait(func() { u.Tabs.Activate(match) })
	u.Command("Save the replay")
	u.Type("last")
	u.Press("Return")
	u.See("Saved replays/last.replay")
	if _, err := replay.Load(games.All, filepath.Join(u.Project.Root, "replays/last.replay")); err != nil {
		t.Error(err)
	}
	u.SaveAll(texts)
}

// limitFiles lets this process write no file past a size.
func limitFiles(t *testing.T, size uint64) {
	t.Helper()
	var limit syscall.Rlimit
	err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit)
	limit.Cur = min(size, limit.Max)
	if err := errors.Join(err, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)); err != nil {
		t.Fatal(err)
	}
}

func TestAFullDiskIsReportedAndLosesNothing(t *testing.T) {
	// The limit would also stop go test's own files, so the test runs in a process of its own.
	const alone = "GRIMOIRE_TEST_ALONE"
	if os.Getenv(alone) == "" {
		command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		command.Env = append(os.Environ(), alone+"=1")
		if said, err := command.CombinedOutput(); err != nil {
			t.Errorf("%v: %s", err, said)
		}
		return
	}
	u := apptest.FirstStart(t)
	match := apptest.Ask(u.Matches.Working).Match
	startEndlessLeague(u)
	cup := apptest.Ask(u.Tournaments.Active)
	limitFiles(t, 100)
	u.See("the matches saved so far are safe")

	fyne.DoAndWait(func() { u.Tabs.Activate(match) })
	u.Command("Save the replay")
	u.Press("Return")
	u.See("file too large")
	u.Click("OK")
	texts := u.EditEach()
	u.See("Unsaved text is not being backed up")
	for path := range texts {
		before := u.ReadFile(path)
		fyne.DoAndWait(func() { u.Files.Open(path) })
		u.Press("ctrl+s")
		u.See("Could not save " + filepath.Base(path))
		u.Click("OK")
		if u.ReadFile(path) != before {
			t.Errorf("%s has changed", path)
		}
	}

	limitFiles(t, math.MaxUint64)
	u.SaveAll(texts)
	saved := apptest.Ask(cup.View.Report).Matches
	fyne.DoAndWait(cup.View.Play)
	u.Await("more matches", func() bool { return cup.View.Report().Matches > saved })
	if left, _ := os.ReadDir(filepath.Join(u.Project.Root, workspace.ReplaysFolder)); len(left) > 0 {
		t.Errorf("the failed save left %v", left)
	}
}

func TestFilesCutShortOrOversizedAreExplained(t *testing.T) {
	u := apptest.FirstStart(t)
	for _, c := range []struct {
		name, sample string
		size         int64
		want         string
	}{
		{"a.replay", "../../arena/replay/testdata/format1.replay", 900, "cut short"},
		{"a.tournament", "../../arena/tournament/testdata/format1.tournament", 9000, "cut short"},
		{"a.map.json", "../../arena/mapfile/testdata/format1-ritual.map.json", 90, "cut short"},
		{"team.json", "../../arena/games/death/team/testdata/format1.json", 90, "cut short"},
		{"b.map.json", "../../arena/mapfile/testdata/format1-ritual.map.json", 1 << 32, "limit of 8 MiB"},
		{"a.lua", "../../assets/bots/ritual/apprentice/bot.lua", 1 << 32, "limit of 8 MiB"},
	} {
		path := filepath.Join(t.TempDir(), c.name)
		if err := errors.Join(os.WriteFile(path, []byte(u.ReadFile(c.sample)), 0o666),
			os.Truncate(path, c.size)); err != nil {
			t.Fatal(err)
		}
		fyne.DoAndWait(func() { u.Files.Open(path) })
		u.Await(c.name+": "+c.want, func() bool {
			shown := strings.Join(u.AllText(), " ") // a dialog wraps its text
			return strings.Contains(shown, c.name) && strings.Contains(shown, c.want)
		})
		u.Press("Escape")
	}
}
