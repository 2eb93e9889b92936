package designer

import (
	"fmt"
	"slices"

	"grimoire/arena"
	"grimoire/arena/death"
	"grimoire/arena/death/team"
	"grimoire/arena/games"
)

// Game is the one that teams play.
func Game() arena.Game {
	return games.All[slices.IndexFunc(games.All, func(game arena.Game) bool { return game.Info() == death.Rules{}.Info() })]
}

// TrialSettings give a short match, which goes on if a team is wiped out, on a field no larger than a team needs.
func TrialSettings(t *team.Team) []string {
	places, _ := death.Formation(t)
	side := 112
	for _, at := range places {
		side = max(side, 5*min(max(at.X, -at.X, at.Y, -at.Y), team.MaxReach))
	}
	return []string{"teams_left=0", fmt.Sprint("field_size=", side), fmt.Sprint("base_distance=", side/2), fmt.Sprint(arena.MaxTicksSetting, "=", 5*side)}
}

// DummyName is that of the Dummy.
const DummyName = "dummy"

// Dummy is a team that stands still and never fires.
func Dummy() arena.Bot {
	t := team.Team{Types: []team.Type{{Name: "target", Code: "target.lua", Count: 6, Shape: []string{"#@", "##"}}}}
	return arena.Bot{Name: DummyName, Entry: arena.TeamFile, Files: map[string]string{arena.TeamFile: t.Text(), "target.lua": "function life() end\n"}}
}

// UnitsOf lists the first seat's units of one type, as a match begins.
func UnitsOf(timeline *arena.Timeline, kind *team.Type) (ids []arena.ID) {
	for _, e := range timeline.Playhead().Seek(0).Scene.Entities {
		if e.Seat == 0 && e.PublicID == fmt.Sprint(kind.Name, " ", len(ids)+1) {
			ids = append(ids, e.ID)
		}
	}
	return ids
}
