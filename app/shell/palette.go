package shell

import (
	"cmp"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/views/explorer"
	"grimoire/app/workspace"
	"grimoire/editor/fuzzy"
	"grimoire/editor/ui"
)

// An option is one row of a picker.
type option struct {
	icon       ui.Icon
	ink        ui.Ink
	text, note string
	// shortcut goes at the right.
	shortcut string
	choose   func()
}

func (s *Shell) showPalette() {
	var options []option
	for _, c := range s.commands {
		if !c.isEnabled() {
			continue
		}
		o := option{
			text: c.name, note: strings.TrimSuffix(c.menu+" › "+c.submenu, " › "),
			shortcut: describeShortcut(c.shortcut()), choose: c.run,
		}
		if c.checked != nil && c.checked() {
			o.icon, o.ink = ui.Check, ui.Good
		}
		options = append(options, o)
	}
	s.pick("Type a command", func(typed string) []option { return matching(options, typed) })
}

func (s *Shell) showFilePicker() {
	var options []option
	for _, node := range s.tree.Nodes {
		if node.Kind != workspace.Folder {
			icon, ink := explorer.Looks(node.Kind)
			options = append(options, option{
				icon: icon, ink: ink, text: node.Name(), note: filepath.Dir(workspace.Relative(s.root, node.Path)),
				choose: func() { s.openFile(node.Path) },
			})
		}
	}
	s.pick("Type part of a file's name or folder", func(typed string) []option { return matching(options, typed) })
}

var keyLabels = map[fyne.KeyName]string{fyne.KeyPageUp: "Page Up", fyne.KeyPageDown: "Page Down"}

func describeShortcut(shortcut fyne.Shortcut) string {
	keys, hasKeys := shortcut.(fyne.KeyboardShortcut)
	if !hasKeys {
		return ""
	}
	text := ""
	for _, modifier := range []struct {
		bit  fyne.KeyModifier
		name string
	}{{fyne.KeyModifierControl, "Ctrl+"}, {fyne.KeyModifierSuper, "Cmd+"}, {shift, "Shift+"}} {
		if keys.Mod()&modifier.bit != 0 {
			text += modifier.name
		}
	}
	return text + cmp.Or(keyLabels[keys.Key()], string(keys.Key()))
}

// matching keeps the options that fit what is typed, best first.
func matching(options []option, typed string) []option {
	return fuzzy.Filter(options, func(o option) fuzzy.Rank { return fuzzy.Words(o.text+" "+o.note, typed) })
}

func (s *Shell) pick(hint string, find func(typed string) []option) {
	shown, field := find(""), ui.NewField("", hint)
	list := ui.NewList(func() int { return len(shown) }, func(row int, cells *ui.Cells) {
		o := shown[row]
		if box := cells.Take(1.2); o.icon != "" {
			cells.Icon(box, o.icon, o.ink)
		}
		cells.WriteRight(o.shortcut, ui.Style{Ink: ui.Muted, Size: -1})
		cells.Write(o.text, ui.Style{})
		cells.Write(o.note, ui.Style{Ink: ui.Faint, Size: -1})
	})
	list.Empty, list.RowHeight = "Nothing matches.", 2
	field.OnKey = list.Navigate
	field.OnChanged = func(typed string) {
		shown = find(typed)
		list.Select(0)
	}
	list.Select(0)
	dialog := ui.ShowDialog(s.window.Canvas(), 42, ui.Pad(4, 4, ui.Column(6, field, ui.AtLeast(0, 22, list))))
	list.OnActivate = func(row int, _ float32) {
		dialog.Hide()
		shown[row].choose()
	}
	s.window.Canvas().Focus(field)
}
