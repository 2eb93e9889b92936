//go:build linux && cgo

package shell

import (
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"grimoire/app/workspace"
	"grimoire/arena/games"
	"grimoire/arena/replay"
	"grimoire/arena/tournament"
	"grimoire/editor/ui"
)

// editedFiles are a bot, a map and a team, each with something to replace in it.
var editedFiles = map[string][2]string{
	wolfFile: {";", ";;"}, "maps/crucible.map.json": {"..", ".*"},
	"death/bots/swarm/team.json": {`"about": "`, `"about": "Mine. `},
}

// editEach returns the unsaved text of each of editedFiles, by path.
func (u *user) editEach() map[string]string {
	texts := map[string]string{}
	fyne.DoAndWait(func() {
		for file, change := range editedFiles {
			path := filepath.Join(u.root, file)
			u.openFile(path)
			f := u.fileAt(path).base()
			texts[path] = strings.Replace(f.body.Text(), change[0], change[1], 1)
			if err := f.body.Load(texts[path]); err != nil || !f.modified() {
				u.t.Errorf("%s was not edited: %v", file, err)
			}
			f.edited()
		}
	})
	return texts
}

func (u *user) saveAll(want map[string]string) {
	u.t.Helper()
	u.press("ctrl+shift+s")
	u.await("the saves", func() bool {
		return !slices.ContainsFunc(u.files(), func(d fileDocument) bool { return d.base().modified() })
	})
	for path, text := range want {
		if got := u.readFile(path); got != text {
			u.t.Errorf("%s became %.80q", path, got)
		}
	}
}

func (u *user) startEndlessContest() {
	fyne.DoAndWait(func() {
		u.begin("cup", tournament.Plan{Bots: u.bots[:2], Set: []string{"max_ticks=2"}, Rounds: 10_000}, func() {})
	})
	u.await("a result", func() bool { return u.report().Matches > 0 })
}

func TestAWorkspaceDeletedWhileOpenLosesNothingThatIsOpen(t *testing.T) {
	u := firstStart(t)
	match := ask(u.liveMatch)
	untouched := u.open("bots/stalker/bot.lua")
	texts := u.editEach()
	texts[untouched] = u.readFile(untouched)
	u.startEndlessContest()
	// The tournament's journal may get in the way.
	u.await("the deletion", func() bool { return os.RemoveAll(u.root) == nil })
	u.see("The folder has gone.")
	// It may wrap.
	u.await("the cause", func() bool { return strings.Contains(strings.Join(u.allText(), " "), "moved or deleted") })
	u.command("Export the standings")
	u.press("Return")
	u.see("Saved tournaments/cup-1-standings.csv")

	fyne.DoAndWait(func() { u.activate(match) })
	u.command("Save the replay")
	u.typeText("last")
	u.press("Return")
	u.see("Saved replays/last.replay")
	if _, err := replay.Load(games.All, filepath.Join(u.root, "replays/last.replay")); err != nil {
		t.Error(err)
	}
	u.saveAll(texts)
}

func TestDraftsOutliveTheirWorkspace(t *testing.T) {
	u := firstStart(t)
	texts := u.editEach()
	u.leave()
	if err := os.RemoveAll(u.root); err != nil {
		t.Fatal(err)
	}
	gone, config := u.root, u.config
	config.Home = t.TempDir()
	u = start(t, config)
	u.see("The last workspace has gone")
	u.click("OK")
	if err := os.Mkdir(gone, 0o777); err != nil {
		t.Fatal(err)
	}
	fyne.DoAndWait(func() { u.openPath(gone) })
	u.saveAll(texts)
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
	u := firstStart(t)
	match := ask(u.liveMatch)
	u.startEndlessContest()
	cup := ask(u.activeTournament)
	limitFiles(t, 100)
	u.see("the matches saved so far are safe")

	fyne.DoAndWait(func() { u.activate(match) })
	u.command("Save the replay")
	u.press("Return")
	u.see("file too large")
	u.click("OK")
	texts := u.editEach()
	u.see("Unsaved text is not being backed up")
	for path := range texts {
		before := u.readFile(path)
		fyne.DoAndWait(func() { u.openFile(path) })
		u.press("ctrl+s")
		u.see("Could not save " + filepath.Base(path))
		u.click("OK")
		if u.readFile(path) != before {
			t.Errorf("%s has changed", path)
		}
	}

	limitFiles(t, math.MaxUint64)
	u.saveAll(texts)
	saved := ask(cup.view.Report).Matches
	fyne.DoAndWait(cup.view.Play)
	u.await("more matches", func() bool { return cup.view.Report().Matches > saved })
	if left, _ := os.ReadDir(filepath.Join(u.root, workspace.ReplaysFolder)); len(left) > 0 {
		t.Errorf("the failed save left %v", left)
	}
}

func TestFilesCutShortOrOversizedAreExplained(t *testing.T) {
	u := firstStart(t)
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
		if err := errors.Join(os.WriteFile(path, []byte(u.readFile(c.sample)), 0o666),
			os.Truncate(path, c.size)); err != nil {
			t.Fatal(err)
		}
		fyne.DoAndWait(func() { u.openFile(path) })
		u.await(c.name+": "+c.want, func() bool {
			shown := strings.Join(u.allText(), " ") // a dialog wraps its text
			return strings.Contains(shown, c.name) && strings.Contains(shown, c.want)
		})
		u.press("Escape")
	}
}

func TestAPageThatHasYetToBeDrawnCanOpenAMenuOrAPrompt(t *testing.T) {
	u := firstStart(t)
	fyne.DoAndWait(func() { // with no frame between the two
		u.openFile(filepath.Join(u.root, wolfFile))
		tapSecondary(u.activeCode().editor)
	})
	u.see("Paste")
	u.press("Escape")
	undrawn := ask(func() fyne.Canvas { return ui.CanvasOf(ui.Rule()) })
	fyne.DoAndWait(func() { ui.Prompt{Title: "Early"}.Show(undrawn) })
	u.see("Early")
	u.press("Escape")
	fyne.DoAndWait(func() { ui.ShowMenuAt(undrawn, fyne.Position{}, fyne.NewMenuItem("Earlier", nil)) })
	u.see("Earlier")
}

// tapSecondary right-clicks the first part of an object that takes such a click.
func tapSecondary(object fyne.CanvasObject) bool {
	var parts []fyne.CanvasObject
	switch object := object.(type) {
	case fyne.SecondaryTappable:
		object.TappedSecondary(&fyne.PointEvent{})
		return true
	case *fyne.Container:
		parts = object.Objects
	case fyne.Widget:
		parts = test.WidgetRenderer(object).Objects()
	}
	return slices.ContainsFunc(parts, tapSecondary)
}
