package editor

import (
	"fmt"

	"grimoire/editor/buffer"
)

// A finder searches the text for what is in the find bar.
type finder struct {
	editor *Editor
	findBar
	open, replacing bool
	query           buffer.Query
	// matches is kept only while the bar is open.
	matches []buffer.Range
}

func newFinder(e *Editor) *finder {
	f := &finder{editor: e}
	f.build()
	return f
}

// next selects the next match, round the end if need be.
func (f *finder) next() { f.step(f.editor.document.Selected().End, 0) }

// previous selects the previous match, round the start if need be.
func (f *finder) previous() { f.step(f.editor.document.Selected().Start, -1) }

// show opens the find bar, with the selection or the word at the caret in it.
func (f *finder) show(replacing bool) {
	if !f.open || f.editor.caret.focused && f.current() < 0 {
		f.seed()
	}
	f.open = true
	f.replacing = replacing
	f.search()
	f.editor.Refresh()
	f.wanted.Edit()
}

// seed makes the selection, or else the word at the caret, the text to find.
func (f *finder) seed() {
	if text := f.editor.Sought(); text != "" {
		f.query.Text = text
		f.wanted.SetText(text)
	}
}

func (f *finder) close() {
	f.open = false
	f.search()
	f.editor.Focus()
	f.editor.redraw()
}

func (f *finder) search() {
	f.matches = nil
	if f.open {
		f.matches = f.editor.document.Find(f.query)
	}
}

// setQuery searches as the user types, from where the last match began.
func (f *finder) setQuery(query buffer.Query) {
	if query == f.query {
		return
	}
	f.query = query
	f.search()
	if d := f.editor.document; len(f.matches) > 0 {
		f.step(d.Selected().Start, 0)
	} else {
		d.MoveTo(d.Selected().Start)
		f.editor.sync()
	}
}

// step selects the match that is some places after the first one from a position.
func (f *finder) step(from buffer.Position, places int) {
	if f.query.Text == "" {
		f.seed()
		f.search()
	}
	matches := f.matches
	if !f.open {
		matches = f.editor.document.Find(f.query)
	}
	if count := len(matches); count > 0 {
		f.editor.jump(matches[(buffer.FirstFrom(matches, from)+places+count)%count])
	}
}

// current is the index of the selected match, or -1.
func (f *finder) current() int {
	selected := f.editor.document.Selected()
	if i := buffer.FirstFrom(f.matches, selected.Start); i < len(f.matches) && f.matches[i] == selected {
		return i
	}
	return -1
}

func (f *finder) countText() string {
	switch count := len(f.matches); {
	case f.query.Text == "":
		return ""
	case count == 0:
		return "No matches"
	case f.current() >= 0:
		return fmt.Sprintf("%d of %d", f.current()+1, count)
	case count == 1:
		return "1 match"
	default:
		return fmt.Sprintf("%d matches", count)
	}
}

// replace changes the selected match, if one is, and goes on to the next.
func (f *finder) replace() {
	if f.current() >= 0 {
		f.editor.command(func() { f.editor.document.Insert(f.replacement.Text) })
	}
	f.next()
}

func (f *finder) replaceAll() {
	f.editor.command(func() { f.editor.document.ReplaceAll(f.query, f.replacement.Text) })
}
