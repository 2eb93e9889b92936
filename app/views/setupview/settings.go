package setupview

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/arena"
	"grimoire/editor/ui"
)

// settings is a field for each of the game's settings.
type settings struct {
	set     *[]string
	changed func()
	content fyne.CanvasObject
	reset   *ui.Button
	rows    []settingRow
	// usual is what Reset gives: the defaults, with equal means.
	usual arena.Settings
	// resetting holds back the preview until every field is done.
	resetting bool
}

type settingRow struct {
	arena.Setting
	name  *ui.Label
	field *ui.Field
}

func newSettings(game arena.Game, set *[]string, changed func()) *settings {
	s := &settings{set: set, changed: changed}
	s.usual, _ = arena.ParseSettings(game, game.Info().EqualMeans) // a contract of the games holds them valid
	values := arena.DefaultSettings(game)
	for _, assignment := range *set {
		_ = values.Assign(game, assignment) // one that no longer applies is dropped
	}
	column, group := ui.Column(2), ""
	scroll := container.NewVScroll(ui.Pad(12, 2, column))
	for _, setting := range arena.Settable(game) {
		if _, given := values[setting.Name]; !given {
			values[setting.Name] = setting.Default
		}
		if setting.Group != group {
			group = setting.Group
			column.Objects = append(column.Objects,
				ui.AtLeast(0, 2.2, ui.NewLine(group, ui.Style{Ink: ui.Gold, Bold: true, Size: -1})))
		}
		row := settingRow{
			setting, ui.NewLine(setting.Name, ui.Style{Size: -1}),
			ui.NewField(strconv.Itoa(values[setting.Name]), strconv.Itoa(setting.Default)),
		}
		row.field.OnChanged = func(string) {
			if !s.resetting {
				changed()
			}
		}
		s.rows = append(s.rows, row)
		tip := fmt.Sprintf("%s Usually %d; from %d to %d.", setting.Doc, setting.Default, setting.Min, setting.Max)
		line := ui.Row(4, ui.Grow(row.name, ui.NewTipArea(tip)), ui.AtLeast(5.8, 0, row.field))
		row.field.OnFocus = func() { // Tab would otherwise walk out of sight
			top, height := line.Position().Y, line.Size().Height+4
			scroll.ScrollToOffset(fyne.NewPos(0, max(min(scroll.Offset.Y, top), top+height-scroll.Size().Height)))
		}
		column.Objects = append(column.Objects, line)
	}
	s.reset = ui.NewButton("", "Reset", ui.Flat, s.resetAll).WithTip("Put every setting back to its default")
	s.content = ui.Column(0, ui.AtLeast(16, 0, ui.Heading("SETTINGS", s.reset)), ui.Grow(scroll))
	return s
}

func (s *settings) resetAll() {
	s.resetting = true
	for _, row := range s.rows {
		row.field.SetText(strconv.Itoa(cmp.Or(s.usual[row.Name], row.Default)))
	}
	s.resetting = false
	s.changed()
}

// apply writes the good fields into set, and returns the error of the first bad one. A blank field is the default.
func (s *settings) apply() (first error) {
	*s.set = nil
	for _, row := range s.rows {
		ink := ui.Muted
		switch value, err := row.Parse(cmp.Or(strings.TrimSpace(row.field.Text), row.field.PlaceHolder)); {
		case err != nil:
			ink = ui.Danger
			first = cmp.Or(first, err)
		case value != row.Default:
			ink = ui.Accent
			*s.set = append(*s.set, row.Name+"="+strconv.Itoa(value))
		}
		row.name.Set(row.Name, ink)
	}
	s.reset.SetEnabled(first != nil || len(*s.set) > 0)
	return first
}
