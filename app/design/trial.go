package design

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/play"
	"grimoire/app/preferences"
	"grimoire/app/views/designer"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/arena/event"
	"grimoire/assets"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// A trial is the source of a team's quick match, with an eye on one type of unit.
type trial struct {
	*play.Planned
	owner *Teams
	kind  arena.UnitType
	// units are those of that type, in the last finished run.
	units []event.ID
	// opponent is a bundled team, or "" for the dummy.
	opponent string
	// asked is set from the user's asking for a run until that has finished. debugs says to debug it then.
	asked, debugs bool

	unit           *ui.Label
	against, debug *ui.Button
}

func bundledTeams() []string { return assets.BotNames(designer.Game().Info().Name) }

func (ts *Teams) newTrial() *trial {
	t := &trial{Planned: ts.matches.NewPlanned(designer.Game()), owner: ts}
	t.Match.Source = t
	t.Prepare = t.prepare
	t.Finished = t.finished
	t.Label = ui.Tab{
		Icon: ui.Flask, IconInk: ui.Good, Title: "Trial",
		Tip: "It plays again whenever one of the team's files is saved",
	}
	t.unit = ui.NewLine("", ui.Style{Bold: true, Size: -1, Align: fyne.TextAlignCenter})
	t.against = ui.NewButton(ui.Swords, "", ui.Flat, func() {
		names := append([]string{designer.DummyName}, bundledTeams()...)
		ui.ShowChoices(t.against, names, max(slices.Index(names, t.opponent), 0), t.oppose)
	}).WithTip("The other team. The dummy stands still, and never fires.")
	t.debug = ui.NewButton(ui.Bug, "Debug", ui.Solid, t.debugUnit).
		WithTip("Step through this unit's code. Breakpoints stop only for this one")
	previous := ui.NewTool(ui.Left, "The previous unit of this type", func() { t.chooseNext(-1) })
	next := ui.NewTool(ui.Right, "The next unit of this type. A click on the field chooses any.", func() {
		t.chooseNext(1)
	})
	t.Match.SetControls(ui.Pad(4, 3, ui.Row(2, previous, ui.Grow(t.unit), next, t.debug, t.against)))
	ts.tabs.Insert(0, t.Match)
	return t
}

func (t *trial) StaysBeside(path string) bool { return t.Plan.Uses(path) }

// try saves the team in front, and plays its trial beside the code of the type in front.
func (ts *Teams) try(debugs bool) {
	entry := ts.activeTeam()
	ts.debugger.Stop()
	ts.files.SaveCodeOf(filepath.Dir(entry), func() {
		if err := ts.startTrial(entry, debugs); err != nil {
			ts.project.Status.ShowImportant("It cannot be tried yet: "+err.Error(), ui.Danger)
		}
	})
}

func (ts *Teams) startTrial(entry string, debugs bool) error {
	text, err := source.ReadFile(entry, source.MaxCodeBytes)
	if err != nil {
		return err
	}
	types, err := teamFormat().Types(entry, text)
	if err != nil {
		return err
	}
	kind, info, folder := types[ts.activeType(entry, types)], designer.Game().Info(), filepath.Dir(entry)
	if kind.Count == 0 {
		return fmt.Errorf("the count of %s is 0", kind.Name)
	}
	if _, err := ts.files.ReadText(folder, kind.Code); err != nil {
		return err
	}
	t := play.FindSource[*trial](ts.tabs, nil)
	if t == nil {
		t = ts.newTrial()
	}
	t.Plan = workspace.Plan{
		Game: info.Name, Bots: []string{entry, info.Starter}, Seed: play.FirstSeed,
		Set: slices.Concat(ts.settings(), designer.TrialSettings),
	}
	t.kind = kind
	t.debugs = debugs || ts.hasBreakpointsIn(folder, kind.Code)
	ts.project.Prefs.Update(func(v *preferences.Values) { v.MatchBesideCode = true })
	ts.matches.SetCurrent(t.Match)
	if ts.active() != nil {
		ts.files.OpenCode(source.Place{File: botcode.PathIn(folder, kind.Code)})
	}
	return t.play()
}

func (ts *Teams) hasBreakpointsIn(folder, code string) bool {
	return slices.ContainsFunc(ts.unitFiles(folder, code), func(name string) bool {
		return len(ts.files.Breakpoints[botcode.PathIn(folder, name)]) > 0
	})
}

func (t *trial) play() error {
	_, setup, err := t.Plan.Setup()
	if err != nil {
		return err
	}
	t.asked = true
	t.Match.ForgetLastRun()
	t.owner.project.Status.Clear()
	t.Match.View.Seek(0)
	t.Run(setup)
	if !t.debugs {
		t.Match.View.Play()
	}
	return nil
}

// prepare gives the plan's setup its field, and its opponent in place of the second bot.
func (t *trial) prepare(setup *arena.Setup) {
	opponent, bundled := botcode.Bundled(designer.Game().Info().Name, t.opponent)
	if t.opponent == "" || !bundled {
		opponent = designer.Dummy()
	}
	designer.Stage(setup, opponent)
}

// oppose plays again: against the dummy for 0, and from 1 on against a bundled team.
func (t *trial) oppose(choice int) {
	names := append([]string{""}, bundledTeams()...)
	t.owner.debugger.Stop()
	t.opponent = names[choice%len(names)]
	t.debugs = false
	t.owner.project.Status.ShowError(t.play())
}

func (t *trial) opposeNext() { t.oppose(slices.Index(bundledTeams(), t.opponent) + 2) }

func (t *trial) finished() {
	view, status := t.Match.View, t.owner.project.Status
	t.units = designer.UnitsOf(view.Match().Timeline, t.kind.Name)
	if !t.asked { // a save played it again
		return
	}
	t.asked = false
	if len(t.units) == 0 {
		status.ShowImportant(fmt.Sprintf("No %s took the field.", t.kind.Name), ui.Caution)
		return
	}
	if chosen := view.Selected(); chosen == nil || !slices.Contains(t.units, chosen.ID) {
		view.Select(t.units[0])
	}
	if t.debugs && t.owner.matches.Current() == t.Match {
		t.debugUnit()
	} else if result := view.Record().Result; view.Log.Faults() == 0 {
		status.ShowIfIdle(fmt.Sprintf("The team brings home %s in %s. Saving plays it again.",
			wording.Count(result.Seats[0].Points, "flag"), wording.Count(result.Ticks, "tick")), ui.Muted)
	}
}

// debugUnit debugs the chosen unit, and runs on to any breakpoint in its code.
func (t *trial) debugUnit() {
	view := t.Match.View
	view.DebugSelected()
	lua, unit := t.owner.debugger.Lua(), view.Selected()
	if lua != nil && unit != nil && t.owner.hasBreakpointsIn(view.Match().Setup.Bots[unit.Seat].Folder, unit.Program) {
		lua.Run()
	}
}

// chooseNext steps through the living units of the type, and takes any debugger along.
func (t *trial) chooseNext(step int) {
	view, at := t.Match.View, -1
	living := slices.DeleteFunc(slices.Clone(t.units), func(id event.ID) bool { return view.Scene().Entity(id) == nil })
	if len(living) == 0 {
		return
	}
	if chosen := view.Selected(); chosen != nil {
		at = slices.Index(living, chosen.ID)
	}
	view.Select(living[(max(at+step, -1)+len(living))%len(living)])
	view.Board.Reveal(view.Selected().At)
	if t.owner.debugger.Debugs(t.Match) {
		t.debugUnit()
	}
}

func (t *trial) Refresh() {
	if chosen := t.Match.View.Selected(); chosen != nil && chosen.Program != "" {
		t.unit.Set(chosen.PublicID, ui.Text)
	} else {
		t.unit.Set("choose a unit", ui.Muted)
	}
	t.debug.SetEnabled(t.Match.View.CanDebug())
	t.against.SetText(cmp.Or(t.opponent, designer.DummyName))
}
