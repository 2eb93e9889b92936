package tournamentview

import (
	"context"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"grimoire/app/views/whyview"
	"grimoire/arena/tournament"
	"grimoire/editor/ui"
)

// pageSize is how many matches are read at once, and mostRead how many are kept.
const pageSize, mostRead = 100, 5000

// matches is the side panel. It lists the matches behind a figure, as the user narrows and sorts them.
type matches struct {
	view    *View
	content fyne.CanvasObject
	about   *ui.Label
	count   *ui.Label
	choices *choices
	header  *ui.Sheet
	list    *ui.List

	filter tournament.Filter
	order  tournament.Order
	// among narrows the list further. It may be nil.
	among *selection

	// numbers has a match for each row, and read those that have come into view.
	numbers []int
	read    map[int]tournament.Match
	// covered is how many of the tournament's matches the list was made from, and due when it may be made again.
	covered          int
	due              time.Time
	listing, reading ui.Task
	waiting          ui.Timer
}

// A selection is some matches that no filter could pick, such as those in which a bot died of one cause.
type selection struct {
	about string
	// sightings has them in their own order. It is asked again as the tournament goes on.
	sightings func() []whyview.Sighting
	// byMatch is the latest answer.
	byMatch map[int]whyview.Sighting
}

func newMatches(v *View) *matches {
	m := &matches{
		view: v, about: ui.NewParagraph("", ui.Style{Size: -1}), read: map[int]tournament.Match{},
		count: ui.NewLabel("", ui.Style{Ink: ui.Muted, Size: -1}),
	}
	m.list = ui.NewList(func() int { return len(m.numbers) }, m.draw)
	m.list.RowHeight = 3.1
	m.list.OnActivate = m.activate
	m.list.Tip = m.tip
	m.header = ui.NewSheet(m.drawHeader)
	m.choices = newChoices(m)
	m.content = ui.Column(0, ui.Heading("MATCHES", m.count), ui.Pad(10, 0, m.about),
		ui.Pad(8, 7, m.choices.content), m.header, ui.Rule(), ui.Grow(m.list))
	if v.report.Comparison != nil {
		m.showLosses()
	} else {
		m.show(tournament.All)
	}
	return m
}

func (m *matches) close() {
	m.listing.Cancel()
	m.reading.Cancel()
	m.waiting.Stop()
}

// show starts afresh from a figure of a table.
func (m *matches) show(filter tournament.Filter) { m.showAmong(filter, nil) }

func (m *matches) showAmong(filter tournament.Filter, among *selection) {
	m.view.unmark()
	m.among = among
	m.order = tournament.Order{}
	m.narrow(filter)
}

// showLosses lists where the new version of a comparison lost most.
func (m *matches) showLosses() {
	filter := tournament.All
	filter.Player = tournament.New
	oldName, newName := m.view.report.Comparison.Names("the old version", "the new version")
	losses := func() (sightings []whyview.Sighting) {
		for _, loss := range m.view.report.Comparison.Losses {
			note := oldName + " there: " + describeResult(loss.Twin.Seats[loss.Seat])
			whole := whyview.Sighting{Match: loss.Match.Number, Tick: whyview.FromStart, Note: note}
			sightings = append(sightings, whole)
		}
		return sightings
	}
	about := "Where " + newName + " lost most. Click one to watch it."
	m.showAmong(filter, &selection{about: about, sightings: losses})
}

func (m *matches) narrow(filter tournament.Filter) {
	m.close()
	m.filter = filter
	m.about.Set(m.describe(), ui.Text)
	m.choices.refresh()
	m.header.Refresh()
	m.load(true)
}

// sortBy turns the order round if it is by that column already. Otherwise the greatest come first.
func (m *matches) sortBy(column tournament.Column) {
	descending := column != tournament.ByNumber && column != tournament.ByMap && column != tournament.ByWinner
	if column == m.sortedBy() {
		descending = !m.order.Descending
	}
	m.order = tournament.Order{By: column, Descending: descending}
	m.narrow(m.filter)
}

// sortedBy is empty while a selection is in its own order.
func (m *matches) sortedBy() tournament.Column {
	if m.order.By == "" && m.among == nil {
		return tournament.ByNumber
	}
	return m.order.By
}

// follow adds the matches that the latest report has brought.
func (m *matches) follow() {
	switch {
	case m.listing.Busy():
	case m.view.Playing():
		m.waiting.After(time.Until(m.due), func() { m.load(false) })
	default:
		m.load(false)
	}
}

// load makes the list in the background, with its first page. The rows on show stay until then.
func (m *matches) load(isAnother bool) {
	m.waiting.Stop()
	t, filter, order := m.view.Tournament, m.filter, m.order
	began := time.Now()
	m.covered = m.view.report.Matches
	isSelected, known := m.among != nil, m.covered
	var selected []int
	if isSelected {
		m.among.byMatch = map[int]whyview.Sighting{}
		for _, sighting := range m.among.sightings() {
			m.among.byMatch[sighting.Match] = sighting
			selected = append(selected, sighting.Match)
		}
	}
	var numbers []int
	ui.Start(&m.listing, func(ctx context.Context) (_ []tournament.Match, err error) {
		if numbers, err = t.List(ctx, filter, order); err != nil {
			return nil, err
		}
		// The file may be ahead of the report, which does not yet know of every player in it.
		numbers = slices.DeleteFunc(numbers, func(number int) bool { return number >= known })
		if isSelected && order.By == "" {
			numbers = alsoIn(selected, numbers)
		} else if isSelected {
			numbers = alsoIn(numbers, selected)
		}
		return t.Numbered(ctx, numbers[:min(len(numbers), pageSize)])
	}, func(page []tournament.Match, err error) {
		const rest = 20 // however large the tournament, listing it takes a small share of the time
		m.due = time.Now().Add(rest * time.Since(began))
		m.setRows(numbers, isAnother)
		m.keep(page, err)
		if known < m.view.report.Matches {
			m.follow()
		}
	})
}

// alsoIn keeps those of some numbers that are among others.
func alsoIn(numbers, others []int) []int {
	isOther := make(map[int]bool, len(others))
	for _, number := range others {
		isOther[number] = true
	}
	return slices.DeleteFunc(numbers, func(number int) bool { return !isOther[number] })
}

func (m *matches) setRows(numbers []int, isAnother bool) {
	chosen := m.list.Selected()
	if chosen >= 0 {
		chosen = slices.Index(numbers, m.numbers[chosen])
	}
	m.numbers = numbers
	m.list.Empty = "There are none."
	if found := m.view.report.Findings; found != nil && !found.Over {
		m.list.Empty = "They follow the search."
	}
	m.count.SetText(fmt.Sprintf("%d of %d", len(numbers), m.covered))
	if isAnother {
		chosen = -1
		m.list.Reveal(0)
	}
	m.list.Mark(chosen)
}

func (m *matches) keep(page []tournament.Match, err error) {
	if err != nil {
		m.about.Set(err.Error(), ui.Danger)
		return
	}
	if len(m.read) > mostRead {
		clear(m.read)
	}
	for _, match := range page {
		m.read[match.Number] = match
	}
	if len(page) > 0 || len(m.numbers) == 0 {
		m.list.Refresh()
	}
}

// matchAt returns the match of a row. If that has not been read yet, it asks for those around it.
func (m *matches) matchAt(row int) (tournament.Match, bool) {
	match, isRead := m.read[m.numbers[row]]
	if !isRead && !m.reading.Busy() {
		page := m.numbers[max(row-pageSize/3, 0):min(row+pageSize, len(m.numbers))]
		ui.Start(&m.reading, func(ctx context.Context) ([]tournament.Match, error) {
			return m.view.Tournament.Numbered(ctx, page)
		}, m.keep)
	}
	return match, isRead
}

func (m *matches) sightingOf(match int) whyview.Sighting {
	if m.among != nil {
		if sighting, found := m.among.byMatch[match]; found {
			return sighting
		}
	}
	return whyview.Sighting{Match: match, Tick: whyview.FromStart}
}

func (m *matches) activate(row int, _ float32) {
	if match, isRead := m.matchAt(row); isRead {
		m.list.Select(row)
		m.view.host.Watch(match, match.SeatOf(m.filter.Player), m.sightingOf(match.Number))
	}
}
