package matchview

import (
	"slices"
	"sort"
	"strconv"

	"fyne.io/fyne/v2"

	"grimoire/arena/event"
	"grimoire/arena/timeline"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A Story lists one topic of a match's events. What is still to come is dimmed.
type Story struct {
	List *ui.List
	// Filter is the button that narrows the list.
	Filter *ui.Button

	view  *View
	topic event.Topic
	seat  int
	// troubleOnly keeps only faults, errors and impossible orders.
	troubleOnly bool
	// held keeps the list from following playback.
	held bool

	timeline *timeline.Timeline
	// read is how many of the timeline's ticks have been sorted into rows and faults.
	read         int
	rows, faults []timeline.Entry
}

func newStory(v *View, topic event.Topic) *Story {
	s := &Story{view: v, topic: topic, seat: everyone}
	s.List = ui.NewList(func() int { return len(s.rows) }, s.drawRow)
	s.List.RowHeight, s.List.OnActivate = 1.6, s.activate
	s.List.Tip = func(row int) string { return wording.Clip(v.tell(s.rows[row]), 600) }
	s.List.OnMenu = s.showRowMenu
	s.List.Empty = map[event.Topic]string{
		event.TopicLog:  "Nothing was logged. Bots write here with print, and minions with Log.",
		event.TopicPlay: "Nothing has happened.",
	}[topic]
	s.Filter = ui.NewButton(ui.Search, "Filter: everyone", ui.Flat, s.chooseFilter)
	return s
}

// Faults counts the faults and bots' errors in the whole match.
func (s *Story) Faults() int { return len(s.faults) }

// RevealFault scrolls to the first fault, and stays there until the user moves the match.
func (s *Story) RevealFault() {
	s.List.Reveal(slices.IndexFunc(s.rows, isFault))
	s.held = true
}

func (s *Story) update() {
	if timeline := s.view.timeline; timeline != s.timeline {
		s.timeline = timeline
		s.read = 0
		s.rows = nil
		s.faults = nil
		s.List.Select(-1)
	}
	fresh := s.timeline.StoryFrom(s.read)
	for _, entry := range fresh {
		if entry.Topic == s.topic && isFault(entry) {
			s.faults = append(s.faults, entry)
		}
	}
	if s.seat != everyone {
		fresh = s.timeline.StoryOf(s.seat, s.read)
	}
	for _, entry := range fresh {
		isUntold := s.view.Unranked && entry.Type == event.Placed
		if entry.Topic == s.topic && !isUntold && (!s.troubleOnly || isFault(entry) || entry.Type == event.Refused) {
			s.rows = append(s.rows, entry)
		}
	}
	s.read = max(s.timeline.Ticks(), 0)
}

func firstFrom(entries []timeline.Entry, tick int) int {
	return sort.Search(len(entries), func(i int) bool { return int(entries[i].Tick) >= tick })
}

// firstFault returns the first fault or error in a range of ticks, both included.
func (s *Story) firstFault(from, to int) (timeline.Entry, bool) {
	if i := firstFrom(s.faults, from); i < len(s.faults) && int(s.faults[i].Tick) <= to {
		return s.faults[i], true
	}
	return timeline.Entry{}, false
}

// follow keeps the rows of the tick in view, unless the user has chosen one of them.
func (s *Story) follow() {
	tick := s.view.Tick()
	if chosen := s.List.Selected(); s.held || chosen >= 0 && int(s.rows[chosen].Tick) == tick {
		s.List.Refresh()
		return
	}
	s.List.Select(-1)
	s.List.Reveal(min(max(firstFrom(s.rows, tick+1)-1, 0), len(s.rows)-1))
}

func (s *Story) drawRow(row int, cells *ui.Cells) {
	v, entry := s.view, s.rows[row]
	e := v.timeline.Event(entry)
	ink := ui.Text
	switch {
	case isFault(entry):
		ink = ui.Danger
	case int(entry.Tick) > v.Tick():
		ink = ui.Faint
	case e.Type == event.Refused:
		ink = ui.Caution
	case e.Type == event.Killed || e.Type == event.Placed:
		ink = ui.Gold
	}
	if int(entry.Tick) == v.Tick() {
		cells.Wash(ui.CurrentLine)
	}
	cells.Text(cells.Take(2.6), strconv.Itoa(v.timeline.Forgotten+int(entry.Tick)),
		ui.Style{Ink: ui.Muted, Mono: true, Size: -2, Align: fyne.TextAlignTrailing})
	if chip := cells.Take(1.4); e.Type != event.ZoneSet {
		cells.BotChip(chip, strconv.Itoa(e.Seat+1), v.colours, e.Seat)
	}
	switch link := (ui.Style{Ink: ui.Info, Size: -1}); {
	case e.Type == event.Faulted:
		cells.WriteRight("Debug", link)
	case e.Type == event.Failed:
		cells.Text(cells.TakeRight(debugLinkWidth), "Debug", link)
	case e.Place.Line > 0:
		cells.WriteRight(wording.Clip(e.Place.String(), 40), link)
	}
	cells.Write(v.tell(entry), ui.Style{Ink: ink})
}

// debugLinkWidth is in ems.
const debugLinkWidth = 3

func (s *Story) activate(row int, x float32) {
	v, entry := s.view, s.rows[row]
	s.List.Select(row)
	v.goTo(entry)
	if entry.Type == event.Failed && x > s.List.Size().Width-(debugLinkWidth+1.5)*ui.Em() && v.CanDebug() {
		v.host.Debug(v.selected, int(entry.Tick), true)
	}
}

// goTo shows an event's tick, entity and line of code.
func (v *View) goTo(entry timeline.Entry) {
	e, tick := v.timeline.Event(entry), int(entry.Tick)
	v.Seek(tick)
	v.Select(v.subjectOf(e))
	if subject := v.Selected(); subject != nil {
		v.Board.CentreOn(subject.At)
	}
	switch {
	case e.Type == event.Faulted && v.match.Played() != nil:
		v.host.Debug(e.Entity, tick, true)
	case e.Place.Line > 0 || e.Type == event.Failed:
		v.host.OpenSource(e.Seat, e.Place)
	}
}

// NextFault goes to the first fault or error after this tick, or else to the first of all.
func (v *View) NextFault() {
	if faults := v.Log.faults; len(faults) > 0 {
		v.goTo(faults[firstFrom(faults, v.Tick()+1)%len(faults)])
	}
}

func (s *Story) showRowMenu(row int, at fyne.Position) {
	if row >= 0 {
		text := s.view.tell(s.rows[row])
		ui.ShowMenuAt(ui.CanvasOf(s.List), at,
			fyne.NewMenuItem("Copy", func() { fyne.CurrentApp().Clipboard().SetContent(text) }))
	}
}

func (s *Story) refilter() {
	s.Filter.SetOn(s.seat != everyone || s.troubleOnly)
	s.timeline = nil
	s.update()
	s.follow()
}

func (s *Story) chooseFilter() {
	if s.view.match == nil {
		return
	}
	names := slices.Insert(slices.Clone(s.view.match.Names()), 0, "everyone")
	var items []*fyne.MenuItem
	for i, name := range names {
		items = append(items, ui.CheckedItem(name, s.seat == i-1, func() {
			s.seat = i - 1
			s.Filter.SetText("Filter: " + name)
			s.refilter()
		}))
	}
	ui.ShowMenu(s.Filter,
		append(items, fyne.NewMenuItemSeparator(), ui.CheckedItem("Only what went wrong", s.troubleOnly, func() {
			s.troubleOnly = !s.troubleOnly
			s.refilter()
		}))...)
}
