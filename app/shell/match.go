package shell

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/views/matchview"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
	"grimoire/vm"
)

// A matchDocument is the live match, a replay, a tournament's match, a hosted game or a test bench.
type matchDocument struct {
	view *matchview.View
	page fyne.CanvasObject
	// Exactly one of these five is set. A title is that of a tournament's match.
	plan   *workspace.Plan
	replay string
	bench  *bench
	title  string
	hosted *hostedGame
	// trial marks a plan that is a team's quick match, and not the live one.
	trial *trial
	// earlier is the last finished run, which the next is compared with.
	earlier   *matchview.Match
	hadFaults bool
	// seeksBreakpoint is set from Run until it is known whether the match reaches one.
	seeksBreakpoint bool
}

func (d *matchDocument) path() string { return d.replay }

func (d *matchDocument) content() fyne.CanvasObject { return d.page }

func (d *matchDocument) tab() ui.Tab {
	switch {
	case d.trial != nil:
		return ui.Tab{
			Icon: ui.Flask, IconInk: ui.Good, Title: "Trial",
			Tip: "It plays again whenever one of the team's files is saved",
		}
	case d.plan != nil:
		return ui.Tab{
			Icon: ui.Swords, IconInk: ui.Gold, Title: fmt.Sprint("Match ", d.plan.Seed),
			Tip: fmt.Sprintf("%s, with seed %d. It plays again whenever one of its files is saved",
				d.view.Game().Info().Title, d.plan.Seed),
		}
	case d.bench != nil:
		return ui.Tab{Icon: ui.Flask, IconInk: ui.Good, Title: "Test bench", Tip: d.bench.code.name}
	case d.hosted != nil:
		return d.hosted.tab()
	case d.title != "":
		return ui.Tab{Icon: ui.Film, IconInk: ui.Accent, Title: d.title}
	default:
		return ui.Tab{Icon: ui.Film, IconInk: ui.Accent, Title: filepath.Base(d.replay), Tip: d.replay}
	}
}

func (d *matchDocument) close() {
	d.view.Close()
	if d.bench != nil {
		d.bench.playing.Cancel()
	}
	if d.hosted != nil {
		d.hosted.close()
	}
}

func (s *Shell) newMatchDocument(game arena.Game) *matchDocument {
	d := &matchDocument{}
	d.view = matchview.New(game, matchview.Host{
		Changed:        s.refresh,
		OpenSource:     func(seat int, place source.Place) { s.openSource(d, seat, place) },
		Debug:          func(id event.ID, tick int, atEnd bool) { s.debug(d, id, tick, atEnd) },
		PausesOnFaults: func() bool { return s.prefs.PauseOnFaults },
	})
	d.view.OnTick = func(tick int) {
		if s.debugs(d) {
			s.debugging.subject.follow(tick)
		}
	}
	d.page = d.view.Stage
	s.styleBoard(d)
	return d
}

// setStage makes a match the one that shows beside code. Only that one plays, or is debugged.
func (s *Shell) setStage(d *matchDocument) {
	last := s.stage
	s.stage = d
	if last != nil && last != d {
		s.tracing.Cancel()
		s.stopDebugging()
		last.seeksBreakpoint = false
		last.view.Pause()
	}
}

func (s *Shell) liveMatch() *matchDocument {
	return findDocument(s, func(d *matchDocument) bool { return d.plan != nil && d.trial == nil })
}

// runMatch plays whatever the document in front is for.
func (s *Shell) runMatch() {
	if _, isContest := s.active.(*contestDocument); isContest {
		s.startContest()
		return
	}
	if setup, isSetup := s.active.(*setupDocument); isSetup && setup.view.Err() != nil {
		s.complain(setup.view.Err())
		return
	}
	s.followActiveGame()
	s.runPlan()
}

// runPlan saves the files that the plan uses, and plays it from the start to any breakpoint.
func (s *Shell) runPlan() {
	s.stopDebugging()
	s.say("", ui.Muted)
	s.savePlanned(func() {
		if err := s.playPlan(); err != nil {
			s.showSetup()
			s.complain(err)
			return
		}
		s.liveMatch().seeksBreakpoint = true
	})
}

// savePlanned saves the files that the plan uses, and then goes on.
func (s *Shell) savePlanned(proceed func()) {
	s.saveEach(slices.DeleteFunc(s.files(), func(d fileDocument) bool { return !s.plan.Uses(d.path()) }), proceed)
}

func (s *Shell) runWithNewSeed() {
	s.followActiveGame()
	s.plan.Seed = arena.DrawSeed()
	s.setTree(s.tree)
	s.runMatch()
}

func (s *Shell) playPlan() error {
	game, setup, err := s.plan.Setup()
	if err != nil {
		return err
	}
	d := s.liveMatch()
	if d != nil && d.view.Game() != game {
		s.discard(d)
		d = nil
	}
	if d == nil {
		d = s.newMatchDocument(game)
		s.documents = slices.Insert(s.documents, 0, document(d))
	}
	if d.plan == nil || !reflect.DeepEqual(*d.plan, s.plan) {
		d.earlier = nil
		d.view.Select(0)
	}
	d.plan = new(s.plan.Clone())
	if s.activeCode() != nil && s.prefs.MatchBesideCode {
		s.setStage(d)
	} else {
		s.activate(d)
	}
	d.view.Seek(0)
	s.run(d, setup)
	d.view.Play()
	return nil
}

// rerunFor plays again each match that uses one of some files, from the same seed and at the same tick.
func (s *Shell) rerunFor(paths []string) {
	for _, d := range documentsOf[*matchDocument](s) {
		switch {
		case s.closed:
		case d.bench != nil && slices.Contains(paths, d.bench.code.path()):
			s.playBench(d, false)
		case d.plan != nil && slices.ContainsFunc(paths, d.plan.Uses):
			if _, setup, err := d.plan.Setup(); err != nil {
				d.view.Notify("This is the last run, since the match cannot be played now. " +
					workspace.Shorten(s.root, err.Error()))
			} else {
				s.run(d, setup)
			}
		}
	}
}

func (s *Shell) run(d *matchDocument, setup arena.Setup) {
	if d.trial != nil {
		d.trial.stage(&setup)
	}
	d.view.Run(s.config.Pool, setup, func(err error) {
		if err != nil {
			d.view.Notify("The match could not be finished: " + err.Error())
			return
		}
		edited := s.compareRuns(d)
		if edited && d == s.liveMatch() {
			s.tutor.showAttempt(d)
		}
		if s.debugs(d) {
			s.debugging.subject.resume()
		} else if d.seeksBreakpoint {
			s.seekBreakpoint(d)
		}
		if d.trial != nil {
			d.trial.played()
		}
	})
}

// showsItsPlan reports whether the match on show is a finished run of the plan, and not of an earlier one.
func (d *matchDocument) showsItsPlan() bool {
	return d.earlier != nil && d.earlier == d.view.Match() && !d.view.Running()
}

// compareRuns says how a finished run differs from the one before, and reports whether its files or settings do.
func (s *Shell) compareRuns(d *matchDocument) (edited bool) {
	earlier := d.earlier
	d.earlier = d.view.Match()
	text, ink := "", ui.Muted
	edited = earlier != nil && !reflect.DeepEqual(earlier.Setup, d.earlier.Setup)
	// An outside bot may play otherwise with no edit.
	if edited || earlier != nil && d.earlier.Record.Result.Hash != earlier.Record.Result.Hash {
		text = "Played again: nothing on the board differs. "
		if d.view.MarkDifference(earlier.Timeline) >= 0 {
			text = fmt.Sprintf("Played again: it first differs in tick %d. %s", d.view.Difference(),
				fortunes(earlier, d.earlier))
			ink = ui.Gold
		}
	}
	if faults := d.view.Log.Faults(); faults > 0 {
		text, ink = text+fmt.Sprintf("The log has %s.", wording.Count(faults, "fault")), ui.Danger
		if !d.hadFaults && s.stage == d {
			s.showPane(logPane)
			d.view.Log.RevealFault()
		}
	}
	d.hadFaults = d.view.Log.Faults() > 0
	if text != "" {
		s.mention(text, ink)
	}
	s.refresh()
	return edited
}

// fortunes says how the first bot whose code has changed now fares.
func fortunes(before, after *matchview.Match) string {
	for seat, bot := range after.Setup.Bots[:min(len(before.Setup.Bots), len(after.Setup.Bots))] {
		for name, text := range bot.Files {
			if old, played := before.Setup.Bots[seat].Files[name]; played && old != text {
				was, is := before.Record.Result.Seats[seat], after.Record.Result.Seats[seat]
				return fmt.Sprintf("%s: %s → %s, %d → %d points. ", after.Names()[seat], wording.Ordinal(was.Place),
					wording.Ordinal(is.Place), was.Points, is.Points)
			}
		}
	}
	return ""
}

// openSource shows a place in a seat's code: the file itself if there is one, or else the text that was played.
func (s *Shell) openSource(d *matchDocument, seat int, place source.Place) *codeDocument {
	bot := d.view.Match().Setup.Bots[seat]
	if d.bench != nil {
		s.showPlace(d.bench.code, place)
		return d.bench.code
	}
	text, found := bot.Files[place.File]
	if bot.Folder != "" && filepath.IsLocal(place.File) && workspace.KindOf(place.File) != workspace.Bytecode {
		place.File = filepath.Join(bot.Folder, place.File)
		return s.openCode(place)
	}
	if !found && bot.Outside {
		s.say(bot.Name+" is an outside bot, so the match holds none of its own code.", ui.Caution)
		return nil
	}
	if !found {
		s.say(fmt.Sprintf("The match does not hold %s.", place.File), ui.Caution)
		return nil
	}
	if workspace.KindOf(place.File) == workspace.Bytecode {
		text, _ = vm.Disassemble(place.File, text) // it was played, so it is sound
	}
	return s.openPlayed(d.view.Game(), bot.Name, place, text)
}
