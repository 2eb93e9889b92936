package webpage

import (
	"cmp"

	"grimoire/arena/event"
	"grimoire/arena/webpage/reel"
	"grimoire/assets/wording"
)

const (
	// mostLines limits each of a page's two lists, of events and of logs.
	mostLines = 50_000
	// longestLine is in bytes.
	longestLine = 1000
)

// A line is an event in words.
type line struct {
	Tick int `json:"tick"`
	// Seat is -1 for what the world does.
	Seat   int      `json:"seat"`
	Entity event.ID `json:"entity,omitempty"`
	Other  event.ID `json:"other,omitempty"`
	Tone   tone     `json:"tone,omitempty"`
	IsLog  bool     `json:"isLog,omitempty"`
	Text   string   `json:"text"`
}

// A tone is a class of the style sheet.
type tone string

var tones = map[event.Type]tone{
	event.Failed: "danger", event.Faulted: "danger", event.Refused: "caution", event.Killed: "gold",
	event.Placed: "gold",
}

func storyOf(film reel.Film, names []string) (story []line, untold int) {
	t, told := film.Timeline, map[bool]int{}
	story = []line{}
	for _, entry := range t.StoryFrom(film.From) {
		tick, isLog := int(entry.Tick), entry.Type == event.Printed || entry.Type == event.Logged
		if tick >= film.To {
			break
		}
		if told[isLog] == mostLines {
			untold++
			continue
		}
		told[isLog]++
		e := t.Event(entry)
		if e.Type == event.ZoneSet {
			e.Seat = -1
		}
		story = append(story, line{
			Tick: tick, Seat: e.Seat, Entity: cmp.Or(e.Entity, e.Other), Other: e.Other, Tone: tones[e.Type],
			IsLog: isLog, Text: wording.Clip(t.Tell(e, t.NamesAt(tick+1, names)), longestLine),
		})
	}
	return story, untold
}

// A chart is one of a bot's own figures.
type chart struct {
	Seat   int       `json:"seat"`
	Name   string    `json:"name"`
	Ticks  []int32   `json:"ticks"`
	Values []float32 `json:"values"`
}

func chartsOf(film reel.Film) []chart {
	charts := []chart{}
	for _, own := range film.Timeline.Charts {
		c := chart{Seat: own.Seat, Name: own.Name}
		for _, point := range own.Points {
			if tick := int(point.Tick); tick >= film.From && tick <= film.To {
				c.Ticks = append(c.Ticks, point.Tick)
				c.Values = append(c.Values, float32(point.Value))
			}
		}
		if len(c.Ticks) > 0 {
			charts = append(charts, c)
		}
	}
	return charts
}
