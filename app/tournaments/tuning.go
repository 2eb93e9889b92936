package tournaments

import (
	"fmt"

	"fyne.io/fyne/v2"

	"grimoire/app/documents"
	"grimoire/app/project"
	"grimoire/app/views/setupview"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/param"
	"grimoire/arena/tournament"
	"grimoire/assets/tunable"
	"grimoire/editor/ui"
)

// A tuningPage is where a tuning is chosen.
type tuningPage struct {
	documents.Page
	owner *Tournaments
	view  *setupview.TuningPage
}

func (p *tuningPage) Side() fyne.CanvasObject { return p.view.Side }

func (p *tuningPage) Stops() []fyne.Focusable { return p.view.Stops() }

func (p *tuningPage) Moved(move project.Move) { p.view.Bot = move.Apply(p.view.Bot) }

func (p *tuningPage) Run() {
	ts := p.owner
	if err := p.view.Err(); err != nil {
		ts.project.Status.ShowError(err)
		return
	}
	ts.Begin("tune-"+botcode.NameOf(p.view.Bot), p.view.Plan(), func(*Results) { ts.tabs.Remove(p) })
}

// TuneActiveBot saves the bot in front, and opens the page that tunes it.
func (ts *Tournaments) TuneActiveBot() {
	if entry := ts.plans.ActiveBot(); entry != "" {
		ts.afterSaving(ts.showTuning)(entry)
	}
}

func (ts *Tournaments) showTuning(entry string) {
	ts.plans.Name(entry, func(bot string) { ts.showTuningOf(entry, bot) })
}

// showTuningOf is given a bot's first file, and the name by which it plays.
func (ts *Tournaments) showTuningOf(entry, named string) {
	if page := documents.Find(ts.tabs, func(p *tuningPage) bool { return p.view.Bot == named }); page != nil {
		ts.tabs.Activate(page)
		return
	}
	game, name := ts.plans.GameOf(entry), botcode.NameOf(entry)
	if bot, err := botcode.OpenNamed(game.Info().Name, named, botcode.Open); err == nil {
		if declared, err := param.Declared(bot); err == nil && len(declared) == 0 {
			example := `REACH = param("REACH", 7, 1, 10)`
			if !bot.Outside {
				example = "local " + example
			}
			ui.Ask(ts.project.Canvas, name+" has nothing to tune",
				"Declare a number with its name, its usual value, and the least and most that make sense:\n\n"+
					example, ui.Choice{Text: "OK"})
			return
		}
	}
	ts.plans.SwitchGame(game)
	plan := tournament.Plan{Game: game.Info().Name, Set: ts.plans.Current().Set}
	page := &tuningPage{owner: ts}
	page.view = setupview.NewTuningPage(plan, game, named, ts.plans.Outside(), page.Run)
	page.view.SetTree(ts.project.Tree())
	page.Label = ui.Tab{Icon: ui.Sliders, IconInk: ui.Accent, Title: "Tune " + name}
	page.Body = page.view.Content
	ts.tabs.Add(page)
}

// applyValues writes a tuning's values in the bot at an origin. The file may be a stranger's, and name any bot of the
// workspace, so the user is asked unless that has just the code that was tuned.
func (r *Results) applyValues(origin string) {
	ts, t, values := r.owner, r.View.Tournament, r.View.Report().Findings.Changes()
	ts.files.SaveIf(workspace.Plan{Bots: []string{origin}}.Uses, func() {
		present, err := workspace.Freeze(origin)
		var tuned botcode.Bot
		if err == nil {
			tuned, err = param.Set(present, values)
		}
		switch played := t.Players()[tournament.Old].Code(); {
		case err != nil:
			ts.project.ErrorDialog("Could not apply the values", err)
		case len(tuned.Params) == 0:
			ts.project.Status.ShowImportant(present.Name+" has these values already.", ui.Muted)
		case played.Outside:
			ui.Ask(ts.project.Canvas, "Apply the values to "+ts.project.Relative(origin)+"?",
				"A tuning holds none of an outside bot's code, so it cannot tell whether that has changed since. "+
					"The values are "+tunable.Describe(values)+".",
				ui.Cancel, ui.Choice{Text: "Apply", Do: func() { ts.writeValues(origin, values) }})
		case present.Digest() == played.Digest():
			ts.writeValues(origin, values)
		default:
			ui.Ask(ts.project.Canvas, ts.project.Relative(origin)+" has changed since it was tuned",
				"The gain is proved only for the code as it was. Apply "+tunable.Describe(values)+" anyway?",
				ui.Cancel, ui.Choice{Text: "Apply", Do: func() { ts.writeValues(origin, values) }})
		}
	})
}

func (ts *Tournaments) writeValues(origin string, values map[string]float64) {
	var kept string
	err := workspace.CheckInside(ts.project.Root, origin)
	if err == nil {
		kept, err = workspace.WriteValues(ts.project.Root, origin, values)
	}
	ts.project.Rescan()
	if err != nil {
		ts.project.ErrorDialog("Could not apply the values", err)
		return
	}
	ts.project.Status.ShowImportant(fmt.Sprintf("Applied. The old version is kept as %s.", kept), ui.Good)
}
