package design

import (
	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/play"
	"grimoire/app/views/designer"
	"grimoire/editor/ui"
)

// Commands are the Team submenu.
func (ts *Teams) Commands() commands.Group {
	type team = designer.Designer
	design, onType := commands.On(ts.Designer), commands.On(ts.withType)
	inTrial := commands.On(func() *trial { return play.SourceOf[*trial](ts.matches.Shown()) })
	key, none := commands.Plain, commands.NoKey
	return commands.Submenu("Team", commands.Group{
		commands.New("Try it", key(fyne.KeyF7), func() { ts.try(false) }).When(ts.InFront),
		commands.New("Debug a unit of this type", key(fyne.KeyF6), func() { ts.try(true) }).When(ts.InFront),
		inTrial("Watch the next unit of this type", none, func(t *trial) { t.chooseNext(1) }),
		inTrial("Try against the next team", none, (*trial).opposeNext),
		commands.New("Switch between design and code", commands.Ctrl(fyne.KeyU), ts.switchDesignAndCode).
			When(ts.InFront),
	}, commands.Group{
		design("New unit type…", key(fyne.KeyA), (*team).AskToAdd),
		onType("Duplicate the type…", key(fyne.KeyD), (*team).AskToDuplicate),
		onType("Rename the type…", key(fyne.KeyF2), (*team).AskToRename),
		onType("Remove the type", none, (*team).Remove),
		onType("Choose other code…", none, (*team).AskForCode),
		onType("Next type", key(fyne.KeyN), func(d *team) { d.ChooseNext(1) }),
		onType("Previous type", commands.Shift(fyne.KeyN), func(d *team) { d.ChooseNext(-1) }),
	}, commands.Group{
		onType("Set the count…", key(fyne.KeyK), (*team).AskForCount),
		onType("One unit more", key(fyne.KeyPeriod), func(d *team) { d.AddUnits(1) }),
		onType("One unit fewer", key(fyne.KeyComma), func(d *team) { d.AddUnits(-1) }),
		design("Fit the counts to the match", none, (*team).FitCounts).
			When(func() bool { return ts.Designer().IsScaled() }),
		design("Show the formation", key(fyne.KeyP), func(d *team) { d.ShowFormation(!d.ShowsFormation()) }).
			Checked(func() bool { return ts.Designer() != nil && ts.Designer().ShowsFormation() }),
		design("Random formation", none, (*team).ToggleRandom).
			Checked(func() bool { return ts.Designer() != nil && ts.Designer().Document.Team.Random }),
		onType("Gather this type round the base", none, (*team).Gather),
	}, commands.Group{
		design("Describe the team…", none, (*team).AskForAbout),
		commands.On(ts.active)("Edit the team as text", none, func(p *teamPage) { ts.files.Reopen(p.Path(), true) }),
	})
}

// NewButtons makes the buttons that show above a team's code.
func (ts *Teams) NewButtons() fyne.CanvasObject {
	return ui.Row(4,
		ui.NewTool(ui.Grid, "Design this unit (Ctrl+U)", ts.switchDesignAndCode),
		ui.NewButton(ui.Flask, "Try it", ui.Flat, func() { ts.try(false) }).
			WithTip("Save, and play a quick match beside this code. It stops at any breakpoint (F7)"),
	)
}
