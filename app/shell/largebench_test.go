//go:build linux && cgo

package shell_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"fyne.io/fyne/v2"

	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/mapfile"
)

// onMain times work on the main goroutine. Its processor time is reported too, since that holds on a busy machine.
func onMain(b *testing.B, work func(i int)) {
	used := func() float64 {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_THREAD, &usage) // it fails only on a bad argument
		return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6
	}
	fyne.DoAndWait(func() {
		before := used()
		for i := 0; b.Loop(); i++ {
			work(i)
		}
		b.ReportMetric((used()-before)/float64(b.N), "cpu-ms/op")
	})
}

// BenchmarkLargeWorkspace adds 500 bots of three files, five of the largest maps and a file of 5,000 lines to the
// samples.
func BenchmarkLargeWorkspace(b *testing.B) {
	u := firstStart(b)
	for i := range 500 {
		for name, text := range map[string]string{
			"bot.lua": "function tick() end\n", "notes.lua": "return {}\n", "wolf.minion": "Log 1\n",
		} {
			u.SaveElsewhere(filepath.Join(u.Project.Root, "bots", fmt.Sprint("version", i), name), text)
		}
	}
	blueprint := arena.UsualBlueprint(games.All.Default(), 1)
	blueprint.Size = 1024
	m, _ := arena.Generate(games.All.Default(), blueprint)
	for i := range 5 {
		u.SaveElsewhere(filepath.Join(u.Project.Root, "maps", fmt.Sprint("vast", i, mapfile.Extension)),
			mapfile.Text(games.All.Default(), m))
	}
	u.SaveElsewhere(filepath.Join(u.Project.Root, "long.lua"),
		strings.Repeat("if x > 1 then x = math.floor(x / 2) end -- halve\n", 5000))
	openAndClose := func(open func()) func(int) {
		return func(int) {
			open()
			u.Tabs.Remove(u.Tabs.Active())
		}
	}
	for _, c := range []struct {
		name string
		work func(int)
	}{
		{"enter", func(int) { u.OpenPath(u.Project.Root) }},
		{"long file", openAndClose(func() { u.Files.Open(filepath.Join(u.Project.Root, "long.lua")) })},
		{"largest map", openAndClose(func() {
			u.Files.Open(filepath.Join(u.Project.Root, "maps", "vast0"+mapfile.Extension))
		})},
		{"match set-up", openAndClose(u.Matches.ShowSetup)},
		{"tournament set-up", openAndClose(u.Tournaments.ShowSetup)},
		{"manual", openAndClose(func() { u.Manual.Show("ritual.md") })},
		{"change on disk", func(int) {
			u.Tournaments.ShowSetup()
			u.Project.TreeChanged.Send()
		}},
	} {
		b.Run(c.name, func(b *testing.B) { onMain(b, c.work) })
	}
}
