package matchview

import (
	"slices"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"grimoire/arena"
	"grimoire/arena/host"
	"grimoire/arena/timeline"
)

// A liveFeed carries a hosted match to the main goroutine, with at most one delivery pending.
type liveFeed struct {
	tick time.Duration

	mutex   sync.Mutex
	reports []host.Report
}

// maxLag is how many ticks behind a live match still counts as now.
const maxLag = 2

// Host starts a live match, and follows it until EndHosting.
func (v *View) Host(config host.Config) (*host.Host, error) {
	feed, setup := &liveFeed{tick: config.Tick}, config.Setup
	setup.Bots = slices.Clone(setup.Bots)
	match := &Match{Setup: setup, Timeline: timeline.New(v.game.Info(), setup.Map.Terrain, len(setup.Bots))}
	config.Watch = func(report host.Report) {
		feed.mutex.Lock()
		defer feed.mutex.Unlock()
		feed.reports = append(feed.reports, report)
		if len(feed.reports) == 1 {
			go fyne.Do(func() { v.receive(feed, match) })
		}
	}
	live, err := host.Start(config)
	if err == nil {
		v.live = feed
	}
	return live, err
}

func (v *View) receive(feed *liveFeed, match *Match) {
	feed.mutex.Lock()
	reports := feed.reports
	feed.reports = nil
	feed.mutex.Unlock()
	if v.live != feed {
		return
	}
	following, earlier, seats := v.Following(), match.Timeline, len(match.Setup.Bots)
	for _, report := range reports {
		match.Setup.AddGuestSeats(report.Seats)
		match.Timeline.Widen(report.Seats)
		if err := match.Timeline.Append(report.Chunk); err != nil {
			v.Pause()
			v.live = nil
			v.Notify("The game goes on, but cannot be shown: " + err.Error())
			return
		}
		match.Timeline = match.Timeline.Trimmed()
	}
	v.position -= float64(match.Timeline.Forgotten - earlier.Forgotten)
	if following {
		v.position = max(v.position, float64(match.Timeline.Ticks()-maxLag))
	}
	switch {
	case v.match != match:
		v.Show(match)
		v.Play()
	case match.Timeline != earlier || len(match.Setup.Bots) != seats:
		match.names = nil
		v.ShowTimeline(nil)
	default:
		v.timelineChanged()
	}
}

// EndHosting shows the record of the live match in its place, at the same tick if it has that.
func (v *View) EndHosting(record *arena.Record, timeline *timeline.Timeline) {
	tick := timeline.Ticks()
	if v.timeline != nil && !v.Following() {
		tick = v.timeline.Forgotten + v.Tick()
	}
	v.live = nil
	v.Show(&Match{Setup: record.Setup, Timeline: timeline, Record: record})
	v.Seek(tick)
}

// Following reports whether the view keeps up with a live match.
func (v *View) Following() bool {
	return v.live != nil && v.Playing() && v.timeline != nil && v.timeline.Ticks()-v.Tick() <= maxLag
}

// livePace is in ticks a second. It plays each tick before the next is due, and faster to catch up.
func (v *View) livePace() float64 {
	const slowest = 2.5
	return float64(v.timeline.Ticks()-v.Tick()) * max(1/v.live.tick.Seconds(), slowest)
}
