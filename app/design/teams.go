package design

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/announce"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/project"
	"grimoire/app/views/designer"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/assets/source"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
)

// Teams opens teams in the designer, and plays their trials.
type Teams struct {
	// Changed says that a designer's tool or chosen type is different. Files tells of edits.
	Changed announce.Signal

	project  *project.Project
	tabs     *documents.Tabs
	files    *documents.Files
	matches  *play.Matches
	debugger Debugger
}

// A Debugger is what a trial needs of the debugger.
type Debugger interface {
	Stop()
	Debugs(*play.Match) bool
	Lua() *debugger.Lua
}

// NewTeams makes files open teams here.
func NewTeams(
	p *project.Project, tabs *documents.Tabs, files *documents.Files, matches *play.Matches, d Debugger,
) *Teams {
	ts := &Teams{project: p, tabs: tabs, files: files, matches: matches, debugger: d}
	files.AddFormat(documents.Format{Kind: workspace.Team, Open: ts.open, Check: func(path, text string) error {
		_, err := teamFormat().Types(path, text)
		return err
	}})
	tabs.Activated.Listen(func(documents.Document) { ts.reweigh() })
	p.ChangedOnDisk.Listen(func(workspace.Change) { ts.reweigh() })
	return ts
}

func teamFormat() arena.TeamFormat { return designer.Game().Abilities().TeamFormat }

// A teamPage is a team in the designer. It is its file's documents.Body.
type teamPage struct {
	*documents.File
	designer *designer.Designer
}

func (p *teamPage) Side() fyne.CanvasObject          { return p.designer.Side }
func (p *teamPage) Board() *board.Board              { return p.designer.Board }
func (p *teamPage) Editing() documents.Editing       { return p.designer }
func (p *teamPage) TypedKey(key *fyne.KeyEvent) bool { return p.designer.TypedKey(key) }
func (p *teamPage) Text() string                     { return p.designer.Document.Text() }
func (p *teamPage) Load(text string) error           { return p.designer.Load(p.Path(), text) }
func (p *teamPage) Modified() bool                   { return p.designer.Document.Modified() }
func (p *teamPage) MarkSaved()                       { p.designer.Document.MarkSaved() }
func (p *teamPage) folder() string                   { return filepath.Dir(p.Path()) }

func (ts *Teams) open(path, text string) documents.FileDocument {
	if workspace.KindOf(path) != workspace.Team {
		return nil
	}
	page, status := &teamPage{}, ts.project.Status
	page.File = ts.files.NewFile(path, page)
	var lastText string
	page.designer = designer.New(path, text, designer.Host{
		Refuse:   status.ShowError,
		Tell:     func(news string) { status.ShowImportant(news, ui.Gold) },
		Read:     func(name string) (string, error) { return ts.files.ReadText(page.folder(), name) },
		Create:   func(name, code string) error { return ts.createCode(page.folder(), name, code) },
		LuaFiles: func() []string { return ts.luaFiles(page.folder()) },
		Settings: func() arena.Settings {
			settings, _ := arena.ParseSettings(designer.Game(), ts.settings()) // the set-up page tells of a bad one
			return settings
		},
		EditCode: func() { ts.editCode(page) },
		Try:      func() { ts.try(false) },
		Changed: func() {
			ts.files.Problems.Report(page.Path(), page.designer.Problems())
			if now := page.Text(); now != lastText {
				lastText = now
				page.Edited()
			} else {
				ts.Changed.Send()
			}
		},
	})
	if page.designer == nil {
		return nil
	}
	lastText = page.Text()
	page.Board().SetLight(ts.project.Prefs.Theme.Light)
	page.SetContent(page.designer.Content)
	return page
}

// settings are those of the match that teams play, whichever game Run plays now.
func (ts *Teams) settings() []string { return ts.matches.Plans.For(designer.Game()).Set }

func (ts *Teams) createCode(folder, name, text string) error {
	path := filepath.Join(folder, name)
	if _, err := os.Lstat(path); err == nil || ts.files.At(path) != nil {
		return fs.ErrExist
	}
	if err := workspace.CheckInside(folder, path); err != nil {
		return err
	}
	defer ts.project.Rescan()
	return workspace.CreateFile(path, []byte(text))
}

func (ts *Teams) luaFiles(folder string) (names []string) {
	for _, path := range ts.project.Tree().Paths(workspace.Lua) {
		if workspace.Within(folder, path) {
			names = append(names, filepath.ToSlash(workspace.Relative(folder, path)))
		}
	}
	return names
}

// unitFiles lists the Lua that a unit may run, by path from its team's folder.
func (ts *Teams) unitFiles(folder, code string) []string {
	return teamFormat().Files(code, func(name string) (string, error) { return ts.files.ReadText(folder, name) })
}

func (ts *Teams) active() *teamPage { return documents.Active[*teamPage](ts.tabs) }

// Designer is the one in front, or nil.
func (ts *Teams) Designer() *designer.Designer {
	if page := ts.active(); page != nil {
		return page.designer
	}
	return nil
}

// withType is the designer in front if it has a type of unit to draw, or nil.
func (ts *Teams) withType() *designer.Designer {
	if d := ts.Designer(); d != nil && d.Document.Type() != nil {
		return d
	}
	return nil
}

// reweigh brings the designer in front up to date with its code and the match's settings. One behind waits its turn.
func (ts *Teams) reweigh() {
	if d := ts.Designer(); d != nil {
		d.Reweigh()
	}
}

// activeTeam is the file of the team whose design, code or trial is in front, or "".
func (ts *Teams) activeTeam() string {
	switch d := ts.tabs.Active().(type) {
	case *play.Match:
		if t := play.SourceOf[*trial](d); t != nil && len(t.Plan.Bots) > 0 {
			return ts.project.TeamOf(t.Plan.Bots[0])
		}
	case documents.FileDocument:
		if d.Path() != "" {
			return ts.project.TeamOf(d.Path())
		}
	}
	return ""
}

// InFront reports whether a team's design, code or trial is in front.
func (ts *Teams) InFront() bool { return ts.activeTeam() != "" }

// activeType is the index of the type whose design, code or trial is in front, or else of the first.
func (ts *Teams) activeType(entry string, types []arena.UnitType) int {
	if d := ts.Designer(); d != nil {
		return d.Document.Chosen
	}
	folder, tried := filepath.Dir(entry), play.SourceOf[*trial](ts.matches.Current())
	inFront := filepath.ToSlash(workspace.Relative(folder, ts.tabs.Active().Path()))
	found, best := 0, 0
	for i, kind := range types {
		score := 0
		if tried != nil && tried.kind.Name == kind.Name {
			score++ // types may share code
		}
		if slices.Contains(ts.unitFiles(folder, kind.Code), inFront) {
			score += 2
		}
		if score > best {
			found, best = i, score
		}
	}
	return found
}

func (ts *Teams) editCode(page *teamPage) {
	if name := page.designer.Document.Type().Code; filepath.IsLocal(name) {
		ts.files.OpenCode(source.Place{File: filepath.Join(page.folder(), name)})
	}
}

// showDesign turns from a unit's code or trial to its design.
func (ts *Teams) showDesign(entry string) {
	if _, asText := ts.files.At(entry).(*documents.Code); asText {
		ts.files.Reopen(entry, false)
		return
	}
	loaded, _ := ts.files.Load(entry, false) // OpenAs tells of any error
	if page, isTeam := loaded.(*teamPage); isTeam {
		page.designer.Choose(ts.activeType(entry, page.designer.Types()))
	}
	ts.files.OpenAs(workspace.Team, entry, false)
}

func (ts *Teams) switchDesignAndCode() {
	if ts.active() == nil {
		ts.showDesign(ts.activeTeam())
	} else if ts.withType() != nil {
		ts.editCode(ts.active())
	}
}
