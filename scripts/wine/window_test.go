//go:build wine

package wine

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"grimoire/app/apptest/xvfb"
)

func (u user) xdotool(args ...string) {
	u.Helper()
	if output, err := exec.CommandContext(u.Context(), "xdotool", args...).CombinedOutput(); err != nil {
		u.Fatalf("xdotool %q: %v: %s", args, err, output)
	}
}

// awaitWindow gives the keyboard to the window, once its title starts in some way.
func (u user) awaitWindow(title string) {
	u.Helper()
	u.await("a window called "+title, func() bool {
		focus := exec.CommandContext(u.Context(), "xdotool", "search", "--onlyvisible", "--name", "^"+title,
			"windowfocus", "--sync")
		return focus.Run() == nil
	})
}

func (u user) press(keys ...string) { u.xdotool(append([]string{"key"}, keys...)...) }

func (u user) typeLine(text string) {
	u.xdotool("type", "--", text)
	u.press("Return")
}

func TestTheWindowPlaysAndSavesAndKeepsWhatWasTyped(t *testing.T) {
	u := newUser(t)
	const file = "bots/apprentice/bot.lua"
	original := u.read(file)
	kill := u.start(window, u.folder)
	u.awaitWindow("Match")
	showsBoard := func() bool { return screen.Count(t, xvfb.IsSand) > 20_000 }
	u.await("the board", showsBoard)
	u.press("space") // drawing in software takes a whole core

	u.await("the end of the match, and the prompt that dims it", func() bool {
		u.press("ctrl+s")
		time.Sleep(200 * time.Millisecond)
		return !showsBoard()
	})
	u.typeLine("first match")
	u.await("the replay", func() bool { return u.read("replays/first match.replay") != "" })
	u.native("replay", "--verify", u.path("replays/first match.replay"))

	u.press("ctrl+p")
	u.typeLine("apprentice bot.lua")
	u.awaitWindow("apprentice")
	u.typeLine("-- saved")
	u.press("ctrl+s")
	u.await("the saved text", func() bool { return u.read(file) == "-- saved\n"+original })

	u.typeLine("-- unsaved")
	u.await("a draft", func() bool {
		drafts, _ := filepath.Glob(onLinux(`C:\users\*\AppData\Roaming\grimoire\workspaces\*\draft-*.json`))
		return slices.ContainsFunc(drafts, func(path string) bool {
			text, _ := os.ReadFile(path) // it may have been replaced
			return strings.Contains(string(text), `-- unsaved\n`)
		})
	})
	kill()
	u.awaitNone("grimoire-worker")

	defer u.start(window, strings.ToLower(u.folder+`\`+file))()
	u.awaitWindow(".*apprentice")
	u.press("ctrl+s")
	u.await("the recovered text", func() bool { return u.read(file) == "-- saved\n-- unsaved\n"+original })
}
