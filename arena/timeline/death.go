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
	// Killer is the seat that is credited with it, or else that dealt a blow in that tick. It is -1 for none.
	Killer int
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
	death := Death{Removal: t.Story[at], Killer: -1}
	last := int(death.Removal.Tick)
	for tick := last; tick >= max(last-hitsWithin, 0) && len(death.Hits) < mostHits; tick-- {
		death.Hits = append(death.Hits, t.hitsOn(id, tick)...)
	}
	death.Hits = death.Hits[:min(len(death.Hits), mostHits)]
	if len(death.Hits) > 0 && int(death.Hits[0].Tick) == last {
		if blow := t.Event(death.Hits[0]); blow.Entity != 0 || blow.Seat != role.Seat {
			death.Killer = blow.Seat
		}
	}
	for e := range t.Chunk(last).Events() {
		if e.Type == event.Killed && e.Other == id {
			death.Killer = e.Seat
		}
	}
	return death, true
}

// hitsOn lists the effects of some strength on an entity, the latest first, in a tick that changed its life.
func (t *Timeline) hitsOn(id event.ID, tick int) (hits []Entry) {
	lifeChanged := false
	for chunk, offset := t.Chunk(tick), 0; offset < len(chunk); {
		e, next, _ := chunk.Decode(offset) // Append has checked it
		if e.Type == event.Removed && e.Entity == id {
			break
		}
		lifeChanged = lifeChanged || e.Type == event.StatSet && e.Entity == id && e.Code == 0
		if e.Type == event.Acted && e.Other == id && e.Value > 0 {
			hits = append(hits, Entry{int32(tick), uint16(e.Seat), event.Acted, event.TopicPlay, int32(offset)})
		}
		offset = next
	}
	if !lifeChanged {
		return nil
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
