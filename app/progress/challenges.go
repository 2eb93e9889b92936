package progress

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/play"
	"grimoire/app/preferences"
	"grimoire/app/project"
	"grimoire/app/views/pathview"
	"grimoire/app/workspace"
	"grimoire/arena/challenge"
	"grimoire/assets/source"
)

// challenges are those of the workspace. Whenever an answer comes to the front, its attempt shows beside it.
type challenges struct {
	owner   *Path
	project *project.Project
	tabs    *documents.Tabs
	files   *documents.Files
	matches *play.Matches
	strip   *pathview.Strip

	// all is nil until it is first needed.
	all  []*challenge.Challenge
	best workspace.BestScores
}

func newChallenges(owner *Path, files *documents.Files, matches *play.Matches) *challenges {
	cs := &challenges{owner: owner, project: owner.project, tabs: owner.tabs, files: files, matches: matches}
	cs.strip = pathview.NewStrip(pathview.StripHost{
		ShowLayout: func(layout int) { cs.attempt().showLayout(layout) }, ShowHint: func() { cs.attempt().showHint() },
		SetLanguage: func(l challenge.Language) { cs.startIn(cs.attempt().challenge, l) },
		Step:        cs.step, ShowPath: owner.Show,
	})
	cs.tabs.Activated.Listen(cs.activated)
	return cs
}

func (cs *challenges) folder() string {
	return filepath.Join(cs.project.Root, workspace.ChallengesFolder)
}

func (cs *challenges) load() {
	var leftOut, unread error
	cs.all, leftOut = workspace.Challenges(cs.project.Root)
	cs.best, unread = workspace.ReadBest(cs.project.Root)
	cs.project.Status.ShowError(errors.Join(leftOut, unread))
}

func (cs *challenges) indexOf(name string) int {
	return slices.IndexFunc(cs.all, func(c *challenge.Challenge) bool { return c.Name == name })
}

// attempt is the source of the one tab that shows a challenge's match, or nil.
func (cs *challenges) attempt() *attempt { return play.FindSource[*attempt](cs.tabs, nil) }

// shown is the attempt if that is what the user is looking at, or else nil.
func (cs *challenges) shown() *attempt {
	a := cs.attempt()
	if a == nil || cs.matches.Current() != a.match {
		return nil
	}
	code := documents.Active[*documents.Code](cs.tabs)
	if cs.tabs.Active() == a.match || code != nil && (code.Path() == "" || a.StaysBeside(code.Path())) {
		return a
	}
	return nil
}

func (cs *challenges) start(c *challenge.Challenge) {
	cs.startIn(c, workspace.LatestLanguage(cs.project.Root, c))
}

// startIn opens the answer in a language, in place of any other that has no unsaved text.
func (cs *challenges) startIn(c *challenge.Challenge, language challenge.Language) {
	cs.owner.tutor.Leave(func() {
		path, err := workspace.StartAnswer(cs.project.Root, c, language)
		if err != nil {
			cs.project.ErrorDialog("Could not set out the challenge", err)
			return
		}
		var last documents.FileDocument
		if a := cs.attempt(); a != nil && a.path != path {
			last = cs.files.At(a.path)
		}
		cs.project.Rescan()
		cs.files.IgnoreNew(path)
		cs.project.Prefs.Update(func(v *preferences.Values) { v.MatchBesideCode = true })
		code := cs.files.OpenCode(source.Place{File: path})
		if code != nil && code.Text() == c.PlainStarter(language) {
			selectLastLine(code)
		}
		if closing, isCode := last.(*documents.Code); isCode && !closing.Unsaved() {
			cs.tabs.Remove(closing)
		}
	})
}

// selectLastLine lets the first key replace a starter's idle instruction.
func selectLastLine(code *documents.Code) {
	lines := strings.Split(strings.TrimRight(code.Text(), "\n"), "\n")
	last := lines[len(lines)-1]
	indent := len(last) - len(strings.TrimLeft(last, " "))
	code.Editor.Select(len(lines), indent+1, len(last)-indent)
}

// step goes to the next challenge or the one before. Past either end lies the page.
func (cs *challenges) step(by int) {
	a := cs.attempt()
	index := cs.indexOf(a.challenge.Name) + by
	if index < 0 || index >= len(cs.all) {
		cs.owner.Show()
		return
	}
	next, language := cs.all[index], a.language
	if _, isSolved := cs.best.Of(next); isSolved {
		language = workspace.LatestLanguage(cs.project.Root, next)
	}
	cs.startIn(next, language)
}

func (cs *challenges) activated(d documents.Document) {
	code, isCode := d.(*documents.Code)
	if !isCode || filepath.Dir(code.Path()) != cs.folder() {
		return
	}
	if a := cs.attempt(); a != nil && a.path == code.Path() {
		cs.matches.SetCurrent(a.match)
		return
	}
	cs.load()
	for _, c := range cs.all {
		for _, language := range challenge.Languages {
			if workspace.AnswerPath(cs.project.Root, c, language) == code.Path() {
				cs.begin(c, language, code)
			}
		}
	}
}

func (cs *challenges) begin(c *challenge.Challenge, language challenge.Language, code *documents.Code) {
	old := cs.attempt()
	a := &attempt{owner: cs, challenge: c, language: language, path: code.Path()}
	a.match = cs.matches.New(c.Game(), a)
	a.match.View.Unranked = true
	a.match.MySeat = func() int { return 0 } // the answer always plays in the first seat
	cs.tabs.InsertAfter(code, a.match)
	cs.matches.SetCurrent(a.match)
	if old != nil {
		cs.tabs.Remove(old.match)
	}
	cs.project.Status.Clear()
	a.judge()
}

func (cs *challenges) refresh() {
	a := cs.shown()
	if a == nil {
		cs.strip.Content.Hide()
		return
	}
	best, _ := cs.best.Of(a.challenge)
	state := pathview.Attempt{
		Challenge: a.challenge, Number: cs.indexOf(a.challenge.Name) + 1, Count: len(cs.all), Language: a.language,
		Result: a.result, Layout: a.layout, Best: best, Hinted: a.hinted,
	}
	if a.trouble != nil {
		state.Trouble = workspace.Shorten(cs.folder(), a.trouble.Error())
	}
	cs.strip.Show(state)
}

func (cs *challenges) commands() commands.Group {
	onShown := commands.On(cs.shown)
	return commands.Group{
		onShown("Show the next layout", commands.NoKey, func(a *attempt) {
			a.showLayout((a.layout + 1) % len(a.challenge.Layouts))
		}),
		onShown("Show the hint", commands.NoKey, (*attempt).showHint),
		onShown("Answer in the other language", commands.NoKey, func(a *attempt) {
			other := slices.IndexFunc(challenge.Languages, func(l challenge.Language) bool { return l != a.language })
			cs.startIn(a.challenge, challenge.Languages[other])
		}),
		onShown("Next challenge", commands.NoKey, func(*attempt) { cs.step(1) }),
		onShown("Previous challenge", commands.NoKey, func(*attempt) { cs.step(-1) }),
	}
}
