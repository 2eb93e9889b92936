package language

import (
	"strings"

	"grimoire/editor/buffer"
)

// farthestLook is how many lines a search for an opening bracket or block reads.
const farthestLook = 400

// guessIndent returns the step by which the text most often indents.
func (d *Document) guessIndent() string {
	const widestStep = 8
	best, votes, previous := d.language.syntax().indent, map[string]int{}, ""
	for line := range min(d.LineCount(), farthestLook) {
		if d.isBlank(line) {
			continue
		}
		indent := d.indentation(line)
		step, deeper := strings.CutPrefix(indent, previous)
		if deeper && (step == "\t" || len(step) > 1 && len(step) <= widestStep && strings.Trim(step, " ") == "") {
			votes[step]++
			if votes[step] > votes[best] {
				best = step
			}
		}
		previous = indent
	}
	return best
}

func (d *Document) indentation(line int) string { return buffer.Indentation(d.Line(line)) }

func (d *Document) isBlank(line int) bool { return d.indentation(line) == d.Line(line) }

// NewLine breaks the line at the caret, and indents the new one.
func (d *Document) NewLine() {
	d.EndStep()
	d.keepingClosers(buffer.Typing, func() {
		d.Insert("")
		at, betweenPair := d.Caret(), d.betweenPair()
		line := d.Line(at.Line)
		if at.Offset <= len(buffer.Indentation(line)) {
			d.Replace(buffer.Span(at.Line, 0, 0), "\n") // leaves no spaces on the empty line
			return
		}
		indent, outer := d.language.indentAfter(d, at), d.indentation(at.Line)
		d.Select(at, buffer.Position{Line: at.Line, Offset: at.Offset + len(buffer.Indentation(line[at.Offset:]))})
		d.Insert("\n" + indent)
		if inside := d.Caret(); betweenPair {
			d.Insert("\n" + outer)
			d.MoveTo(inside)
		}
	})
}

// Tab indents the selected lines or, within a line, fills up to the next level.
func (d *Document) Tab() {
	selected := d.Selected()
	wholeLine := !selected.Empty() && selected == buffer.Span(selected.Start.Line, 0, len(d.Line(selected.Start.Line)))
	if selected.Start.Line != selected.End.Line || wholeLine {
		d.Indent(d.indent)
	} else {
		d.Insert(d.indent[d.Column(selected.Start)%len(d.indent):])
	}
}

// BackTab outdents the selected lines.
func (d *Document) BackTab() { d.Outdent(d.indent) }

func (d *Document) realign() {
	caret := d.Caret()
	d.Replace(buffer.Span(caret.Line, 0, len(d.indentation(caret.Line))), d.language.realign(d, caret))
}
