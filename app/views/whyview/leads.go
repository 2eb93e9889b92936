package whyview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grimoire/arena/event"
	"grimoire/arena/explain"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A Sighting is the moment of a match in which something can be seen.
type Sighting struct {
	Match int
	// Tick may be FromStart.
	Tick int
	// Entity is 0 for the one that stands for the seat.
	Entity event.ID
	Note   string
	// Chart names the bot's own figure that it is about, if any.
	Chart string
}

// FromStart is the tick of a sighting that is a whole match.
const FromStart = -1

// A Lead is the matches behind a figure.
type Lead struct {
	// About says what they are, and tells the lead from the page's others.
	About string
	// IsOther says that they are the other version's, in a comparison.
	IsOther bool

	figure explain.Figure
	// runUp is how many ticks before a death its match opens.
	runUp int
	// atTick, unless nil, takes the place of each moment's own.
	atTick *int
}

func (p *Page) lead(about string, figure explain.Figure) Lead {
	return Lead{About: about, figure: figure, runUp: max(p.game.Info().Pace/2, 2)}
}

// leadOf is the lead of a whole figure of a table.
func (p *Page) leadOf(r *explain.Report, f explain.Figure) Lead {
	words := cmp.Or(map[explain.Topic]string{
		explain.Deaths: "deaths (%s)", explain.Causes: "deaths (%s)", explain.Killers: "deaths by %s",
		explain.Times: "deaths in %s", explain.Losses: "minions killed (%s)", explain.Endings: "a rival won %s",
		explain.Taken: "damage taken (%s)", explain.Dealt: "damage dealt (%s)", explain.Maps: "on %s",
		explain.Rivals: "against %s", explain.Charts: "“%s”",
	}[f.Topic], "%s")
	lead := p.lead(fmt.Sprintf("%s: "+words+".", r.Bot, strings.TrimRight(wording.Clip(f.Label(), 120), ".")), f)
	lead.IsOther = r != p.report
	return lead
}

// Sightings has one for each match, with first those in which the bot was furthest behind.
func (l Lead) Sightings() (sightings []Sighting) {
	moments := slices.SortedStableFunc(slices.Values(l.figure.Moments), func(a, b explain.Moment) int {
		return b.Behind - a.Behind
	})
	isListed := map[int]bool{}
	for _, moment := range moments {
		if !isListed[moment.Match] {
			isListed[moment.Match] = true
			sightings = append(sightings, l.sighting(moment))
		}
	}
	return sightings
}

func (l Lead) sighting(m explain.Moment) Sighting {
	s := Sighting{Match: m.Match, Tick: m.Tick, Entity: m.Entity}
	if l.figure.Topic == explain.Charts {
		s.Chart = l.figure.Name
	}
	switch l.figure.Topic {
	case explain.Maps, explain.Rivals:
		s.Tick = FromStart
	case explain.Endings:
		s.Tick = max(m.Tick-l.runUp, 0)
		s.Note = fmt.Sprint("over in tick ", m.Tick)
	case explain.Deaths, explain.Causes, explain.Killers, explain.Times:
		s.Tick = max(m.Tick-l.runUp, 0)
		s.Note = describeTimes(m, "death")
	case explain.Losses:
		s.Note = describeTimes(m, "death")
	case explain.Errors, explain.Faults, explain.Impossible:
		s.Note = describeTimes(m, "time")
	case explain.Taken, explain.Dealt:
		s.Note = fmt.Sprintf("%s damage; see tick %d", l.figure.Format(m.Value), m.Tick)
	default:
		s.Tick = *cmp.Or(l.atTick, &m.Tick)
		s.Note = l.figure.Format(m.Value) + " in this match"
		if s.Tick > 0 {
			s.Note += fmt.Sprint("; see tick ", s.Tick)
		}
	}
	return s
}

func describeTimes(m explain.Moment, noun string) string {
	if m.Value <= 1 {
		return fmt.Sprint("in tick ", m.Tick)
	}
	return fmt.Sprintf("%s, from tick %d", wording.Count(int(m.Value), noun), m.Tick)
}

// link makes a box lead to some matches, and marks it if it is the chosen one. With none, it has only the tip.
func (p *pen) link(box ui.Box, lead Lead, tip string) {
	page, link := p.page, ui.Link{Box: box, Tip: tip}
	if lead.About == page.chosen.About {
		page.chosen = lead
		p.Outline(box, ui.Accent, 4)
	}
	if len(lead.figure.Moments) > 0 {
		link.Open = func() { page.follow(lead) }
	}
	page.Sheet.AddLink(link)
}

func (p *Page) follow(lead Lead) {
	p.host.List(lead) // which unmarks the page
	p.chosen = lead
	p.redraw()
}

// codeLink opens the line of a figure, if it has one.
func (p *pen) codeLink(cells *ui.Cells, f explain.Figure) {
	if f.Place.File != "" {
		p.action(cells, ui.Pencil, f.Place.String(), "Open the code", func() { p.page.host.OpenCode(f.Place) })
	}
}
