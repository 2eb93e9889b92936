package trace

import (
	"cmp"
	"context"
	"fmt"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/scripting"
	"grimoire/scripting/debug"
)

// A Subject is whose Lua is debugged: a seat's, or that of one entity of its crew.
type Subject struct {
	Seat int
	// Leader and Member are 0 but in a crew.
	Leader, Member event.ID
}

// Bot plays a match again with one subject's Lua running, and everyone else
// repeating their recorded orders. Like any Lua, it belongs in a worker.
func Bot(rules arena.Rules, record *arena.Record, subject Subject) debug.Play {
	seat := subject.Seat
	return func(ctx context.Context, witness debug.Witness) error {
		if err := CheckLua(record.Setup.Bots[seat]); err != nil {
			return err
		}
		run, recording, err := record.Rerun(rules)
		if err != nil {
			return err
		}
		script := run.NewScript(seat)
		defer script.Close()
		watched := &watchedSeat{record: record, run: run, script: script, recording: recording, witness: witness}
		lineup := arena.EverySeat(recording)
		lineup[seat] = watched
		script.Observer = witness
		member := &watchedMember{Witness: witness, seat: watched, subject: subject, crews: rules.Abilities().Crews}
		if subject.Member != 0 {
			lineup[seat] = member
			script.Observer = member
			script.RunOnly(subject.Member)
		}
		_, err = run.Play(ctx, lineup, func(chunk event.Chunk) error {
			if member.differed || record.Confirm(run.Ticks(), chunk) != nil {
				return fmt.Errorf("in tick %d its Lua does not do what the match recorded", max(run.Ticks()-1, 0))
			}
			if record.Unfinished && run.Ticks()+1 == len(record.Chunks) {
				witness.EndMatch() // the record may be extended meanwhile
			}
			return nil
		})
		if err == nil {
			witness.EndMatch()
		}
		return err
	}
}

// CheckLua says why a bot has no Lua to debug, if it is an outside one.
func CheckLua(bot botcode.Bot) error {
	if bot.Outside {
		return fmt.Errorf("%s is an outside bot, so it has no Lua to debug; stop the clock, and use your own debugger",
			bot.Name)
	}
	return nil
}

// A watchedSeat is the Controller that runs a seat's Lua, and tells a debugger of each turn.
type watchedSeat struct {
	record    *arena.Record
	run       *arena.Run
	script    *control.Script
	recording control.Controller
	witness   debug.Witness
}

func (w *watchedSeat) Turn(tick, seat int) control.Order {
	for e := range w.record.Chunk(tick).Events() {
		if e.Type == event.Lagged && e.Seat == seat {
			return w.missedTurn(tick, e.Code)
		}
	}
	if w.script.Seat.Retired() || tick+1 >= len(w.record.Chunks) {
		return ""
	}
	w.witness.BeginTurn(tick, w.run.Offset)
	order := w.script.Turn(tick, seat)
	failure, recorded := w.recorded(tick, 0)
	outcome := debug.Outcome{Order: wording.Clip(string(order), 400), Error: failure}
	if w.record.Setup.IsByHand(seat, tick) {
		outcome.Order = fmt.Sprintf("%s (unheard: a person played this tick, and ordered %s)",
			cmp.Or(outcome.Order, "nothing"), cmp.Or(wording.Clip(string(recorded), 400), "nothing"))
	} else if w.record.Setup.IsPast(tick) && order != recorded {
		outcome.Order += " (unheard: this tick repeats another match)"
	}
	if recorded == control.Resign { // the tournament gave it, not the Lua
		order = recorded
	}
	w.witness.EndTurn(outcome)
	return order
}

// recorded gives the error of the seat, or of one of its crew, in a tick, and the seat's order.
func (w *watchedSeat) recorded(tick int, id event.ID) (failure source.Diagnostic, order control.Order) {
	for e := range w.record.Chunks[tick+1].Events() {
		if e.Type == event.Failed && e.Seat == w.script.Seat.Number && e.Entity == id {
			failure = source.Diagnostic{Place: e.Place, Message: e.Text}
		} else if e.Type == event.Ordered && e.Seat == w.script.Seat.Number {
			order = control.Order(e.Text)
		}
	}
	return failure, order
}

// A watchedMember is the Controller that runs one entity's Lua beside its seat's recorded orders.
// Those of a crew share nothing, so the rest need not run.
type watchedMember struct {
	debug.Witness
	seat    *watchedSeat
	subject Subject
	crews   arena.Crews
	tick    int
	// began says that the entity has run in this tick, and differed that it did not do as recorded.
	began, differed bool
}

func (m *watchedMember) Instruction(s *scripting.Sandbox, thread scripting.Thread) {
	if !m.began {
		m.began = true
		m.BeginTurn(m.tick, m.seat.run.Offset)
	}
	m.Witness.Instruction(s, thread)
}

func (m *watchedMember) Turn(tick, seat int) control.Order {
	order := m.seat.recording.Turn(tick, seat)
	if order == control.Resign || tick+1 >= len(m.seat.record.Chunks) {
		return order
	}
	m.tick = tick
	m.began = false
	own := m.seat.script.Turn(tick, seat)
	if m.began {
		failure, _ := m.seat.recorded(tick, m.subject.Member)
		m.differed = !m.seat.record.Setup.IsPast(tick) &&
			!m.crews.Repeats(own, order, m.subject.Leader, m.subject.Member)
		m.EndTurn(debug.Outcome{Order: m.crews.PartOf(own, m.subject.Leader, m.subject.Member), Error: failure})
	}
	return order
}

// missedTurn plays a tick that the seat missed in a hosted match. The record, not the Lua, says what reached it.
func (w *watchedSeat) missedTurn(tick, how int) control.Order {
	if how == event.Late && !w.script.Seat.Retired() {
		w.witness.BeginTurn(tick, w.run.Offset)
		order, _ := w.script.TurnUnrecorded(tick)
		w.witness.EndTurn(debug.Outcome{Order: wording.Clip(string(order), 400) + " (too late for this tick)"})
	}
	return w.recording.Turn(tick, w.script.Seat.Number)
}
