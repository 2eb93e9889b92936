//go:build linux && cgo

package shell

import (
	"context"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"fyne.io/fyne/v2"
)

func (u *user) useLayout(name string) {
	u.t.Helper()
	// The test's own context has ended by the time that the usual layout is put back.
	if output, err := exec.CommandContext(context.Background(), "setxkbmap", name).CombinedOutput(); err != nil {
		u.t.Fatalf("setxkbmap, which make test installs: %v: %s", err, output)
	}
	u.settle()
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
	u.press("Home") // X11 takes on xdotool's layout with its first key
	t.Cleanup(func() { u.useLayout("us") })
	changes := func(what string, state func() float32, keys string) {
		t.Helper()
		before := ask(state)
		u.press(keys)
		u.await(what+" to change with "+keys, func() bool { return state() != before })
	}
	textSize := func() float32 { return u.prefs.Theme.FontSize }

	u.press(keyVolumeUp, "Num_Lock", "Num_Lock")
	changes("the zoom", func() float32 { return float32(u.shownBoard().TileSize()) }, keypadPlus)
	changes("the text", textSize, "ctrl+"+keypadPlus)

	u.useLayout("fr")
	changes("the text", textSize, "ctrl+"+key6)

	u.useLayout("ru")
	u.press(keyN)
	u.await("a selection", func() bool { return u.stage.view.Selected() != nil })

	u.useLayout("us")
	u.open("bots/apprentice/bot.lua")
	firstLine := func() float32 { return float32(strings.Index(u.activeEditor().Text(), "\n")) }
	u.useLayout("ru")
	changes("the comment", firstLine, "ctrl+"+keyBottomRight)
	u.useLayout("de")
	changes("the comment", firstLine, "ctrl+shift+"+key7)
	changes("the text", textSize, "ctrl+"+keyTopRight)
	u.press("ctrl+" + keyAltGr + "+" + keyAfter0)
	u.await("the match to go", func() bool { return !u.prefs.MatchBesideCode })
	u.press(keyAltGr, keyAltGr+"+"+key9)
	u.await("a bracket in the text", func() bool { return strings.Contains(u.activeEditor().Text()[:4], "]") })

	fyne.DoAndWait(u.newMap)
	u.typeText("m")
	u.press("Return")
	u.see("place spawns")
	changes("the brush", func() float32 { return float32(u.activePainter().Hand.Brush.Size) }, keyAltGr+"+"+key9)
}

func TestTypingGoesOnAfterAltTab(t *testing.T) {
	manager := exec.CommandContext(t.Context(), "openbox", "--sm-disable")
	manager.Env = append(manager.Environ(), "HOME="+t.TempDir(), "XDG_CONFIG_HOME=", "XDG_CACHE_HOME=")
	manager.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	if err := manager.Start(); err != nil {
		t.Fatal("openbox, which make test installs:", err)
	}
	t.Cleanup(func() { _ = manager.Wait() }) // it is killed as the test ends

	u := firstStart(t)
	u.open("bots/apprentice/bot.lua")
	isActive := func() bool {
		id, _ := exec.CommandContext(t.Context(), "xdotool", "getactivewindow").Output() // it fails while none is
		return strings.TrimSpace(string(id)) == u.windowID
	}
	u.await("the window manager", isActive)
	other := ask(func() fyne.Window { return fyne.CurrentApp().NewWindow("another program") })
	t.Cleanup(func() { fyne.DoAndWait(other.Close) })
	fyne.DoAndWait(other.Show)
	u.await("the other window", func() bool { return !isActive() })
	for _, comesBack := range []bool{true, false, true} {
		u.xdotool("keydown", "alt", "key", "Tab")
		u.xdotool("keyup", "alt")
		u.await("Alt+Tab", func() bool { return isActive() == comesBack })
	}
	u.typeText("--back")
	u.await("the text", func() bool { return strings.HasPrefix(u.activeEditor().Text(), "--back") })

	u.pressInOneFrame("alt")
	u.await("a tap of Alt to open the menu", func() bool { return u.window.Canvas().Focused() != u.activeEditor() })
}
