package shell

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/lessons"
	"grimoire/app/views/matchview"
	"grimoire/app/views/setupview"
	"grimoire/app/views/tournamentview"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/games"
	"grimoire/arena/tournament"
	"grimoire/editor/ui"
)

// A contestDocument is the page on which a tournament is set up.
type contestDocument struct{ view *setupview.Contest }

func (*contestDocument) path() string { return "" }

func (*contestDocument) close() {}

func (d *contestDocument) content() fyne.CanvasObject { return d.view.Content }

func (*contestDocument) tab() ui.Tab {
	return ui.Tab{Icon: ui.Trophy, IconInk: ui.Accent, Title: "New tournament"}
}

// A tournamentDocument is a tournament's file.
type tournamentDocument struct {
	file string
	view *tournamentview.View
}

func (d *tournamentDocument) path() string { return d.file }

func (d *tournamentDocument) close() { d.view.Close() }

func (d *tournamentDocument) content() fyne.CanvasObject { return d.view.Content }

func (d *tournamentDocument) name() string {
	return strings.TrimSuffix(filepath.Base(d.file), filepath.Ext(d.file))
}

func (d *tournamentDocument) tab() ui.Tab {
	tab := ui.Tab{Icon: ui.Trophy, IconInk: ui.Gold, Title: d.name(), Tip: d.file}
	if d.view.Playing() {
		tab.Note = "playing"
	}
	return tab
}

func (s *Shell) activeTournament() *tournamentDocument {
	d, _ := s.active.(*tournamentDocument)
	return d
}

func (s *Shell) showContest() {
	d := findDocument(s, func(*contestDocument) bool { return true })
	if d == nil {
		d = &contestDocument{}
		s.fillContest(d, s.currentGame())
		s.add(d)
	}
	s.activate(d)
}

func (s *Shell) fillContest(d *contestDocument, game arena.Game) {
	if game != gameNamed(s.contest.Game) {
		s.contest = tournament.Plan{Format: s.contest.Format, Rounds: s.contest.Rounds}
	}
	s.contest.Game = game.Info().Name
	if len(s.contest.Bots) == 0 {
		s.contest.Bots = setupview.OfferedBots(s.tree, game)
		s.contest.Bots = slices.DeleteFunc(s.contest.Bots, func(bot string) bool {
			return workspace.Within(filepath.Join(s.root, lessons.Folder), bot) ||
				workspace.Within(filepath.Join(workspace.GameFolder(s.root, game), workspace.KeptFolder), bot)
		})
	}
	d.view = setupview.NewContest(&s.contest, game, s.outside(), s.startContest, func(game arena.Game) {
		s.fillContest(d, game)
	})
	d.view.SetTree(s.tree)
	s.refresh()
}

func (s *Shell) startContest() {
	d := findDocument(s, func(*contestDocument) bool { return true })
	if err := d.view.Err(); err != nil {
		s.complain(err)
		return
	}
	s.begin(string(s.contest.Format), s.contest, func() { s.discard(d) })
}

// begin saves the files of a plan, and plays it in a new file.
func (s *Shell) begin(name string, plan tournament.Plan, begun func()) {
	uses := func(d fileDocument) bool {
		return slices.Contains(plan.Maps, d.path()) || workspace.Plan{Bots: plan.Bots}.Uses(d.path())
	}
	s.saveEach(slices.DeleteFunc(s.files(), func(d fileDocument) bool { return !uses(d) }), func() {
		plan.Workspace = s.root
		folder := filepath.Join(s.root, workspace.TournamentsFolder)
		_, path := workspace.Numbered(folder, name, tournament.Extension)
		s.readTournament(path, "Could not start the tournament",
			func(ctx context.Context) (*tournament.Tournament, error) {
				if err := workspace.CreateFolderInside(s.root, folder); err != nil {
					return nil, err
				}
				return tournament.Begin(ctx, games.All, path, plan)
			}, func(d *tournamentDocument) {
				s.rescan()
				s.activate(d)
				begun()
				d.view.Play()
			})
	})
}

func (s *Shell) openTournament(path string) {
	s.readTournament(path, "Could not open the tournament", func(ctx context.Context) (*tournament.Tournament, error) {
		return tournament.Open(ctx, games.All, path)
	},
		func(*tournamentDocument) {})
}

func (s *Shell) readTournament(
	path, trouble string, read func(context.Context) (*tournament.Tournament, error), opened func(*tournamentDocument),
) {
	var report *tournament.Report
	s.say("Opening "+path+"…", ui.Muted)
	ui.Start(&s.opening, func(ctx context.Context) (*tournament.Tournament, error) {
		t, err := read(ctx)
		if err == nil {
			report = t.Report(tournamentview.Moments)
		}
		return t, err
	}, func(t *tournament.Tournament, err error) {
		s.say("", ui.Muted)
		if err != nil {
			s.fail(trouble, err)
			s.refresh()
			return
		}
		d := s.newTournamentDocument(path, t, report)
		s.add(d)
		opened(d)
	})
	s.refresh()
}

func (s *Shell) newTournamentDocument(
	path string, t *tournament.Tournament, report *tournament.Report,
) *tournamentDocument {
	d, sources := &tournamentDocument{file: path}, t.Origins()
	for i, source := range sources {
		// The file may be a stranger's, so it must not draw in code from elsewhere on the machine.
		if !workspace.Within(s.root, source) {
			sources[i] = ""
		}
	}
	t.Allow(s.outsideBots)
	d.view = tournamentview.New(t, report, tournamentview.Host{
		Pool: s.config.Pool, Changed: s.refresh, Sources: sources,
		Watch:  func(match tournament.Match, seat int) { s.watchResult(d, match, seat) },
		Cancel: func() { s.cancelTournament(d) },
		Exports: func() []*fyne.MenuItem {
			return s.menus.items(commandStandingsCSV, commandMatchesCSV, commandResultsJSON)
		},
	})
	return d
}

func (s *Shell) cancelTournament(d *tournamentDocument) {
	ui.Ask(s.window.Canvas(), "Throw away "+d.name()+"?",
		"It has stopped. If you keep it, it can be continued at any time.",
		ui.Choice{Text: "Throw away", Do: func() {
			s.discard(d)
			s.trash(d.file)
		}}, ui.Choice{Text: "Keep"})
}

// watchResult plays one of a tournament's matches again, in a tab of its own.
func (s *Shell) watchResult(from *tournamentDocument, result tournament.Match, seat int) {
	t, title := from.view.Tournament, fmt.Sprintf("%s, match %d", from.name(), result.Number+1)
	if open := findDocument(s, func(d *matchDocument) bool {
		return d.title == title && d.view.Record().Result.Hash == result.Hash
	}); open != nil {
		s.activate(open)
		return
	}
	ui.Start(&s.opening, func(ctx context.Context) (match *matchview.Match, err error) {
		match = &matchview.Match{}
		if match.Record, err = t.Replay(ctx, s.config.Pool, result.Number); err == nil {
			match.Setup = match.Record.Setup
			match.Timeline, err = match.Record.Timeline(t.Game.Info())
		}
		return match, err
	}, func(match *matchview.Match, err error) {
		if err != nil {
			s.fail("Could not open the match", err)
			s.refresh()
			return
		}
		d := s.newMatchDocument(t.Game)
		d.title = title
		d.view.Show(match)
		s.add(d)
		if leader := d.view.Scene().Leader(t.Game.Info(), seat); leader != nil {
			d.view.Select(leader.ID)
		}
		d.view.Play()
		if seat >= 0 && (result.Seats[seat].Errors > 0 || result.Seats[seat].Faults > 0) {
			s.showPane(logPane)
			d.view.Log.RevealFault()
		}
	})
	s.refresh()
}

// The commands that also appear in a tournament's Export menu.
const (
	commandStandingsCSV = "Export the standings as CSV…"
	commandMatchesCSV   = "Export every match as CSV…"
	commandResultsJSON  = "Export the results as JSON…"
)

func (s *Shell) tournamentCommands() []command {
	current := on(s.activeTournament)
	export := func(name, suffix string, write func(*tournament.Tournament, *tournament.Report) writer) command {
		return current(name, key{}, func(d *tournamentDocument) {
			s.export(strings.TrimSuffix(name, "…"), filepath.Dir(d.file), d.name()+suffix,
				write(d.view.Tournament, d.view.Report()))
		})
	}
	plain := func(write func(io.Writer) error) writer {
		return func(_ context.Context, w io.Writer, _ func(int, int)) error { return write(w) }
	}
	unfinished := func() bool { return !s.activeTournament().view.Report().Over }
	hasBot := func() bool { return s.currentBot() != "" }
	ofThisOne := submenu("This tournament", []command{
		current("Pause or continue", key{fyne.KeySpace, 0}, func(d *tournamentDocument) {
			d.view.Toggle()
		}).when(unfinished),
		current("Cancel the tournament…", key{}, func(d *tournamentDocument) { d.view.Cancel() }).when(unfinished),
		current("Next table", key{fyne.KeyT, 0}, func(d *tournamentDocument) { d.view.NextPage() }),
	}, []command{
		export(commandStandingsCSV, "-standings.csv", func(_ *tournament.Tournament, r *tournament.Report) writer {
			return plain(r.WriteCSV)
		}),
		export(commandMatchesCSV, "-matches.csv", func(t *tournament.Tournament, r *tournament.Report) writer {
			return func(ctx context.Context, w io.Writer, progress func(int, int)) error {
				return t.WriteMatches(ctx, w, r, progress)
			}
		}),
		export(commandResultsJSON, ".json", func(_ *tournament.Tournament, r *tournament.Report) writer {
			return plain(r.WriteJSON)
		}),
	})
	return slices.Concat([]command{do("New tournament", key{fyne.KeyT, ctrl}, s.showContest)}, ofThisOne, []command{
		do(commandKeep, key{}, s.keepVersion).when(hasBot),
		do(commandCompare, key{fyne.KeyR, ctrl | shift}, s.compareWithKept).when(hasBot),
	})
}
