package trace

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/control"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/grid"
	"grimoire/arena/position"
	"grimoire/arena/situation"
	"grimoire/arena/timeline"
	"grimoire/vm"
	"grimoire/vm/debug"
)

// benchTicks is the length of a run on the test bench.
const benchTicks = 200

// BenchSubject is the entity whose program a bench tries. It is the situation's first.
const BenchSubject event.ID = 1

// NewBench returns a situation with no bots, in which a minion of some kind (the usual one for -1) runs a program.
// It stands on open ground, with its leader and an enemy leader.
func NewBench(game arena.Game, kind int, program string) (*situation.Situation, error) {
	info, minions := game.Info(), game.Abilities().Minions
	if minions == nil {
		return nil, fmt.Errorf("%s has no minions", info.Title)
	}
	if kind < 0 {
		kind = minions.UsualKind()
	}
	terrain := info.OpenGround()
	leader := slices.IndexFunc(info.Kinds, func(k gameinfo.Kind) bool { return k.Leader })
	near := func(dx, dy int) grid.Point { return terrain.Centre().Add(grid.Point{X: dx, Y: dy}) }
	return benchOf(game, terrain, program, nil,
		&timeline.Entity{Kind: kind, At: near(-3, 0), Facing: grid.Right},
		[]timeline.Entity{{Kind: leader, At: near(-5, 0)}, {Kind: leader, At: near(4, -2)}}), nil
}

// BenchLike returns a bench that starts as a minion's first turn did: on that map,
// with its kind, its r0 or memory, its leader and the nearest enemy leader.
func BenchLike(game arena.Game, traced *Trace, program string) *situation.Situation {
	scene := traced.Timeline.Playhead().SeekWithin(traced.Turns[0].Tick, traced.Moments[0].Offset).Scene
	subject := scene.Entity(traced.Entity)
	leaders := slices.DeleteFunc(slices.Clone(scene.Entities), func(e timeline.Entity) bool {
		return !game.Info().Kinds[e.Kind].Leader
	})
	rank := func(e timeline.Entity) int {
		if e.Seat == subject.Seat {
			return 0
		}
		return e.At.Steps(subject.At)
	}
	slices.SortStableFunc(leaders, func(a, b timeline.Entity) int { return rank(a) - rank(b) })
	return benchOf(game, scene.Terrain, program, traced.Recording, subject, leaders[:min(2, len(leaders))])
}

// benchOf gives the subject the first leader's seat, and the memory that an example began with, unless that is nil.
func benchOf(
	game arena.Game, terrain *grid.Grid, program string, example *debug.Recording, subject *timeline.Entity,
	leaders []timeline.Entity,
) *situation.Situation {
	values := position.Values{}
	s := &situation.Situation{
		Game: game, Terrain: terrain, Settings: arena.Settings{arena.MaxTicksSetting: benchTicks},
		Bots:     make([]string, max(len(leaders), game.Info().MinSeats)),
		Position: &position.Position{Entities: []position.Entity{{Kind: subject.Kind, At: subject.At, Values: values}}},
	}
	for seat, leader := range leaders {
		s.Position.Entities = append(s.Position.Entities, position.Entity{Kind: leader.Kind, Seat: seat, At: leader.At})
	}
	values.SetText(position.Facing.Key, subject.Facing.String())
	for _, field := range formOf(s).Kinds[subject.Kind].Fields {
		switch {
		case field.Type == position.Program:
			values.SetText(field.Key, program)
		case example == nil || example.Turns[0].Memory.R0.Type() == vm.Null:
		case field.Type == position.Register && !botcode.IsLuaProgram(program):
			values[field.Key] = position.RegisterJSON(example.Turns[0].Memory.R0)
		case field.Type == position.Memory && botcode.IsLuaProgram(example.Program.File):
			layout := example.Program.Compiled.Memory
			values[field.Key] = position.MemoryJSON(layout.OwnContents(example.Turns[0].Memory.R0))
		}
	}
	return s
}

func formOf(bench *situation.Situation) *position.Form {
	setup := bench.SetupWith(make([]botcode.Bot, len(bench.Bots)))
	return bench.Game.Abilities().Situations.Form(&setup)
}

// Running returns a copy of a bench in which each minion that has a program has the one named.
func Running(bench *situation.Situation, program string) *situation.Situation {
	s, form := bench.Clone(), formOf(bench)
	for _, e := range s.Position.Entities {
		for _, field := range form.Kinds[e.Kind].Fields {
			if field.Type == position.Program && e.Values.Has(field.Key) {
				e.Values.SetText(field.Key, program)
			}
		}
	}
	return s
}

// CheckBench reports why a situation would give the first of its entities no turn to debug.
func CheckBench(bench *situation.Situation) error {
	entities := bench.Position.Entities
	if len(entities) == 0 ||
		!slices.ContainsFunc(formOf(bench).Kinds[entities[0].Kind].Fields, func(f position.Field) bool {
			return f.Type == position.Program && entities[0].Values.Has(f.Key)
		}) {
		return errors.New("the bench needs that minion, and its program")
	}
	var hasOwn, hasEnemy bool
	for _, e := range entities {
		if bench.Game.Info().Kinds[e.Kind].Leader {
			hasOwn = hasOwn || e.Seat == entities[0].Seat
			hasEnemy = hasEnemy || e.Seat != entities[0].Seat
		}
	}
	if !hasOwn || !hasEnemy {
		return errors.New("a program runs only while its side and another are left, so drag that one aside instead")
	}
	return nil
}

// PlayBench plays a situation with no Lua. The one program that its minions can run is among the files given.
func PlayBench(
	ctx context.Context, bench *situation.Situation, program string, files map[string]string,
) (*arena.Record, error) {
	enemy := botcode.Bot{Name: "enemy", Idle: true, Files: maps.Clone(files)}
	if _, err := enemy.Program(program); err != nil {
		return nil, err
	}
	var bots []botcode.Bot
	for range bench.Bots {
		bots = append(bots, enemy.Clone())
	}
	bots[bench.Position.Entities[0].Seat].Name = "tester"
	setup := Running(bench, program).SetupWith(bots)
	if err := setup.Check(bench.Game); err != nil {
		return nil, err
	}
	return arena.Start(bench.Game, &setup).Record(ctx, control.Idle{})
}
