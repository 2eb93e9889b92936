package shell

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/app/views/benchview"
	"grimoire/app/views/matchview"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/games"
	"grimoire/arena/trace"
	"grimoire/editor/ui"
)

// A bench is the part of a match document that makes it a test bench.
type bench struct {
	*trace.TestBench
	code    *codeDocument
	playing ui.Task
}

func (s *Shell) canBench() bool { return s.activeCode() != nil && s.activeCode().isMinion() }

// openBench puts the active program on a test bench.
func (s *Shell) openBench() {
	code := s.activeCode()
	s.save(code, func() {
		code.editor.CheckNow()
		if code.editor.Problems().Err() != nil {
			s.showPane(problemsPane)
			s.insist("The program has errors. Mend them, and then try the bench.", ui.Danger)
			return
		}
		s.stopDebugging()
		if code.bench != nil {
			s.showBench(code)
			return
		}
		game, record, id := s.findExample(code)
		ui.Start(&s.tracing, func(ctx context.Context) (*trace.TestBench, error) {
			return newBench(ctx, game, record, id, code.name)
		},
			func(made *trace.TestBench, err error) {
				code.bench = made
				if err != nil {
					s.fail("Could not make a test bench", err)
				} else if slices.Contains(s.codeDocuments(), code) {
					s.showBench(code)
				}
			})
	})
}

// findExample looks in the match on stage for a minion that runs a program. The record is nil if there is none.
func (s *Shell) findExample(code *codeDocument) (arena.Game, *arena.Record, event.ID) {
	if s.stage == nil || s.stage.view.Record() == nil || s.stage.view.Game().Abilities().Minions == nil {
		return games.All.Default(), nil, 0
	}
	match := s.stage.view.Match()
	for _, entry := range match.Timeline.Story {
		if entry.Type != event.Spawned {
			continue
		}
		e, bot := match.Timeline.Event(entry), match.Setup.Bots[entry.Seat]
		if filepath.Join(bot.Folder, e.Place.File) == code.path() ||
			bot.Name == code.origin && e.Place.File == code.name {
			return s.stage.view.Game(), match.Record, e.Entity
		}
	}
	return s.stage.view.Game(), nil, 0
}

// newBench starts as an example did in its match, or else on open ground with a kind that the file is named after.
func newBench(
	ctx context.Context, game arena.Game, record *arena.Record, example event.ID, file string,
) (*trace.TestBench, error) {
	if record != nil {
		if traced, err := trace.Record(ctx, game, record, example, nil); err == nil {
			return trace.TestBenchLike(game, traced)
		}
	}
	info := game.Info()
	kind := slices.IndexFunc(info.Kinds, func(k gameinfo.Kind) bool {
		return !k.Leader && strings.Contains(strings.ToLower(file), k.Name)
	})
	return trace.NewTestBench(game, trace.OpenGround(info), kind)
}

func (s *Shell) showBench(code *codeDocument) {
	game := code.bench.Game()
	d := s.newMatchDocument(game)
	d.bench = &bench{TestBench: code.bench, code: code}
	controls := benchview.New(code.bench, game.Info(), benchview.Host{
		Changed: func() { s.playBench(d, true) },
		Rewind: func() bool {
			atStart := d.view.Tick() == 0
			if !atStart {
				d.view.Seek(0)
				s.say("Back at the start, where pieces can be moved and added.", ui.Muted)
			}
			return atStart
		},
		Refuse: s.complain,
		Maps:   func() []string { return s.tree.Paths(workspace.Map) },
	})
	d.view.Board.Tool, d.view.Board.OnSecondaryTap = controls, controls.RemoveAt
	d.page = ui.Column(0, controls.Content, ui.Rule(), ui.Grow(d.view.Stage))
	s.documents = slices.Insert(s.documents, slices.Index(s.documents, document(code))+1, document(d))
	s.setStage(d)
	s.playBench(d, true)
}

// playBench runs the editor's text on the bench, and debugs it from the start or from where the session stands.
func (s *Shell) playBench(d *matchDocument, fromStart bool) {
	arranged, name, text := d.bench.Clone(), d.bench.code.name, d.bench.code.editor.Text()
	var subject event.ID
	ui.Start(&d.bench.playing, func(ctx context.Context) (match *matchview.Match, err error) {
		match = &matchview.Match{}
		if match.Record, subject, err = arranged.Play(ctx, name, text); err == nil {
			match.Setup = match.Record.Setup
			match.Timeline, err = match.Record.Timeline(arranged.Game().Info())
		}
		return match, err
	}, func(match *matchview.Match, err error) {
		if err != nil {
			d.view.Notify("The bench cannot run: " + err.Error())
			return
		}
		to := startOf(0)
		if debugged := subjectOf[*debuggedMinion](s); debugged != nil && debugged.match == d {
			debugged.outdated = true
			if !fromStart {
				to = samePlace(debugged.minion.Cursor())
			}
		}
		if fromStart {
			d.earlier = nil
			s.say("Drag a piece to move it. Click to add an enemy, and right-click one to remove it.", ui.Muted)
		}
		d.view.Show(match)
		s.compareRuns(d)
		s.trace(d, subject, nil, to)
	})
}
