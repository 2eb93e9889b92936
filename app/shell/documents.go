package shell

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/app/workspace"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
	"grimoire/editor/ui/board"
)

// A document is what a tab holds.
type document interface {
	tab() ui.Tab
	content() fyne.CanvasObject
	// path is the file that it shows, or "".
	path() string
	// close frees it, whatever it holds.
	close()
}

// documentsOf returns the open documents of one type.
func documentsOf[D document](s *Shell) (found []D) {
	for _, d := range s.documents {
		if typed, ok := d.(D); ok {
			found = append(found, typed)
		}
	}
	return found
}

// findDocument returns the first open document of a type that passes a test, or nil.
func findDocument[D document](s *Shell, test func(D) bool) (none D) {
	for _, d := range documentsOf[D](s) {
		if test(d) {
			return d
		}
	}
	return none
}

func (s *Shell) codeDocuments() []*codeDocument { return documentsOf[*codeDocument](s) }

func (s *Shell) activeCode() *codeDocument {
	code, _ := s.active.(*codeDocument)
	return code
}

// boardOf returns a document's board, or nil.
func boardOf(d document) *board.Board {
	switch d := d.(type) {
	case *matchDocument:
		return d.view.Board
	case *mapDocument:
		return d.painter.Board
	case *teamDocument:
		return d.designer.Board
	case *setupDocument:
		return d.view.Board
	default:
		return nil
	}
}

// add opens a document in a new tab, after the active one.
func (s *Shell) add(d document) {
	s.documents = slices.Insert(s.documents, slices.Index(s.documents, s.active)+1, d)
	s.activate(d)
}

func (s *Shell) activate(d document) {
	if d != s.active {
		s.mention("", ui.Muted)
	}
	s.active = d
	if match, isMatch := d.(*matchDocument); isMatch {
		s.setStage(match)
	}
	if d != nil && d.path() != "" {
		// Code that the live match uses shows beside that match, whatever was watched last.
		if live := s.liveMatch(); live != nil && s.debugging == nil && s.stage.bench == nil &&
			!s.stage.tries(d.path()) && live.plan.Uses(d.path()) {
			s.setStage(live)
		}
		s.explorer.Reveal(d.path())
		s.reweigh()
	}
	s.refresh()
	canvas := s.window.Canvas()
	if code := s.activeCode(); code != nil {
		canvas.Focus(code.editor) // under a dialog, it gets the keys once that closes
	} else if canvas.Overlays().Top() == nil {
		canvas.Unfocus()
	}
}

func (s *Shell) cycleTabs(step int) {
	if count := len(s.documents); count > 0 {
		s.activate(s.documents[(slices.Index(s.documents, s.active)+step+count)%count])
	}
}

// openPath opens a file, or a folder as the workspace.
func (s *Shell) openPath(path string) {
	if stat, err := os.Stat(path); err != nil || !stat.IsDir() {
		s.openFile(path)
		return
	}
	s.confirmClosing(s.documents, func() {
		if err := s.enter(path); err != nil {
			s.fail("Could not open the workspace", err)
		}
	})
}

func (s *Shell) openFile(path string) {
	if open := findDocument(s, func(d document) bool { return d.path() == path }); open != nil {
		s.activate(open)
		return
	}
	switch workspace.KindOfFile(path) {
	case workspace.Replay:
		s.openReplay(path)
	case workspace.Tournament:
		s.openTournament(path)
	case workspace.Picture:
		s.openPicture(path)
	case workspace.Map, workspace.Team:
		s.openMap(path, false)
	default:
		s.offerSource(s.openCode(source.Place{File: path}))
	}
}

func (s *Shell) closeDocument(d document) {
	s.confirmClosing([]document{d}, func() { s.remove(d) })
}

// remove closes a document without asking, and forgets any draft of it.
func (s *Shell) remove(d document) {
	if f, isFile := d.(fileDocument); isFile && f.path() != "" && slices.Contains(s.documents, d) {
		s.drafts.Discard(f.path())
		defer s.problems.check([]string{f.path()})
	}
	s.discard(d)
}

// discard closes a document without asking.
func (s *Shell) discard(d document) {
	i := slices.Index(s.documents, d)
	if i < 0 {
		return
	}
	s.documents = slices.Delete(s.documents, i, i+1)
	if s.debugging != nil && (s.debugging.subject.needs(d) || d == s.debugging.match) {
		s.stopDebugging()
	}
	if bench := findDocument(s, func(m *matchDocument) bool {
		return m.bench != nil && m.bench.code == d
	}); bench != nil {
		s.remove(bench)
	}
	d.close()
	if d == s.stage {
		s.stage = findDocument(s, func(*matchDocument) bool { return true })
	}
	switch {
	case d != s.active && slices.Contains(s.documents, s.active):
		s.refresh()
	case len(s.documents) == 0:
		s.activate(nil)
	default:
		s.activate(s.documents[min(max(i-1, 0), len(s.documents)-1)])
	}
}

// confirmClosing asks about any unsaved text in some documents, and then goes on, unless that is cancelled or a save
// fails.
func (s *Shell) confirmClosing(documents []document, proceed func()) {
	if s.holdsForHosting(documents, func() { s.confirmClosing(documents, proceed) }) {
		return
	}
	var unsaved []fileDocument
	var names []string
	for _, d := range documents {
		if f, isFile := d.(fileDocument); isFile && f.base().modified() {
			unsaved = append(unsaved, f)
			names = append(names, workspace.Relative(s.root, f.path()))
		}
	}
	if len(unsaved) == 0 {
		proceed()
		return
	}
	if s.closing != nil && s.closing.Visible() {
		return // the question is on show already
	}
	title := fmt.Sprintf("Save the changes to %s?", unsaved[0].base().name)
	if len(unsaved) > 1 {
		title = fmt.Sprintf("Save the changes to %d files?", len(unsaved))
	}
	discard := func() {
		for _, d := range unsaved {
			s.remove(d)
		}
		proceed()
	}
	s.closing = ui.Ask(s.window.Canvas(), title, wording.Clip(strings.Join(names, ", "), 400),
		ui.Choice{Text: "Discard", Do: discard}, ui.Cancel,
		ui.Choice{Text: "Save", Do: func() { s.saveEach(unsaved, proceed) }})
}
