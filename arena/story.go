package arena

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"grimoire/scripting/source"
)

// A Topic sorts the events worth telling.
type Topic uint8

// The topics.
const (
	// TopicLog is what bots and their programs wrote, and how they failed.
	TopicLog Topic = iota + 1
	// TopicPlay is what happened on the board, impossible orders included.
	TopicPlay
)

// Topic is 0 for events not worth telling.
func (t EventType) Topic() Topic {
	switch t {
	case Printed, Failed, Logged, Faulted:
		return TopicLog
	case Spawned, Removed, ZoneSet, Acted, Killed, Placed, Refused:
		return TopicPlay
	default:
		return 0
	}
}

// An Entry points at one event of a timeline's story.
type Entry struct {
	Tick   int32
	Seat   uint16
	Type   EventType
	Topic  Topic
	offset int32
}

// Event returns the event that an entry points at.
func (t *Timeline) Event(entry Entry) Event {
	e, _, _ := t.Chunk(int(entry.Tick)).decodeEvent(int(entry.offset)) // Append has checked it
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
			e, next, _ := chunk.decodeEvent(offset) // Append has checked it
			if e.Type == Acted && t.Info.Effects[e.Code].isDetail() && t.involves(seat, e) {
				entry := Entry{Tick: int32(tick), Seat: uint16(e.Seat), Type: Acted, Topic: TopicPlay, offset: int32(offset)}
				story = append(story, entry)
			}
			offset = next
		}
	}
	slices.SortFunc(story, func(a, b Entry) int { return int(cmp.Or(a.Tick-b.Tick, a.offset-b.offset)) })
	return story
}

func (e Effect) isDetail() bool { return e.Quiet && e.Sentence != "" }

func (t *Timeline) involves(seat int, e Event) bool {
	target, found := t.cast[e.Other]
	return e.Seat == seat && e.Type != ZoneSet || found && target.Seat == seat && !t.Info.Kinds[target.Kind].Neutral
}

// LogText is an event of TopicLog as a line of the match log. An error names its place.
func LogText(e Event) string {
	if (e.Type == Failed || e.Type == Faulted) && e.Place.File != "" {
		return e.Place.String() + ": " + e.Text
	}
	return e.Text
}

// Name is what to call an entity, given the names of the seats.
func (t *Timeline) Name(id ID, seats []string) string {
	role, found := t.cast[id]
	if !found {
		return "nothing"
	}
	if kind := t.Info.Kinds[role.Kind]; kind.Neutral {
		return "the " + kind.Name
	} else if kind.Numbered {
		return source.Possessive(seats[role.Seat]) + " " + kind.Name + " " + role.PublicID
	} else if !kind.Leader {
		return source.Possessive(seats[role.Seat]) + " " + cmp.Or(t.names[id], kind.Name)
	}
	return seats[role.Seat]
}

// Tell puts an event of the story into words, given the names of the seats.
func (t *Timeline) Tell(e Event, seats []string) string {
	actor, target := t.Name(e.Entity, seats), t.Name(e.Other, seats)
	switch e.Type {
	case Spawned:
		return fmt.Sprintf("%s appeared at (%d, %d)", actor, e.At.X, e.At.Y)
	case Removed, Refused:
		return actor + " " + e.Text
	case ZoneSet:
		return fmt.Sprintf("the %s took ring %d", t.Info.Zone, e.Value)
	case Acted:
		words := strings.NewReplacer(
			"{actor}", actor, "{seat}", seats[e.Seat], "{target}", target, "{value}", strconv.Itoa(e.Value),
		)
		return words.Replace(t.Info.Effects[e.Code].Sentence)
	case Killed:
		return fmt.Sprintf("%s is credited with killing %s", seats[e.Seat], target)
	case Placed:
		return strings.TrimSuffix(fmt.Sprintf("%s finished %s %s", seats[e.Seat], Ordinal(e.Value), e.Text), " ")
	case Logged:
		return actor + ": " + e.Text
	case Faulted:
		return actor + " vanished: " + LogText(e)
	default:
		if e.Entity != 0 {
			return actor + ": " + LogText(e)
		}
		return seats[e.Seat] + ": " + LogText(e)
	}
}

// Ordinal writes a place as 1st, 2nd, 3rd, 4th and so on.
func Ordinal(place int) string {
	suffix := "th"
	if place/10%10 != 1 && place%10 >= 1 && place%10 <= 3 {
		suffix = []string{"st", "nd", "rd"}[place%10-1]
	}
	return strconv.Itoa(place) + suffix
}
