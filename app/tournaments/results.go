package tournaments

import (
	"context"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/app/views/matchview"
	"grimoire/app/views/tournamentview"
	"grimoire/app/views/whyview"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/tournament"
	"grimoire/assets/source"
	"grimoire/editor/ui"
)

// Results is the document of a tournament's file.
type Results struct {
	View  *tournamentview.View
	owner *Tournaments
	path  string
}

func (ts *Tournaments) newResults(path string, t *tournament.Tournament, report *tournament.Report) *Results {
	r := &Results{owner: ts, path: path}
	t.Allow(ts.project.Prefs.OutsideBots())
	sources := t.Origins()
	for i, origin := range sources {
		// The file may be a stranger's, so it must not draw in code from elsewhere on the machine.
		if !workspace.Within(ts.project.Root, origin) {
			sources[i] = ""
		}
	}
	r.View = tournamentview.New(t, report, tournamentview.Host{
		Pool: ts.project.Pool, Changed: ts.Changed.Send, Sources: sources, Watch: r.watch, Cancel: r.askToThrowAway,
		OpenCode: func(player int, place source.Place) { r.openCode(t.Players()[player], sources, place) },
		MyBot: func() (string, bool) {
			return ts.plans.Mine.NameIn(t.Game), filepath.IsAbs(ts.plans.Mine.In(t.Game))
		},
		Apply:   r.applyValues,
		Exports: func() []*fyne.MenuItem { return commands.MenuItems(ts.exportCommands()) },
	})
	return r
}

func (r *Results) name() string { return documents.Stem(r.path) }

// Path implements documents.Document.
func (r *Results) Path() string { return r.path }

// Close implements documents.Document.
func (r *Results) Close() { r.View.Close() }

// Content implements documents.Document.
func (r *Results) Content() fyne.CanvasObject { return r.View.Content }

// Side implements documents.WithSide.
func (r *Results) Side() fyne.CanvasObject { return r.View.Side }

// Stops implements documents.WithStops.
func (r *Results) Stops() []fyne.Focusable { return r.View.Stops() }

// Tab implements documents.Document.
func (r *Results) Tab() ui.Tab {
	tab := ui.Tab{Icon: ui.Trophy, IconInk: ui.Gold, Title: r.name(), Tip: r.path}
	if r.View.Playing() {
		tab.Note = "running"
	}
	return tab
}

// Moved implements documents.Document. It opens the file again, since SQLite will not write to one that has moved.
func (r *Results) Moved(move project.Move) {
	if workspace.Within(move.From, r.path) {
		r.owner.tabs.Remove(r)
		r.owner.open(move.Apply(r.path))
	}
}

func (r *Results) askToThrowAway() {
	ui.Ask(r.owner.project.Canvas, "Throw away "+r.name()+"?",
		"It has stopped. If you keep it, it can be continued at any time.",
		ui.Choice{Text: "Throw away", Do: func() {
			r.owner.tabs.Remove(r)
			r.owner.project.Trash(r.path)
		}}, ui.Choice{Text: "Keep"})
}

// openCode shows a player's own file while that is as it was played. Otherwise its lines may have moved, so it shows
// the text that the tournament holds.
func (r *Results) openCode(player tournament.Player, sources []string, place source.Place) {
	bot, game := player.Code(), r.View.Tournament.Game
	if origin := sources[player.Entrant]; origin != "" && player.IsOutside() {
		bot, _ = botcode.OpenScript(origin) // its path is absolute
	} else if origin != "" {
		present, err := botcode.Open(game.Info().Name, origin)
		if text, found := present.Files[place.File]; err == nil && found && text == bot.Text(place.File) {
			bot = present
		}
	}
	r.owner.matches.OpenBotCode(game, bot, place)
}

// playedAgain is the source of a tournament's match.
type playedAgain struct {
	play.BaseSource
	hash string
}

// watch plays one of the matches again, in a tab of its own, with an eye on a seat.
func (r *Results) watch(result tournament.Match, seat int, at whyview.Sighting) {
	ts, t := r.owner, r.View.Tournament
	from := playedAgain{hash: result.Hash}
	from.Label = ui.Tab{
		Icon: ui.Film, IconInk: ui.Accent, Title: fmt.Sprintf("%s, match %d", r.name(), result.Number+1),
	}
	if open := documents.Find(ts.tabs, func(m *play.Match) bool { return m.Source == from }); open != nil {
		ts.tabs.Activate(open)
		if at.Tick != whyview.FromStart {
			open.View.Reveal(at.Tick, seat, at.Entity)
			open.View.ShowChart(at.Chart)
		}
		return
	}
	project.Start(ts.project.Opening, func(ctx context.Context) (*matchview.Match, error) {
		record, err := t.Replay(ctx, ts.project.Pool, result.Number)
		if err != nil {
			return nil, err
		}
		return play.Recorded(t.Game, record)
	}, func(played *matchview.Match, err error) {
		if err != nil {
			ts.project.ErrorDialog("Could not open the match", err)
			return
		}
		m := ts.matches.New(t.Game, from)
		for _, s := range result.Seats {
			m.BotOrigins = append(m.BotOrigins, t.Origins()[t.Players()[s.Player].Entrant])
		}
		m.MySeat = func() int { return result.SeatOf(r.View.MyPlayer()) }
		m.View.Show(played)
		ts.tabs.Add(m)
		if at.Tick != whyview.FromStart {
			m.View.Reveal(at.Tick, seat, at.Entity)
			m.View.ShowChart(at.Chart)
			return
		}
		if leader := m.View.Scene().Leader(t.Game.Info(), seat); leader != nil {
			m.View.Select(leader.ID)
		}
		m.View.Play()
		if seat >= 0 && (result.Seats[seat].Errors > 0 || result.Seats[seat].Faults > 0) {
			ts.matches.RevealFault(m)
		}
	})
}
