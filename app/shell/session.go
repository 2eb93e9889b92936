package shell

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"grimoire/app/lessons"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/replay"
	"grimoire/arena/tournament"
	"grimoire/assets/source"
	"grimoire/editor"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
)

const (
	preferencesName = "preferences"
	sessionName     = "session"
	rememberDelay   = time.Second
)

// preferences hold for every workspace.
type preferences struct {
	Workspace     string
	LessonsPassed [len(lessons.All)]bool
	Welcomed      bool
	Theme         ui.Theme

	Width, Height                                float32
	TreeWidth, StageWidth, SideWidth, PaneHeight float32
	ShowTree, ShowPane, MatchBesideCode          bool
	Pane                                         int
	PauseOnFaults, FollowZone                    bool
}

// A session is how one workspace was left.
type session struct {
	Plan        workspace.Plan
	OtherPlans  map[string]workspace.Plan
	Contest     tournament.Plan
	Tabs        []savedTab
	Expanded    []string
	Breakpoints map[string][]editor.Breakpoint
	Lua         debugger.LuaChoices
}

type savedTab struct {
	Path         string
	AsText       bool
	Active       bool
	Line, Column int
}

func (s *Shell) loadPreferences() error {
	s.prefs = preferences{
		Theme: ui.Theme{FontSize: ui.DefaultFontSize}, Width: 1280, Height: 720,
		TreeWidth: 184, StageWidth: 450, SideWidth: 262, PaneHeight: 84,
		ShowTree: true, ShowPane: true, MatchBesideCode: true, FollowZone: true, Pane: eventsPane,
	}
	err := workspace.Load(s.config.Store, preferencesName, &s.prefs)
	s.prefs.Width = min(max(s.prefs.Width, 640), 8192)
	s.prefs.Height = min(max(s.prefs.Height, 480), 8192)
	s.prefs.Pane = min(max(s.prefs.Pane, problemsPane), eventsPane)
	return errors.Join(err, s.loadOutsideBots())
}

func (s *Shell) applyTheme() {
	s.prefs.Theme.FontSize = min(max(s.prefs.Theme.FontSize, ui.MinFontSize), ui.MaxFontSize)
	fyne.CurrentApp().Settings().SetTheme(s.prefs.Theme)
	for _, d := range s.documents {
		s.styleBoard(d)
	}
}

func (s *Shell) styleBoard(d document) {
	if b := boardOf(d); b != nil {
		_, isMatch := d.(*matchDocument)
		b.SetLight(s.prefs.Theme.Light)
		b.SetFollowsZone(isMatch && s.prefs.FollowZone)
	}
}

// locate finds the workspace of a path, and the file in it to open, if any.
// With no path and no last workspace, it makes the sample.
func (s *Shell) locate(path string) (root, file string, err error) {
	if path == "" {
		if stat, err := os.Stat(s.prefs.Workspace); err == nil && stat.IsDir() {
			return s.prefs.Workspace, "", nil
		}
		path = s.config.Home
		if workspace.IsVacant(path) {
			if err := workspace.Create(path); err != nil {
				return "", "", err
			}
		}
	}
	stat, err := os.Stat(path)
	if err != nil {
		return "", "", source.FileError(path, err)
	}
	if path, err = filepath.Abs(path); err != nil || stat.IsDir() {
		return path, "", err
	}
	root, found := workspace.RootOf(path)
	// A replay, tournament or map that was sent by someone is no reason to leave one's own workspace.
	if kind := workspace.KindOfFile(path); !found &&
		(kind == workspace.Replay || kind == workspace.Tournament || kind == workspace.Map) {
		root, _, err = s.locate("")
	}
	return root, path, err
}

func (s *Shell) restoreSession() {
	last := session{
		Plan:     s.firstPlan(games.All.Default()),
		Expanded: []string{filepath.Join(s.root, workspace.BotsFolder, firstBot)},
	}
	for _, folder := range []string{
		workspace.BotsFolder, workspace.MapsFolder, workspace.ReplaysFolder, workspace.TournamentsFolder,
	} {
		last.Expanded = append(last.Expanded, filepath.Join(s.root, folder))
	}
	s.complain(workspace.Load(s.drafts.Store, sessionName, &last))
	s.plan = last.Plan
	s.contest = last.Contest
	s.luaChoices = last.Lua
	maps.Copy(s.otherPlans, last.OtherPlans)
	maps.Copy(s.breakpoints, last.Breakpoints)
	for _, folder := range last.Expanded {
		s.explorer.Expanded[folder] = true
	}
	s.explorer.SetTree(s.tree)
	// Opening a workspace starts no program.
	s.unseatUnlisted()
	if slices.ContainsFunc(s.plan.Bots, botcode.IsAddress) || s.playPlan() != nil {
		s.showSetup()
	} else {
		s.welcome(s.stage)
	}
	active := s.active
	for _, tab := range last.Tabs {
		if d := s.restoreTab(tab); d != nil {
			s.active = d
			if tab.Active { // the next tab goes after this one
				active = d
			}
		}
	}
	s.activate(active)
	s.restoreDrafts()
}

// restoreTab returns nil for a file that has gone, or cannot be read.
func (s *Shell) restoreTab(tab savedTab) document {
	if _, err := os.Stat(tab.Path); err != nil {
		return nil
	}
	switch workspace.KindOfFile(tab.Path) {
	case workspace.Picture:
		return nil
	case workspace.Tournament: // a large one takes a while to read
		if tab.Active {
			s.openTournament(tab.Path)
		}
		return nil
	case workspace.Replay:
		r, err := replay.Load(games.All, tab.Path)
		if err != nil {
			return nil
		}
		return s.showReplay(tab.Path, r)
	default:
		d, err := s.load(tab.Path, tab.AsText)
		if err != nil {
			return nil
		}
		if code, isCode := d.(*codeDocument); isCode {
			code.editor.GoTo(tab.Line, tab.Column)
		}
		return d
	}
}

// saveSession writes what has changed since it last ran.
func (s *Shell) saveSession() {
	if size := s.window.Canvas().Size(); size.Width > 0 {
		s.prefs.Width, s.prefs.Height = size.Width, size.Height
	}
	now := session{
		Plan: s.tutor.ownPlan(s.plan).Clone(), Expanded: slices.Sorted(maps.Keys(s.explorer.Expanded)),
		Breakpoints: maps.Clone(s.breakpoints), Lua: s.luaChoices, Contest: s.contest,
		OtherPlans: maps.Clone(s.otherPlans),
	}
	for _, d := range s.documents {
		tab := savedTab{Path: d.path(), Active: d == s.active}
		if code, isCode := d.(*codeDocument); isCode {
			tab.AsText = true
			tab.Line, tab.Column = code.editor.Cursor()
		}
		if tab.Path != "" {
			now.Tabs = append(now.Tabs, tab)
		}
	}
	if s.prefs != s.savedPrefs {
		s.savedPrefs = s.prefs
		s.warnOfStore(workspace.Save(s.config.Store, preferencesName, s.prefs))
	}
	if !reflect.DeepEqual(now, s.savedSession) {
		s.savedSession = now
		s.warnOfStore(workspace.Save(s.drafts.Store, sessionName, now))
	}
}
