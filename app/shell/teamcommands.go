package shell

import (
	"fyne.io/fyne/v2"

	"grimoire/app/views/designer"
	"grimoire/editor/ui"
)

// onType makes a command that needs a type in hand.
func (s *Shell) onType(name string, k key, run func(*designer.Designer)) command {
	return on(s.activeDesigner)(name, k, run).when(func() bool { return s.activeDesigner().Document.Type() != nil })
}

func (s *Shell) teamCommands() []command {
	design, onType := on(s.activeDesigner), s.onType
	inTeam := func() bool { return s.currentTeam() != "" }
	inTrial := on(func() *trial {
		if s.shownMatch() == nil {
			return nil
		}
		return s.stage.trial
	})
	formation := design("Show the formation", key{fyne.KeyP, 0}, func(d *designer.Designer) {
		d.ShowFormation(!d.ShowsFormation())
	})
	formation.checked = func() bool { return s.activeDesigner() != nil && s.activeDesigner().ShowsFormation() }
	random := design("Random formation", key{}, (*designer.Designer).ToggleRandom)
	random.checked = func() bool { return s.activeDesigner() != nil && s.activeDesigner().Document.Team.Random }
	return submenu("Team", []command{
		do("Try it", key{fyne.KeyF7, 0}, func() { s.tryUnit(false) }).when(inTeam),
		do("Debug a unit of this type", key{fyne.KeyF6, 0}, func() { s.tryUnit(true) }).when(inTeam),
		inTrial("Watch the next unit of this type", key{}, func(t *trial) { t.chooseNext(1) }),
		inTrial("Try against the next team", key{}, (*trial).opposeNext),
		do("Switch between design and code", key{fyne.KeyU, ctrl}, s.switchDesignAndCode).when(inTeam),
	}, []command{
		design("New unit type…", key{fyne.KeyA, 0}, (*designer.Designer).AskToAdd),
		onType("Duplicate the type…", key{fyne.KeyD, 0}, (*designer.Designer).AskToDuplicate),
		onType("Rename the type…", key{fyne.KeyF2, 0}, (*designer.Designer).AskToRename),
		onType("Remove the type", key{}, (*designer.Designer).Remove),
		onType("Run other code…", key{}, (*designer.Designer).AskForCode),
		onType("Next type", key{fyne.KeyN, 0}, func(d *designer.Designer) { d.ChooseNext(1) }),
		onType("Previous type", key{fyne.KeyN, shift}, func(d *designer.Designer) { d.ChooseNext(-1) }),
	}, []command{
		onType("Set the count…", key{fyne.KeyK, 0}, (*designer.Designer).AskForCount),
		onType("One unit more", key{fyne.KeyPeriod, 0}, func(d *designer.Designer) { d.AddUnits(1) }),
		onType("One unit fewer", key{fyne.KeyComma, 0}, func(d *designer.Designer) { d.AddUnits(-1) }),
		formation,
		random,
		onType("Gather this type round the base", key{}, (*designer.Designer).Gather),
	}, []command{
		design("Describe the team…", key{}, (*designer.Designer).AskForAbout),
		on(s.activeTeam)("Edit the team as text", key{}, func(d *teamDocument) { s.reopen(d.path(), true) }),
	})
}

func (s *Shell) switchDesignAndCode() {
	if d := s.activeTeam(); d == nil {
		s.designUnit(s.currentTeam())
	} else if d.designer.Document.Type() != nil {
		s.editUnit(d)
	}
}

// teamButtons show above a team's code.
func (s *Shell) teamButtons() fyne.CanvasObject {
	return ui.Row(4,
		ui.NewTool(ui.Grid, "Design this unit (Ctrl+U)", s.switchDesignAndCode),
		ui.NewButton(ui.Flask, "Try it", ui.Flat, func() { s.tryUnit(false) }).
			WithTip("Save, and play a quick match beside this code. It stops at any breakpoint (F7)"),
	)
}
