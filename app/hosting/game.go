package hosting

import (
	"context"
	"fmt"
	"io"

	"fyne.io/fyne/v2"

	"grimoire/app/announce"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/app/views/matchview"
	"grimoire/arena/host"
	"grimoire/arena/replay"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A hostedGame is the source of a match that guests play, and the bar above its board. Once stopped, it shows as a
// replay does.
type hostedGame struct {
	play.BaseSource
	project  *project.Project
	changed  *announce.Signal
	match    *play.Match
	host     *host.Host
	rescue   *rescue
	stopped  bool
	stopping ui.Task
	// saved says that the game was written as a replay after it stopped.
	saved bool

	state                  *ui.Label
	address, guests        *ui.Button
	now, keep, stopControl *ui.Button
}

func (g *hostedGame) Tab() ui.Tab {
	if g.stopped {
		return ui.Tab{Icon: ui.Film, IconInk: ui.Accent, Title: "Hosted game"}
	}
	return ui.Tab{Icon: ui.Broadcast, IconInk: ui.Good, Title: "Hosting", Tip: g.url()}
}

func (g *hostedGame) url() string { return "http://" + g.host.Address() }

func (g *hostedGame) newBar() fyne.CanvasObject {
	url := g.url()
	g.state = ui.NewLine("", ui.Style{Ink: ui.Muted})
	g.address = ui.NewButton(ui.Broadcast, url, ui.Solid, func() {
		fyne.CurrentApp().Clipboard().SetContent(url)
		g.project.Status.Show("Copied the address.", ui.Good)
	}).WithTip("Copy the address to give to players")
	g.guests = ui.NewButton("", "", ui.Flat, g.listGuests).WithTip("Who is connected, and from where")
	g.now = ui.NewButton(ui.ToEnd, "Now", ui.Primary, g.match.View.SeekEnd).
		WithTip("Follow the game as it happens (End)")
	g.keep = ui.NewTool(ui.Save, "Save the game so far as a replay (Ctrl+S)", g.save)
	g.stopControl = ui.NewButton(ui.Stop, "Stop", ui.Solid, g.stop).WithTip("End the game, and disconnect everyone")
	return ui.On(ui.Panel, ui.Pad(8, 5, ui.Row(6, g.address, g.guests, ui.Grow(g.state), g.now, g.keep, g.stopControl)))
}

func (g *hostedGame) Refresh() {
	following := g.match.View.Following()
	for _, button := range []*ui.Button{g.address, g.guests, g.stopControl} {
		ui.SetVisible(button, !g.stopped)
	}
	ui.SetVisible(g.now, !g.stopped && !following && g.match.View.Match() != nil)
	g.guests.SetText(fmt.Sprint(len(g.host.Guests()), " connected"))
	switch {
	case g.stopped:
		g.state.Set("Stopped. "+g.whatIsKept(), ui.Muted)
	case following:
		g.state.Set("Live", ui.Good)
	default:
		g.state.SetText("")
	}
}

func (g *hostedGame) whatIsKept() string {
	record := g.match.View.Record()
	if record == nil {
		return ""
	}
	if played := g.host.Result().Ticks; record.Result.Ticks < played {
		return fmt.Sprintf("Its replay holds the first %d of %d ticks.", record.Result.Ticks, played)
	}
	return "Its replay holds " + wording.Count(record.Result.Ticks, "tick") + "."
}

func (g *hostedGame) listGuests() {
	var items []*fyne.MenuItem
	view := g.match.View
	for _, guest := range g.host.Guests() {
		items = append(items,
			fyne.NewMenuItem(fmt.Sprintf("%d  %s  ·  %s", guest.Seat+1, guest.Name, guest.Address), func() {
				if leader := view.Scene().Leader(view.Game().Info(), guest.Seat); leader != nil {
					view.Board.CentreOn(leader.At)
					view.Select(leader.ID)
				}
			}))
	}
	if len(items) == 0 || view.Scene() == nil {
		items = []*fyne.MenuItem{{Label: "Nobody is connected", Disabled: true}}
	}
	ui.ShowMenu(g.guests, items...)
}

func (g *hostedGame) stop() {
	if g.stopped {
		return
	}
	g.stopped = true
	ui.Start(&g.stopping, func(context.Context) (*matchview.Match, error) {
		g.host.Stop()
		return play.Recorded(g.host.Game(), g.host.Record())
	}, func(whole *matchview.Match, err error) {
		g.project.Status.ShowError(err)
		if err == nil {
			g.match.View.EndHosting(whole.Record, whole.Timeline)
		}
	})
	g.changed.Send()
}

func (g *hostedGame) ReplaySaver() func() { return g.save }

// save writes the game as it stands once a name has been chosen.
func (g *hostedGame) save() {
	final := g.stopped
	g.project.Export(project.Export{
		Title: "Save the replay", Folder: g.project.ReplaysFolder(),
		Name:  fmt.Sprintf("hosted-%d%s", g.host.Result().Seed, replay.Extension),
		Write: project.Quick(func(w io.Writer) error { return replay.Write(w, g.host.Game(), g.host.Record()) }),
		Saved: func() {
			g.saved = final
			if final {
				g.rescue.discard()
			}
		},
	})
}

// unsaved reports whether closing would lose something that guests did.
func (g *hostedGame) unsaved() bool { return !g.saved && g.host.Visited() }

func (g *hostedGame) CloseWarning() *documents.Warning {
	if !g.unsaved() {
		return nil
	}
	return &documents.Warning{
		Title:   "Save the hosted game?",
		Message: "A game with guests cannot be played again. Closing it disconnects any who remain.",
		Save: ui.Choice{Text: "Stop and save", Do: func() {
			g.stop()
			g.save()
		}},
	}
}

func (g *hostedGame) Close() {
	g.stopping.Cancel()
	g.host.Stop()
	if g.project.Closed() && g.unsaved() { // nobody was asked, as after a signal
		g.rescue.keep()
	} else {
		g.rescue.discard()
	}
}
