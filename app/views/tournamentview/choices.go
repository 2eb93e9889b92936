package tournamentview

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/arena/tournament"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// choices are the buttons that narrow and sort the list of matches.
type choices struct {
	matches                      *matches
	content                      fyne.CanvasObject
	bot, result, rival, mapNamed *ui.Button
	sort, reset                  *ui.Button
}

// feats is in the order of the menu.
var feats = []struct {
	feat         tournament.Feat
	title, words string
}{
	{tournament.Played, "Any result", "played"}, {tournament.Lost, "Lost", "lost"}, {tournament.Won, "Won", "won"},
	{tournament.Drew, "Drawn", "shared first place"}, {tournament.Killed, "With a kill", "made a kill"},
	{tournament.Erred, "With errors", "had errors"}, {tournament.Faulted, "With faults", "had faults"},
	{tournament.Behind, "Behind the rival", "took fewer points"},
	{tournament.Ahead, "Ahead of the rival", "took more points"},
}

func featWords(feat tournament.Feat) (title, words string) {
	for _, f := range feats {
		if f.feat == feat {
			title, words = f.title, f.words
		}
	}
	return title, words
}

func newChoices(m *matches) *choices {
	c := &choices{matches: m}
	menu := func(icon ui.Icon, weight ui.Weight, tip string, items func() []*fyne.MenuItem) (button *ui.Button) {
		button = ui.NewButton(icon, "", weight, func() { ui.ShowMenu(button, items()...) })
		return button.WithTip(tip)
	}
	c.bot = menu(ui.Down, ui.Solid, "Whose matches", c.bots)
	c.result = menu(ui.Down, ui.Solid, "How they went", c.results)
	c.rival = menu(ui.Down, ui.Solid, "Against whom", c.rivals)
	c.mapNamed = menu(ui.Down, ui.Solid, "On which map", c.maps)
	c.sort = menu(ui.Sliders, ui.Flat, "Sort", c.orders)
	c.reset = ui.NewTool(ui.Close, "Clear the filter", func() { m.show(tournament.All) })
	half := func(button *ui.Button) fyne.CanvasObject { return ui.Grow(ui.Float(button)) }
	c.content = ui.Column(4, ui.Row(4, half(c.bot), half(c.result), c.reset),
		ui.Row(4, half(c.rival), half(c.mapNamed), c.sort))
	return c
}

func (c *choices) refresh() {
	m, f := c.matches, c.matches.filter
	set := func(button *ui.Button, isSet bool, unset string, text func() string) {
		button.SetOn(isSet)
		if isSet {
			unset = wording.Clip(text(), 12)
		}
		button.SetText(unset)
	}
	set(c.bot, f.Player != tournament.Anyone, "Any bot", func() string { return m.name(f.Player) })
	set(c.rival, f.Rival != tournament.Anyone, "Any rival", func() string { return m.name(f.Rival) })
	set(c.mapNamed, f.Pool != tournament.Anywhere, "Any map", func() string { return m.view.report.MapName(f.Pool) })
	set(c.result, f.Feat != tournament.Played || f.Place > 0, "Any result", func() string {
		if f.Place > 0 {
			return wording.Ordinal(f.Place)
		}
		title, _ := featWords(f.Feat)
		return strings.NewReplacer(" of the rival", "", " the rival", "").Replace(title)
	})
	c.rival.SetEnabled(f.Player != tournament.Anyone)
	c.mapNamed.SetEnabled(len(m.view.report.Maps) > 1)
	c.reset.SetEnabled(f != tournament.All || m.among != nil)
}

// item is a choice that changes the filter. What then no longer makes sense is dropped from it.
func (c *choices) item(title string, change func(*tournament.Filter)) *fyne.MenuItem {
	m, f := c.matches, c.matches.filter
	change(&f)
	return ui.CheckedItem(title, f == m.filter, func() {
		if f.Player == tournament.Anyone || f.Rival == f.Player {
			f.Rival = tournament.Anyone
		}
		if f.Player == tournament.Anyone {
			f.Place = 0
		}
		if f.Feat.NeedsPlayer() && f.Player == tournament.Anyone ||
			f.Feat.NeedsRival() && f.Rival == tournament.Anyone {
			f.Feat = tournament.Played
		}
		if f.Player != m.filter.Player {
			m.among = nil
		}
		if m.among == nil {
			m.view.unmark()
		}
		m.narrow(f)
	})
}

func (c *choices) bots() []*fyne.MenuItem {
	items := []*fyne.MenuItem{c.item("Any bot", func(f *tournament.Filter) { f.Player = tournament.Anyone })}
	for _, s := range c.matches.view.report.Standings {
		items = append(items, c.item(s.Name, func(f *tournament.Filter) { f.Player = s.Player }))
	}
	return items
}

func (c *choices) rivals() []*fyne.MenuItem {
	items := []*fyne.MenuItem{c.item("Any rival", func(f *tournament.Filter) { f.Rival = tournament.Anyone })}
	for _, s := range c.matches.view.report.Standings {
		if s.Against[c.matches.filter.Player].Count() > 0 {
			items = append(items, c.item(s.Name, func(f *tournament.Filter) { f.Rival = s.Player }))
		}
	}
	return items
}

func (c *choices) maps() []*fyne.MenuItem {
	items := []*fyne.MenuItem{c.item("Any map", func(f *tournament.Filter) { f.Pool = tournament.Anywhere })}
	for pool, name := range c.matches.view.report.Maps {
		items = append(items, c.item(name, func(f *tournament.Filter) { f.Pool = pool }))
	}
	return items
}

// results chooses the view's own bot as well, if a result is somebody's and none has been chosen.
func (c *choices) results() (items []*fyne.MenuItem) {
	m := c.matches
	add := func(title string, feat tournament.Feat, place int) {
		chooses := m.filter.Player == tournament.Anyone && (feat.NeedsPlayer() || place > 0)
		if chooses {
			title += ": " + m.name(m.view.OwnPlayer())
		}
		items = append(items, c.item(title, func(f *tournament.Filter) {
			f.Feat, f.Place = feat, place
			if chooses {
				f.Player = m.view.OwnPlayer()
			}
		}))
	}
	for _, f := range feats {
		if !f.feat.NeedsRival() || m.filter.Rival != tournament.Anyone {
			add(f.title, f.feat, 0)
		}
	}
	if seats := m.view.report.Spec.Seats; seats > 2 && m.filter.Player != tournament.Anyone {
		items = append(items, fyne.NewMenuItemSeparator())
		for place := 1; place <= seats; place++ {
			add(wording.Ordinal(place)+" place", tournament.Played, place)
		}
	}
	if verdict := m.view.report.Comparison; verdict != nil {
		_, name := verdict.Names("", "the new version")
		items = append(items, fyne.NewMenuItemSeparator(),
			fyne.NewMenuItem("Where "+name+" lost most", m.showLosses))
	}
	return items
}

func (c *choices) orders() (items []*fyne.MenuItem) {
	m := c.matches
	for _, column := range tournament.Columns {
		items = append(items, ui.CheckedItem("By "+string(column), column == m.sortedBy(), func() { m.sortBy(column) }))
	}
	return items
}

func (m *matches) describe() string {
	f, who := m.filter, "a bot"
	switch {
	case m.among != nil:
		return m.among.about
	case f == tournament.All:
		return "All of them. Click a figure for the matches behind it, and a match to watch it."
	case f.Player != tournament.Anyone:
		who = m.name(f.Player)
	}
	_, did := featWords(f.Feat)
	if f.Place > 0 {
		did = "came " + wording.Ordinal(f.Place)
	}
	parts := []string{"Where " + who + " " + did}
	if f.Player == tournament.Anyone && f.Feat == tournament.Played {
		parts[0] = "All"
	}
	if f.Rival != tournament.Anyone {
		parts = append(parts, "against "+m.name(f.Rival))
	}
	if f.Pool != tournament.Anywhere {
		parts = append(parts, "on "+m.view.report.MapName(f.Pool))
	}
	if f.From > 0 {
		parts = append(parts, fmt.Sprintf("from match %d on", f.From+1))
	}
	return strings.Join(parts, ", ") + "."
}
