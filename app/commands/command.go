// Package commands turns one list of what the user can ask for into the menus, the keys and the command palette.
//
// Each part of the window makes its own commands with [New], [On] and [Toggle]. The shell arranges them with [Menu]
// and gives them to a [Bar]. Several commands may share a key: the first that is enabled gets it. [Pick] is the
// searchable list behind the palette, which also serves for choosing files.
package commands

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// A Command is one thing that the user can ask for.
type Command struct {
	name string
	key  Key
	run  func()
	// enabled is nil for always, and checked for a command that is not a switch.
	enabled, checked func() bool
	// standard is the shortcut of an editing command, which goes to whatever has the keyboard.
	standard fyne.Shortcut

	// submenu is empty for a command that stands in the menu itself.
	menu, submenu string
	// startsGroup puts a line above it in its menu, or above its submenu. startsSubgroup puts one within that.
	startsGroup, startsSubgroup bool
}

// A Group is some commands that stand together in a menu.
type Group = []Command

// A Key is a key, and the modifiers that are held with it.
type Key struct {
	Name      fyne.KeyName
	Modifiers fyne.KeyModifier
}

// NoKey is for a command that only the menus and the palette offer.
var NoKey Key

// Plain is a key by itself.
func Plain(name fyne.KeyName) Key { return Key{name, 0} }

// Shift is a key with Shift.
func Shift(name fyne.KeyName) Key { return Key{name, fyne.KeyModifierShift} }

// Ctrl is a key with Ctrl, or with Cmd on macOS.
func Ctrl(name fyne.KeyName) Key { return Key{name, fyne.KeyModifierShortcutDefault} }

// CtrlShift is a key with both.
func CtrlShift(name fyne.KeyName) Key {
	return Key{name, fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// New makes a command that is always enabled.
func New(name string, key Key, run func()) Command { return Command{name: name, key: key, run: run} }

// Standard makes an editing command, such as Copy. While a text field has the keyboard, that gets it instead.
func Standard(name string, shortcut fyne.Shortcut, run func()) Command {
	return Command{name: name, standard: shortcut, run: run}
}

// On returns a maker of commands that act on something, and are enabled while current does not return nil.
func On[T comparable](current func() T) func(name string, key Key, run func(T)) Command {
	var none T
	return func(name string, key Key, run func(T)) Command {
		return New(name, key, func() { run(current()) }).When(func() bool { return current() != none })
	}
}

// Toggle makes a switch for a value, and calls changed after each use.
func Toggle(name string, key Key, value *bool, changed func()) Command {
	return New(name, key, func() {
		*value = !*value
		changed()
	}).Checked(func() bool { return *value })
}

// When adds a condition, which is tested only if the earlier ones hold.
func (c Command) When(enabled func() bool) Command {
	earlier := c.enabled
	c.enabled = func() bool { return (earlier == nil || earlier()) && enabled() }
	return c
}

// Checked gives the command a tick while a condition holds. That is tested even while the command is disabled.
func (c Command) Checked(checked func() bool) Command {
	c.checked = checked
	return c
}

func (c Command) isEnabled() bool { return c.enabled == nil || c.enabled() }

func (c Command) isChecked() bool { return c.checked != nil && c.checked() }

func (c Command) shortcut() fyne.Shortcut {
	if c.key == NoKey {
		return c.standard
	}
	return &desktop.CustomShortcut{KeyName: c.key.Name, Modifier: c.key.Modifiers}
}

// Menu puts groups of commands in a menu of the bar, with lines between them.
func Menu(title string, groups ...Group) Group {
	for i, group := range groups {
		for j := range group {
			group[j].menu = title
			group[j].startsGroup = i > 0 && j == 0
		}
	}
	return slices.Concat(groups...)
}

// Submenu gathers commands under one item of whichever menu they are then put in.
func Submenu(title string, groups ...Group) Group {
	all := Menu("", groups...)
	for i, c := range all {
		all[i].submenu = title
		all[i].startsSubgroup = c.startsGroup
	}
	return all
}

// MenuItems returns items for a pop-up menu: one for each command that is enabled.
func MenuItems(group Group) (items []*fyne.MenuItem) {
	for _, c := range group {
		if c.isEnabled() {
			items = append(items, &fyne.MenuItem{Label: c.name, Shortcut: c.shortcut(), Action: c.run})
		}
	}
	return items
}
