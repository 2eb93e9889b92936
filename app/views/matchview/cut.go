package matchview

import (
	"maps"

	"grimoire/arena/render"
	"grimoire/arena/timeline"
)

// Cut returns the view on show, for any ticks: its part of the board, whose sight limits it, and whose marks it has.
// That stays as it is, and may be used on any goroutine.
func (v *View) Cut() render.Cut {
	info, sight, settings := v.game.Info(), v.game.Abilities().Sight, v.match.Setup.Settings
	seen := shown{viewer: v.viewer, hiddenMarks: maps.Clone(v.hiddenMarks)}
	cut := render.Cut{Area: v.Board.View(), ShowsMarks: seen.showsMarks}
	if seen.viewer == everyone || sight == nil {
		return cut
	}
	cut.Sight = func(scene *timeline.Scene) timeline.Sight {
		if leader := scene.Leader(info, seen.viewer); leader != nil {
			return sight(scene, settings, leader)
		}
		return nil
	}
	return cut
}

func (s *shown) showsMarks(seat int) bool {
	return !s.hiddenMarks[seat] && (s.viewer == everyone || s.viewer == seat)
}
