package situation

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/gameinfo"
	"grimoire/arena/position"
	"grimoire/arena/timeline"
	"grimoire/vm"
)

// A State is what `grimoire replay --json` prints. Its grid and entities are fit to paste into a situation.
type State struct {
	Tick     int                `json:"tick"`
	Grid     []string           `json:"grid"`
	Entities []json.RawMessage  `json:"entities"`
	Seats    []arena.SeatResult `json:"seats"`
	// Tallies holds each seat's, by name, in a game that has any.
	Tallies []map[string]int `json:"tallies,omitempty"`
	// Params holds each seat's values, if any bot has other ones than its usual.
	Params []map[string]float64 `json:"params,omitempty"`
}

// Memories holds the memory of each minion in Lua, which no scene shows.
type Memories map[event.ID]vm.Contents

// MemoriesOf returns those of a match as it stands.
func MemoriesOf(game arena.Rules, match arena.Match) Memories {
	if minions := game.Abilities().Minions; minions != nil {
		return minions.Memories(match)
	}
	return nil
}

// MemoriesAt returns those after some ticks of a record. It repeats the orders only if a bot has such a minion.
func MemoriesAt(ctx context.Context, game arena.Game, record *arena.Record, tick int) (Memories, error) {
	setup := &record.Setup
	hasAny := slices.ContainsFunc(setup.Bots, botcode.Bot.HasCompilations) || setup.Past != nil &&
		slices.ContainsFunc(setup.Past.Replaced, func(r arena.ReplacedBot) bool { return r.Bot.HasCompilations() })
	if !hasAny {
		return Memories{}, nil
	}
	run, err := runFor(ctx, game, record, tick)
	if err != nil {
		return nil, err
	}
	return MemoriesOf(game, run.Match), nil
}

// StateOf describes a scene, with the results of its match's seats.
// It writes entities by hand, since their keys are the game's stats.
func StateOf(info *gameinfo.Info, scene *timeline.Scene, seats []arena.SeatResult, memories Memories) State {
	s := State{Tick: scene.Tick, Grid: scene.Terrain.Rows(), Entities: []json.RawMessage{}, Seats: seats}
	for _, seat := range scene.Seats {
		tallies := map[string]int{}
		for i, tally := range info.Tallies {
			tallies[tally.Name] = seat.Tallies[i].Value
		}
		if len(tallies) > 0 {
			s.Tallies = append(s.Tallies, tallies)
		}
	}
	for _, e := range scene.Entities {
		object := fmt.Appendf(nil, `{"kind":%q,"seat":%d,"x":%d,"y":%d`, info.Kinds[e.Kind].Name,
			e.Seat, e.At.X, e.At.Y)
		for stat, value := range e.EachStat(info) {
			object = fmt.Appendf(object, ",%q:%d", stat.Name, value.Value)
		}
		if info.Kinds[e.Kind].Named {
			object = fmt.Appendf(object, ",%q:%s", position.TypeKey, position.Encode(position.TypeOf(&e)))
		}
		if contents, found := memories[e.ID]; found {
			object = fmt.Appendf(object, ",%q:%s", position.MemoryKey, position.MemoryJSON(contents))
		}
		s.Entities = append(s.Entities, append(object, '}'))
	}
	return s
}
