//go:build linux && cgo

package shell

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"grimoire/arena/games"
	"grimoire/assets/testhome"
)

// BenchmarkStart times the real program, from its launch until the board is on the screen.
func BenchmarkStart(b *testing.B) {
	binary, u := filepath.Join(b.TempDir(), "grimoire"), &user{t: b}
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
	u.press("Home")
	original := u.readFile(u.open("bots/apprentice/bot.lua"))
	for i := 0; b.Loop(); i++ {
		before := ask(u.stage.view.Record)
		fyne.DoAndWait(func() {
			u.activeEditor().Reload(strings.Replace(original, firstEdit, fmt.Sprint(firstEdit, i%3+1, "+"), 1))
			u.saveActive()
		})
		for ask(func() bool { return u.stage.view.Record() == before || u.stage.view.Record() == nil }) {
			time.Sleep(time.Millisecond)
		}
	}
}

// The rest time our own code, on the main goroutine, without Fyne's painting.

// BenchmarkSeek jumps about in each game's first match.
func BenchmarkSeek(b *testing.B) {
	u := firstStart(b)
	for _, game := range games.All {
		fyne.DoAndWait(func() {
			u.switchGame(game)
			u.runPlan()
		})
		u.await("the match", func() bool {
			record := u.stage.view.Record()
			return record != nil && record.Setup.Map.Game == game.Info().Name
		})
		b.Run(game.Info().Name, func(b *testing.B) {
			onMain(b, func(i int) { u.stage.view.Seek((i + 1) * 887 % u.stage.view.Record().Result.Ticks) })
		})
	}
}

func BenchmarkStepBack(b *testing.B) {
	u := firstStart(b)
	u.open("bots/stalker/hunter.minion")
	u.press("F7")
	u.see("tester's wolf")
	fyne.DoAndWait(func() {
		session := u.minion()
		for i := 0; b.Loop(); i++ {
			if i%500 == 0 {
				session.Seek(session.Trace().EndOf(0))
			}
			session.StepBack()
		}
	})
}
