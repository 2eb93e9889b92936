package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// menus is the menu bar, with an item for each command.
type menus struct {
	shell *Shell
	bar   *fyne.MainMenu
	// byCommand is in the order of the shell's commands.
	byCommand []*fyne.MenuItem
}

func newMenus(s *Shell) *menus {
	m := &menus{shell: s, bar: fyne.NewMainMenu()}
	for i, c := range s.commands {
		if i == 0 || c.menu != s.commands[i-1].menu {
			m.bar.Items = append(m.bar.Items, fyne.NewMenu(c.menu))
		}
		current := m.bar.Items[len(m.bar.Items)-1]
		separate(current, c.startsGroup)
		if c.submenu != "" {
			if i == 0 || c.submenu != s.commands[i-1].submenu {
				current.Items = append(current.Items, &fyne.MenuItem{Label: c.submenu, ChildMenu: fyne.NewMenu("")})
			}
			current = current.Items[len(current.Items)-1].ChildMenu
			separate(current, c.startsSubgroup)
		}
		item := &fyne.MenuItem{Label: c.name, Shortcut: c.shortcut(), IsQuit: c.name == "Quit", Action: func() {
			s.invoke(c)
		}}
		current.Items = append(current.Items, item)
		m.byCommand = append(m.byCommand, item)
	}
	s.window.SetMainMenu(m.bar)
	return m
}

func separate(menu *fyne.Menu, wanted bool) {
	if wanted {
		menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
	}
}

func (c command) shortcut() fyne.Shortcut {
	if c.key == (key{}) {
		return c.standard
	}
	return &desktop.CustomShortcut{KeyName: c.key.name, Modifier: c.key.modifiers}
}

// refresh rebuilds the bar only if an item has changed, since that closes any open menu.
func (m *menus) refresh() {
	changed := false
	for i, c := range m.shell.commands {
		item, disabled, checked := m.byCommand[i], !c.isEnabled(), c.checked != nil && c.checked()
		changed = changed || item.Disabled != disabled || item.Checked != checked
		item.Disabled, item.Checked = disabled, checked
	}
	if changed {
		m.bar.Refresh()
	}
}

// items returns the items of those commands that are enabled, for another menu.
func (m *menus) items(names ...string) (items []*fyne.MenuItem) {
	for i, c := range m.shell.commands {
		if slices.Contains(names, c.name) && c.isEnabled() {
			items = append(items, m.byCommand[i])
		}
	}
	return items
}

// invoke guards a menu item. Fyne fires its shortcut even when it is disabled
// or under a dialog, and before the focused widget can see it.
func (s *Shell) invoke(c command) {
	canvas := s.window.Canvas()
	focused, takesShortcuts := canvas.Focused().(fyne.Shortcutable)
	switch {
	case c.standard != nil && takesShortcuts:
		focused.TypedShortcut(c.standard)
	case canvas.Overlays().Top() == nil && c.isEnabled():
		c.run()
	case takesShortcuts && c.shortcut() != nil: // the focused widget may have its own use for the keys
		focused.TypedShortcut(c.shortcut())
	}
}
