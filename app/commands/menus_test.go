package commands_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"grimoire/app/apptest"
)

func TestEveryMenuFitsTheSmallestWindow(t *testing.T) {
	u := apptest.FirstStart(t)
	const room = 720 - 26 // under the bar
	for _, menu := range apptest.Ask(func() []*fyne.Menu { return u.Window.MainMenu().Items }) {
		if height := apptest.Ask(func() float32 { return widget.NewMenu(menu).MinSize().Height }); height > room {
			t.Errorf("the %s menu is %.0f high", menu.Label, height)
		}
	}
}
