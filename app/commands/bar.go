package commands

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"grimoire/editor/ui"
)

// A Bar is the menu bar. It also runs its commands by key, and from the palette.
type Bar struct {
	Menu *fyne.MainMenu

	canvas   fyne.Canvas
	commands []Command
	// items has one for each command, in the same order.
	items []*fyne.MenuItem
}

// NewBar builds the menus of commands that have been through [Menu].
func NewBar(canvas fyne.Canvas, all []Command) *Bar {
	b := &Bar{Menu: fyne.NewMainMenu(), canvas: canvas, commands: all}
	for i, c := range all {
		if i == 0 || c.menu != all[i-1].menu {
			b.Menu.Items = append(b.Menu.Items, fyne.NewMenu(c.menu))
		}
		current := b.Menu.Items[len(b.Menu.Items)-1]
		separate(current, c.startsGroup)
		if c.submenu != "" {
			if i == 0 || c.submenu != all[i-1].submenu {
				current.Items = append(current.Items, &fyne.MenuItem{Label: c.submenu, ChildMenu: fyne.NewMenu("")})
			}
			current = current.Items[len(current.Items)-1].ChildMenu
			separate(current, c.startsSubgroup)
		}
		item := &fyne.MenuItem{
			Label: c.name, Shortcut: c.shortcut(), IsQuit: c.name == "Quit", Action: func() { b.invoke(c) },
		}
		current.Items = append(current.Items, item)
		b.items = append(b.items, item)
	}
	return b
}

func separate(menu *fyne.Menu, wanted bool) {
	if wanted {
		menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
	}
}

// Refresh enables and ticks the items. It rebuilds the bar only if one has changed, since that closes any open menu.
func (b *Bar) Refresh() {
	changed := false
	for i, c := range b.commands {
		item := b.items[i]
		disabled, checked := !c.isEnabled(), c.isChecked()
		changed = changed || item.Disabled != disabled || item.Checked != checked
		item.Disabled, item.Checked = disabled, checked
	}
	if changed {
		b.Menu.Refresh()
	}
}

// invoke guards a menu item. Fyne fires its shortcut even when it is disabled
// or under a dialog, and before the focused widget can see it.
func (b *Bar) invoke(c Command) {
	focused, takesShortcuts := b.canvas.Focused().(fyne.Shortcutable)
	switch {
	case c.standard != nil && takesShortcuts:
		focused.TypedShortcut(c.standard)
	case b.canvas.Overlays().Top() == nil && c.isEnabled():
		c.run()
	case takesShortcuts && c.shortcut() != nil: // the focused widget may have its own use for the keys
		focused.TypedShortcut(c.shortcut())
	}
}

// RunKey runs the command of a key that Fyne does not count as a shortcut, and reports whether there was one.
func (b *Bar) RunKey(event *fyne.KeyEvent) bool {
	if event.Name == fyne.KeyUnknown { // it would match every command that has no key
		return false
	}
	pressed := Key{event.Name, ui.Modifiers()}
	if len(event.Name) == 1 && !unicode.IsLetter(rune(event.Name[0])) {
		pressed.Modifiers &^= fyne.KeyModifierShift // on many layouts, Shift is how the symbol is typed
	}
	i := slices.IndexFunc(b.commands, func(c Command) bool { return c.key == pressed && c.isEnabled() })
	if i >= 0 {
		b.invoke(b.commands[i])
	}
	return i >= 0
}

// ShowPalette offers every command that is enabled.
func (b *Bar) ShowPalette() {
	var options []Option
	for _, c := range b.commands {
		if !c.isEnabled() {
			continue
		}
		o := Option{
			Text: c.name, Note: strings.TrimSuffix(c.menu+" › "+c.submenu, " › "),
			shortcut: describeShortcut(c.shortcut()), Choose: c.run,
		}
		if c.isChecked() {
			o.Icon, o.Ink = ui.Check, ui.Good
		}
		options = append(options, o)
	}
	const none = "No command of that name can be used just now."
	Pick(b.canvas, "Type a command", none, func(typed string) []Option { return Matching(options, typed) })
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
	}{
		{fyne.KeyModifierControl, "Ctrl+"}, {fyne.KeyModifierSuper, "Cmd+"}, {fyne.KeyModifierAlt, "Alt+"},
		{fyne.KeyModifierShift, "Shift+"},
	} {
		if keys.Mod()&modifier.bit != 0 {
			text += modifier.name
		}
	}
	return text + cmp.Or(keyLabels[keys.Key()], string(keys.Key()))
}
