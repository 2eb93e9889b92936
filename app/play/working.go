package play

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/documents"
	"grimoire/app/project"
	"grimoire/app/views/matchview"
	"grimoire/app/views/playonview"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/situation"
	"grimoire/editor/ui"
)

// Planned is the source of a match that is played from the workspace's files, and again whenever one is saved.
type Planned struct {
	BaseSource
	Match *Match
	Plan  workspace.Plan
	// Prepare, unless nil, changes the setup before each run. Finished, unless nil, follows each run that ends.
	Prepare  func(*arena.Setup)
	Finished func()

	matches *Matches
	preview preview
}

// NewPlanned returns a source, and its match. A source that embeds it must put itself in the match's Source.
func (ms *Matches) NewPlanned(game arena.Game) *Planned {
	p := &Planned{matches: ms}
	p.Match = ms.New(game, p)
	return p
}

// Moved implements Source.
func (p *Planned) Moved(move project.Move) { p.Plan.Moved(move.From, move.To) }

func (p *Planned) keepListedBots() { p.Plan.Bots = p.matches.Plans.KeepListed(p.Plan.Bots) }

// FilesWritten implements Source. The match keeps its seed, and the tick on show.
func (p *Planned) FilesWritten(paths []string) {
	if slices.ContainsFunc(paths, p.Plan.Uses) {
		p.playAgain()
	}
}

func (p *Planned) playAgain() {
	p.preview.stop()
	_, setup, err := p.Plan.Setup()
	if err != nil {
		p.Match.View.Notify("This is the last run, since the match cannot be played now. " +
			workspace.Shorten(p.matches.project.Root, err.Error()))
		return
	}
	p.Run(setup)
}

// Run plays a setup of the plan in the background.
func (p *Planned) Run(setup arena.Setup) {
	ms, m := p.matches, p.Match
	p.preview.stop()
	if p.Prepare != nil {
		p.Prepare(&setup)
	}
	setup.StopClock = ms.stopsClock && setup.HasOutsiders()
	if setup.StopClock {
		ms.project.Status.Show("The clock is stopped, so the match waits for outside bots. Run › Cancel ends it.",
			ui.Caution)
	}
	m.View.Run(ms.project.Pool, setup, func(err error) {
		if err != nil {
			m.View.Notify("The match could not be finished: " + err.Error())
			return
		}
		edited := ms.CompareWithLastRun(m)
		if edited && p == ms.Working() {
			ms.Edited.Send(m)
		}
		ms.Debugger.RunFinished(m)
		if p.Finished != nil {
			p.Finished()
		}
	})
}

// working is the source of the match that Run plays.
type working struct {
	*Planned
	// old is nil unless it plays on from a finished match.
	old          *matchview.Match
	bar          *playonview.Bar
	situationBar fyne.CanvasObject
}

func (ms *Matches) newWorking(game arena.Game) *working {
	w := &working{Planned: ms.NewPlanned(game)}
	w.bar = w.newBar()
	w.bar.Content.Hide()
	w.situationBar = w.newSituationBar()
	w.Match.Source = w
	w.Match.page = ui.Column(0, w.bar.Content, w.situationBar, ui.Grow(w.Match.View.Stage))
	return w
}

func (w *working) Tab() ui.Tab {
	if file := w.situationFile(); file != "" {
		name := filepath.Base(file)
		return ui.Tab{
			Icon: ui.Swords, IconInk: ui.Gold, Title: name[:len(name)-len(situation.Extension)],
			Tip: "The match from " + name + ". It plays again whenever one of its files is saved",
		}
	}
	if from := w.Plan.From; from != nil {
		return ui.Tab{
			Icon: ui.Swords, IconInk: ui.Gold, Title: filepath.Base(from.File), Note: "my code",
			Tip: "It plays again whenever one of its files is saved",
		}
	}
	return ui.Tab{
		Icon: ui.Swords, IconInk: ui.Gold, Title: "Match", Note: fmt.Sprint("seed ", w.Plan.Seed),
		Tip: fmt.Sprintf("%s, with seed %d. It plays again whenever one of its files is saved",
			w.Match.View.Game().Info().Title, w.Plan.Seed),
	}
}

// Working is the source of the working match, or nil if that is not open.
func (ms *Matches) Working() *Planned {
	if w := FindSource[*working](ms.tabs, nil); w != nil {
		return w.Planned
	}
	return nil
}

// Run plays whatever the document in front is for.
func (ms *Matches) Run() {
	if page := documents.Active[documents.WithRun](ms.tabs); page != nil {
		page.Run()
		return
	}
	if d := documents.Active[documents.FileDocument](ms.tabs); d != nil && situation.IsFile(d.Path()) {
		ms.PlaySituation(d)
		return
	}
	if script := ms.unnamedScript(); script != "" {
		ms.PlayScript(script)
		return
	}
	if m := ms.Shown(); m != nil && m.RunsInstead() {
		return
	}
	ms.Plans.followActiveGame()
	ms.SaveAndPlay()
}

func (ms *Matches) runWithNewSeed() {
	ms.Plans.followActiveGame()
	ms.Plans.Update(func(plan *workspace.Plan) { plan.Seed = arena.DrawSeed() })
	ms.Run()
}

// SaveAndPlay saves the files that the plan uses, and plays it from the start to any breakpoint.
func (ms *Matches) SaveAndPlay() {
	ms.Debugger.Stop()
	ms.project.Status.Clear()
	ms.files.SaveIf(ms.Plans.Current().Uses, func() {
		if err := ms.Play(); err != nil {
			ms.ShowSetup()
			ms.project.Status.ShowError(err)
			return
		}
		ms.Debugger.StopAtBreakpoint(ms.Working().Match)
	})
}

// Play makes the plan the working match, and plays that from the start, with the files as they are on disk.
func (ms *Matches) Play() error {
	plan := ms.Plans.Current()
	game, setup, err := plan.Setup()
	if err != nil {
		return err
	}
	w := FindSource[*working](ms.tabs, nil)
	if w != nil && w.Match.View.Game() != game {
		ms.tabs.Remove(w.Match)
		w = nil
	}
	if w == nil {
		w = ms.newWorking(game)
		ms.tabs.Insert(0, w.Match)
	}
	m := w.Match
	isNew := w.take(plan)
	if ms.tabs.ActiveEditor() != nil && ms.project.Prefs.MatchBesideCode {
		ms.SetCurrent(m)
	} else {
		ms.tabs.Activate(m)
	}
	m.View.Seek(0)
	if plan.From != nil {
		m.View.Seek(plan.From.At)
	}
	w.Run(setup)
	if !isNew || w.old == nil { // otherwise the user has just chosen this moment to work on
		m.View.Play()
	}
	return nil
}

// take changes the plan, and reports whether it is another. A run of another is not compared with the last.
func (w *working) take(plan workspace.Plan) (isNew bool) {
	isSame := reflect.DeepEqual(w.Plan, plan)
	w.Plan = plan
	if isSame {
		return false
	}
	w.old = nil
	w.Match.ForgetLastRun()
	w.Match.View.Select(0)
	if old := w.matches.oldCourse; old != nil && plan.From != nil && plan.From.Record == old.Record {
		w.beginPlayingOn(old)
	}
	return true
}

// PlayGame shows a match of a game, and its bots in the tree.
func (ms *Matches) PlayGame(game arena.Game) {
	ms.Plans.SwitchGame(game)
	ms.SaveAndPlay()
	if w := ms.Working(); w != nil && w.Match.View.Game() == game {
		ms.tabs.Activate(w.Match)
		ms.project.RevealFolder.Send(filepath.Join(workspace.GameFolder(ms.project.Root, game), workspace.BotsFolder))
		ms.project.Status.Show(game.Info().About+" The Help menu has the rules.", ui.Muted)
	}
}

// Cancel stops every job, and the run of the current match.
func (ms *Matches) Cancel() {
	ms.project.Jobs.Cancel()
	if ms.current != nil {
		ms.Debugger.StopAtBreakpoint(nil)
		ms.current.View.CancelRun()
	}
	ms.project.Status.Show("Cancelled.", ui.Muted)
}
