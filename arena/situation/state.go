package situation

import (
	"encoding/json"
	"fmt"

	"grimoire/arena"
	"grimoire/arena/gameinfo"
	"grimoire/arena/position"
	"grimoire/arena/timeline"
)

// A State is what `grimoire replay --json` prints. Its grid and entities are fit to paste into a situation.
type State struct {
	Tick     int                `json:"tick"`
	Grid     []string           `json:"grid"`
	Entities []json.RawMessage  `json:"entities"`
	Seats    []arena.SeatResult `json:"seats"`
	// Tallies holds each seat's, by name, in a game that has any.
	Tallies []map[string]int `json:"tallies,omitempty"`
}

// StateOf describes a scene, with the results of its match's seats.
// It writes entities by hand, since their keys are the game's stats.
func StateOf(info *gameinfo.Info, scene *timeline.Scene, seats []arena.SeatResult) State {
	s := State{scene.Tick, scene.Terrain.Rows(), []json.RawMessage{}, seats, nil}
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
		s.Entities = append(s.Entities, append(object, '}'))
	}
	return s
}
