package search

import (
	"context"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"grimoire/editor/buffer"
	"grimoire/editor/ui"
)

// typingPause is how long a search waits for the next key.
const typingPause = 120 * time.Millisecond

// A page searches the workspace as the user types, and again whenever a file changes.
type page struct {
	listing
	query query
	// shown is the query that the results are of, and isCut says that they are not all.
	shown query
	isCut bool
	// skipped has the hits that the user has unticked since the query last changed.
	skipped map[place]bool

	wanted, replacement, within    *ui.Field
	matchCase, wholeWord, pattern  *ui.Button
	expand, replaceButton, undoing *ui.Button
	replaceRow                     *fyne.Container
	summary                        *ui.Label

	pause ui.Timer
	task  ui.Task
	// isCurrent says that no search is waiting or under way.
	isCurrent bool
}

type place struct {
	path string
	at   buffer.Range
}

func newPage(owner *Search) *page {
	p := &page{listing: newListing(owner, "Search"), summary: ui.NewLine("", ui.Style{Ink: ui.Muted})}
	p.results.onTicked = p.noteTicks
	p.wanted = p.newField("Find in the workspace", func(text string) { p.query.Text = text })
	p.replacement = p.newField("Replace with", func(string) {})
	p.within = p.newField("In files, such as *.lua or bots/mine", func(text string) { p.query.within = text })
	p.matchCase = p.newSwitch("Aa", "Match case (Alt+C)", &p.query.MatchCase)
	p.wholeWord = p.newSwitch("Word", "Whole words only (Alt+W)", &p.query.WholeWord)
	p.pattern = p.newSwitch(".*", "Regular expression, whose groups are ${1} and ${2} (Alt+R)", &p.query.isPattern)
	p.expand = ui.NewTool(ui.Right, "Show or hide replacing", func() { p.setReplacing(!p.results.isReplacing) })
	p.replaceButton = ui.NewButton("", "Replace", ui.Primary, p.replace).
		WithTip("Replace each match that is ticked, and save nothing yet (Ctrl+Enter)")
	p.undoing = ui.NewButton(ui.Undo, "Undo", ui.Flat, owner.files.UndoChange).
		WithTip("Take back the last change to many files (Ctrl+Z)")

	const fieldEms, toolEms = 24, 2.2
	p.replaceRow = ui.Row(4, ui.AtLeast(toolEms, 0, ui.Column(0)), ui.AtLeast(fieldEms, 0, p.replacement),
		p.replaceButton, p.undoing)
	p.replaceRow.Hide()
	p.setBar(ui.Column(4,
		ui.Row(4, ui.AtLeast(toolEms, 0, p.expand), ui.AtLeast(fieldEms, 0, p.wanted), p.matchCase, p.wholeWord,
			p.pattern, ui.Grow(p.within)),
		p.replaceRow, ui.Pad(6, 0, p.summary)))
	return p
}

func (p *page) newField(hint string, set func(text string)) *ui.Field {
	f := ui.NewField("", hint)
	f.OnChanged = func(text string) {
		set(text)
		p.searchSoon()
	}
	f.TakesTab = true
	f.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyTab {
			p.tabFrom(f)
			return true
		}
		return p.results.navigate(key)
	}
	f.OnShortcut = p.press
	return f
}

// tabFrom passes over the switches, which have keys of their own.
func (p *page) tabFrom(from *ui.Field) {
	switch {
	case from == p.wanted && p.results.isReplacing:
		p.replacement.Edit()
	case from != p.within:
		p.within.Edit()
	default:
		ui.Focus(p.results.list)
	}
}

func (p *page) newSwitch(text, tip string, value *bool) *ui.Button {
	button := ui.NewButton("", text, ui.Flat, nil).WithTip(tip)
	button.OnTapped = func() {
		*value = !*value
		button.SetOn(*value)
		ui.Focus(p.wanted)
		p.searchSoon()
	}
	return button
}

func (p *page) press(shortcut fyne.Shortcut) bool {
	keys, hasKeys := shortcut.(fyne.KeyboardShortcut)
	if !hasKeys {
		return false
	}
	switches := map[fyne.KeyName]*ui.Button{fyne.KeyC: p.matchCase, fyne.KeyW: p.wholeWord, fyne.KeyR: p.pattern}
	switch {
	case keys.Mod() == fyne.KeyModifierAlt && switches[keys.Key()] != nil:
		switches[keys.Key()].OnTapped()
	case keys.Mod() == fyne.KeyModifierShortcutDefault && ui.IsReturn(&fyne.KeyEvent{Name: keys.Key()}):
		p.replace()
	default:
		return false
	}
	return true
}

func (p *page) setReplacing(isReplacing bool) {
	p.results.isReplacing = isReplacing
	ui.SetVisible(p.replaceRow, isReplacing)
	p.expand.SetIcon(ui.Right)
	if isReplacing {
		p.expand.SetIcon(ui.Down)
	}
	p.Body.Refresh()
	p.wanted.Edit()
	p.search()
}

func (p *page) searchSoon() {
	p.isCurrent = false
	p.task.Cancel()
	p.pause.Restart(typingPause, p.search)
}

func (p *page) search() {
	p.isCurrent = false
	files, q, replacement := p.owner.shelf(), p.query, p.replacement.Text
	find := func(ctx context.Context) (findings, error) { return files.find(ctx, q, replacement) }
	ui.Start(&p.task, find, func(found findings, err error) {
		if q != p.shown {
			p.skipped = nil
		}
		p.shown = q
		p.isCut = found.isCut
		p.isCurrent = true
		for _, f := range found.files {
			for i, h := range f.hits {
				f.hits[i].isSkipped = h.isSkipped || p.skipped[place{f.path, h.at}]
			}
		}
		p.results.show(found.files)
		p.describe()
		if err != nil {
			p.summary.Set(sentence(err), ui.Danger)
		}
	})
}

func (p *page) noteTicks() {
	p.skipped = map[place]bool{}
	for _, f := range p.results.files {
		for _, h := range f.hits {
			p.skipped[place{f.path, h.at}] = h.isSkipped
		}
	}
	p.describe()
}

func (p *page) describe() {
	all, chosen := countHits(p.results.files)
	p.replaceButton.SetEnabled(chosen > 0 && !p.isCut)
	p.replaceButton.SetText("Replace")
	p.undoing.SetEnabled(p.owner.files.CanUndoChange())
	switch {
	case p.shown.Text == "":
		p.summary.Set("Searches all the code and text here, with your unsaved edits. "+
			"For kept versions, put kept among the files.", ui.Muted)
	case all == 0:
		p.summary.Set("No matches.", ui.Muted)
	case p.isCut:
		p.summary.Set(fmt.Sprintf("These are the first %d matches. Narrow the search to replace them.", all),
			ui.Caution)
	default:
		p.summary.Set(countWords(p.results.files, all, "match")+". Enter or a second click opens one.", ui.Muted)
		p.replaceButton.SetText(fmt.Sprint("Replace ", chosen))
	}
	p.replaceRow.Refresh()
}

// replace does nothing that has not been on show.
func (p *page) replace() {
	if _, chosen := countHits(p.results.files); !p.results.isReplacing || !p.isCurrent || p.isCut || chosen == 0 {
		return
	}
	if p.owner.apply("the replacement", "Replaced %s", p.results.files) {
		p.skipped = nil
		p.results.show(nil)
		p.describe()
		p.owner.project.Canvas.Unfocus() // so that Ctrl+Z is not the field's
	}
	p.search()
}

// Stops implements documents.WithStops.
func (p *page) Stops() []fyne.Focusable { return []fyne.Focusable{p.wanted, p.results.list} }

// Close implements documents.Document.
func (p *page) Close() {
	p.pause.Stop()
	p.task.Cancel()
	p.listing.Close()
}
