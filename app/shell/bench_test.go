//go:build linux && cgo

package shell_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"grimoire/app/apptest"
	"grimoire/app/help"
	"grimoire/arena/games"
	"grimoire/assets/testhome"
)

// BenchmarkStart times the real program, from its launch until the board is on the screen.
func BenchmarkStart(b *testing.B) {
	binary, u := filepath.Join(b.TempDir(), "grimoire"), &user{User: &apptest.User{T: b}}
	build := exec.CommandContext(b.Context(), "go", "build", "-o", binary, "../..")
	build.Env = testhome.Outer()
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	for b.Loop() {
		program := exec.CommandContext(b.Context(), binary)
		program.Env = append(os.Environ(), "HOME="+b.TempDir(), "XDG_CONFIG_HOME=")
		if err := program.Start(); err != nil {
			b.Fatal(err)
		}
		for u.sand() < 10_000 {
			time.Sleep(10 * time.Millisecond)
		}
		b.StopTimer()
		_ = program.Process.Kill()
		_ = program.Wait() // it was killed
		for u.sand() > 0 {
			time.Sleep(10 * time.Millisecond)
		}
		b.StartTimer()
	}
}

// BenchmarkSaveToRerun times a save in the editor until the whole match has been played again and is on show.
func BenchmarkSaveToRerun(b *testing.B) {
	u := firstStart(b)
	u.Press("Home")
	original := u.ReadFile(u.Open("bots/apprentice/bot.lua"))
	for i := 0; b.Loop(); i++ {
		before := apptest.Ask(u.View().Record)
		fyne.DoAndWait(func() {
			u.Tabs.ActiveEditor().
				Reload(strings.Replace(original, help.FirstEdit, fmt.Sprint(help.FirstEdit, i%3+1, "+"), 1))
			u.Files.Save(u.Code(), nil)
		})
		for apptest.Ask(func() bool { return u.View().Record() == before || u.View().Record() == nil }) {
			time.Sleep(time.Millisecond)
		}
	}
}

// BenchmarkSeek jumps about in each game's first match.
func BenchmarkSeek(b *testing.B) {
	u := firstStart(b)
	for _, game := range games.All {
		fyne.DoAndWait(func() {
			u.Plans.SwitchGame(game)
			u.Matches.SaveAndPlay()
		})
		u.Await("the match", func() bool {
			record := u.View().Record()
			return record != nil && record.Setup.Map.Game == game.Info().Name
		})
		b.Run(game.Info().Name, func(b *testing.B) {
			onMain(b, func(i int) { u.View().Seek((i + 1) * 887 % u.View().Record().Result.Ticks) })
		})
	}
}

func BenchmarkStepBack(b *testing.B) {
	u := firstStart(b)
	u.Open("bots/stalker/hunter.minion")
	u.Press("F7")
	u.Await("the debugger", u.Debugger.Active)
	u.See("tester's wolf")
	fyne.DoAndWait(func() {
		session := u.Debugger.Minion()
		for i := 0; b.Loop(); i++ {
			if i%500 == 0 {
				session.Seek(session.Trace().EndOf(0))
			}
			session.StepBack()
		}
	})
}
