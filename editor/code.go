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
	// first and last are the lines being drawn, and rows their parts on screen, from the one with the index firstRow.
	first, last int
	rows        []row
	firstRow    int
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
	firstRow, lastRow := e.view.visibleRows()
	c.firstRow, c.rows = firstRow, c.rows[:0]
	for index := firstRow; index <= lastRow; index++ {
		c.rows = append(c.rows, e.view.row(index))
	}
	e.notes.washLines(&c.layer, &e.view)
	e.marks.washLines(&c.layer, &e.view)
	e.compared.washLines(&c.layer, &e.view)
	e.compared.markWords(c)
	c.drawMatches()
	c.drawSelection()
	c.drawBrackets()
	c.drawRows()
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

// boxesOf returns what is visible of a range, a box a row. A line end takes up one column.
func (c *codeView) boxesOf(r buffer.Range) (boxes []ui.Box) {
	if r.End.Line < c.first || r.Start.Line > c.last {
		return nil
	}
	v := &c.editor.view
	firstRow, lastRow := v.rowOf(v.document.Clamp(r.Start)), v.rowOf(v.document.Clamp(r.End))
	for index := max(firstRow, c.firstRow); index <= min(lastRow, c.firstRow+len(c.rows)-1); index++ {
		shown := c.rows[index-c.firstRow]
		from := shown.indent
		var to int
		if index == firstRow {
			from = shown.column(r.Start.Offset)
		}
		switch {
		case index == lastRow && index > firstRow && r.End.Offset == shown.start && shown.start > 0:
			continue
		case index == lastRow:
			to = shown.column(r.End.Offset)
		case shown.isLast:
			to = shown.column(shown.end) + 1
		default:
			to = shown.column(shown.end)
		}
		if left, right := max(v.x(from), 0), min(v.x(to), c.Size().Width); left <= right {
			boxes = append(boxes, ui.NewBox(left, v.rowTop(index), right-left, v.height))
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
	drawn := 0
	for _, r := range c.rows {
		left := r.under(v.columnAt(0))
		right := r.under(v.columnAt(c.Size().Width))
		right.Offset++
		from := max(buffer.FirstFrom(matches, left)-1, buffer.FirstFrom(matches, buffer.Position{Line: r.line}), drawn)
		drawn = max(buffer.FirstFrom(matches, right), from)
		for _, match := range matches[from:drawn] {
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
	at, v := e.document.Caret(), &e.view
	c.Fill(ui.NewBox(v.x(v.columnOf(at))-width/2, v.rowTop(v.rowOf(at)), width, v.height), ink, 0)
}
