package language

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"grimoire/editor/buffer"
)

// Type enters a character. It closes brackets and quotes, and aligns a line that ends a block.
func (d *Document) Type(r rune) {
	previous, next := d.aroundCaret()
	if r == ' ' && previous != ' ' {
		d.EndStep() // undo takes back a word at a time
	}
	closer, opens := d.closerOf(r)
	d.keepingClosers(buffer.Typing, func() {
		switch selected := d.Selected(); {
		case opens && !selected.Empty():
			d.surround(selected, r, closer)
		case d.closers > 0 && d.passCloser(r):
			d.closers--
		case opens && d.wantsCloser(r == closer, previous, next):
			d.Insert(string(r) + string(closer))
			d.closers++
			d.MoveTo(d.Left(d.Caret()))
		default:
			d.Insert(string(r))
		}
		d.realign()
	})
}

// passCloser moves over r if it comes next, or if NewLine put it on the line below a blank one.
func (d *Document) passCloser(r rune) bool {
	at := d.Caret()
	before := d.Line(at.Line)[:at.Offset]
	if isEscaped := (len(before)-len(strings.TrimRight(before, `\`)))%2 == 1; isEscaped {
		return false
	}
	if d.isBlank(at.Line) && at.Line+1 < d.LineCount() {
		at = d.TextStart(at.Line + 1)
	}
	if !strings.ContainsRune(d.language.syntax().pairs, r) ||
		!strings.HasPrefix(d.Line(at.Line)[at.Offset:], string(r)) {
		return false
	}
	d.Replace(buffer.Range{Start: d.Caret(), End: at}, "")
	d.MoveTo(d.Right(d.Caret()))
	return true
}

// keepingClosers makes an edit after which the closers that Type added can still be typed over.
func (d *Document) keepingClosers(run buffer.Run, edits func()) {
	if d.Selection() != (buffer.Selection{Origin: d.closersAt, Caret: d.closersAt}) {
		d.closers = 0
	}
	d.Group(run, edits)
	d.closersAt = d.Caret()
}

// aroundCaret returns the characters on either side of the caret; a line's ends count as spaces.
func (d *Document) aroundCaret() (previous, next rune) {
	line, offset := d.Line(d.Caret().Line), d.Caret().Offset
	previous, next = ' ', ' '
	if offset > 0 {
		previous, _ = utf8.DecodeLastRuneInString(line[:offset])
	}
	if offset < len(line) {
		next, _ = utf8.DecodeRuneInString(line[offset:])
	}
	return previous, next
}

func (d *Document) closerOf(r rune) (closer rune, opens bool) {
	pairs := d.language.syntax().pairs
	if i := strings.IndexRune(pairs, r); i >= 0 && i%2 == 0 {
		return rune(pairs[i+1]), true
	}
	return 0, false
}

func (d *Document) betweenPair() bool {
	previous, next := d.aroundCaret()
	closer, opens := d.closerOf(previous)
	return opens && closer == next && d.Selected().Empty()
}

func (d *Document) wantsCloser(isQuote bool, previous, next rune) bool {
	roomAfter := unicode.IsSpace(next) || strings.ContainsRune(")]},;", next)
	return roomAfter && (!isQuote || !buffer.IsWordRune(previous)) && !d.inProse(d.Caret())
}

func (d *Document) surround(r buffer.Range, opener, closer rune) {
	d.Select(r.Start, r.End)
	d.Replace(buffer.Range{Start: r.End, End: r.End}, string(closer))
	d.Select(r.Start, r.End)
	d.Replace(buffer.Range{Start: r.Start, End: r.Start}, string(opener))
}

// Backspace deletes the selection, an empty pair, a level of indentation or one character.
func (d *Document) Backspace() {
	d.keepingClosers(buffer.Erasing, func() {
		caret := d.Caret()
		switch before := d.Line(caret.Line)[:caret.Offset]; {
		case !d.Selected().Empty():
		case d.closers > 0 && d.betweenPair():
			d.closers--
			d.Select(d.Left(caret), d.Right(caret))
		case before != "" && before == buffer.Indentation(before):
			d.Select(buffer.Position{Line: caret.Line, Offset: buffer.PreviousStop(before, d.indent)}, caret)
		default:
			d.Select(d.Left(caret), caret)
		}
		d.Insert("")
	})
}

// Erase deletes the selection or, if there is none, from the caret to where a motion leads.
func (d *Document) Erase(motion func(buffer.Position) buffer.Position) {
	d.Group(buffer.Erasing, func() {
		if d.Selected().Empty() {
			d.Select(d.Caret(), motion(d.Caret()))
		}
		d.Insert("")
	})
}

// ToggleComment comments the selected lines out, or in again.
func (d *Document) ToggleComment() {
	if marker := d.language.syntax().comment; marker != "" {
		d.Buffer.ToggleComment(marker)
	}
}
