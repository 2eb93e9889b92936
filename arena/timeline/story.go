package timeline

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"grimoire/arena/event"
	"grimoire/assets/wording"
)

// An Entry points at one event of a timeline's story.
type Entry struct {
	Tick   int32
	Seat   uint16
	Type   event.Type
	Topic  event.Topic
	offset int32
}

// Event returns the event that an entry points at.
func (t *Timeline) Event(entry Entry) event.Event {
	e, _, _ := t.Chunk(int(entry.Tick)).Decode(int(entry.offset)) // Append has checked it
	return e
}

// StoryFrom is the part of the story from a tick on.
func (t *Timeline) StoryFrom(tick int) []Entry {
	return t.Story[sort.Search(len(t.Story), func(i int) bool { return int(t.Story[i].Tick) >= tick }):]
}

// StoryOf lists, from a tick on, what a seat did and what was done to it. That includes the quiet effects that have
// a sentence, of which a whole match has too many to tell.
func (t *Timeline) StoryOf(seat, from int) (story []Entry) {
	for _, entry := range t.StoryFrom(from) {
		if t.involves(seat, t.Event(entry)) {
			story = append(story, entry)
		}
	}
	for tick := from; tick < t.Ticks(); tick++ {
		for chunk, offset := t.Chunk(tick), 0; offset < len(chunk); {
			e, next, _ := chunk.Decode(offset) // Append has checked it
			if e.Type == event.Acted && t.Info.Effects[e.Code].IsDetail() && t.involves(seat, e) {
				entry := Entry{
					Tick: int32(tick), Seat: uint16(e.Seat), Type: event.Acted, Topic: event.TopicPlay,
					offset: int32(offset),
				}
				story = append(story, entry)
			}
			offset = next
		}
	}
	slices.SortFunc(story, func(a, b Entry) int { return int(cmp.Or(a.Tick-b.Tick, a.offset-b.offset)) })
	return story
}

func (t *Timeline) involves(seat int, e event.Event) bool {
	target, found := t.roles[e.Other]
	return e.Seat == seat && e.Type != event.ZoneSet ||
		found && target.Seat == seat && !t.Info.Kinds[target.Kind].Neutral
}

// Name is what to call an entity, given the names of the seats.
func (t *Timeline) Name(id event.ID, seats []string) string {
	role, found := t.roles[id]
	if !found {
		return "nothing"
	}
	if kind := t.Info.Kinds[role.Kind]; kind.Neutral {
		return "the " + kind.Name
	} else if kind.Numbered {
		return wording.Possessive(seats[role.Seat]) + " " + kind.Name + " " + role.PublicID
	} else if !kind.Leader {
		return wording.Possessive(seats[role.Seat]) + " " + cmp.Or(t.names[id], kind.Name)
	}
	return seats[role.Seat]
}

// Tell puts an event of the story into words, given the names of the seats.
func (t *Timeline) Tell(e event.Event, seats []string) string {
	actor, target := t.Name(e.Entity, seats), t.Name(e.Other, seats)
	switch e.Type {
	case event.Spawned:
		return fmt.Sprintf("%s appeared at (%d, %d)", actor, e.At.X, e.At.Y)
	case event.Removed, event.Refused:
		return actor + " " + e.Text
	case event.ZoneSet:
		return fmt.Sprintf("the %s took ring %d", t.Info.Zone, e.Value)
	case event.Acted:
		words := strings.NewReplacer(
			"{actor}", actor, "{seat}", seats[e.Seat], "{target}", target, "{value}", strconv.Itoa(e.Value),
		)
		return words.Replace(t.Info.Effects[e.Code].Sentence)
	case event.Killed:
		return fmt.Sprintf("%s is credited with killing %s", seats[e.Seat], target)
	case event.Placed:
		return strings.TrimSuffix(fmt.Sprintf("%s finished %s %s", seats[e.Seat], wording.Ordinal(e.Value), e.Text),
			" ")
	case event.Logged:
		return actor + ": " + e.Text
	case event.Faulted:
		return actor + " vanished: " + event.LogText(e)
	default:
		if e.Entity != 0 {
			return actor + ": " + event.LogText(e)
		}
		return seats[e.Seat] + ": " + event.LogText(e)
	}
}
