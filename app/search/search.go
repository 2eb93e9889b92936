// Package search finds and changes text and names across a workspace's files.
//
// The page in page.go searches for text, by find.go. names.go finds the uses of a name, and rename.go has the commands
// for that. Both show their hits as results, and change files only through documents.Files.Change, which saves nothing
// and can be undone.
package search

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"grimoire/app/commands"
	"grimoire/app/documents"
	"grimoire/app/project"
	"grimoire/app/workspace"
	"grimoire/arena"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// Search is the window's part that does so.
type Search struct {
	project *project.Project
	tabs    *documents.Tabs
	files   *documents.Files
	gameOf  func(path string) arena.Game
	// following finds the uses of a name.
	following ui.Task
	// unsaved has the files that were so at the last search.
	unsaved map[string]string
}

// New starts with no page open.
func New(p *project.Project, tabs *documents.Tabs, files *documents.Files, gameOf func(string) arena.Game) *Search {
	s := &Search{project: p, tabs: tabs, files: files, gameOf: gameOf}
	files.CodeCreated.Listen(s.connect)
	files.Changed.Listen(s.searchAgain)
	p.TreeChanged.Listen(s.searchAgain)
	tabs.Activated.Listen(func(documents.Document) { s.searchAgain() })
	return s
}

// Close abandons any work under way.
func (s *Search) Close() { s.following.Cancel() }

// Commands are for the Edit menu.
func (s *Search) Commands() commands.Group {
	return commands.Group{
		commands.New("Find in the workspace…", commands.CtrlShift(fyne.KeyF), func() { s.show(false) }),
		commands.New("Replace in the workspace…", commands.CtrlShift(fyne.KeyH), func() { s.show(true) }),
	}
}

func (s *Search) searchAgain() {
	if p := documents.Active[*page](s.tabs); p != nil {
		p.searchSoon()
	}
}

// show starts with the selection, or in a new page with the word at the caret.
func (s *Search) show(isReplacing bool) {
	p, code := documents.First[*page](s.tabs), s.tabs.ActiveEditor()
	sought := ""
	if code != nil && (p == nil || code.SelectedText() != "") {
		sought = code.Sought()
	}
	if p == nil {
		p = newPage(s)
		s.tabs.Add(p)
	}
	s.tabs.Activate(p)
	if sought != "" {
		p.wanted.SetText(sought)
	}
	p.setReplacing(isReplacing)
}

func (s *Search) shelf() shelf {
	texts := s.files.UnsavedTexts()
	paths := s.project.Tree().Paths(searchedKinds...)
	s.unsaved = map[string]string{}
	for path, text := range texts {
		if slices.Contains(searchedKinds, workspace.KindOf(path)) {
			paths = append(paths, path) // it may have left the disk
		}
		if s.files.At(path).Unsaved() {
			s.unsaved[path] = text
		}
	}
	slices.Sort(paths)
	return shelf{s.project.Root, slices.Compact(paths), texts}
}

func countWords(files []*file, hits int, noun string) string {
	return wording.Count(hits, noun) + " in " + wording.Count(len(files), "file")
}

// apply replaces the ticked hits, and tells how it went. The news has a blank for how many they were.
func (s *Search) apply(name, news string, files []*file) bool {
	rewrites := rewritesOf(files)
	if len(rewrites) == 0 {
		return true
	}
	if err := s.files.Change(name, rewrites); err != nil {
		s.project.Status.ShowImportant(sentence(err), ui.Danger)
		return false
	}
	_, chosen := countHits(files)
	message := fmt.Sprintf(news, wording.Count(chosen, "place")+" in "+wording.Count(len(rewrites), "file")) + "."
	if len(rewrites) > 1 {
		message += " Ctrl+Shift+S saves them all; Ctrl+Z undoes it."
	}
	s.project.Status.ShowImportant(message, ui.Good)
	return true
}

// A listing is a page with a bar above some results.
type listing struct {
	documents.Page
	owner   *Search
	results *results
}

func newListing(owner *Search, title string) listing {
	tab := ui.Tab{Icon: ui.Search, IconInk: ui.Info, Title: title}
	return listing{documents.Page{Label: tab}, owner, newResults(owner)}
}

func (l *listing) setBar(bar fyne.CanvasObject) {
	l.Body = ui.On(ui.Page, ui.Column(0, ui.On(ui.Panel, ui.Pad(6, 6, bar)), ui.Rule(), ui.Grow(l.results.content)))
}

// SetWrapping implements documents.WithWrapping.
func (l *listing) SetWrapping(wraps bool) { l.results.setWrapping(wraps) }

// TypedKey implements documents.WithKeys.
func (l *listing) TypedKey(key *fyne.KeyEvent) bool { return l.results.list.OnKey(key) }

// Editing implements documents.WithEditing.
func (l *listing) Editing() documents.Editing { return l.owner.files.EditingOf(l.results.viewer) }

// Close implements documents.Document.
func (l *listing) Close() { l.results.close() }
