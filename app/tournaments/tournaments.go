// Package tournaments is the window's tournaments: the page that sets one up, the page of its results, its matches
// played again, the comparison of a bot with its kept version, and tuning.
//
// [Tournaments.Begin] saves the files that a plan uses, and plays it in a new file of the workspace. A tournament's
// file may be a stranger's, so it is never allowed to run an outside bot that the user has not listed.
package tournaments

import (
	"context"
	"io"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/announce"
	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/app/views/tournamentview"
	"grimoire/app/workspace"
	"grimoire/arena/games"
	"grimoire/arena/tournament"
	"grimoire/arena/webpage"
	"grimoire/editor/ui"
)

// Tournaments opens and starts them.
type Tournaments struct {
	// Changed says that a tournament has progressed, or that the set-up page has turned to another game.
	Changed announce.Signal
	// Plan is the one that was set up last. The set-up page edits it in place.
	Plan tournament.Plan

	project *project.Project
	tabs    *documents.Tabs
	files   *documents.Files
	matches *play.Matches
	plans   *play.Plans
}

// New makes files open tournaments here.
func New(p *project.Project, tabs *documents.Tabs, files *documents.Files, matches *play.Matches) *Tournaments {
	ts := &Tournaments{project: p, tabs: tabs, files: files, matches: matches, plans: matches.Plans}
	files.OpenWith(workspace.Tournament, ts.open)
	p.TreeChanged.Listen(ts.updateSetup)
	ts.plans.Mine.Changed.Listen(func() {
		for _, r := range documents.All[*Results](tabs) {
			r.View.Recolour()
		}
	})
	ts.plans.OutsideChanged.Listen(func() {
		ts.Plan.Bots = ts.plans.KeepListed(ts.Plan.Bots)
		for _, r := range documents.All[*Results](tabs) {
			r.View.Tournament.Allow(p.Prefs.OutsideBots())
		}
		ts.updateSetup()
	})
	return ts
}

// Active is the page of results in front, or nil.
func (ts *Tournaments) Active() *Results { return documents.Active[*Results](ts.tabs) }

// Begin saves the files of a plan, and plays it in a new file. begun, unless nil, gets its page.
func (ts *Tournaments) Begin(name string, plan tournament.Plan, begun func(*Results)) {
	uses := func(path string) bool {
		return slices.Contains(plan.Maps, path) || workspace.Plan{Bots: plan.Bots}.Uses(path)
	}
	ts.files.SaveIf(uses, func() {
		plan.Workspace = ts.project.Root
		folder := filepath.Join(plan.Workspace, workspace.TournamentsFolder)
		_, path := workspace.Numbered(folder, name, tournament.Extension)
		create := func(ctx context.Context) (*tournament.Tournament, error) {
			if err := workspace.CreateFolderInside(plan.Workspace, folder); err != nil {
				return nil, err
			}
			return tournament.Begin(ctx, games.All, path, plan)
		}
		ts.load(path, "Could not start the tournament", create, func(r *Results) {
			ts.project.Rescan()
			ts.project.RevealPath.Send(path)
			if begun != nil {
				begun(r)
			}
			r.View.Play()
		})
	})
}

func (ts *Tournaments) open(path string) { ts.Show(path, func(*Results) {}) }

// Show brings a tournament's page to the front, and gives it to a function.
func (ts *Tournaments) Show(path string, shown func(*Results)) {
	if r := documents.Find(ts.tabs, func(r *Results) bool { return r.path == path }); r != nil {
		ts.tabs.Activate(r)
		shown(r)
		return
	}
	read := func(ctx context.Context) (*tournament.Tournament, error) {
		return tournament.Open(ctx, games.All, path)
	}
	ts.load(path, "Could not open the tournament", read, shown)
}

// load reads a tournament in the background, and gives it a tab.
func (ts *Tournaments) load(
	path, errorTitle string, read func(context.Context) (*tournament.Tournament, error), opened func(*Results),
) {
	var report *tournament.Report
	ts.project.Status.Show("Opening "+path+"…", ui.Muted)
	project.Start(ts.project.Opening, func(ctx context.Context) (*tournament.Tournament, error) {
		t, err := read(ctx)
		if err == nil {
			report = t.Report(tournamentview.Moments)
		}
		return t, err
	}, func(t *tournament.Tournament, err error) {
		ts.project.Status.Clear()
		if err != nil {
			ts.project.ErrorDialog(errorTitle, err)
			return
		}
		r := ts.newResults(path, t, report)
		ts.tabs.Add(r)
		opened(r)
	})
}

// Commands are for the Run menu.
func (ts *Tournaments) Commands() commands.Group {
	onActive := commands.On(ts.Active)
	unfinished := func() bool { return !ts.Active().View.Report().Over }
	return slices.Concat(
		commands.Group{commands.New("New tournament", commands.Ctrl(fyne.KeyT), ts.ShowSetup)},
		commands.Submenu("This tournament", commands.Group{
			onActive("Pause or continue", commands.Plain(fyne.KeySpace), func(r *Results) { r.View.Toggle() }).
				When(unfinished),
			onActive("Cancel the tournament…", commands.NoKey, func(r *Results) { r.View.Cancel() }).When(unfinished),
			onActive("Why it loses", commands.Plain(fyne.KeyY), func(r *Results) {
				r.View.Explain(r.View.OwnPlayer())
			}),
			onActive("Apply the tuned values", commands.NoKey, func(r *Results) { r.View.Apply() }).
				When(func() bool { return ts.Active().View.CanApply() }),
			onActive("Next table", commands.Plain(fyne.KeyT), func(r *Results) { r.View.NextPage() }),
		}, ts.exportCommands()),
		ts.VersionCommands())
}

func (ts *Tournaments) exportCommands() commands.Group {
	export := func(title, suffix string, writer func(*tournamentview.View) project.Writer) commands.Command {
		return commands.On(ts.Active)(title+"…", commands.NoKey, func(r *Results) {
			ts.project.Export(project.Export{
				Title: title, Folder: filepath.Dir(r.path), Name: r.name() + suffix, Write: writer(r.View),
			})
		})
	}
	return commands.Group{
		export("Export the results as a web page", webpage.Extension, func(v *tournamentview.View) project.Writer {
			info, name, report := v.Tournament.Game.Info(), ts.Active().name(), v.Report()
			return project.Quick(func(w io.Writer) error { return webpage.Tournament(w, info, name, report) })
		}),
		export("Export the standings as CSV", "-standings.csv", func(v *tournamentview.View) project.Writer {
			return project.Quick(v.Report().WriteCSV)
		}),
		export("Export every match as CSV", "-matches.csv", func(v *tournamentview.View) project.Writer {
			t, report := v.Tournament, v.Report()
			return func(ctx context.Context, w io.Writer, progress func(int, int)) error {
				return t.WriteMatches(ctx, w, report, progress)
			}
		}),
		export("Export the results as JSON", ".json", func(v *tournamentview.View) project.Writer {
			return project.Quick(v.Report().WriteJSON)
		}),
	}
}
