package editor

import (
	"strconv"
	"strings"

	"grimoire/editor/buffer"
	"grimoire/editor/diff"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

// NewViewer returns an editor for looking only: it has colours, but no problems and no breakpoints.
func NewViewer(l language.Language, text string) *Editor {
	e := New(Config{Language: language.Unchecked(l), Text: text, ReadOnly: true})
	e.isViewer = true
	return e
}

// NewComparison is NewViewer for the lines of two texts together.
func NewComparison(l language.Language, lines []diff.Line) *Editor {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.Text
	}
	e := NewViewer(l, strings.Join(texts, "\n"))
	e.compared = lines
	return e
}

// GoToChange goes to the next change of a comparison for 1, and to the previous for -1, round the end if need be.
func (e *Editor) GoToChange(direction int) {
	count := len(e.compared)
	for step := 1; step <= count; step++ {
		line := (e.document.Caret().Line + step*direction + count) % count
		if !e.compared[line].IsSame() && (line == 0 || e.compared[line-1].IsSame()) {
			e.GoTo(line+1, 1)
			return
		}
	}
}

// A comparison has the lines of an editor that shows two texts together. It is empty in any other.
type comparison []diff.Line

func changeInk(line diff.Line) ui.Ink {
	if line.IsAdded() {
		return ui.Good
	}
	return ui.Danger
}

func (c comparison) washLines(s *layer, v *viewport) {
	first, last := v.visibleLines()
	for line := first; line <= min(last, len(c)-1); line++ {
		if !c[line].IsSame() {
			s.Paint(v.lineBox(line, s.Size().Width), ui.Faded(changeInk(c[line]), 0.13), 0)
		}
	}
}

func (c comparison) markWords(code *codeView) {
	for line := code.first; line <= min(code.last, len(c)-1); line++ {
		for _, span := range c[line].Changed {
			for _, b := range code.boxesOf(buffer.Span(line, span.Start, span.End)) {
				code.Paint(b, ui.Faded(changeInk(c[line]), 0.24), 2)
			}
		}
	}
}

// drawNumbers writes a line's old number, its new one up to some edge, and beyond that a sign.
func (c comparison) drawNumbers(g *gutter, line int, edge float32) {
	v, shown := &g.editor.view, c[line]
	if !shown.IsAdded() {
		g.writeLeftOf(strconv.Itoa(shown.Old), edge/2, line, ui.Faint)
	}
	if !shown.IsRemoved() {
		g.writeLeftOf(strconv.Itoa(shown.New), edge, line, ui.Faint)
	}
	if shown.IsAdded() {
		g.write("+", edge+v.width/2, v.y(line), ui.Good, monospace)
	} else if shown.IsRemoved() {
		g.write("-", edge+v.width/2, v.y(line), ui.Danger, monospace)
	}
}
