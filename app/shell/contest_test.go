//go:build linux && cgo

package shell

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestTheContestsFilesAreWatchedPaintedAndConverted(t *testing.T) {
	u := firstStart(t)
	u.saveElsewhere(filepath.Join(u.root, "icc", "round.json"),
		u.readFile("../../arena/games/ritual/contest/testdata/made-up.json"))
	u.saveElsewhere(filepath.Join(u.root, "icc", "dice.minion"), "Rnd 1, 6, r1\nMoveTo r1, r1\n")
	u.see("icc")
	u.open("icc/round.json")
	u.press("End")
	u.see("cedar wins")
	u.see("cedar is credited with killing ash")
	u.press("n", "F6")
	u.see("cannot be debugged")

	u.command("Paint a copy")
	u.see("Save the map")
	u.press("Return")
	u.await("the painter", func() bool { return u.activeMap() != nil && u.activeMap().name == "round.map.json" })

	u.open("icc/dice.minion")
	u.command("Export as contest bytecode")
	u.see("Change…")
	u.press("Return")
	u.see("Saved ")
	u.open("icc/dice.json")
	u.click("Open as source")
	u.click("Save as .minion…")
	u.press("ctrl+a")
	u.typeText("again")
	u.press("Return")
	again := filepath.Join(u.root, "icc", "again.minion")
	u.await("the source", func() bool { return u.active.path() == again })
	if text := u.readFile(again); !strings.Contains(text, "Rnd #1, #7, r1") {
		t.Error(text)
	}
}
