package tests

import (
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/play"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/bottest"
	"grimoire/arena/explain"
	"grimoire/arena/games"
	"grimoire/editor/ui"
)

// A testMatch is the source of the match that a test played last. It plays again whenever the test is run.
type testMatch struct {
	play.BaseSource
	tests  *Tests
	match  *play.Match
	result bottest.Result
	// seeksCause says that the next run should go on to the event, if any, that the test's failure tells of.
	seeksCause bool

	mark    *ui.Sketch
	verdict *ui.Label
}

// watched is the source of the one tab that shows a test's match, or nil.
func (ts *Tests) watched() *testMatch { return play.FindSource[*testMatch](ts.tabs, nil) }

// open shows a test's line, or a trouble's, beside the match as it stood then.
func (ts *Tests) open(result *bottest.Result, trouble *bottest.Trouble) {
	place, played := result.Place(), result.Played
	if trouble != nil {
		played = &trouble.Play
	}
	var m *testMatch
	if played != nil {
		m = ts.watch(result, *played)
	}
	if m != nil {
		m.seeksCause = trouble == nil
	}
	if trouble != nil && workspace.Within(ts.project.Root, trouble.Place.File) {
		place = trouble.Place
	}
	ts.files.OpenCode(place)
	if m != nil && !ts.project.Prefs.MatchBesideCode {
		ts.tabs.Activate(m.match)
	}
}

// watch makes a test's match the current one, paused where the play ended. It returns nil if it cannot.
func (ts *Tests) watch(result *bottest.Result, played bottest.Play) *testMatch {
	opened, err := played.Open(games.All)
	if err != nil {
		ts.project.Status.ShowError(err)
		return nil
	}
	if old := ts.watched(); old != nil {
		ts.tabs.Remove(old.match)
	}
	m := &testMatch{tests: ts, result: *result, verdict: ui.NewLine("", ui.Style{})}
	m.mark = ui.NewSketch(1.2, 1.2, func(d *ui.Drawing, size fyne.Size) {
		icon, ink := markOf(&m.result)
		d.Icon(ui.Whole(size), icon, ink)
	})
	m.match = ts.matches.New(opened.Game, m)
	m.match.SetControls(ui.On(ui.Bar, ui.AtLeast(0, 2.2, ui.Pad(10, 0, ui.Row(6, m.mark, ui.Grow(m.verdict))))))
	ts.tabs.InsertAfter(ts.tabs.Active(), m.match)
	ts.matches.SetCurrent(m.match)
	m.match.View.Seek(played.End)
	m.run(opened.Setup)
	return m
}

func (m *testMatch) run(setup arena.Setup) {
	matches := m.tests.matches
	m.match.View.Run(m.tests.project.Pool, setup, func(err error) {
		if err != nil {
			m.match.View.Notify("The match could not be finished: " + err.Error())
			return
		}
		if m.seeksCause {
			m.seeksCause = false
			m.revealCause()
		}
		matches.Debugger.RunFinished(m.match)
	})
}

// revealCause goes back from the end of the play to the event whose text the test failed with, as a kept test does.
func (m *testMatch) revealCause() {
	view, failure, played := m.match.View, m.result.Failure, m.result.Played
	if failure == nil || played == nil || view.Tick() != min(played.End, view.Match().Timeline.Ticks()) {
		return // or the user has gone elsewhere meanwhile
	}
	for e := range explain.Events(view.Match().Timeline, view.Match().Names()) {
		if e.Tick >= played.End {
			return
		}
		if e.Text == failure.Message && e.Seat != nil {
			view.Reveal(e.Tick, *e.Seat, 0)
			return
		}
	}
}

// follow takes up the test's new result, if it is among some.
func (m *testMatch) follow(results []bottest.Result) {
	i := slices.IndexFunc(results, func(r bottest.Result) bool { return isSameTest(&r, &m.result) })
	if i < 0 {
		return
	}
	before, played := m.result.Played, results[i].Played
	m.result = results[i]
	if played == nil {
		m.match.View.Notify("This is the last run, since the test now plays no match.")
		return
	}
	opened, err := played.Open(games.All)
	if err != nil || opened.Game != m.match.View.Game() {
		m.match.View.Notify("This is the last run. Click the test to see it as it is now.")
		return
	}
	if before == nil || *before != *played {
		m.match.View.Seek(played.End)
	}
	m.run(opened.Setup)
}

// Tab implements play.Source.
func (m *testMatch) Tab() ui.Tab {
	_, ink := markOf(&m.result)
	return ui.Tab{
		Icon: ui.Flask, IconInk: ink, Title: "Test's match",
		Tip: "The match of the test “" + m.result.Title() + "”. It plays again whenever the test does",
	}
}

// StaysBeside implements play.Source.
func (m *testMatch) StaysBeside(path string) bool {
	return bearsOn([]string{path}, m.result.File.Path, []bottest.Result{m.result})
}

// Refresh implements play.Source.
func (m *testMatch) Refresh() {
	verdict := "Passed: "
	if !m.result.Passed() {
		verdict = "Failed: "
	}
	m.verdict.SetText(verdict + m.result.Title())
	m.mark.Refresh()
}
