package shell

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
)

func TestAMapIsPaintedByKeyboardAlone(t *testing.T) {
	u := firstStart(t)
	u.command("New map")
	u.typeText("typed")
	u.press("Return")
	u.see("place spawns")
	u.press("Up", "3", "l", "Return", "Right", "Right", "Return")
	u.press("s", "shift+Up", "Return", "shift+Left", "Return", "Left", "Return", "Delete")
	u.press("Right", "Return", "Up", "Return")
	u.see("ready to play")
	u.press("ctrl+Return") // a shortcut of a submenu
	u.see("STANDINGS")
	m := ask(func() *mapDocument { return documentsOf[*mapDocument](u.Shell)[0] }).painter.Hand.Map
	c := m.Terrain.Centre()
	if row := m.Terrain.Rows()[c.Y]; row[c.X-1:c.X+4] != ".~~~." ||
		!slices.Equal(m.Spawns, []grid.Point{at(c.X+2, c.Y-5), at(c.X-3, c.Y-6)}) {
		t.Errorf("painted %s", mapfile.Text(games.All.Default(), m))
	}
}

func TestEveryMenuFitsTheSmallestWindow(t *testing.T) {
	u := firstStart(t)
	const room = 720 - 26 // under the bar
	for _, menu := range ask(func() []*fyne.Menu { return u.menus.bar.Items }) {
		if height := ask(func() float32 { return widget.NewMenu(menu).MinSize().Height }); height > room {
			t.Errorf("the %s menu is %.0f high", menu.Label, height)
		}
	}
}
