package play_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"grimoire/app/apptest"
	"grimoire/app/play"
	"grimoire/app/workspace"
	"grimoire/editor/ui"
	"grimoire/editor/ui/uitest"
)

// A watchful source notes what it is told.
type watchful struct {
	play.BaseSource
	told []string
}

func (w *watchful) FilesWritten(paths []string) {
	for _, path := range paths { // the watcher may report none, if it has seen only our own save
		w.told = append(w.told, filepath.Base(path))
	}
}

func (w *watchful) Close()                { w.told = append(w.told, "closed") }
func (*watchful) StaysBeside(string) bool { return true }

func TestANewSourceOfMatchesNeedsNoOtherChange(t *testing.T) {
	u := apptest.FirstStart(t)
	from := &watchful{BaseSource: play.BaseSource{Label: ui.Tab{Title: "Situation"}}}
	m := u.Matches.New(u.View().Game(), from)
	m.View.Show(u.View().Match())
	u.Tabs.Add(m)
	u.See("Situation")
	u.Open(apptest.WolfFile)
	u.Type(";")
	u.Press("ctrl+s")
	uitest.Equal(t, "the match beside the code", u.Matches.Shown(), m)
	u.Tabs.Close(m)
	uitest.Equal(t, "the match that is left", u.Matches.Current(), u.Matches.Working().Match)
	uitest.Equal(t, "the first and last news", from.told[0]+" "+from.told[len(from.told)-1], "wolf.minion closed")
}

func TestEveryGamesPlanFollowsARenamedOrDeletedBot(t *testing.T) {
	u := apptest.FirstStart(t)
	ritual, bots := u.Plans.Game(), filepath.Join(u.Project.Root, "bots")
	u.Plans.SwitchGame(play.GameNamed("treasure"))
	if err := u.Project.Rename(filepath.Join(bots, "apprentice"), "adept"); err != nil {
		t.Fatal(err)
	}
	u.Project.Trash(filepath.Join(bots, "stalker"))
	seated := u.Plans.For(ritual).Bots
	uitest.Equal(t, "the first bot", seated[0], filepath.Join(bots, "adept", "bot.lua"))
	uitest.Equal(t, "stalker is seated", slices.Contains(seated, filepath.Join(bots, "stalker", "bot.lua")), false)
}

func TestAnOpenSetUpPageDoesNotUndoSettingsMadeElsewhere(t *testing.T) {
	u := apptest.FirstStart(t)
	u.Matches.ShowSetup()
	u.Plans.Update(func(plan *workspace.Plan) { plan.Set = []string{"max_ticks=77"} })
	u.Project.Rescan()
	u.See("77")
	uitest.Equal(t, "the settings", strings.Join(u.Plans.Current().Set, " "), "max_ticks=77")
}
