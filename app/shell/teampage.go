package shell

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/views/designer"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/arena/botcode"
	"grimoire/assets/source"
	"grimoire/editor/ui"
)

// A teamDocument is a team's file in the designer.
type teamDocument struct {
	file
	designer *designer.Designer
	page     fyne.CanvasObject
}

func (d *teamDocument) content() fyne.CanvasObject { return d.page }

func (d *teamDocument) close() { d.drafting.Stop() }

// Text, Load, Modified and MarkSaved make the document its own body.

func (d *teamDocument) Text() string { return d.designer.Document.Text() }

func (d *teamDocument) Load(text string) error { return d.designer.Load(d.path(), text) }

func (d *teamDocument) Modified() bool { return d.designer.Document.Modified() }

func (d *teamDocument) MarkSaved() { d.designer.Document.MarkSaved() }

func (d *teamDocument) folder() string { return filepath.Dir(d.path()) }

// newTeamDocument returns nil unless the text is a team's.
func (s *Shell) newTeamDocument(path, text string) fileDocument {
	if workspace.KindOf(path) != workspace.Team {
		return nil
	}
	d, drafted := &teamDocument{}, ""
	d.file = file{
		shell: s, body: d, name: filepath.Base(path), disk: &workspace.TextFile{Path: path}, banner: ui.Column(0),
	}
	d.designer = designer.New(path, text, designer.Host{
		Refuse: s.complain, Tell: func(news string) { s.insist(news, ui.Gold) },
		Read: func(name string) (string, error) {
			return s.readUnitCode(d.folder(), name)
		}, Create: d.createCode, LuaFiles: d.luaFiles,
		Settings: func() arena.Settings {
			settings, _ := arena.ParseSettings(designer.Game(), s.teamPlan().Set) // the set-up page tells of a bad one
			return settings
		},
		EditCode: func() { s.editUnit(d) }, Try: func() { s.tryUnit(false) },
		Changed: func() {
			s.problems.reportMap(d.path(), d.designer.Problems())
			if text := d.Text(); text != drafted {
				drafted = text
				d.edited()
			} else {
				s.refresh()
			}
		},
	})
	if d.designer == nil {
		return nil
	}
	drafted = d.Text()
	d.page = ui.Column(0, d.banner, ui.Grow(d.designer.Content))
	s.styleBoard(d)
	return d
}

// teamPlan is the match that teams play, whichever game Run plays now.
func (s *Shell) teamPlan() workspace.Plan {
	if s.game() == designer.Game() {
		return s.plan
	}
	return s.otherPlans[designer.Game().Info().Name]
}

func teamFormat() arena.TeamFormat { return designer.Game().Abilities().TeamFormat }

// unitFiles lists the Lua that a unit may run, by path from its team's folder.
func (s *Shell) unitFiles(folder, code string) []string {
	return teamFormat().Files(code, func(name string) (string, error) { return s.readUnitCode(folder, name) })
}

// readUnitCode prefers what an editor holds to what is on disk.
func (s *Shell) readUnitCode(folder, name string) (string, error) {
	if open := s.fileAt(filepath.Join(folder, name)); open != nil && !open.base().lossy && filepath.IsLocal(name) {
		return open.base().body.Text(), nil
	}
	return (&botcode.Bot{Files: map[string]string{}, Folder: folder}).Read(name)
}

func (d *teamDocument) createCode(name, text string) error {
	path := filepath.Join(d.folder(), name)
	if _, err := os.Lstat(path); err == nil || d.shell.fileAt(path) != nil {
		return fs.ErrExist
	}
	if err := workspace.CheckInside(d.folder(), path); err != nil {
		return err
	}
	defer d.shell.rescan()
	return workspace.CreateFile(path, []byte(text))
}

func (d *teamDocument) luaFiles() (names []string) {
	for _, path := range d.shell.tree.Paths(workspace.Lua) {
		if workspace.Within(d.folder(), path) {
			names = append(names, filepath.ToSlash(workspace.Relative(d.folder(), path)))
		}
	}
	return names
}

func (s *Shell) activeTeam() *teamDocument {
	d, _ := s.active.(*teamDocument)
	return d
}

func (s *Shell) activeDesigner() *designer.Designer {
	if d := s.activeTeam(); d != nil {
		return d.designer
	}
	return nil
}

// reweigh brings the designer in front up to date with its code and the match's settings. One behind waits its turn.
func (s *Shell) reweigh() {
	if d := s.activeDesigner(); d != nil {
		d.Reweigh()
	}
}

// teamOf is the file of the team that a file belongs to, or "".
func (s *Shell) teamOf(path string) string {
	if workspace.KindOf(path) == workspace.Team {
		return path
	}
	for _, entry := range slices.Backward(s.bots) {
		if workspace.KindOf(entry) == workspace.Team && workspace.Within(filepath.Dir(entry), path) &&
			!slices.Contains(s.bots, path) {
			return entry
		}
	}
	return ""
}

// currentTeam is the file of the team whose design, code or trial is in front, or "".
func (s *Shell) currentTeam() string {
	switch d := s.active.(type) {
	case *matchDocument:
		if d.trial != nil && len(d.plan.Bots) > 0 {
			return s.teamOf(d.plan.Bots[0])
		}
	case fileDocument:
		if d.path() != "" {
			return s.teamOf(d.path())
		}
	}
	return ""
}

func (s *Shell) editUnit(d *teamDocument) {
	if name := d.designer.Document.Type().Code; filepath.IsLocal(name) {
		s.openCode(source.Place{File: filepath.Join(d.folder(), name)})
	}
}

// typeInFront is the index of the type whose design, code or trial is in front, or else of the first.
func (s *Shell) typeInFront(entry string, types []arena.UnitType) int {
	if d := s.activeTeam(); d != nil {
		return d.designer.Document.Chosen
	}
	found, best := 0, 0
	for i, kind := range types {
		score := 0
		if s.stage != nil && s.stage.trial != nil && s.stage.trial.kind.Name == kind.Name {
			score++ // types may share code
		}
		inFront := filepath.ToSlash(workspace.Relative(filepath.Dir(entry), s.active.path()))
		if slices.Contains(s.unitFiles(filepath.Dir(entry), kind.Code), inFront) {
			score += 2
		}
		if score > best {
			found, best = i, score
		}
	}
	return found
}

// designUnit turns from a unit's code or trial to its design.
func (s *Shell) designUnit(entry string) {
	if _, asText := s.fileAt(entry).(*codeDocument); asText {
		s.reopen(entry, false)
		return
	}
	if d, _ := s.load(entry, false); d != nil { // opening it tells of any error
		if d, isTeam := d.(*teamDocument); isTeam {
			d.designer.Choose(s.typeInFront(entry, d.designer.Types()))
		}
	}
	s.openMap(entry, false)
}
