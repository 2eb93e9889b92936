package tournaments

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/tournament"
	"grimoire/editor/ui"
)

const keepTitle = "Keep this version"

// VersionCommands keep the bot in front, compare it with what was kept, and tune it.
func (ts *Tournaments) VersionCommands() commands.Group {
	onBot := commands.On(ts.plans.ActiveBot)
	return commands.Group{
		onBot(keepTitle, commands.NoKey, ts.afterSaving(func(entry string) { ts.keep(entry, "") })),
		onBot("Compare with kept version", commands.CtrlShift(fyne.KeyR), ts.afterSaving(ts.compareWithKept)),
		onBot("Tune the parameters…", commands.NoKey, ts.afterSaving(ts.showTuning)),
	}
}

// afterSaving makes an action on a bot save the bot's files first.
func (ts *Tournaments) afterSaving(action func(entry string)) func(entry string) {
	return func(entry string) {
		ts.files.SaveIf(workspace.Plan{Bots: []string{entry}}.Uses, func() { action(entry) })
	}
}

func (ts *Tournaments) gameFolderOf(entry string) string {
	return workspace.GameFolder(ts.project.Root, ts.plans.GameOf(entry))
}

// AskToKeep asks for a note, and keeps a bot with it.
func (ts *Tournaments) AskToKeep(entry string) {
	ui.Prompt{
		Title: "Keep this version of " + botcode.NameOf(entry), Message: "A note helps you to tell it from the others.",
		Hint: "What is this version, and how did it do?", Confirm: "Keep",
		Accept: func(note string) error {
			ts.afterSaving(func(entry string) { ts.keep(entry, note) })(entry)
			return nil
		},
	}.Show(ts.project.Canvas)
}

// keep adds its note to that of a version which is kept already.
func (ts *Tournaments) keep(entry, note string) {
	home, status := ts.gameFolderOf(entry), ts.project.Status
	folder, wasKept := workspace.Kept(home, entry), workspace.IsKept(home, entry)
	err := workspace.CheckInside(ts.project.Root, home)
	if err == nil && !wasKept {
		folder, err = workspace.Keep(home, entry)
	}
	if err == nil && note != "" {
		err = workspace.AddNote(ts.project.Root, folder, note)
	}
	ts.project.Rescan()
	switch {
	case err != nil:
		ts.project.ErrorDialog("Could not keep this version", err)
	case wasKept:
		status.ShowImportant(fmt.Sprintf("This version is kept already, as %s.", folder), ui.Muted)
	default:
		status.ShowImportant(fmt.Sprintf("Kept as %s. Change the bot, and then compare it (Ctrl+Shift+R).", folder),
			ui.Good)
	}
}

// compareWithKept plays the two among the rest of the working match's bots, on its map and with its settings.
func (ts *Tournaments) compareWithKept(entry string) {
	name, home := botcode.NameOf(entry), ts.gameFolderOf(entry)
	kept := workspace.KeptEntry(home, entry)
	switch {
	case kept == "":
		ui.Ask(ts.project.Canvas, "No version of "+name+" has been kept",
			"Keep this one, change the bot, and then compare the two.",
			ui.Cancel, ui.Choice{Text: keepTitle, Do: func() { ts.keep(entry, "") }})
		return
	case workspace.IsKept(home, entry):
		ts.project.Status.ShowImportant(fmt.Sprintf("%s has not changed since it was kept.", name), ui.Caution)
		return
	}
	ts.plans.Name(entry, func(bot string) {
		ts.plans.Name(kept, func(old string) {
			ts.plans.SwitchGame(ts.plans.GameOf(entry))
			ts.compare(old, bot)
		})
	})
}

// compare is given the names by which the two play.
func (ts *Tournaments) compare(kept, entry string) {
	match := ts.plans.Current()
	field := slices.DeleteFunc(slices.Clone(match.Bots), func(bot string) bool {
		return bot == entry || bot == filepath.Dir(entry)
	})
	plan := tournament.Plan{
		Game: match.Game, Format: tournament.Comparison, Bots: slices.Concat([]string{kept, entry}, field),
		Set: match.Set, Seats: min(max(len(match.Bots), 2), 2+len(field)),
	}
	if match.Map != "" {
		plan.Maps = []string{match.Map}
	}
	ts.Begin("compare-"+botcode.NameOf(entry), plan, nil)
}
