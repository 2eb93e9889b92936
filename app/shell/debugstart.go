package shell

import (
	"context"
	"fmt"
	"slices"

	"grimoire/arena/event"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
	"grimoire/scripting/debug"
)

// seekBreakpoint opens the debugger at the first breakpoint that a finished match reaches. Meanwhile the match plays.
func (s *Shell) seekBreakpoint(match *matchDocument) {
	view := match.view
	game, record := view.Game(), view.Record()
	var bySeat [][]debug.Breakpoint
	for _, bot := range record.Setup.Bots {
		bySeat = append(bySeat, s.breakpointsOf(bot))
	}
	if len(slices.Concat(bySeat...)) == 0 {
		match.seeksBreakpoint = false
		if code := s.activeCode(); code != nil && len(code.editor.Breakpoints()) > 0 {
			s.insist(fmt.Sprintf("Nothing in this match runs %s, so its breakpoints are not reached.", code.name),
				ui.Caution)
		}
		return
	}
	pool := s.config.Pool
	ui.Start(&s.tracing, func(ctx context.Context) (*debugger.Stop, error) {
		return debugger.FirstStop(ctx, pool, game, record, bySeat)
	}, func(stop *debugger.Stop, err error) {
		defer s.refresh()
		if view.Running() || view.Record() != record || s.stage != match {
			return // overtaken, and the run that comes next will seek again
		}
		match.seeksBreakpoint = false
		switch {
		case err != nil:
			s.complain(err)
		case stop == nil:
			s.insist("The match reaches no breakpoint.", ui.Caution)
		default:
			s.stopAt(match, stop)
		}
	})
	s.say("Running to the first breakpoint…", ui.Muted)
	s.refresh()
}

func (s *Shell) stopAt(match *matchDocument, stop *debugger.Stop) {
	match.view.Seek(stop.Tick)
	if !stop.IsLua {
		s.attach(match, stop.Trace, stop.At)
	} else if lua := s.debugBot(match, stop.Entity, stop.Seat); lua != nil {
		match.view.Select(stop.Entity)
		lua.RunFrom(stop.Tick)
	}
	news := fmt.Sprintf("Stopped at a breakpoint in tick %d. F5 runs on, and Shift+F6 stops debugging.", stop.Tick)
	s.say(news, ui.Muted)
}

// canDebugTurn leaves F6 to a team's own command, unless a unit is selected.
func (s *Shell) canDebugTurn() bool {
	return s.stage != nil && (s.currentTeam() == "" || s.shownMatch() != nil && s.stage.view.CanDebug())
}

// debugTurn debugs the selected entity in the tick on show, or else whoever runs the open file.
func (s *Shell) debugTurn() {
	view := s.stage.view
	switch {
	case view.Record() == nil:
		s.insist("The match can be debugged once it has been played to its end.", ui.Caution)
		return
	case s.shownMatch() != nil && view.CanDebug():
		view.DebugSelected()
		return
	}
	open, complaint := s.codeDocuments(), "Click a bot or minion on the board, or open its code, and press F6 again."
	if code := s.activeCode(); code != nil {
		open = []*codeDocument{code}
		complaint = fmt.Sprintf("Nothing in this match runs %s. Set up (Ctrl+M) chooses the bots.", code.name)
	}
	for _, code := range open {
		if id := s.runnerOf(code); id != 0 {
			view.Pause()
			s.debug(s.stage, id, view.Tick(), false)
			return
		}
	}
	s.insist(complaint, ui.Caution)
}

// runnerOf is an entity of the match on show that runs some code, or 0. It prefers one that is on the board, and
// then the latest to have appeared.
func (s *Shell) runnerOf(code *codeDocument) (best event.ID) {
	view := s.stage.view
	runners := debugger.Runners(view.Game(), view.Record())
	for _, r := range runners {
		bot := view.Record().Setup.Bots[r.Seat]
		for file := range bot.Files {
			switch {
			case s.documentOf(bot, file) != code || !r.MayRun(file, runners):
			case view.Scene().Entity(r.Entity) != nil:
				return r.Entity
			case best == 0 || r.Since <= view.Tick():
				best = r.Entity
			}
		}
	}
	return best
}
