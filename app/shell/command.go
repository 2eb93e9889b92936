package shell

import (
	"slices"

	"fyne.io/fyne/v2"
)

// A command is one thing that the user can ask for. The menus, the palette and the keys all come from one list.
type command struct {
	// submenu is empty for a command that stands in the menu itself.
	menu, submenu, name string
	key                 key
	run                 func()
	// enabled may be nil for always, and checked for a command that is not a switch.
	enabled, checked func() bool
	// standard is the shortcut of an editing command, which goes to whatever has the keyboard.
	standard fyne.Shortcut
	// startsGroup puts a line above it in its menu, or above its submenu. startsSubgroup puts one within that.
	startsGroup, startsSubgroup bool
}

type key struct {
	name      fyne.KeyName
	modifiers fyne.KeyModifier
}

const (
	shift = fyne.KeyModifierShift
	ctrl  = fyne.KeyModifierShortcutDefault
)

// The commands that also appear in the editor's own menu.
const (
	commandRunToCursor = "Run to cursor"
	commandBreakpoint  = "Toggle breakpoint"
	commandWatch       = "Watch an expression…"
	commandBench       = "Open on the test bench"
)

func (c command) isEnabled() bool { return c.enabled == nil || c.enabled() }

func (c command) when(enabled func() bool) command {
	earlier := c
	c.enabled = func() bool { return earlier.isEnabled() && enabled() }
	return c
}

func do(name string, k key, run func()) command { return command{name: name, key: k, run: run} }

// on makes commands that act on something, and are enabled while there is one.
func on[T any](current func() *T) func(string, key, func(*T)) command {
	return func(name string, k key, run func(*T)) command {
		return do(name, k, func() { run(current()) }).when(func() bool { return current() != nil })
	}
}

func toggle(name string, k key, value *bool, then func()) command {
	c := do(name, k, func() {
		*value = !*value
		then()
	})
	c.checked = func() bool { return *value }
	return c
}

func menu(title string, groups ...[]command) []command {
	for i, group := range groups {
		for j := range group {
			group[j].menu, group[j].startsGroup = title, i > 0 && j == 0
		}
	}
	return slices.Concat(groups...)
}

// submenu gathers commands under one item of whichever menu they are then put in.
func submenu(title string, groups ...[]command) []command {
	commands := menu("", groups...)
	for i, c := range commands {
		commands[i].submenu, commands[i].startsSubgroup = title, c.startsGroup
	}
	return commands
}
