package editor

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2/theme"

	"grimoire/editor/buffer"
	"grimoire/editor/ui"
)

// A codeView is the text, with everything drawn behind and over it.
type codeView struct {
	layer
	editor  *Editor
	pointer pointer
	// first and last are the lines being drawn.
	first, last int
}

func newCodeView(e *Editor) *codeView {
	c := &codeView{editor: e}
	c.ExtendBaseWidget(c)
	return c
}

func (c *codeView) draw() {
	e := c.editor
	c.begin(e.view.grid)
	c.first, c.last = e.view.visibleLines()
	e.notes.washLines(&c.layer, &e.view)
	e.marks.washLines(&c.layer, &e.view)
	c.drawMatches()
	c.drawSelection()
	c.drawBrackets()
	for line := c.first; line <= c.last; line++ {
		c.drawLine(line)
	}
	for _, p := range e.checker.problems {
		for _, b := range c.boxesOf(p.at) {
			b.Width = max(b.Width, e.view.width)
			c.underline(b, problemInk(p.Warning))
		}
	}
	if link := c.pointer.link; !link.Empty() {
		for _, b := range c.boxesOf(link) {
			c.Fill(ui.NewBox(b.X, b.Bottom()-2, b.Width, 1), ui.Info, 0)
		}
	}
	e.dimIfStale(&c.layer)
	c.drawCaret()
}

func problemInk(warning bool) ui.Ink {
	if warning {
		return ui.Caution
	}
	return ui.Danger
}

// boxesOf returns what is visible of a range, a box a line. A line end takes up one column.
func (c *codeView) boxesOf(r buffer.Range) (boxes []ui.Box) {
	d, v := c.editor.document, &c.editor.view
	for line := max(r.Start.Line, c.first); line <= min(r.End.Line, c.last); line++ {
		var from, to int
		if line == r.Start.Line {
			from = d.Column(r.Start)
		}
		if line == r.End.Line {
			to = d.Column(r.End)
		} else {
			to = d.Column(d.LineEnd(line)) + 1
		}
		if left, right := max(v.x(from), 0), min(v.x(to), c.Size().Width); left <= right {
			boxes = append(boxes, ui.NewBox(left, v.y(line), right-left, v.height))
		}
	}
	return boxes
}

func (c *codeView) drawSelection() {
	tint := theme.Color(ui.Selection)
	if !c.editor.caret.focused {
		tint = ui.Faded(ui.Selection, 0.7)
	}
	for _, b := range c.boxesOf(c.editor.document.Selected()) {
		c.Paint(b, tint, 0)
	}
}

// drawMatches marks what the find bar found, or else the other places where the selected word stands.
func (c *codeView) drawMatches() {
	d, selected := c.editor.document, c.editor.document.Selected()
	matches, tint := c.editor.finder.matches, theme.Color(ui.GoldWash)
	if !c.editor.finder.open && !selected.Empty() && selected == d.WordAt(selected.Start) {
		query := buffer.Query{Text: d.Slice(selected), MatchCase: true, WholeWord: true}
		matches = slices.DeleteFunc(d.FindInLines(query, c.first, c.last), func(m buffer.Range) bool {
			return m == selected
		})
		tint = ui.Faded(ui.Selection, 0.55)
	}
	if len(matches) == 0 {
		return
	}
	v := &c.editor.view
	for line := c.first; line <= c.last; line++ {
		left, right := d.Under(line, v.columnAt(0)), d.Under(line, v.columnAt(c.Size().Width))
		from := max(buffer.FirstFrom(matches, left)-1, buffer.FirstFrom(matches, buffer.Position{Line: line}))
		for _, match := range matches[from:buffer.FirstFrom(matches, right)] {
			var edge color.Color = color.Transparent
			if match == selected {
				edge = theme.Color(ui.Gold)
			}
			for _, b := range c.boxesOf(match) {
				c.PaintEdged(b, tint, edge, 2)
			}
		}
	}
}

func (c *codeView) drawBrackets() {
	d := c.editor.document
	if !c.editor.caret.focused || !d.Selected().Empty() {
		return
	}
	for _, at := range d.Brackets() {
		for _, b := range c.boxesOf(buffer.Span(at.Line, at.Offset, at.Offset+1)) {
			c.PaintEdged(b, theme.Color(ui.Hover), theme.Color(ui.Faint), 2)
		}
	}
}

func (c *codeView) drawCaret() {
	const width = 2
	e := c.editor
	if !e.caret.focused || e.caret.dark {
		return
	}
	ink := ui.Accent
	if e.readOnly {
		ink = ui.Faint
	}
	at := e.document.Caret()
	c.Fill(ui.NewBox(e.view.x(e.document.Column(at))-width/2, e.view.y(at.Line), width, e.view.height), ink, 0)
}
