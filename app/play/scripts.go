package play

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/editor/ui"
)

// The window knows an outside bot by its script, as it knows a Lua bot by its first file. But a script plays only
// under a command in the user's own list.

// commandFor is the address in the user's list that runs a script, or "". One that has a seat goes first.
func (ps *Plans) commandFor(script string) string {
	for _, bot := range slices.Concat(ps.current.Bots, ps.project.Prefs.OutsideBots()) {
		if address, isAddress := botcode.AddressOf(bot); isAddress && address.Script() == script {
			return bot
		}
	}
	return ""
}

// nameOf is how a plan names the bot of a first file. It is "" for a script that the user has not named.
func (ps *Plans) nameOf(entry string) string {
	if botcode.IsScript(entry) {
		return ps.commandFor(entry)
	}
	return entry
}

// scriptOwning is the script of the outside bot that a file belongs to, or "". The bots of the match come first.
func (ps *Plans) scriptOwning(path string) string {
	if botcode.IsScript(path) && ps.commandFor(path) != "" {
		return path
	}
	if script := workspace.ScriptOf(path); script != "" {
		return script
	}
	for _, bot := range ps.current.Bots {
		if script := botcode.Address(bot).Script(); script != "" && filepath.Dir(script) == filepath.Dir(path) {
			return script
		}
	}
	return ""
}

// Name gives an action the name by which the bot of a first file plays.
// For a script that is not in the user's list, it first asks for the command, and does nothing if none is given.
func (ps *Plans) Name(entry string, action func(bot string)) {
	if bot := ps.nameOf(entry); bot != "" {
		action(bot)
		return
	}
	ui.Prompt{
		Title: "Run " + botcode.NameOf(entry) + " as an outside bot?", Confirm: "Allow and run",
		Message: ps.project.Relative(entry) + " is a program: it runs with all your rights, so allow only what you " +
			"trust. This command joins your own list of outside bots. Change it to use another Python.",
		Text: string(botcode.PythonAddress(entry)),
		Accept: func(text string) error {
			address := botcode.Address(strings.TrimSpace(text))
			if err := address.Check(); err != nil {
				return err
			}
			if address.Script() != entry {
				return fmt.Errorf("the command must run %s", entry)
			}
			err := ps.addOutsideBot(address)
			if err == nil {
				action(string(address))
			}
			return err
		},
	}.Show(ps.project.Canvas)
}

func (ps *Plans) addOutsideBot(address botcode.Address) error {
	listed := ps.project.Prefs.OutsideBots()
	if slices.Contains(listed, string(address)) {
		return errors.New("it is in the list already")
	}
	return ps.setOutsideBots(append(slices.Clone(listed), string(address)))
}

// unlistScriptsIn drops the commands whose scripts lay in a file or folder that was renamed or deleted.
// The user allowed those scripts, and not whatever may next have their paths.
func (ps *Plans) unlistScriptsIn(path string) {
	isGone := func(file string) bool { return botcode.IsScript(file) && workspace.Within(path, file) }
	listed := ps.project.Prefs.OutsideBots()
	left := slices.DeleteFunc(slices.Clone(listed), func(bot string) bool {
		return slices.ContainsFunc(botcode.Address(bot).Paths(), isGone)
	})
	if len(left) < len(listed) {
		ps.project.Status.ShowError(ps.setOutsideBots(left))
	}
}

// PlayScript gives a script the first seat of its game, once the user has named it, and plays.
func (ms *Matches) PlayScript(script string) {
	ms.Plans.Name(script, func(bot string) {
		ms.Plans.SwitchGame(ms.Plans.GameOf(script))
		ms.Plans.SeatFirst(bot)
		ms.SaveAndPlay()
	})
}

// unnamedScript is that of the bot in front, if it has one that the user has yet to name. Otherwise it is "".
func (ms *Matches) unnamedScript() string {
	if entry := ms.Plans.ActiveBot(); entry != "" && ms.Plans.nameOf(entry) == "" {
		return entry
	}
	return ""
}

// tellOfUnnamedScript says why a save has played nothing.
func (ms *Matches) tellOfUnnamedScript() {
	if script := ms.unnamedScript(); script != "" {
		ms.project.Status.Show(botcode.NameOf(script)+" is not among your outside bots yet. Press F5 to run it.",
			ui.Gold)
	}
}

// tellOfClock says what the choice of a stopped clock now is.
func (ms *Matches) tellOfClock() {
	text := "Outside bots must reply in time again, from the next run."
	if ms.stopsClock {
		text = "From the next run, the match waits for outside bots however long they take."
	}
	ms.project.Status.ShowImportant(text, ui.Gold)
}
