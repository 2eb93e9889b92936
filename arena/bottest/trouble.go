package bottest

import (
	"fmt"
	"path/filepath"
	"slices"

	"grimoire/arena"
	"grimoire/arena/event"
	"grimoire/arena/timeline"
	"grimoire/assets/source"
)

// maxTroubles is how many one test keeps.
const maxTroubles = 8

// A Trouble is an error of a bot, or a fault of a minion, at one line. It fails no test, but often explains a failure.
type Trouble struct {
	Bot string
	// Fault marks a minion's.
	Fault bool
	// Place has a path on disk, unless the bot is a bundled one.
	Place   source.Place
	Message string
	Count   int
	// Play ends at the tick in which it first happened.
	Play Play
}

// Summary says who had the trouble, when, and how often.
func (t *Trouble) Summary() string {
	text := fmt.Sprintf("%s had an error in tick %d", t.Bot, t.Play.End)
	if t.Fault {
		text = fmt.Sprintf("a minion of %s faulted in tick %d", t.Bot, t.Play.End)
	}
	if t.Count > 1 {
		text += fmt.Sprintf(" (%d in all)", t.Count)
	}
	return text
}

// Describe puts the trouble on one line. show shortens a path.
func (t *Trouble) Describe(show func(path string) string) string {
	place := source.Place{File: show(t.Place.File), Line: t.Place.Line}
	return fmt.Sprintf("%s: %v: %s", t.Summary(), place, t.Message)
}

func (r *runner) noteTroubles(played Play, setup *arena.Setup, course *timeline.Timeline) {
	for _, entry := range course.Story {
		if entry.Type != event.Failed && entry.Type != event.Faulted {
			continue
		}
		e := course.Event(entry)
		bot := &setup.Bots[e.Seat]
		if bot.Folder != "" && filepath.IsLocal(e.Place.File) {
			e.Place.File = bot.PathOf(e.Place.File)
		}
		troubles := r.result.Troubles
		i := slices.IndexFunc(troubles, func(t Trouble) bool { return t.Bot == bot.Name && t.Place == e.Place })
		if i >= 0 {
			troubles[i].Count++
		} else if len(troubles) < maxTroubles {
			played.End = int(entry.Tick)
			trouble := Trouble{bot.Name, e.Type == event.Faulted, e.Place, e.Text, 1, played}
			r.result.Troubles = append(r.result.Troubles, trouble)
		}
	}
}
