package play

import (
	"fyne.io/fyne/v2"

	"grimoire/app/documents"
	"grimoire/app/views/setupview"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
)

// A setupPage is where the next match is chosen. Its view edits the current plan in place.
type setupPage struct {
	documents.Page
	matches *Matches
	// revision is that of the plan that the view was made for.
	revision int
	view     *setupview.View
}

func (p *setupPage) Side() fyne.CanvasObject { return p.view.Side }

func (p *setupPage) Board() *board.Board { return p.view.Board }

func (p *setupPage) Stops() []fyne.Focusable { return p.view.Stops() }

func (p *setupPage) Run() {
	if err := p.view.Err(); err != nil {
		p.matches.project.Status.ShowError(err)
	} else {
		p.matches.playUsualMatch()
	}
}

// update shows the plan, and the workspace's bots and maps.
func (p *setupPage) update() {
	ms, plans := p.matches, p.matches.Plans
	if p.view == nil || p.revision != plans.revision {
		p.revision = plans.revision
		p.view = setupview.New(&plans.current, plans.Game(), plans.Outside(), ms.Run, plans.SwitchGame)
		p.view.Board.SetLight(ms.project.Prefs.Theme.Light)
		p.Body = p.view.Content
	}
	p.view.MyBot = plans.nameOf(plans.Mine.In(plans.Game()))
	p.view.SetTree(ms.project.Tree())
}

func (ms *Matches) updateSetup() {
	if page := documents.First[*setupPage](ms.tabs); page != nil {
		page.update()
	}
}

// ShowSetup opens the page on which the next match is chosen.
func (ms *Matches) ShowSetup() {
	if page := documents.First[*setupPage](ms.tabs); page != nil {
		page.update()
		ms.tabs.Activate(page)
		return
	}
	page := &setupPage{matches: ms}
	page.Label = ui.Tab{Icon: ui.Sliders, IconInk: ui.Accent, Title: "Match set-up"}
	page.update()
	ms.tabs.Add(page)
}
