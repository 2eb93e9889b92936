// Package progress is the path in the window: one page with the lessons, the challenges and the ladder, and the strip
// above the code of a challenge. Packages challenge and ladder do the judging, as for the command line.
package progress

import (
	"context"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/announce"
	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/help"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/app/tournaments"
	"grimoire/app/views/pathview"
	"grimoire/arena/challenge"
	"grimoire/editor/ui"
)

// Path leads from the first lesson to the top of the ladder.
type Path struct {
	// Changed says that an answer has been judged, or that a climb has gone on.
	Changed announce.Signal

	tabs       *documents.Tabs
	project    *project.Project
	tutor      *help.Tutor
	challenges *challenges
	climber    *climber
	picturing  ui.Task
}

// New reads nothing until the page or an answer is opened.
func New(
	p *project.Project, tabs *documents.Tabs, files *documents.Files, matches *play.Matches,
	ts *tournaments.Tournaments, tutor *help.Tutor,
) *Path {
	path := &Path{tabs: tabs, project: p, tutor: tutor}
	path.challenges = newChallenges(path, files, matches)
	path.climber = newClimber(path, files, matches.Plans, ts)
	tabs.Activated.Listen(func(d documents.Document) {
		if shown, isPath := d.(*page); isPath {
			path.update(shown)
		}
	})
	return path
}

// A page is the path's tab.
type page struct {
	documents.Page
	view *pathview.View
	// Run climbs the ladder.
	climb func()
	// pictured lists the challenges whose pictures the view has.
	pictured []*challenge.Challenge
}

func (p *page) Run()                    { p.climb() }
func (p *page) Stops() []fyne.Focusable { return p.view.Stops() }

// Show opens the page.
func (p *Path) Show() {
	p.climber.takeActiveBot()
	if open := documents.First[*page](p.tabs); open != nil {
		p.tabs.Activate(open)
		return
	}
	view := pathview.New(pathview.Host{
		OpenLesson: p.tutor.Open, OpenChallenge: p.challenges.start,
		ChooseGame: p.climber.chooseGame, ChooseBot: p.climber.chooseBot,
		Climb: p.climber.toggle, OpenRung: p.climber.openRung,
	})
	label := ui.Tab{Icon: ui.Crown, IconInk: ui.Gold, Title: "The path", Tip: "Lessons, challenges and the ladder"}
	p.tabs.Add(&page{Page: documents.Page{Label: label, Body: view.Content}, view: view, climb: p.climber.climb})
}

// update reads afresh what the page shows.
func (p *Path) update(shown *page) {
	p.challenges.load()
	p.climber.read()
	all := p.challenges.all
	if slices.Equal(all, shown.pictured) {
		return
	}
	isLight := p.project.Prefs.Theme.Light
	ui.Start(&p.picturing, func(context.Context) ([]image.Image, error) { return pathview.Pictures(all, isLight), nil },
		func(pictures []image.Image, _ error) {
			shown.pictured = all
			shown.view.SetPictures(pictures)
		})
}

// Strip goes above the page. It shows while a challenge is being worked on.
func (p *Path) Strip() fyne.CanvasObject { return p.challenges.strip.Content }

// Refresh brings the strip and the page up to date.
func (p *Path) Refresh() {
	p.challenges.refresh()
	if shown := documents.Active[*page](p.tabs); shown != nil {
		shown.view.Show(pathview.State{
			LessonsPassed: p.project.Prefs.LessonsPassed[:], Challenges: p.challenges.all, Best: p.challenges.best,
			Ladder: p.climber.state(),
		})
	}
}

// Commands go in the Help menu.
func (p *Path) Commands() commands.Group {
	return slices.Concat(commands.Group{
		commands.New("Challenges and the ladder", commands.Ctrl(fyne.KeyJ), p.Show),
		commands.New("Climb the ladder", commands.NoKey, func() {
			p.Show()
			p.climber.climb()
		}),
	}, commands.Submenu("This challenge", p.challenges.commands()))
}

// Close stops any work.
func (p *Path) Close() {
	p.picturing.Cancel()
	p.climber.reading.Cancel()
}
