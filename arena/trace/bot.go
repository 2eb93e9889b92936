package trace

import (
	"context"
	"fmt"

	"grimoire/arena"
	"grimoire/scripting/debug"
	"grimoire/scripting/source"
)

// Bot plays a match again with one seat's Lua running, and the other seats
// repeating their recorded orders. Like any Lua, it belongs in a worker.
func Bot(rules arena.Rules, record *arena.Record, seat int) debug.Play {
	return func(ctx context.Context, witness debug.Witness) error {
		run, others, err := record.Rerun(rules)
		if err != nil {
			return err
		}
		scripts := arena.NewScripts(run)
		defer scripts.Close()
		scripts[seat].Observer = witness
		_, err = run.Play(ctx, &witnessedPlayers{record, run, seat, scripts, others, witness}, func(chunk arena.Chunk) error {
			if record.Confirm(run.Ticks(), chunk) != nil {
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

type witnessedPlayers struct {
	record  *arena.Record
	run     *arena.Run
	seat    int
	scripts arena.Scripts
	others  arena.Players
	witness debug.Witness
}

func (p *witnessedPlayers) Turn(tick, seat int) arena.Order {
	if seat != p.seat {
		return p.others.Turn(tick, seat)
	}
	if p.scripts[seat].Retired() || tick+1 >= len(p.record.Chunks) {
		return ""
	}
	p.witness.BeginTurn(tick, p.run.Offset)
	order := p.scripts.Turn(tick, seat)
	outcome := debug.Outcome{Order: source.Clip(string(order), 400)}
	for e := range p.record.Chunks[tick+1].Events() {
		if e.Type == arena.Failed && e.Seat == seat {
			outcome.Error = source.Diagnostic{Place: e.Place, Message: e.Text}
		} else if e.Type == arena.Ordered && e.Seat == seat && arena.Order(e.Text) == arena.Resign {
			order = arena.Resign // the tournament gave it, not the Lua
		}
	}
	p.witness.EndTurn(outcome)
	return order
}
