package tournaments

import (
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/views/setupview"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/tournament"
	"grimoire/assets"
	"grimoire/editor/ui"
)

// A setupPage is where a tournament is chosen.
type setupPage struct {
	documents.Page
	owner *Tournaments
	view  *setupview.TournamentPage
}

func (p *setupPage) Side() fyne.CanvasObject { return p.view.Side }

func (p *setupPage) Stops() []fyne.Focusable { return p.view.Stops() }

func (p *setupPage) Run() {
	ts := p.owner
	if err := p.view.Err(); err != nil {
		ts.project.Status.ShowError(err)
		return
	}
	ts.Begin(string(ts.Plan.Format), ts.Plan, func(*Results) { ts.tabs.Remove(p) })
}

func (p *setupPage) setGame(game arena.Game) {
	ts := p.owner
	plan, root := &ts.Plan, ts.project.Root
	if game != play.GameNamed(plan.Game) {
		*plan = tournament.Plan{Format: plan.Format, Rounds: plan.Rounds, Set: slices.Clone(game.Info().EqualMeans)}
	}
	plan.Game = game.Info().Name
	if len(plan.Bots) == 0 {
		plan.Bots = slices.DeleteFunc(setupview.OfferedBots(ts.project.Tree(), game), func(bot string) bool {
			return slices.Contains(assets.RivalNames(plan.Game), bot) || workspace.IsInKept(root, game, bot)
		})
	}
	p.view = setupview.NewTournamentPage(plan, game, ts.plans.Outside(), p.Run, p.setGame)
	p.view.SetTree(ts.project.Tree())
	p.Body = p.view.Content
	ts.Changed.Send()
}

// ShowSetup opens the page on which a tournament is chosen.
func (ts *Tournaments) ShowSetup() {
	if page := documents.First[*setupPage](ts.tabs); page != nil {
		ts.tabs.Activate(page)
		return
	}
	page := &setupPage{owner: ts}
	page.Label = ui.Tab{Icon: ui.Trophy, IconInk: ui.Accent, Title: "New tournament"}
	page.setGame(ts.plans.ActiveGame())
	ts.tabs.Add(page)
}

func (ts *Tournaments) updateSetup() {
	if page := documents.First[*setupPage](ts.tabs); page != nil {
		page.view.SetTree(ts.project.Tree())
	}
	for _, page := range documents.All[*tuningPage](ts.tabs) {
		page.view.SetTree(ts.project.Tree())
	}
}
