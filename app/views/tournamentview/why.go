package tournamentview

import (
	"context"
	"image/color"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"grimoire/app/views/whyview"
	"grimoire/arena/explain"
	"grimoire/arena/tournament"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

const whyTitle = "Why it loses"

// why is the page that explains one bot at a time. It works only while it is on show, but for playing matches again.
type why struct {
	view    *View
	content fyne.CanvasObject
	page    *whyview.Page
	choose  *ui.Button
	rank    *ui.Sketch
	summary *ui.Label

	// player is Anyone until the page has been shown.
	player int
	// isStale says that there is more to explain, and due when that may be done while matches are being played.
	isStale    bool
	due        time.Time
	explaining ui.Task
	waiting    ui.Timer
	replayer   *replayer
}

func newWhy(v *View) *why {
	w := &why{view: v, player: tournament.Anyone, summary: ui.NewParagraph("", ui.Style{})}
	w.page = whyview.New(v.Tournament.Game, whyview.Host{
		List: w.list, Watch: w.watch, ColourOf: w.colourOf, DrawMark: w.drawMark,
		OpenCode: func(place source.Place) { v.host.OpenCode(w.player, place) },
	})
	w.replayer = newReplayer(v, w.follow)
	w.choose = ui.NewButton(ui.Down, "", ui.Solid, w.showBots).WithTip("Explain another bot")
	w.rank = ui.NewSketch(1.6, 1.6, w.drawRank)
	head := ui.Row(10, w.rank, w.choose, ui.Grow(ui.Midway(w.summary)))
	w.content = ui.Column(0, ui.Pad(6, 8, head), w.replayer.content, ui.Grow(w.page.Content))
	return w
}

// Explain turns to the page of why a player loses.
func (v *View) Explain(player int) {
	v.why.setPlayer(player)
	v.showPage(slices.IndexFunc(v.pages, func(p page) bool { return p.title == whyTitle }))
}

func (w *why) isShown() bool { return w.view.pages[w.view.shown].title == whyTitle }

// shown starts with the bot whose matches are listed, or else the user's own.
func (w *why) shown() {
	if listed := w.view.matches.filter.Player; w.player == tournament.Anyone && listed != tournament.Anyone {
		w.setPlayer(listed)
	} else if w.player == tournament.Anyone {
		w.setPlayer(w.view.OwnPlayer())
	}
	if w.isStale && !w.explaining.Busy() {
		w.load()
	}
}

func (w *why) setPlayer(player int) {
	if player == w.player {
		return
	}
	w.explaining.Cancel()
	w.player, w.isStale = player, true
	w.choose.SetText(wording.Clip(w.view.report.Players[player].Name, 28))
	w.rank.Refresh()
	w.summary.Set("Reading its matches…", ui.Muted)
	lost := tournament.All
	lost.Player, lost.Feat = player, tournament.Lost
	w.view.matches.show(lost)
	w.page.Clear()
}

func (w *why) showBots() {
	var items []*fyne.MenuItem
	for _, s := range w.view.report.Standings {
		items = append(items, ui.CheckedItem(s.Name, s.Player == w.player, func() { w.view.Explain(s.Player) }))
	}
	ui.ShowMenu(w.choose, items...)
}

// follow hears that there are more matches, or more is known of them.
func (w *why) follow() {
	w.isStale = true
	switch {
	case !w.isShown() || w.explaining.Busy():
	case w.view.Playing() || w.replayer.task.Busy():
		w.waiting.After(time.Until(w.due), w.shown)
	default:
		w.load()
	}
}

// otherVersion is the player that this one is compared with, and what to call it. The word is empty if there is none.
func (w *why) otherVersion() (player int, word string) {
	switch {
	case !w.view.report.Spec.ComparesVersions():
	case w.player == tournament.New:
		return tournament.Old, "old"
	case w.player == tournament.Old:
		return tournament.New, "new"
	}
	return tournament.Anyone, ""
}

func (w *why) load() {
	w.waiting.Stop()
	w.isStale = false
	t, player, began := w.view.Tournament, w.player, time.Now()
	otherPlayer, word := w.otherVersion()
	var other *explain.Report
	ui.Start(&w.explaining, func(ctx context.Context) (_ *explain.Report, err error) {
		if word != "" {
			if other, err = t.Explain(ctx, otherPlayer); err != nil {
				return nil, err
			}
		}
		return t.Explain(ctx, player)
	}, func(report *explain.Report, err error) {
		const rest = 15 // explaining takes a small share of the time, and the page stays put long enough to be read
		w.due = time.Now().Add(max(rest*time.Since(began), 2*time.Second))
		if err != nil {
			w.summary.Set(err.Error(), ui.Danger)
			return
		}
		if report.Matches == 0 {
			w.due = time.Now().Add(time.Second / 4)
		}
		w.summary.Set(report.Summary(), ui.Text)
		w.rank.Refresh()
		w.page.Show(report, other, word)
		w.replayer.setMissing(report.Missing)
		if w.page.Chosen().About != "" {
			w.view.matches.follow()
		}
		if w.isStale {
			w.follow()
		}
	})
}

func (w *why) list(lead whyview.Lead) {
	filter := tournament.All
	filter.Player = w.player
	if lead.IsOther {
		filter.Player, _ = w.otherVersion()
	}
	latest := func() []whyview.Sighting {
		if chosen := w.page.Chosen(); chosen.About == lead.About {
			lead = chosen
		}
		return lead.Sightings()
	}
	w.view.matches.showAmong(filter, &selection{about: lead.About, sightings: latest})
}

func (w *why) watch(at whyview.Sighting) {
	v, player := w.view, w.player
	ui.Start(&v.finding, func(ctx context.Context) ([]tournament.Match, error) {
		return v.Tournament.Numbered(ctx, []int{at.Match})
	}, func(found []tournament.Match, err error) {
		if err != nil {
			w.summary.Set(err.Error(), ui.Danger)
		}
		for _, match := range found {
			v.host.Watch(match, match.SeatOf(player), at)
		}
	})
}

func (w *why) colourOf(bot string) color.NRGBA {
	for _, s := range w.view.report.Players {
		if s.Name == bot {
			return w.view.colourOf(s)
		}
	}
	return ui.Faded(ui.Muted, 1)
}

func (w *why) drawMark(d *ui.Drawing, box ui.Box, bot string) {
	for _, s := range w.view.report.Players {
		if s.Name == bot {
			d.BotMark(box.Square(9), w.view.colours, s.Rated)
		}
	}
}

func (w *why) drawRank(d *ui.Drawing, size fyne.Size) {
	if w.player != tournament.Anyone {
		w.view.drawRank(d, ui.Whole(size), w.view.report.Players[w.player])
	}
}

func (w *why) close() {
	w.explaining.Cancel()
	w.waiting.Stop()
	w.page.Clear()
	w.replayer.close()
}
