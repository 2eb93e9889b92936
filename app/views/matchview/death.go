package matchview

import (
	"fmt"
	"strconv"
	"strings"

	"grimoire/arena/event"
	"grimoire/arena/explain"
	"grimoire/arena/timeline"
	"grimoire/editor/ui"
)

// An ending is how the selected entity dies, if it does.
type ending struct {
	timeline.Death
	found bool
	// killer is a seat, or explain.Nobody.
	killer int
}

// findEnding blames a death as the page of why a bot loses does.
func (in *inspector) findEnding() {
	v := in.view
	in.ending.Death, in.ending.found = v.timeline.DeathOf(v.selected)
	if !in.ending.found {
		return
	}
	if in.inquest == nil || in.inquest.Timeline != v.timeline {
		in.inquest = explain.NewInquest(v.timeline)
	}
	in.ending.killer = in.inquest.KillerOf(v.selected)
}

// isNear reports whether the entity is dead in a tick, or its last hits are about to begin.
func (e ending) isNear(tick int) bool {
	const warning = 5
	first := e.Removal
	if len(e.Hits) > 0 {
		first = e.Hits[len(e.Hits)-1]
	}
	return e.found && tick >= int(first.Tick)-warning
}

// gatherDeath tells when the selected entity dies, of what and by whom, and its last hits.
func (in *inspector) gatherDeath() {
	v, death := in.view, in.ending
	if !death.isNear(v.Tick()) {
		return
	}
	at := func(entry timeline.Entry, value string, ink ui.Ink) fact {
		name := strconv.Itoa(v.timeline.Forgotten + int(entry.Tick))
		return fact{name: name, value: value, ink: ink, leadsTo: &entry}
	}
	removal := v.timeline.Event(death.Removal)
	in.facts = append(in.facts, fact{name: "HOW IT ENDS", isTitle: true}, at(death.Removal, removal.Text, ui.Danger))
	for _, entry := range v.timeline.StoryFrom(int(death.Removal.Tick)) {
		if entry.Tick > death.Removal.Tick {
			break
		}
		if entry.Type == event.Faulted && v.timeline.Event(entry).Entity == v.selected {
			in.facts = append(in.facts, at(entry, event.LogText(v.timeline.Event(entry)), ui.Danger))
		}
	}
	if death.killer != explain.Nobody {
		in.facts = append(in.facts,
			fact{name: "by", value: v.match.Names()[death.killer], ink: ui.Gold, leadsTo: &death.Removal})
	}
	if len(death.Hits) > 0 {
		in.facts = append(in.facts, fact{name: "LAST HITS", isTitle: true})
	}
	for _, entry := range death.Hits {
		in.facts = append(in.facts, at(entry, in.describeHit(v.timeline.Event(entry), removal.Seat), ui.Text))
	}
}

func (in *inspector) describeHit(hit event.Event, ownSeat int) string {
	v := in.view
	harm := v.game.Info().Harm(hit.Code).Name
	text := fmt.Sprintf("−%d  %s", hit.Value, harm)
	switch {
	case strings.HasSuffix(v.name(hit.Entity), " "+harm): // an arrow, say
		return strings.TrimSuffix(text, harm) + v.name(hit.Entity)
	case hit.Entity != 0:
		return text + ", " + v.name(hit.Entity)
	case hit.Seat != ownSeat:
		return text + ", " + v.match.Names()[hit.Seat]
	}
	return text
}

// follow goes to the tick of a fact, and keeps the selection, or shows its chart.
func (in *inspector) follow(row int, _ float32) {
	if f := in.facts[row]; f.leadsTo != nil {
		in.view.Reveal(int(f.leadsTo.Tick), everyone, in.view.selected)
	} else if f.isChart {
		in.view.ShowChart(f.name)
	}
}
