package progress

import (
	"cmp"
	"context"
	"slices"

	"grimoire/app/play"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/challenge"
	"grimoire/editor/ui"
)

// An attempt is the source of a challenge's match. Each save judges the answer on every layout, and plays one.
type attempt struct {
	play.BaseSource
	owner     *challenges
	match     *play.Match
	challenge *challenge.Challenge
	language  challenge.Language
	path      string

	judging ui.Task
	// result is nil until the answer has been judged. trouble is why it could not be, or did not compile.
	result  *challenge.Result
	trouble error
	layout  int
	hinted  bool
	// asked says that the user wants the next run to stop at a breakpoint.
	asked bool
}

// Tab implements play.Source.
func (a *attempt) Tab() ui.Tab {
	return ui.Tab{
		Icon: ui.Sparkle, IconInk: ui.Gold, Title: "Layout " + a.challenge.Layouts[a.layout].Name,
		Tip: "A match of the challenge “" + a.challenge.Title + "”. It plays again whenever the answer is saved",
	}
}

// StaysBeside implements play.Source.
func (a *attempt) StaysBeside(path string) bool { return workspace.Within(a.owner.folder(), path) }

// FilesWritten implements play.Source. A teacher may have changed the challenge itself.
func (a *attempt) FilesWritten(paths []string) {
	if !slices.ContainsFunc(paths, a.StaysBeside) {
		return
	}
	a.owner.load()
	if index := a.owner.indexOf(a.challenge.Name); index >= 0 && a.owner.all[index] != a.challenge {
		a.challenge = a.owner.all[index]
		a.layout = min(a.layout, len(a.challenge.Layouts)-1)
		a.result = nil
	}
	a.judge()
}

// RunsInstead implements play.Source.
func (a *attempt) RunsInstead() bool {
	if a.owner.shown() == nil {
		return false
	}
	a.owner.matches.Debugger.Stop()
	a.owner.files.SaveWithin(a.owner.folder(), func() {
		a.asked = true
		a.judge()
	})
	return true
}

// Close implements play.Source.
func (a *attempt) Close() { a.judging.Cancel() }

func (a *attempt) judge() {
	c, path, pool := a.challenge, a.path, a.owner.project.Pool
	ui.Start(&a.judging, func(ctx context.Context) (*challenge.Result, error) {
		return c.Judge(ctx, pool, path)
	}, a.judged)
}

func (a *attempt) judged(result *challenge.Result, err error) {
	cs := a.owner
	if err == nil && result.Mistake != nil {
		err = *result.Mistake
	}
	a.result, a.trouble = result, err
	switch {
	case err != nil:
		a.result = nil
	case result.Solved():
		cs.best, err = workspace.KeepBest(cs.project.Root, a.challenge, result.Scores)
		cs.project.Status.ShowError(err)
	case result.Layouts[a.layout].Solved() && !cs.matches.Debugger.Active():
		a.layout = result.FirstFailure()
	}
	a.play()
}

func (a *attempt) showLayout(layout int) {
	a.owner.matches.Debugger.Stop()
	a.layout = layout
	a.play()
}

func (a *attempt) showHint() {
	a.hinted = !a.hinted
	a.owner.owner.Changed.Send()
}

// setup is that of the layout on show. With no answer that runs, it still shows the board.
func (a *attempt) setup() (arena.Setup, error) {
	if a.result != nil {
		return a.result.Setups[a.layout], nil
	}
	return a.challenge.Setup(a.layout, a.language.EmptyAnswer())
}

func (a *attempt) play() {
	matches, view := a.owner.matches, a.match.View
	defer a.owner.owner.Changed.Send()
	setup, err := a.setup()
	if err != nil {
		a.trouble = cmp.Or(a.trouble, err)
		return
	}
	isWatched := !matches.Debugger.Active() && matches.Current() == a.match
	if isWatched {
		view.Seek(0)
	}
	view.Run(a.owner.project.Pool, setup, func(err error) {
		if err != nil {
			view.Notify("The match could not be finished: " + err.Error())
			return
		}
		if view.Log.Faults() > 0 && matches.Current() == a.match {
			matches.RevealFault(a.match)
		}
		matches.Debugger.RunFinished(a.match)
	})
	if isWatched && a.result != nil {
		view.Play()
	}
	if a.asked {
		a.asked = false
		matches.Debugger.StopAtBreakpoint(a.match)
	}
}
