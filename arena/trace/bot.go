package trace

import (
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
		run, others, err := record.Rerun(rules)
		if err != nil {
			return err
		}
		script := run.NewScript(seat)
		defer script.Close()
		whole := &witnessedPlayers{record, run, seat, script, others, witness}
		var players control.Controller = whole
		member := &witnessedMember{Witness: witness, whole: whole, subject: subject, crews: rules.Abilities().Crews}
		script.Observer = witness
		if subject.Member != 0 {
			players = member
			script.Observer = member
			script.RunOnly(subject.Member)
		}
		_, err = run.Play(ctx, players, func(chunk event.Chunk) error {
			if member.strayed || record.Confirm(run.Ticks(), chunk) != nil {
				return fmt.Errorf("in tick %d its Lua does not do what the match recorded", max(run.Ticks()-1, 0))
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
		return fmt.Errorf("%s is an outside bot, so it has no Lua to debug", bot.Name)
	}
	return nil
}

type witnessedPlayers struct {
	record  *arena.Record
	run     *arena.Run
	seat    int
	script  *control.Script
	others  control.Controller
	witness debug.Witness
}

func (p *witnessedPlayers) Turn(tick, seat int) control.Order {
	if seat != p.seat {
		return p.others.Turn(tick, seat)
	}
	for e := range p.record.Chunk(tick).Events() {
		if e.Type == event.Lagged && e.Seat == seat {
			return p.lag(tick, e.Code)
		}
	}
	if p.script.Seat.Retired() || tick+1 >= len(p.record.Chunks) {
		return ""
	}
	p.witness.BeginTurn(tick, p.run.Offset)
	order := p.script.Turn(tick, seat)
	failure, recorded := p.recorded(tick, 0)
	outcome := debug.Outcome{Order: wording.Clip(string(order), 400), Error: failure}
	if recorded == control.Resign { // the tournament gave it, not the Lua
		order = recorded
	}
	p.witness.EndTurn(outcome)
	return order
}

// recorded gives the error of the seat, or of one of its crew, in a tick, and the seat's order.
func (p *witnessedPlayers) recorded(tick int, id event.ID) (failure source.Diagnostic, order control.Order) {
	for e := range p.record.Chunks[tick+1].Events() {
		if e.Type == event.Failed && e.Seat == p.seat && e.Entity == id {
			failure = source.Diagnostic{Place: e.Place, Message: e.Text}
		} else if e.Type == event.Ordered && e.Seat == p.seat {
			order = control.Order(e.Text)
		}
	}
	return failure, order
}

// A witnessedMember runs one entity's Lua beside its seat's recorded orders.
// Those of a crew share nothing, so the rest need not run.
type witnessedMember struct {
	debug.Witness
	whole   *witnessedPlayers
	subject Subject
	crews   arena.Crews
	tick    int
	// began says that the entity has run in this tick, and strayed that it did not do as recorded.
	began, strayed bool
}

func (m *witnessedMember) Instruction(s *scripting.Sandbox, thread scripting.Thread) {
	if !m.began {
		m.began = true
		m.BeginTurn(m.tick, m.whole.run.Offset)
	}
	m.Witness.Instruction(s, thread)
}

func (m *witnessedMember) Turn(tick, seat int) control.Order {
	order := m.whole.others.Turn(tick, seat)
	if seat != m.subject.Seat || order == control.Resign || tick+1 >= len(m.whole.record.Chunks) {
		return order
	}
	m.tick, m.began = tick, false
	own := m.whole.script.Turn(tick, seat)
	if m.began {
		failure, _ := m.whole.recorded(tick, m.subject.Member)
		m.strayed = !m.crews.Repeats(own, order, m.subject.Leader, m.subject.Member)
		m.EndTurn(debug.Outcome{Order: m.crews.PartOf(own, m.subject.Leader, m.subject.Member), Error: failure})
	}
	return order
}

// lag plays a tick that the seat missed in a live match: the record, not the Lua, says what reached the match.
func (p *witnessedPlayers) lag(tick, how int) control.Order {
	if how == event.Late && !p.script.Seat.Retired() {
		p.witness.BeginTurn(tick, p.run.Offset)
		order, _ := p.script.TurnUnrecorded(tick)
		p.witness.EndTurn(debug.Outcome{Order: wording.Clip(string(order), 400) + " (too late for this tick)"})
	}
	return p.others.Turn(tick, p.seat)
}
