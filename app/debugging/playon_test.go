package debugging_test

import (
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/arena/timeline"
)

func TestAMinionIsDebuggedInTheTextThatRanInEachTick(t *testing.T) {
	u := apptest.FirstStart(t)
	file := filepath.Join(u.Project.Root, "bots/apprentice/wolf.minion")
	var wolf timeline.Entity
	u.Press("Home")
	u.Await("a wolf", func() bool {
		u.View().Seek(u.View().Tick() + 1)
		entities := u.View().Scene().Entities
		i := slices.IndexFunc(entities, func(e timeline.Entity) bool { return e.Seat == 0 && e.Program != "" })
		wolf = entities[max(i, 0)]
		return i >= 0
	})
	first := apptest.Ask(u.View().Tick)
	fyne.DoAndWait(func() { u.View().Seek(first + 1) })
	u.Press("ctrl+shift+m")
	u.Click("From tick")
	u.See("No change yet")
	awaitText := func(tick int, path string) {
		t.Helper()
		u.Await("the text that ran", func() bool {
			minion := u.Debugger.Minion()
			return minion != nil && minion.Cursor().Turn().Tick == tick && !minion.Stale() && u.Code().Path() == path
		})
	}
	fyne.DoAndWait(func() { u.Debugger.Debug(u.Matches.Current(), wolf.ID, first, false) })
	awaitText(first, file)

	u.SaveElsewhere(file, "GetOwnInformation r1, r2, r3, r4\nDoNothing\n")
	awaitText(first+1, file)
	u.Press("shift+F11")
	awaitText(first, "")
	u.See("This is the old code")
	u.Press("F5")
	u.See("with this text")
	u.Press("F11")
	awaitText(first+1, file)
	fyne.DoAndWait(func() { u.View().Seek(first) })
	awaitText(first, "")
}
