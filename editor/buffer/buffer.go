// Package buffer is text being edited. It knows no language and no screen.
//
// [Lines] answers questions about a text: where a word ends, in which column a position shows, where a [Query]
// matches. A [Buffer], made by [New], adds the selection, the [Mark]s that follow their lines, and undo. Every change
// goes through Buffer.apply, which tells the functions given to [Buffer.Watch]. [Buffer.Group] makes several changes
// one undo step.
//
// There are three ways to count. A [Position] has a line from 0 and an offset in bytes. A column on screen counts
// from 0, and a tab or wide character takes several (see [Cell]). [Lines.Locate] and [Lines.Place] count lines and
// characters from 1, as messages do.
package buffer

import (
	"slices"
)

// A Buffer is Lines being edited, with a selection, marks and an undo history.
type Buffer struct {
	Lines
	// saved is the text at the last MarkSaved.
	saved     []string
	selection Selection
	history   history
	anchors   []*anchor
	watchers  []func(Change)
	version   int
}

// New returns an unmodified buffer with the caret at the start.
func New(text string) *Buffer {
	b := &Buffer{Lines: Lines{split(text)}}
	b.MarkSaved()
	return b
}

// Selection returns the selection, which is empty if there is only a caret.
func (b *Buffer) Selection() Selection { return b.selection }

// Selected is the range of the selection.
func (b *Buffer) Selected() Range { return b.selection.Range() }

// Caret is the end of the selection that moves.
func (b *Buffer) Caret() Position { return b.selection.Caret }

// Select sets the selection, as nearly as the text allows.
func (b *Buffer) Select(origin, caret Position) {
	b.selection = Selection{b.Clamp(origin), b.Clamp(caret)}
}

// MoveTo sets the caret and selects nothing.
func (b *Buffer) MoveTo(p Position) { b.Select(p, p) }

// Version grows with every change, undoing included.
func (b *Buffer) Version() int { return b.version }

// Watch has a function called after every change.
func (b *Buffer) Watch(watcher func(Change)) { b.watchers = append(b.watchers, watcher) }

// Modified reports whether the text differs from the one last saved.
func (b *Buffer) Modified() bool { return !slices.Equal(b.lines, b.saved) }

// MarkSaved makes the present text the saved one, and a state that undoing stops at.
func (b *Buffer) MarkSaved() {
	b.saved = slices.Clone(b.lines)
	b.EndStep()
}
