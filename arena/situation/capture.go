package situation

import (
	"context"
	"fmt"

	"grimoire/arena"
	"grimoire/arena/timeline"
)

// Capture returns the situation after some ticks of a match, with all that the rules keep hidden.
// No Lua runs: it repeats the recorded orders. So what the bots remember is not part of it.
//
// Its seats do nothing until they are given bots: use SetupWith and the record's, or workspace.SaveSituation.
func Capture(ctx context.Context, game arena.Game, record *arena.Record, tick int) (*Situation, error) {
	situations, info := game.Abilities().Situations, game.Info()
	first, last := max(record.Setup.FirstTick(), 0), len(record.Chunks)-2
	if record.Setup.Hosted {
		last++ // it never ended
	}
	switch {
	case situations == nil:
		return nil, fmt.Errorf("%s has no situations", info.Title)
	case tick < first || tick > last:
		return nil, fmt.Errorf("tick %d cannot be played from: this match's ticks run from %d to %d", tick, first, last)
	case len(record.Setup.Bots) > info.MaxSeats:
		return nil, fmt.Errorf("a situation has at most %d seats, and this match has %d", info.MaxSeats,
			len(record.Setup.Bots))
	}
	course := timeline.New(info, record.Setup.Map.Terrain, len(record.Setup.Bots))
	for _, chunk := range record.Chunks[:tick+1] {
		if err := course.Append(chunk); err != nil {
			return nil, err
		}
	}
	scene := course.Last()
	s := Of(game, &record.Setup)
	s.Terrain = scene.Terrain
	s.Settings = s.Settings.WithDefaults(game)
	s.Bots = make([]string, max(len(s.Bots), info.MinSeats))
	if limit := s.Settings[arena.MaxTicksSetting]; tick >= limit { // a live or imported match may go on for longer
		s.Settings[arena.MaxTicksSetting] = min(tick+limit, arena.MaxTicks)
	}
	setup := s.SetupWith(record.Setup.Bots)
	form := situations.Form(&setup)
	s.Position = form.FromScene(info, scene)
	if !record.Imported() { // another engine's match has only what it shows
		run, err := runFor(ctx, game, record, tick)
		if err != nil {
			return nil, err
		}
		if run.Match.Over() {
			return nil, fmt.Errorf("the match is over after tick %d", run.Ticks()-1)
		}
		situations.Capture(run.Match, scene, s.Position)
	}
	s.Position = form.Tidied(s.Position)
	return s, nil
}

// runFor repeats a record's orders for some ticks, or to its end.
func runFor(ctx context.Context, game arena.Game, record *arena.Record, ticks int) (*arena.Run, error) {
	run, orders, err := record.Rerun(game)
	if err != nil {
		return nil, err
	}
	for chunk := run.Opening; ; chunk = run.Tick(orders) {
		if err := record.Confirm(run.Ticks(), chunk); err != nil {
			return nil, err
		}
		if run.Ticks() == ticks || run.Match.Over() || ctx.Err() != nil {
			return run, ctx.Err()
		}
	}
}
