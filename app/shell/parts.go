package shell

import (
	"io/fs"

	"grimoire/app/announce"
	"grimoire/app/debugging"
	"grimoire/app/design"
	"grimoire/app/documents"
	"grimoire/app/filetree"
	"grimoire/app/help"
	"grimoire/app/hosting"
	"grimoire/app/play"
	"grimoire/app/progress"
	"grimoire/app/project"
	"grimoire/app/search"
	"grimoire/app/sliders"
	"grimoire/app/takeover"
	"grimoire/app/tests"
	"grimoire/app/tournaments"
	"grimoire/app/versions"
)

// Parts are everything that belongs to one open workspace. Each uses only those above it, and reaches those below it
// through an event or an interface.
type Parts struct {
	Project     *project.Project
	Tabs        *documents.Tabs
	Plans       *play.Plans
	Files       *documents.Files
	Matches     *play.Matches
	Sliders     *sliders.Sliders
	Debugger    *debugging.Debugger
	Maps        *design.Maps
	Teams       *design.Teams
	Hosting     *hosting.Hosting
	Takeovers   *takeover.Takeovers
	Tournaments *tournaments.Tournaments
	Search      *search.Search
	Versions    *versions.Versions
	Tests       *tests.Tests
	Tree        *filetree.Tree
	Manual      *help.Manual
	Tutor       *help.Tutor
	Path        *progress.Path
}

func newParts(opened *project.Project, pages fs.FS) *Parts {
	p := &Parts{Project: opened}
	p.Tabs = documents.NewTabs(opened)
	p.Plans = play.NewPlans(opened, p.Tabs)
	p.Files = documents.NewFiles(opened, p.Tabs, p.Plans.GameOf)
	p.Matches = play.NewMatches(opened, p.Tabs, p.Files, p.Plans)
	p.Sliders = sliders.New(opened, p.Tabs, p.Files, p.Matches)
	p.Debugger = debugging.New(opened, p.Tabs, p.Files, p.Matches)
	p.Matches.Debugger = p.Debugger
	p.Maps = design.NewMaps(opened, p.Tabs, p.Files, p.Matches)
	p.Teams = design.NewTeams(opened, p.Tabs, p.Files, p.Matches, p.Debugger)
	p.Hosting = hosting.New(opened, p.Tabs, p.Files, p.Matches)
	p.Takeovers = takeover.New(opened, p.Tabs, p.Matches)
	p.Matches.TakeOver = p.Takeovers.Offer
	p.Tournaments = tournaments.New(opened, p.Tabs, p.Files, p.Matches)
	p.Sliders.Tune = p.Tournaments.TuneActiveBot
	p.Search = search.New(opened, p.Tabs, p.Files, p.Plans.GameOf)
	p.Versions = versions.New(opened, p.Tabs, p.Files, p.Plans, p.Tournaments.AskToKeep)
	p.Tests = tests.New(opened, p.Tabs, p.Files, p.Matches)
	p.Tree = filetree.New(opened, p.Files, p.Matches)
	p.Manual = help.NewManual(p.Tabs, pages)
	p.Tutor = help.NewTutor(opened, p.Tabs, p.Files, p.Matches, p.Tournaments)
	p.Path = progress.New(opened, p.Tabs, p.Files, p.Matches, p.Tournaments, p.Tutor)
	p.Tutor.ShowPath = p.Path.Show
	return p
}

// signals are all that the frame redraws for.
func (p *Parts) signals() []*announce.Signal {
	return []*announce.Signal{
		&p.Project.TreeChanged, &p.Project.Jobs.Changed, &p.Tabs.Changed, &p.Plans.Changed, &p.Files.Changed,
		&p.Files.Problems.Changed, &p.Matches.Changed, &p.Debugger.Changed, &p.Maps.Changed, &p.Teams.Changed,
		&p.Hosting.Changed, &p.Tournaments.Changed, &p.Tutor.Changed, &p.Tests.Changed,
		&p.Path.Changed,
	}
}

func (p *Parts) close() {
	p.Project.Close()
	p.Path.Close()
	p.Tests.Close()
	p.Sliders.Close()
	p.Search.Close()
	p.Debugger.Close()
	p.Files.Close()
}
