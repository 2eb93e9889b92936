//go:build linux && cgo

package shell_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"grimoire/app/apptest"
	"grimoire/app/workspace"
	"grimoire/arena/gamemap"
	"grimoire/arena/games"
	"grimoire/arena/grid"
	"grimoire/arena/mapfile"
	"grimoire/editor/ui"
)

func (u *user) useLayout(name string) {
	u.T.Helper()
	// The test's own context has ended by the time that the usual layout is put back.
	if output, err := exec.CommandContext(context.Background(), "setxkbmap", name).CombinedOutput(); err != nil {
		u.T.Fatalf("setxkbmap, which make test installs: %v: %s", err, output)
	}
	u.device.Settle()
}

// The keys are given by X11's codes, as a keyboard gives them: by name, xdotool would make up any that a layout lacks.
const (
	key6, key7, key9, keyAfter0 = "15", "16", "18", "20"
	keyTopRight, keyBottomRight = "35", "61"
	keyN, keyAltGr              = "57", "108"
	keypadPlus, keyVolumeUp     = "86", "123"
)

func TestKeysWorkOnOtherLayouts(t *testing.T) {
	u := firstStart(t)
	u.Press("Home") // X11 takes on xdotool's layout with its first key
	t.Cleanup(func() { u.useLayout("us") })
	changes := func(what string, state func() float32, keys string) {
		t.Helper()
		before := apptest.Ask(state)
		u.Press(keys)
		u.Await(what+" to change with "+keys, func() bool { return state() != before })
	}
	textSize := func() float32 { return u.Project.Prefs.Theme.FontSize }

	u.Press(keyVolumeUp, "Num_Lock", "Num_Lock")
	changes("the zoom", func() float32 { return float32(u.Matches.ShownBoard().TileSize()) }, keypadPlus)
	changes("the text", textSize, "ctrl+"+keypadPlus)

	u.useLayout("fr")
	changes("the text", textSize, "ctrl+"+key6)

	u.useLayout("ru")
	u.Press(keyN)
	u.Await("a selection", func() bool { return u.View().Selected() != nil })

	u.useLayout("us")
	u.Open("bots/apprentice/bot.lua")
	firstLine := func() float32 { return float32(strings.Index(u.Tabs.ActiveEditor().Text(), "\n")) }
	u.useLayout("ru")
	changes("the comment", firstLine, "ctrl+"+keyBottomRight)
	u.useLayout("de")
	changes("the comment", firstLine, "ctrl+shift+"+key7)
	changes("the text", textSize, "ctrl+"+keyTopRight)
	u.Press("ctrl+" + keyAltGr + "+" + keyAfter0)
	u.Await("the match to go", func() bool { return !u.Project.Prefs.MatchBesideCode })
	u.Press(keyAltGr, keyAltGr+"+"+key9)
	u.Await("a bracket in the text", func() bool { return strings.Contains(u.Tabs.ActiveEditor().Text()[:4], "]") })

	fyne.DoAndWait(u.Tree.NewMap)
	u.Type("m")
	u.Press("Return")
	u.See("place spawns")
	changes("the brush", func() float32 { return float32(u.Maps.Painter().Hand.Brush.Size) }, keyAltGr+"+"+key9)
}

func TestTypingGoesOnAfterAltTab(t *testing.T) {
	skipIfShort(t)
	ready := filepath.Join(t.TempDir(), "ready")
	manager := exec.CommandContext(t.Context(), "openbox", "--sm-disable", "--startup", fmt.Sprintf("touch %q", ready))
	manager.Env = append(manager.Environ(), "HOME="+t.TempDir(), "XDG_CONFIG_HOME=", "XDG_CACHE_HOME=")
	manager.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	if err := manager.Start(); err != nil {
		t.Fatal("openbox, which make test installs:", err)
	}
	t.Cleanup(func() { _ = manager.Wait() }) // it is killed as the test ends
	// A window that is shown while the manager starts may never appear.
	for deadline := time.Now().Add(apptest.Patience); ; time.Sleep(10 * time.Millisecond) {
		if _, err := os.Stat(ready); err == nil {
			break
		} else if time.Now().After(deadline) {
			t.Fatal("openbox did not start")
		}
	}

	u := firstStart(t)
	u.Open("bots/apprentice/bot.lua")
	isActive := func() bool {
		id, _ := exec.CommandContext(t.Context(), "xdotool", "getactivewindow").Output() // it fails while none is
		return strings.TrimSpace(string(id)) == u.device.windowID
	}
	u.Await("the window manager", isActive)
	other := apptest.Ask(func() fyne.Window { return fyne.CurrentApp().NewWindow("another program") })
	t.Cleanup(func() { fyne.DoAndWait(other.Close) })
	fyne.DoAndWait(other.Show)
	u.Await("the other window", func() bool { return !isActive() })
	for _, comesBack := range []bool{true, false, true} {
		u.device.xdotool("keydown", "alt", "key", "Tab")
		u.device.xdotool("keyup", "alt")
		u.Await("Alt+Tab", func() bool { return isActive() == comesBack })
	}
	u.Type("--back")
	u.Await("the text", func() bool { return strings.HasPrefix(u.Tabs.ActiveEditor().Text(), "--back") })

	u.device.pressInOneFrame("alt")
	u.Await("a tap of Alt to open the menu", func() bool {
		return u.Window.Canvas().Focused() != u.Tabs.ActiveEditor()
	})
}

func TestAMapIsPaintedByKeyboardAlone(t *testing.T) {
	u := firstStart(t)
	u.Command("New map")
	u.Type("typed")
	u.Press("Return")
	u.See("place spawns")
	u.Press("Up", "3", "l", "Return", "Right", "Right", "Return")
	u.Press("s", "shift+Up", "Return", "shift+Left", "Return", "Left", "Return", "Delete")
	u.Press("Right", "Return", "Up", "Return")
	u.See("ready to play")
	u.Press("ctrl+Return") // a shortcut of a submenu
	u.See("STANDINGS")
	m := apptest.Ask(func() *gamemap.Map { return u.View().Match().Setup.Map })
	c := m.Terrain.Centre()
	if row := m.Terrain.Rows()[c.Y]; row[c.X-1:c.X+4] != ".~~~." ||
		!slices.Equal(m.Spawns, []grid.Point{apptest.At(c.X+2, c.Y-5), apptest.At(c.X-3, c.Y-6)}) {
		t.Errorf("painted %s", mapfile.Text(games.All.Default(), m))
	}
}

func TestATeamIsAFileLikeAnyOther(t *testing.T) {
	u := firstStart(t)
	path := u.NewTeam()
	fyne.DoAndWait(func() { // a whole match of this game takes many seconds
		u.Plans.Update(func(plan *workspace.Plan) { plan.Set = []string{"max_ticks=20"} })
		u.Matches.Cancel()
	})
	u.AddType("crab")
	u.device.pressInOneFrame("ctrl+u", "minus", "minus", "x", "Return", "ctrl+u") // the editor has not been drawn yet
	u.See(fmt.Sprint(len(u.ReadFile(filepath.Join(filepath.Dir(path), "crab.lua")))+len("--x\n"), " bytes"))
	u.ClickAt(u.Tile(grid.Point{}))
	u.See("cannot play")
	u.Await("the problem", u.Files.Problems.HasErrors)
	u.Press("ctrl+z")
	u.Await("no problem", func() bool { return !u.Files.Problems.HasErrors() })

	config := u.Config
	u.Leave()
	u = start(t, config)
	u.Await("the draft", func() bool {
		d := u.Files.At(path)
		return d != nil && strings.Contains(d.Text(), "crab")
	})
	u.Press("ctrl+shift+s")
	u.Await("the re-run", func() bool {
		record := u.Matches.Working().Match.View.Record()
		return record != nil && record.Setup.Bots[0].Files["crab.lua"] != ""
	})
	u.Open("death/bots/mine/team.json")
	u.SaveElsewhere(path, strings.Replace(u.ReadFile(path), `"crab"`, `"lobster"`, 1))
	u.See("lobster")
	u.SaveElsewhere(path, "{")
	u.See("can no longer be read")
	u.Click("Edit it as text")
	u.Click("Discard")
	u.Await("the text", func() bool {
		return u.Code() != nil && u.Code().Path() == path && u.Files.Problems.HasErrors()
	})
}

func TestAPageThatHasYetToBeDrawnCanOpenAMenuOrAPrompt(t *testing.T) {
	u := firstStart(t)
	fyne.DoAndWait(func() { // with no frame between the two
		u.Files.Open(filepath.Join(u.Project.Root, apptest.WolfFile))
		tapSecondary(u.Code().Editor)
	})
	u.See("Paste")
	u.Press("Escape")
	undrawn := apptest.Ask(func() fyne.Canvas { return ui.CanvasOf(ui.Rule()) })
	fyne.DoAndWait(func() { ui.Prompt{Title: "Early"}.Show(undrawn) })
	u.See("Early")
	u.Press("Escape")
	fyne.DoAndWait(func() { ui.ShowMenuAt(undrawn, fyne.Position{}, fyne.NewMenuItem("Earlier", nil)) })
	u.See("Earlier")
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
