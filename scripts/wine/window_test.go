//go:build wine

package wine

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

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

func (u user) typeText(text string) { u.xdotool("type", "--", text) }

func TestTheWindowPlaysAndSavesAndKeepsWhatWasTyped(t *testing.T) {
	u := newUser(t)
	const file = "bots/apprentice/bot.lua"
	original := u.read(file)
	kill := u.start(window, u.folder)
	u.awaitWindow("Match")
	u.await("the board", func() bool { return screen.Count(t, xvfb.IsSand) > 20_000 })
	u.press("space") // drawing in software takes a whole core

	u.press("ctrl+s")
	u.typeText("first match\n")
	u.await("the replay", func() bool { return u.read("replays/first match.replay") != "" })
	u.native("replay", "--verify", u.path("replays/first match.replay"))

	u.press("ctrl+p")
	u.typeText("apprentice bot.lua\n")
	u.awaitWindow("apprentice")
	u.typeText("-- saved\n")
	u.press("ctrl+s")
	u.await("the saved text", func() bool { return u.read(file) == "-- saved\n"+original })

	u.typeText("-- unsaved\n")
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
