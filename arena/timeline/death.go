package timeline

import (
	"slices"

	"grimoire/arena/event"
)

// A Death is how an entity left the board.
type Death struct {
	// Removal tells when, and of what.
	Removal Entry
	// Hits are the last effects that took life from it, the latest first.
	Hits []Entry
}

// mostHits is how many hits a Death has, and hitsWithin how many ticks before it they may lie.
const mostHits, hitsWithin = 6, 1000

// DeathOf finds how an entity ended, in whichever tick that was. One of a quiet kind has no death.
func (t *Timeline) DeathOf(id event.ID) (Death, bool) {
	role := t.roles[id]
	at := slices.IndexFunc(t.Story, func(entry Entry) bool {
		return entry.Type == event.Removed && int(entry.Seat) == role.Seat && t.Event(entry).Entity == id
	})
	if at < 0 {
		return Death{}, false
	}
	death := Death{Removal: t.Story[at]}
	last := int(death.Removal.Tick)
	for tick := last; tick >= max(last-hitsWithin, 0) && len(death.Hits) < mostHits; tick-- {
		death.Hits = append(death.Hits, t.hitsOn(id, tick)...)
	}
	death.Hits = death.Hits[:min(len(death.Hits), mostHits)]
	return death, true
}

// hitsOn lists the harms that an entity came to in a tick, the latest first.
func (t *Timeline) hitsOn(id event.ID, tick int) (hits []Entry) {
	for chunk, offset := t.Chunk(tick), 0; offset < len(chunk); {
		e, next, _ := chunk.Decode(offset) // Append has checked it
		if e.Type == event.Acted && e.Other == id && e.Value > 0 && t.Info.Harm(e.Code) != nil {
			hits = append(hits, Entry{int32(tick), uint16(e.Seat), event.Acted, event.TopicPlay, int32(offset)})
		}
		offset = next
	}
	slices.Reverse(hits)
	return hits
}

// LastToFall is the entity that stood for a seat and left the board last before a tick, or 0.
func (t *Timeline) LastToFall(seat, before int) event.ID {
	for _, entry := range slices.Backward(t.Story[:len(t.Story)-len(t.StoryFrom(before))]) {
		if entry.Type != event.Removed || int(entry.Seat) != seat {
			continue
		}
		if id := t.Event(entry).Entity; t.Info.Embodies(t.roles[id].Kind) {
			return id
		}
	}
	return 0
}
