package project_test

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/project"
	"grimoire/editor/ui"
	"grimoire/editor/ui/uitest"
)

func TestJobsAnnounceTheirStartAndEndAndImportantNewsStays(t *testing.T) {
	screen := uitest.New(t)
	p, err := project.Open(project.Window{}, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	var busy []bool
	p.Jobs.Changed.Listen(func() { busy = append(busy, p.Jobs.Busy()) })
	work := func(context.Context) (string, error) { return filepath.Join(p.Root, "a.lua"), nil }
	project.Start(p.Opening, work, func(string, error) { t.Error("a cancelled job was delivered") })
	p.Jobs.Cancel()
	project.Start(p.Exporting, work, func(path string, _ error) { p.Status.ShowImportant(path, ui.Gold) })
	screen.Until(func() bool { return !p.Jobs.Busy() })
	uitest.Equal(t, "busy", fmt.Sprint(busy), "[true false true false]")
	screen.Show(p.Status.Label)
	uitest.Equal(t, "the status", screen.Text(), "a.lua")
}

func TestAnotherWorkspaceReplacesTheProjectAndKeepsThePreferences(t *testing.T) {
	u := apptest.FirstStart(t)
	first, other := u.Project, filepath.Join(t.TempDir(), "Other")
	u.SaveElsewhere(filepath.Join(other, "bots", "solo.lua"), "function tick() end")
	u.Command("Light theme")
	u.Open("bots/stalker/bot.lua")
	path := u.Open(apptest.WolfFile)
	u.Press("F9")
	u.Type(";mine")
	fyne.DoAndWait(func() { u.OpenPath(other) })
	u.Click("Save")
	u.AwaitMatch()
	if !first.Closed() || u.Project.Root != other || !u.Project.Prefs.Theme.Light || len(u.Tabs.All()) != 1 ||
		len(u.Files.Breakpoints) > 0 || !strings.HasPrefix(u.ReadFile(path), ";mine") {
		t.Errorf("%s has the tabs %v and the breakpoints %v", u.Project.Root, u.Tabs.All(), u.Files.Breakpoints)
	}

	fyne.DoAndWait(func() { u.OpenPath(first.Root) })
	var titles []string
	for _, d := range u.Tabs.All() {
		titles = append(titles, d.Tab().Title)
	}
	uitest.Equal(t, "the tabs", strings.Join(titles, ", "), "Match, stalker/bot.lua, wolf.minion")
	uitest.Equal(t, "the tab in front", u.Tabs.Active().Path(), path)
	uitest.Equal(t, "breakpoints", len(u.Code().Editor.Breakpoints()), 1)
}
