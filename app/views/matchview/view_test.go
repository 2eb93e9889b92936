package matchview

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"grimoire/arena/event"
	"grimoire/arena/games"
	"grimoire/arena/worker"
	"grimoire/editor/ui/uitest"
)

func TestPlaybackFollowsItsSpeedAndStopsAtTheEnd(t *testing.T) {
	screen := uitest.New(t)
	v := watchBundled(t, games.All.Default())
	screen.Show(v.Stage, v.Side)
	v.Step()
	v.advance(time.Second)
	uitest.Equal(t, "the tick after a step", v.Tick(), 1)
	screen.Tap("1×")
	screen.Tap("2×")
	v.Play()
	v.advance(time.Second)
	screen.See(fmt.Sprintf("%d/%d", 1+2*v.game.Info().TicksPerSecond(), v.timeline.Ticks()))
	uitest.Equal(t, "playing", v.Playing(), true)
	v.advance(time.Hour)
	uitest.Equal(t, "the last tick", v.Tick(), v.timeline.Ticks())
	uitest.Equal(t, "playing at the end", v.Playing(), false)
	v.Play()
	uitest.Equal(t, "the tick on playing again", v.Tick(), 0)
}

func TestStepsAskedForWithinOneFrameAllCount(t *testing.T) {
	screen := uitest.New(t)
	v := watchBundled(t, games.All.Default())
	screen.Show(v.Stage)
	for range 5 {
		v.Step()
	}
	v.advance(time.Second)
	uitest.Equal(t, "the tick", v.Tick(), 5)
}

func TestASeatInTheStandingsIsInspectedAndDebugged(t *testing.T) {
	screen := uitest.New(t)
	v := watchBundled(t, games.All.Default())
	debugged := ""
	v.host.Debug = func(id event.ID, tick int, _ bool) { debugged = fmt.Sprint(id, " at ", tick) }
	screen.Show(v.Stage, v.Side)
	v.Seek(5)
	screen.See("INSPECTOR")
	screen.Tap(v.Match().Names()[1])
	uitest.Equal(t, "the selected seat", v.Selected().Seat, 1)
	screen.Tap("Debug this turn")
	uitest.Equal(t, "debugged", debugged, fmt.Sprint(v.Selected().ID, " at 5"))
	v.ToggleSight()
	uitest.Equal(t, "the board is limited", v.sight() != nil, true)
	v.ToggleSight()
	uitest.Equal(t, "the limit is lifted", v.sight() == nil, true)
}

func TestARunKeepsTheTickAndMarksTheFirstDifference(t *testing.T) {
	screen := uitest.New(t)
	v := watchBundled(t, games.All.Default())
	screen.Show(v.Stage)
	v.Seek(7)
	pool := &worker.Pool{}
	defer pool.Close()
	earlier := v.Match()
	setup := earlier.Setup
	setup.Bots = slices.Clone(setup.Bots)
	setup.Bots[0].Files = map[string]string{
		setup.Bots[0].Entry: "function tick(w) if w.tick == 9 then error('oops') end end",
	}
	v.Run(pool, setup, func(err error) { uitest.Equal(t, "the run's error", err, nil) })
	screen.See("Cancel")
	screen.Until(func() bool { return !v.Running() })
	uitest.Equal(t, "the tick", v.Tick(), 7)
	uitest.Equal(t, "the first difference", v.MarkDifference(earlier.Timeline), 0)
	v.Play()
	v.advance(time.Second)
	uitest.Equal(t, "the tick at which the error stops playback", v.Tick(), 9)
	uitest.Equal(t, "the selected seat", v.Selected().Seat, 0)
}
