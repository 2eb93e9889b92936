// Package tests is the tests of bots in the window: running them on each save, the panel that lists them, the match
// that a test played, and keeping a match as a test. Package bottest does the running, as for the command line.
package tests

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"grimoire/app/announce"
	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/preferences"
	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/bottest"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// firstRunDelay lets the window and its first match have the processor before the tests do.
const firstRunDelay = time.Second

// Tests holds the latest result of each test in the workspace.
type Tests struct {
	Panel *Panel
	// Changed says that a run has started, or has brought results.
	Changed announce.Signal

	project *project.Project
	tabs    *documents.Tabs
	files   *documents.Files
	matches *play.Matches

	// results is by file. A file keeps its old ones until the run that it is stale for has ended.
	results map[string][]bottest.Result
	stale   map[string]bool
	// asked says that the user wants to hear how the run under way ends. After a save, the tab tells.
	asked bool
	// kept is the file of a test that has just been written, and is to be shown once it has run.
	kept     string
	running  ui.Task
	firstRun ui.Timer
	keeping  *project.Job
}

// New runs the workspace's tests shortly, and from then on those that each save bears on.
func New(p *project.Project, tabs *documents.Tabs, files *documents.Files, matches *play.Matches) *Tests {
	ts := &Tests{
		project: p, tabs: tabs, files: files, matches: matches, keeping: p.Jobs.New(),
		results: map[string][]bottest.Result{}, stale: map[string]bool{},
	}
	ts.Panel = newPanel(ts)
	files.Written.Listen(ts.filesWritten)
	ts.firstRun.After(firstRunDelay, func() { ts.filesWritten(nil) })
	return ts
}

// Close stops any run.
func (ts *Tests) Close() {
	ts.firstRun.Stop()
	ts.running.Cancel()
}

// Commands go in the Run menu.
func (ts *Tests) Commands() commands.Group {
	return commands.Group{
		commands.New(runTitle, commands.CtrlShift(fyne.KeyT), ts.RunAll),
		ts.KeepCommand(),
	}
}

// KeepCommand makes a test of the match on show.
func (ts *Tests) KeepCommand() commands.Command {
	return commands.New(keepTitle+"…", commands.NoKey, ts.askToKeep).When(ts.canKeep)
}

const runTitle = "Run the tests"

// RunAll saves every file, runs every test, and shows the panel.
func (ts *Tests) RunAll() {
	ts.project.RevealPane.Send(preferences.TestsPane)
	ts.files.SaveWithin(ts.project.Root, func() {
		ts.asked = true
		ts.filesWritten([]string{ts.project.Root})
	})
}

// Running reports whether any result on show is about to be replaced.
func (ts *Tests) Running() bool { return ts.running.Busy() }

// Results lists the latest results, in the order of the files and their lines.
func (ts *Tests) Results() (all []bottest.Result) {
	for _, path := range slices.Sorted(maps.Keys(ts.results)) {
		all = append(all, ts.results[path]...)
	}
	return all
}

// filesWritten runs the files of tests that some changes bear on, and any that have yet to be run.
func (ts *Tests) filesWritten(changed []string) {
	if ts.project.Closed() { // Quit saves, and then closes
		return
	}
	present := ts.project.Tree().Tests()
	isGone := func(path string) bool { return !slices.Contains(present, path) }
	before := len(ts.results)
	maps.DeleteFunc(ts.results, func(path string, _ []bottest.Result) bool { return isGone(path) })
	maps.DeleteFunc(ts.stale, func(path string, _ bool) bool { return isGone(path) })
	restart := ts.asked || len(ts.results) < before
	for _, path := range present {
		results, known := ts.results[path]
		// What a file that is being run will turn out to use is not known yet.
		if !known && !ts.stale[path] || ts.stale[path] && slices.ContainsFunc(changed, isInput) ||
			bearsOn(changed, path, results) {
			ts.stale[path] = true
			restart = true
		}
	}
	if restart {
		ts.start()
	}
}

// isInput reports whether any test could read a file.
func isInput(path string) bool {
	outputs := []workspace.Kind{workspace.Replay, workspace.Picture, workspace.WebPage, workspace.Tournament}
	return !slices.Contains(outputs, workspace.KindOf(path))
}

// bearsOn reports whether some changed files or folders could change the results of a file of tests.
func bearsOn(changed []string, file string, results []bottest.Result) bool {
	used := map[string]bool{file: true}
	for i := range results {
		for _, path := range results[i].Uses {
			used[path] = true
		}
	}
	for path := range used {
		if slices.ContainsFunc(changed, func(change string) bool {
			// The other tests in a bot's folder are no part of the bot.
			return workspace.Within(change, path) ||
				workspace.Within(path, change) && isInput(change) && !botcode.IsTest(change)
		}) {
			return true
		}
	}
	return false
}

// start runs the stale files, in place of any run that is under way.
func (ts *Tests) start() {
	var files []bottest.File
	for _, path := range slices.Sorted(maps.Keys(ts.stale)) {
		files = append(files, bottest.File{Path: path, Root: ts.project.Root})
	}
	pool := ts.project.Pool
	ui.Start(&ts.running, func(ctx context.Context) (map[string][]bottest.Result, error) {
		found := map[string][]bottest.Result{}
		err := bottest.Run(ctx, pool, files, func(result bottest.Result) {
			found[result.File.Path] = append(found[result.File.Path], result)
		})
		return found, err
	}, ts.finished)
	ts.Panel.update()
	ts.Changed.Send()
}

func (ts *Tests) finished(found map[string][]bottest.Result, err error) {
	if err != nil {
		ts.project.Status.ShowError(fmt.Errorf("the tests could not be run: %w", err))
	} else {
		for path := range ts.stale {
			ts.results[path] = found[path]
		}
		clear(ts.stale)
	}
	ts.Panel.update()
	if err == nil && ts.asked {
		ts.announce()
	}
	ts.asked = false
	if ts.Panel.reveal(ts.kept) {
		ts.project.Status.ShowImportant("Kept as "+ts.kept+". It runs whenever you save the bot.", ui.Good)
	}
	ts.kept = ""
	if watched := ts.watched(); watched != nil {
		watched.follow(found[watched.result.File.Path])
	}
	ts.Changed.Send()
}

func (ts *Tests) announce() {
	failed, total, status := ts.Panel.failed, ts.Panel.total, ts.project.Status
	switch {
	case failed > 0:
		status.ShowImportant(fmt.Sprintf("%d of %s failed.", failed, wording.Count(total, "test")), ui.Danger)
	case total > 0:
		status.ShowImportant(wording.Count(total, "test")+" passed.", ui.Good)
	default:
		status.ShowImportant("This workspace has no tests.", ui.Muted)
	}
}
