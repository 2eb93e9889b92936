package shell

import (
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"grimoire/app/documents"
	"grimoire/app/help"
	"grimoire/app/play"
	"grimoire/app/workspace"
	"grimoire/arena/botcode"
	"grimoire/arena/games"
	"grimoire/arena/replay"
	"grimoire/arena/tournament"
	"grimoire/editor"
	"grimoire/editor/debugger"
	"grimoire/editor/ui"
)

const (
	sessionFile = "session"
	saveDelay   = time.Second
)

// A session is how one workspace was left. The names of its fields are the keys of a stored file.
type session struct {
	Plan workspace.Plan
	// Situation is the file that was played in place of the plan, or "".
	Situation   string
	OtherPlans  map[string]workspace.Plan
	MyBots      map[string]play.MyBot
	Tournament  tournament.Plan `json:"Contest"`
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

// A sessionKeeper stores the parts' state, and gives it back to them when the workspace is next opened.
type sessionKeeper struct {
	parts *Parts
	saved session
	timer ui.Timer
}

func (k *sessionKeeper) restore() {
	p, root := k.parts, k.parts.Project.Root
	last := session{
		Plan: p.Plans.Current(), Expanded: []string{filepath.Join(root, workspace.BotsFolder, help.FirstBot)},
	}
	for _, folder := range []string{
		workspace.BotsFolder, workspace.MapsFolder, workspace.ReplaysFolder, workspace.TournamentsFolder,
	} {
		last.Expanded = append(last.Expanded, filepath.Join(root, folder))
	}
	p.Project.Status.ShowError(workspace.Load(p.Project.Store(), sessionFile, &last))
	if from := (&workspace.Origin{File: last.Situation}); from.IsSituation() {
		if game, _, err := from.Setup(); err == nil && game == play.GameNamed(last.Plan.Game) {
			last.Plan.From = from
		}
	}
	p.Plans.Mine.Restore(last.MyBots)
	p.Plans.Restore(last.Plan, last.OtherPlans)
	p.Tournaments.Plan = last.Tournament
	p.Tournaments.Plan.Bots = p.Plans.KeepListed(last.Tournament.Bots)
	p.Debugger.LuaChoices = last.Lua
	maps.Copy(p.Files.Breakpoints, last.Breakpoints)
	p.Tree.Expand(last.Expanded)

	// Opening a workspace starts no program, so a plan with an outside bot waits for Run.
	if slices.ContainsFunc(p.Plans.Current().Bots, botcode.IsAddress) || p.Matches.Play() != nil {
		p.Matches.ShowSetup()
	} else {
		p.Tutor.Welcome(p.Manual)
	}
	active := p.Tabs.Active()
	for _, tab := range slices.Backward(last.Tabs) { // each goes just after the first tab
		if d := k.restoreTab(tab); d != nil && tab.Active {
			active = d
		}
	}
	p.Tabs.Activate(active)
	p.Files.RestoreDrafts()
}

// restoreTab returns nil for a file that has gone, cannot be read, or is being read in the background.
func (k *sessionKeeper) restoreTab(tab savedTab) documents.Document {
	p := k.parts
	if _, err := os.Stat(tab.Path); err != nil {
		return nil
	}
	switch workspace.KindOfFile(tab.Path) {
	case workspace.Picture, workspace.WebPage:
		return nil
	case workspace.Tournament: // a large one takes a while to read
		if tab.Active {
			p.Files.Open(tab.Path)
		}
		return nil
	case workspace.Replay:
		r, err := replay.Load(games.All, tab.Path)
		if err != nil {
			return nil
		}
		m := p.Matches.NewReplay(tab.Path, r)
		p.Tabs.InsertAfter(p.Tabs.Active(), m)
		return m
	default:
		d, err := p.Files.Load(tab.Path, tab.AsText)
		if err != nil {
			return nil
		}
		if code, isCode := d.(*documents.Code); isCode {
			code.Editor.GoTo(tab.Line, tab.Column)
		}
		return d
	}
}

func (k *sessionKeeper) saveSoon() { k.timer.After(saveDelay, k.save) }

// save writes the preferences and the session, if they have changed.
func (k *sessionKeeper) save() {
	k.timer.Stop()
	p, prefs := k.parts, k.parts.Project.Prefs
	if size := p.Project.Canvas.Size(); size.Width > 0 {
		prefs.Width, prefs.Height = size.Width, size.Height
	}
	p.Project.WarnOfStore(prefs.Save())
	now := session{
		Plan: p.Tutor.PlanToStore(), OtherPlans: p.Plans.Others(), Tournament: p.Tournaments.Plan,
		Expanded: p.Tree.Expanded(), Breakpoints: maps.Clone(p.Files.Breakpoints), Lua: p.Debugger.LuaChoices,
		MyBots: p.Plans.Mine.All(),
	}
	if from := now.Plan.From; from != nil && from.IsSituation() {
		now.Situation = from.File
	}
	for _, d := range p.Tabs.All() {
		tab := savedTab{Path: d.Path(), Active: d == p.Tabs.Active()}
		if code, isCode := d.(*documents.Code); isCode {
			tab.AsText = true
			tab.Line, tab.Column = code.Editor.Cursor()
		}
		if tab.Path != "" {
			now.Tabs = append(now.Tabs, tab)
		}
	}
	if !reflect.DeepEqual(now, k.saved) {
		k.saved = now
		p.Project.WarnOfStore(workspace.Save(p.Project.Store(), sessionFile, now))
	}
}
