package preferences

import (
	"errors"
	"os"
	"slices"
	"testing"

	"grimoire/app/workspace"
	"grimoire/assets/testhome"
	"grimoire/editor/ui"
)

func TestMain(m *testing.M) { os.Exit(testhome.Run(m)) }

func TestAChangeIsLimitedAnnouncedAndStored(t *testing.T) {
	store := workspace.Store(t.TempDir())
	prefs, err := Load(store)
	if err != nil {
		t.Fatal(err)
	}
	var announced Values
	prefs.Changed.Listen(func() { announced = prefs.Values })
	prefs.Update(func(v *Values) {
		v.Theme.FontSize = 1000
		v.Pane = 99
	})
	if announced.Theme.FontSize != ui.MaxFontSize || announced.Pane != paneCount-1 {
		t.Errorf("announced %+v", announced)
	}
	if err := errors.Join(prefs.Save(), prefs.SetOutsideBots([]string{"exec:bot", "not an address"})); err != nil {
		t.Fatal(err)
	}
	again, err := Load(store)
	if err != nil || again.Values != announced || !slices.Equal(again.OutsideBots(), []string{"exec:bot"}) {
		t.Errorf("%v, or it became %+v", err, again)
	}
}
