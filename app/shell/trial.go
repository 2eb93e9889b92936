package shell

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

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

// A trial is a team's quick match, with an eye on one unit. It leaves the match that Run plays alone.
type trial struct {
	shell *Shell
	match *matchDocument
	kind  arena.UnitType
	// units are those of that type, in the last finished run.
	units []event.ID
	// opponent is a bundled team, or "" for the dummy.
	opponent string
	// fresh is set until the run that was asked for has finished, and debugs says what to do then.
	fresh, debugs bool

	unit           *ui.Label
	against, debug *ui.Button
}

func (s *Shell) newTrial() *trial {
	d := s.newMatchDocument(designer.Game())
	t := &trial{shell: s, match: d, unit: ui.NewLine("", ui.Style{Bold: true, Size: -1, Align: fyne.TextAlignCenter})}
	t.against = ui.NewButton(ui.Swords, "", ui.Flat, func() {
		names := append([]string{designer.DummyName}, assets.BotNames(designer.Game().Info().Name)...)
		ui.ShowChoices(t.against, names, max(slices.Index(names, t.opponent), 0), t.oppose)
	}).WithTip("The other team. The dummy stands still, and never fires.")
	t.debug = ui.NewButton(ui.Bug, "Debug", ui.Solid, t.attach).
		WithTip("Step through this unit's code. Breakpoints stop only for this one")
	d.trial = t
	d.page = ui.Column(0, ui.Pad(4, 3, ui.Row(2,
		ui.NewTool(ui.Left, "The previous unit of this type", func() { t.chooseNext(-1) }), ui.Grow(t.unit),
		ui.NewTool(ui.Right, "The next unit of this type. A click on the field chooses any.", func() {
			t.chooseNext(1)
		}), t.debug, t.against,
	)), ui.Rule(), ui.Grow(d.view.Stage))
	s.documents = slices.Insert(s.documents, 0, document(d))
	return t
}

func (s *Shell) openTrial() *trial {
	if d := findDocument(s, func(d *matchDocument) bool { return d.trial != nil }); d != nil {
		return d.trial
	}
	return nil
}

// tries reports whether a match is the trial of a file's team.
func (d *matchDocument) tries(path string) bool { return d.trial != nil && d.plan.Uses(path) }

// tryUnit saves the team in front, and plays its trial beside the code of the type in front.
func (s *Shell) tryUnit(debugs bool) {
	entry := s.currentTeam()
	s.stopDebugging()
	s.saveEach(slices.DeleteFunc(s.files(), func(d fileDocument) bool {
		return !workspace.Within(filepath.Dir(entry), d.path())
	}), func() {
		if err := s.startTrial(entry, debugs); err != nil {
			s.insist("It cannot be tried yet: "+err.Error(), ui.Danger)
		}
	})
}

func (s *Shell) startTrial(entry string, debugs bool) error {
	text, err := source.ReadFile(entry, source.MaxCodeBytes)
	if err != nil {
		return err
	}
	types, err := teamFormat().Types(entry, text)
	if err != nil {
		return err
	}
	kind, info := types[s.typeInFront(entry, types)], designer.Game().Info()
	if kind.Count == 0 {
		return fmt.Errorf("the count of %s is 0", kind.Name)
	}
	if _, err := s.readUnitCode(filepath.Dir(entry), kind.Code); err != nil {
		return err
	}
	t := s.openTrial()
	if t == nil {
		t = s.newTrial()
	}
	t.match.plan = &workspace.Plan{
		Game: info.Name, Bots: []string{entry, info.Starter}, Seed: firstSeed,
		Set: slices.Concat(s.teamPlan().Set, designer.TrialSettings),
	}
	t.kind = kind
	t.debugs = debugs || s.hasBreakpointsIn(filepath.Dir(entry), kind.Code)
	s.prefs.MatchBesideCode = true
	s.setStage(t.match)
	if s.activeTeam() != nil {
		s.openCode(source.Place{File: filepath.Join(filepath.Dir(entry), kind.Code)})
	}
	return t.play()
}

func (s *Shell) hasBreakpointsIn(folder, code string) bool {
	return slices.ContainsFunc(s.unitFiles(folder, code), func(name string) bool {
		return len(s.breakpoints[filepath.Join(folder, name)]) > 0
	})
}

func (t *trial) play() error {
	_, setup, err := t.match.plan.Setup()
	if err != nil {
		return err
	}
	t.fresh, t.match.earlier = true, nil
	t.shell.say("", ui.Muted)
	t.match.view.Seek(0)
	t.shell.run(t.match, setup)
	if !t.debugs {
		t.match.view.Play()
	}
	return nil
}

// stage gives the plan's setup its field, and its opponent in place of the second bot.
func (t *trial) stage(setup *arena.Setup) {
	opponent, bundled := botcode.Bundled(designer.Game().Info().Name, t.opponent)
	if t.opponent == "" || !bundled {
		opponent = designer.Dummy()
	}
	designer.Stage(setup, opponent)
}

// oppose plays again, against the dummy for 0, and from 1 on against a bundled team.
func (t *trial) oppose(choice int) {
	names := append([]string{""}, assets.BotNames(designer.Game().Info().Name)...)
	t.shell.stopDebugging()
	t.opponent, t.debugs = names[choice%len(names)], false
	t.shell.complain(t.play())
}

func (t *trial) opposeNext() {
	t.oppose(slices.Index(assets.BotNames(designer.Game().Info().Name), t.opponent) + 2)
}

// played follows each finished run.
func (t *trial) played() {
	view, fresh := t.match.view, t.fresh
	t.units = designer.UnitsOf(view.Match().Timeline, t.kind.Name)
	t.fresh = false
	if !fresh {
		return
	}
	if len(t.units) == 0 {
		t.shell.insist(fmt.Sprintf("No %s took the field.", t.kind.Name), ui.Caution)
		return
	}
	if chosen := view.Selected(); chosen == nil || !slices.Contains(t.units, chosen.ID) {
		view.Select(t.units[0])
	}
	if t.debugs && t.shell.stage == t.match {
		t.attach()
	} else if result := view.Record().Result; view.Log.Faults() == 0 {
		t.shell.mention(fmt.Sprintf("The team brings home %s in %s. Saving plays it again.",
			wording.Count(result.Seats[0].Points, "flag"), wording.Count(result.Ticks, "tick")), ui.Muted)
	}
}

// attach debugs the chosen unit, and runs on to any breakpoint in its code.
func (t *trial) attach() {
	s, view := t.shell, t.match.view
	view.DebugSelected()
	if d := subjectOf[*debuggedBot](s); d != nil && view.Selected() != nil &&
		s.hasBreakpointsIn(d.bot.Folder, view.Selected().Program) {
		d.lua.Run()
	}
}

// chooseNext steps through the living units of the type, and takes any debugger along.
func (t *trial) chooseNext(step int) {
	view, at := t.match.view, -1
	living := slices.DeleteFunc(slices.Clone(t.units), func(id event.ID) bool { return view.Scene().Entity(id) == nil })
	if len(living) == 0 {
		return
	}
	if chosen := view.Selected(); chosen != nil {
		at = slices.Index(living, chosen.ID)
	}
	view.Select(living[(max(at+step, -1)+len(living))%len(living)])
	view.Board.Reveal(view.Selected().At)
	if t.shell.debugs(t.match) {
		t.attach()
	}
}

func (t *trial) refresh() {
	if chosen := t.match.view.Selected(); chosen != nil && chosen.Program != "" {
		t.unit.Set(chosen.PublicID, ui.Text)
	} else {
		t.unit.Set("choose a unit", ui.Muted)
	}
	t.debug.SetEnabled(t.match.view.CanDebug())
	t.against.SetText(t.opponent)
	if t.opponent == "" {
		t.against.SetText(designer.DummyName)
	}
}
