package documents_test

import (
	"path/filepath"
	"strings"
	"testing"

	"grimoire/app/apptest"
)

func TestTheContestsFilesAreWatchedPaintedAndConverted(t *testing.T) {
	u := apptest.FirstStart(t)
	u.SaveElsewhere(filepath.Join(u.Project.Root, "icc", "round.json"),
		u.ReadFile("../../arena/games/ritual/contest/testdata/made-up.json"))
	u.SaveElsewhere(filepath.Join(u.Project.Root, "icc", "dice.minion"), "Rnd 1, 6, r1\nMoveTo r1, r1\n")
	u.See("icc")
	u.Open("icc/round.json")
	u.Press("End")
	u.See("cedar wins")
	u.See("cedar is credited with killing ash")
	u.Press("n", "F6")
	u.See("cannot be debugged")

	u.Command("Paint a copy")
	u.See("Save the map")
	u.Press("Return")
	u.Await("the painter", func() bool {
		return u.Maps.Painter() != nil && filepath.Base(u.Tabs.Active().Path()) == "round.map.json"
	})

	u.Open("icc/dice.minion")
	u.Command("Export as contest bytecode")
	u.See("Change…")
	u.Press("Return")
	u.See("Saved ")
	u.Open("icc/dice.json")
	u.Click("Open as source")
	u.Click("Save as .minion…")
	u.Press("ctrl+a")
	u.Type("again")
	u.Press("Return")
	again := filepath.Join(u.Project.Root, "icc", "again.minion")
	u.Await("the source", func() bool { return u.Tabs.Active().Path() == again })
	if text := u.ReadFile(again); !strings.Contains(text, "Rnd #1, #7, r1") {
		t.Error(text)
	}
}
