package search

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"fyne.io/fyne/v2"

	"grimoire/app/documents"
	"grimoire/app/workspace"
	"grimoire/assets/source"
	"grimoire/assets/wording"
	"grimoire/editor/ui"
)

// connect gives a new editor the commands that look beyond its own text.
func (s *Search) connect(code *documents.Code) {
	code.Editor.OnDefinition = func() bool { return s.goToDefinition(code) }
	code.Editor.OnRename = func() { s.askToRename(code) }
	code.Editor.OnUses = func() { s.showUses(code) }
}

// wordAtCaret has no file for code that exists only in a match.
func (s *Search) wordAtCaret(code *documents.Code) (r reader, word string, at spot) {
	r = reader{shelf: s.shelf(), folder: workspace.FolderOfCode(code.Path()), game: s.gameOf(code.Path())}
	r.unsaved[code.Path()] = code.Text()
	word, offset := code.Editor.WordAtCaret()
	return r, word, spot{code.Path(), offset}
}

// goToDefinition leaves it to the editor if it finds nothing, as in code that does not compile.
func (s *Search) goToDefinition(code *documents.Code) bool {
	r, word, at := s.wordAtCaret(code)
	if at.path == "" {
		return false
	}
	if path := r.fileNamedAt(r.read(at.path), at.offset); path != "" {
		return s.files.OpenCode(source.Place{File: path}) != nil
	}
	n, _, err := r.own(word, at)
	if err != nil {
		return false
	}
	found, isDefined := n.definition(at.path)
	f := r.read(found.path)
	return isDefined && f != nil &&
		s.files.OpenCode(source.PlaceAt(f.path, f.text, min(found.offset, len(f.text)))) != nil
}

// sentence is for an error that does not start with a name.
func sentence(err error) string {
	text := err.Error()
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func (s *Search) showUses(code *documents.Code) {
	r, word, at := s.wordAtCaret(code)
	s.project.Status.Show("Looking for the uses of "+word+"…", ui.Muted)
	ui.Start(&s.following, func(context.Context) ([]*file, error) {
		n, err := r.follow(word, at)
		if err != nil {
			return nil, err
		}
		return r.files(n, ""), nil
	}, func(files []*file, err error) {
		if err != nil {
			s.project.Status.ShowImportant(fmt.Sprintf("No uses to show: %v.", err), ui.Caution)
			return
		}
		all, _ := countHits(files)
		p := s.newUsesPage("Uses of "+word, files)
		p.setBar(ui.Pad(6, 2, ui.NewLine(word+": "+countWords(p.results.files, all, "use")+
			". Enter or a second click opens one.", ui.Style{Ink: ui.Muted})))
		s.tabs.Add(p)
	})
}

// A usesPage lists the uses of one name, as they were when it was opened. There is at most one.
type usesPage struct{ listing }

func (s *Search) newUsesPage(title string, files []*file) *usesPage {
	if earlier := documents.First[*usesPage](s.tabs); earlier != nil {
		s.tabs.Remove(earlier)
	}
	p := &usesPage{newListing(s, title)}
	p.results.show(slices.DeleteFunc(files, func(f *file) bool { return len(f.hits) == 0 }))
	return p
}

// Stops implements documents.WithStops.
func (p *usesPage) Stops() []fyne.Focusable { return []fyne.Focusable{p.results.list} }

// A renaming follows a name in the background, while the user types the new one.
type renaming struct {
	owner  *Search
	code   *documents.Code
	reader reader
	word   string
	at     spot
	// name waits for the one search, and says why the name must stay if it must.
	name func() (*name, error)
}

func (s *Search) askToRename(code *documents.Code) {
	r, word, at := s.wordAtCaret(code)
	switch {
	case code.Editor.ReadOnly():
		s.project.Status.ShowImportant("This code cannot be changed here.", ui.Caution)
		return
	case word == "":
		s.project.Status.ShowImportant("Put the caret on the name to be renamed.", ui.Caution)
		return
	}
	g := &renaming{s, code, r, word, at, sync.OnceValues(func() (*name, error) {
		n, err := r.follow(word, at)
		if err == nil {
			err = r.checkRenamable(n)
		}
		return n, err
	})}
	news := ui.NewParagraph("Looking for its uses…", ui.Style{Ink: ui.Muted})
	g.ask(word, news)
	ui.Start(&s.following, func(context.Context) (*name, error) { return g.name() }, func(n *name, err error) {
		switch {
		case err != nil:
			news.Set(fmt.Sprintf("It cannot be renamed: %v.", err), ui.Danger)
		case n.lookedUp.Line > 0:
			news.Set(s.describeUses(n)+" "+n.caution(), ui.Caution)
		default:
			news.SetText(s.describeUses(n))
		}
	})
}

func (g *renaming) ask(offered string, news *ui.Label) {
	ui.Prompt{
		Title: "Rename " + g.word, Extra: ui.AtLeast(0, 4.5, news), Text: offered, Confirm: "Rename",
		Accept: func(with string) error {
			with = strings.TrimSpace(with)
			if with != g.word {
				g.try(with)
			}
			return nil
		},
	}.Show(g.owner.project.Canvas)
}

// try asks again if the new name will not do.
func (g *renaming) try(with string) {
	s := g.owner
	s.project.Status.Show("Renaming "+g.word+"…", ui.Muted)
	ui.Start(&s.following, func(context.Context) ([]*file, error) {
		n, err := g.name()
		if err == nil {
			err = g.reader.checkNewName(n, g.at, with)
		}
		if err != nil {
			return nil, err
		}
		return g.reader.files(n, with), nil
	}, func(files []*file, err error) {
		s.project.Status.Clear()
		if err != nil {
			g.ask(with, ui.NewParagraph(fmt.Sprintf("It was not renamed: %v.", err), ui.Style{Ink: ui.Danger}))
			return
		}
		n, _ := g.name() // it has been found
		s.rename(g.code, n, with, files)
	})
}

// caution is for a name that is looked up.
func (n *name) caution() string {
	return fmt.Sprintf("Take care: %s:%d reads its table by other keys, which may still be %s.",
		n.lookedUp.File, n.lookedUp.Line, n.word)
}

func (s *Search) describeUses(n *name) string {
	const mostNamed = 6
	var names []string
	for at := range n.sure {
		names = append(names, s.project.Relative(at.path))
	}
	slices.Sort(names)
	names = slices.Compact(names)
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1], wording.Count(len(names)-mostNamed+1, "other file"))
	}
	text := fmt.Sprintf("It stands in %s, in %s.", wording.Count(len(n.sure), "place"), wording.List(names, "and"))
	if len(n.doubtful) > 0 {
		text += fmt.Sprintf(" You will be asked about %d more that may mean it.", len(n.doubtful))
	}
	return text
}

// rename first asks about any uses that are in doubt.
func (s *Search) rename(code *documents.Code, n *name, with string, files []*file) {
	word := n.word
	apply := func() bool { return s.apply("the renaming", "Renamed "+word+" to "+with+" in %s", files) }
	isInDoubt := func(f *file) bool { return slices.ContainsFunc(f.hits, func(h hit) bool { return h.note != "" }) }
	if !slices.ContainsFunc(files, isInDoubt) && n.lookedUp.Line == 0 {
		apply()
		return
	}
	p := s.newUsesPage("Rename "+word, files)
	confirm := ui.NewButton("", "", ui.Primary, func() {
		s.tabs.Remove(p)
		if slices.Contains(s.tabs.All(), documents.Document(code)) {
			s.tabs.Activate(code)
		}
		apply()
	})
	p.results.isReplacing = true
	p.results.onTicked = func() {
		_, chosen := countHits(files)
		confirm.SetText(fmt.Sprint("Rename ", chosen))
	}
	p.results.onTicked()
	p.results.view()
	question := fmt.Sprintf("Rename %s to %s.", word, with)
	if slices.ContainsFunc(files, isInDoubt) {
		question += " The places with a note could not be followed: tick those that mean it."
	}
	if n.lookedUp.Line > 0 {
		question += " " + n.caution()
	}
	p.setBar(ui.Row(6, ui.Grow(ui.Pad(6, 0, ui.NewParagraph(question, ui.Style{}))),
		ui.NewButton("", ui.Cancel.Text, ui.Solid, func() { s.tabs.Remove(p) }), confirm))
	s.tabs.Add(p)
	ui.Focus(confirm)
}
