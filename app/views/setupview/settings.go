package setupview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena"
	"grimoire/editor/ui"
)

// settings is the panel of a game's settings: groups that fold, under a field that searches them.
type settings struct {
	set     *[]string
	changed func()
	content fyne.CanvasObject
	search  *ui.Field
	reset   *ui.Button
	scroll  *container.Scroll
	nothing fyne.CanvasObject
	groups  []*settingGroup
	// rows are in the order of the game's table.
	rows []*settingRow
	// resetting holds back the preview until every field is done.
	resetting bool
}

func newSettings(game arena.Game, set *[]string, changed func()) *settings {
	s := &settings{set: set, changed: changed, search: ui.NewField("", "Search the settings")}
	s.addRows(game)
	s.nothing = ui.Pad(8, 6, ui.NewParagraph("No setting has those words.", ui.Style{Ink: ui.Muted}))
	column := ui.Column(0, s.nothing)
	for _, group := range s.groups {
		column.Add(group.content)
	}
	s.scroll = container.NewVScroll(ui.Pad(4, 0, column))
	s.search.OnKey = s.searchKey
	s.search.OnChanged = func(string) {
		s.scroll.ScrollToTop()
		s.show()
	}
	s.reset = ui.NewButton("", "Reset", ui.Flat, s.resetAll).WithTip("Put every setting back to what it usually is")
	s.content = ui.Column(0, ui.AtLeast(16, 0, ui.Heading("SETTINGS", s.reset)), ui.Pad(10, 4, s.search),
		ui.Grow(s.scroll))
	s.openFirstGroups()
	s.show()
	return s
}

func (s *settings) addRows(game arena.Game) {
	equalMeans, _ := arena.ParseSettings(game, game.Info().EqualMeans) // a contract of the games holds them valid
	values := arena.Settings{}
	for _, assignment := range *s.set {
		_ = values.Assign(game, assignment) // one that no longer applies is dropped
	}
	for _, setting := range arena.Settable(game) {
		row := newSettingRow(setting, values, equalMeans, func() {
			if !s.resetting {
				s.changed()
			}
		})
		row.field.OnFocus = func() { s.reveal(row.content) } // Tab would otherwise walk out of sight
		s.rows = append(s.rows, row)
		i := slices.IndexFunc(s.groups, func(g *settingGroup) bool { return g.name == setting.Group })
		if i < 0 {
			i = len(s.groups)
			s.groups = append(s.groups, newSettingGroup(game, setting.Group, s.show))
		}
		s.groups[i].add(row)
	}
}

// openFirstGroups opens the first, any that holds something to notice, and then as many as a small window shows.
func (s *settings) openFirstGroups() {
	const lines = 18
	room := lines - len(s.groups)
	for i, group := range s.groups {
		group.open = i == 0 || slices.ContainsFunc(group.rows, (*settingRow).isNotable)
		if group.open {
			room -= len(group.rows)
		}
	}
	for _, group := range s.groups {
		if !group.open {
			room -= len(group.rows)
			group.open = room >= 0
		}
	}
}

func (s *settings) reveal(row fyne.CanvasObject) {
	top := ui.PositionOf(row).Y - ui.PositionOf(s.scroll.Content).Y
	bottom := top + row.Size().Height
	s.scroll.ScrollToOffset(fyne.NewPos(0, max(min(s.scroll.Offset.Y, top), bottom-s.scroll.Size().Height)))
}

// show lists what the search finds, or else the open groups.
func (s *settings) show() {
	sought, found := strings.TrimSpace(s.search.Text), false
	for _, group := range s.groups {
		found = group.show(sought) || found
	}
	ui.SetVisible(s.nothing, !found)
	s.scroll.Refresh()
}

// searchKey has Escape clear the search, and Return or Down go to the first setting that it found.
func (s *settings) searchKey(key *fyne.KeyEvent) bool {
	if key.Name == fyne.KeyEscape && s.search.Text != "" {
		s.search.SetText("")
		return true
	}
	if !ui.IsReturn(key) && key.Name != fyne.KeyDown {
		return false
	}
	if i := slices.IndexFunc(s.rows, func(row *settingRow) bool { return row.content.Visible() }); i >= 0 {
		s.rows[i].edit()
	}
	return true
}

func (s *settings) resetAll() {
	s.resetting = true
	for _, row := range s.rows {
		row.field.SetText(row.format(row.usual))
	}
	s.resetting = false
	s.changed()
}

// apply writes the good fields into set, and returns the error of the first bad one.
func (s *settings) apply() (first error) {
	*s.set = nil
	for _, row := range s.rows {
		row.read()
		first = cmp.Or(first, row.err)
		if row.err == nil && row.value != row.Default {
			*s.set = append(*s.set, row.Name+"="+strconv.Itoa(row.value))
		}
	}
	s.reset.SetEnabled(slices.ContainsFunc(s.rows, (*settingRow).isChanged))
	for _, group := range s.groups {
		group.head.Refresh()
	}
	return first
}
