package matchview

import (
	"strconv"
	"testing"

	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/editor/ui/uitest"
)

func TestTheInspectorTellsHowAnEntityWasKilled(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a long match of each game")
	}
	for _, game := range games.All {
		t.Run(game.Info().Name, func(t *testing.T) {
			screen := uitest.New(t)
			v := watchFor(t, game, 900)
			screen.Show(v.Side)
			for _, entry := range v.timeline.Story {
				kill := v.timeline.Event(entry)
				if kill.Type != event.Killed {
					continue
				}
				v.Reveal(int(entry.Tick)+1, everyone, kill.Other)
				screen.See("gone since tick " + strconv.Itoa(int(entry.Tick)))
				screen.See("by " + v.Match().Names()[kill.Seat])
				hits := v.inspector.ending.Hits
				uitest.Equal(t, "the tick of the last hit", hits[0].Tick, entry.Tick)
				v.inspector.follow(len(v.inspector.facts)-1, 0)
				uitest.Equal(t, "the tick of the earliest hit", v.Tick(), int(hits[len(hits)-1].Tick))
				uitest.Equal(t, "who is selected", v.Selected().ID, kill.Other)
				screen.See("LAST HITS")
				return
			}
			t.Fatal("nobody was killed")
		})
	}
}

func TestADeadBotIsSelectedInTheStandings(t *testing.T) {
	screen := uitest.New(t)
	v := watchFor(t, games.All.Default(), 900)
	screen.Show(v.Side)
	v.SeekEnd()
	last := v.standings.ranking()[len(v.Scene().Seats)-1]
	screen.Tap(v.Match().Names()[last])
	seat, _ := v.SelectedSeat()
	uitest.Equal(t, "the selected seat", seat, last)
	screen.See("HOW IT ENDS")
}
