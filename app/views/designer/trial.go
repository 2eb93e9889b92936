package designer

import (
	"fmt"

	"grimoire/app/views/designer/edits"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/arena/gamemap"
	"grimoire/arena/games"
	"grimoire/arena/games/death"
	"grimoire/arena/games/death/team"
	"grimoire/arena/grid"
	"grimoire/arena/timeline"
)

// Game is the one that teams play.
func Game() arena.Game { return games.All.WithTeams() }

// TrialSettings go after the match's own. A trial goes on when a team is wiped out, and Stage decides its field.
var TrialSettings = []string{"teams_left=0", "base_distance=0", "field_size=128"}

// Stage makes a setup the trial of its first team against another: on open ground with
// room for both formations, and for as long as the slowest unit needs to fetch a flag.
func Stage(setup *arena.Setup, opponent botcode.Bot) {
	const leastReach, gap, leastTicks, mostTicks = 16, 24, 400, 3000
	setup.Bots = []botcode.Bot{setup.Bots[0], opponent}
	if opponent.Name == DummyName { // its few targets must not become a crowd
		death.WithoutScalingUp(setup.Settings)
	}
	tuning, reach, stride := death.NewTuning(setup.Settings), leastReach, whole
	for seat, bot := range setup.Bots {
		bot = bot.Clone()
		text, _ := bot.Read(bot.Entry) // the match tells what is wrong with a team
		t, err := team.Parse(bot.Entry, text)
		if err != nil {
			continue
		}
		t = tuning.Fielded(t)
		reach = max(reach, edits.New(t).Formation().Reach())
		for _, kind := range t.Types {
			if code, _ := kind.ReadCode(bot.Read); seat == 0 && kind.Count > 0 {
				stride = max(stride, tuning.Traits(len(kind.Squares()), code.Weight).Stride)
			}
		}
	}
	margin := (reach + team.MaxSide) / death.Grain
	apart := 2*margin + gap/death.Grain
	side := apart + 2*margin + 1
	setup.Map = &gamemap.Map{
		Game: setup.Map.Game, Terrain: grid.New(side, side, death.Open),
		Spawns: []grid.Point{{X: side / 2, Y: margin + apart}, {X: side / 2, Y: margin}},
	}
	setup.Settings[arena.MaxTicksSetting] = min(max(3*apart*death.Grain*stride/whole, leastTicks), mostTicks)
}

// DummyName is that of the Dummy.
const DummyName = "dummy"

// Dummy is a team that stands still and never fires.
func Dummy() botcode.Bot {
	// They stand aside, so that not even their corpses shield the base.
	places := []grid.Point{{X: -12, Y: -14}, {X: 12, Y: -14}, {X: -16, Y: -8}, {X: 16, Y: -8}}
	t := team.Team{
		Types: []team.Type{
			{Name: "target", Code: "target.lua", Count: len(places), At: places, Shape: []string{".#.", "#@#", ".#."}},
		},
	}
	return botcode.Bot{
		Name: DummyName, Entry: botcode.TeamFile,
		Files: map[string]string{botcode.TeamFile: t.Text(), "target.lua": "function life() end\n"},
	}
}

// UnitsOf lists the first seat's units of one type, as a match begins.
func UnitsOf(timeline *timeline.Timeline, typeName string) (ids []event.ID) {
	for _, e := range timeline.Playhead().Seek(0).Scene.Entities {
		if e.Seat == 0 && e.PublicID == fmt.Sprint(typeName, " ", len(ids)+1) {
			ids = append(ids, e.ID)
		}
	}
	return ids
}
