package commands

import (
	"fyne.io/fyne/v2"

	"grimoire/editor/fuzzy"
	"grimoire/editor/ui"
)

// An Option is one row of a picker.
type Option struct {
	Icon       ui.Icon
	Ink        ui.Ink
	Text, Note string
	Choose     func()
	// shortcut goes at the right.
	shortcut string
}

// Matching keeps the options that fit what is typed, best first.
func Matching(options []Option, typed string) []Option {
	return fuzzy.Filter(options, func(o Option) fuzzy.Rank { return fuzzy.Titled(o.Text, o.Note, typed) })
}

// Pick shows a field above a list of options, which find gives for whatever has been typed.
// The text called none stands in for an empty list.
func Pick(canvas fyne.Canvas, hint, none string, find func(typed string) []Option) {
	shown, field := find(""), ui.NewField("", hint)
	list := ui.NewList(func() int { return len(shown) }, func(row int, cells *ui.Cells) {
		o := shown[row]
		if box := cells.Take(1.2); o.Icon != "" {
			cells.Icon(box, o.Icon, o.Ink)
		}
		cells.WriteRight(o.shortcut, ui.Style{Ink: ui.Muted, Size: -1})
		cells.Write(o.Text, ui.Style{})
		cells.Write(o.Note, ui.Style{Ink: ui.Faint, Size: -1})
	})
	list.Empty, list.RowHeight = none, 2
	field.OnKey = list.Navigate
	field.OnChanged = func(typed string) {
		shown = find(typed)
		list.Select(0)
	}
	list.Select(0)
	dialog := ui.ShowDialog(canvas, 42, ui.Pad(4, 4, ui.Column(6, field, ui.AtLeast(0, 22, list))))
	list.OnActivate = func(row int, _ float32) {
		dialog.Hide()
		shown[row].Choose()
	}
	canvas.Focus(field)
}
