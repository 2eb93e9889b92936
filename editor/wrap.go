package editor

import (
	"slices"
	"sort"
	"strings"

	"grimoire/editor/buffer"
	"grimoire/editor/language"
)

// A row is the part of a line that is shown at one height: all of it, unless lines wrap.
type row struct {
	line int
	// start and end are offsets in the line, and text is what lies between.
	start, end int
	text       string
	// indent is the column in which it begins.
	indent int
	isLast bool
}

// column is where an offset of the line is shown.
func (r row) column(offset int) int { return r.indent + buffer.ColumnIn(r.text, offset-r.start) }

// under is the position before the character that covers a column. A row's end belongs to the next row, if any.
func (r row) under(column float64) buffer.Position {
	offset := buffer.OffsetUnder(r.text, column-float64(r.indent))
	if offset == len(r.text) && !r.isLast {
		offset = buffer.OffsetUnder(r.text, float64(buffer.ColumnIn(r.text, offset)-1))
	}
	return buffer.Position{Line: r.line, Offset: r.start + offset}
}

// nearest is the position that is shown closest to a column.
func (r row) nearest(column float64) buffer.Position {
	offset := buffer.OffsetNearest(r.text, column-float64(r.indent))
	if offset == len(r.text) {
		return r.under(float64(r.column(r.end)))
	}
	return buffer.Position{Line: r.line, Offset: r.start + offset}
}

// A wrapping divides a document's lines into rows. With a limit of 0, each line is one.
type wrapping struct {
	document *language.Document
	// limit is the most columns in a row.
	limit int
	// breaks has, for each line, the offsets at which its further rows start.
	breaks [][]int
	// firstRows has the first row of each line, and last the number of rows. It is emptied when that is out of date.
	firstRows []int
}

func (w *wrapping) setLimit(columns int) {
	w.limit = columns
	w.breaks = nil
	w.firstRows = nil
	if columns > 0 {
		w.breaks = w.breaksOf(0, w.document.LineCount()-1)
	}
}

func (w *wrapping) follow(change buffer.Change) {
	if w.limit > 0 {
		first := change.Old.Start.Line
		w.breaks = slices.Replace(w.breaks, first, change.Old.End.Line+1, w.breaksOf(first, change.NewEnd.Line)...)
		w.firstRows = w.firstRows[:0]
	}
}

func (w *wrapping) breaksOf(first, last int) [][]int {
	all := make([][]int, last-first+1)
	for i := range all {
		text := w.document.Line(first + i)
		if len(text)+(buffer.TabWidth-1)*strings.Count(text, "\t") <= w.limit {
			continue
		}
		for start, room := 0, w.limit; ; room = w.limit - w.hangingIndent(text) {
			start += rowLength(text[start:], room)
			if start == len(text) {
				break
			}
			all[i] = append(all[i], start)
		}
	}
	return all
}

// hangingIndent sets a line's further rows in a little from its first, so that they are not taken for statements.
func (w *wrapping) hangingIndent(line string) int {
	const step = 2
	return min(buffer.ColumnIn(line, len(buffer.Indentation(line)))+step, w.limit/2)
}

// rowLength is how many bytes fit in some columns. It ends after a space or a comma, unless that wastes half the row.
func rowLength(text string, room int) int {
	goodEnd := 0
	for cell := range buffer.Cells(text, 0) {
		isSpace := text[cell.Start] == ' '
		if cell.Column+cell.Width > room && cell.Start > 0 && (!isSpace || cell.Column > room) {
			if goodEnd > 0 {
				return goodEnd
			}
			return cell.Start
		}
		if strings.IndexByte(" \t,({", text[cell.Start]) >= 0 && cell.Column >= room/2 {
			goodEnd = cell.End
		}
	}
	return len(text)
}

// firstRow also takes the line after the last, and lines that no longer exist.
func (w *wrapping) firstRow(line int) int {
	if w.limit == 0 || line < 0 {
		return line
	}
	if len(w.firstRows) == 0 {
		w.firstRows = append(w.firstRows, 0)
		for i, breaks := range w.breaks {
			w.firstRows = append(w.firstRows, w.firstRows[i]+1+len(breaks))
		}
	}
	known := min(line, len(w.breaks))
	return w.firstRows[known] + line - known
}

func (w *wrapping) rowCount() int { return w.firstRow(w.document.LineCount()) }

// lineOf is the inverse of firstRow.
func (w *wrapping) lineOf(row int) int {
	if w.limit == 0 || row < 0 {
		return row
	}
	if beyond := row - w.rowCount(); beyond >= 0 {
		return len(w.breaks) + beyond
	}
	return sort.SearchInts(w.firstRows, row+1) - 1
}

func (w *wrapping) rowOf(p buffer.Position) int {
	if w.limit == 0 {
		return p.Line
	}
	return w.firstRow(p.Line) + sort.SearchInts(w.breaks[p.Line], p.Offset+1)
}

// row takes the index of one that exists.
func (w *wrapping) row(index int) row {
	line := w.lineOf(index)
	text := w.document.Line(line)
	r := row{line: line, end: len(text), isLast: true}
	if w.limit > 0 {
		breaks, nth := w.breaks[line], index-w.firstRow(line)
		if nth > 0 {
			r.start = breaks[nth-1]
			r.indent = w.hangingIndent(text)
		}
		if nth < len(breaks) {
			r.end, r.isLast = breaks[nth], false
		}
	}
	r.text = text[r.start:r.end]
	return r
}

// columnOf is where a position is shown within its row.
func (w *wrapping) columnOf(p buffer.Position) int { return w.row(w.rowOf(p)).column(p.Offset) }

// find is a row's under or nearest, for any index. Above the text it gives the start, and below it the end.
func (w *wrapping) find(index int, column float64, in func(row, float64) buffer.Position) buffer.Position {
	if index < 0 || index >= w.rowCount() {
		return w.document.Clamp(buffer.Position{Line: w.lineOf(index)})
	}
	return in(w.row(index), column)
}

// SetWrapping breaks long lines at the editor's edge, or lets them run on. The text does not change.
func (e *Editor) SetWrapping(wraps bool) {
	if wraps != e.view.wraps {
		e.view.wraps = wraps
		e.redraw()
	}
}
