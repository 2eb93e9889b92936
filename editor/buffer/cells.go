package buffer

import (
	"iter"
	"math"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// TabWidth is the distance between tab stops, in columns.
const TabWidth = 4

// A Cell is what a reader sees as one character: the bytes from Start to End,
// shown in Width columns of a monospaced grid.
type Cell struct{ Start, End, Column, Width int }

// Cells visits a line's cells. It may leave out those before a column.
func Cells(line string, from int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		skipped := max(plainPrefix(line[:min(max(from, 0), len(line))])-1, 0)
		for cell := (Cell{End: skipped, Column: skipped}); cell.End < len(line); {
			cell.Start, cell.Column = cell.End, cell.Column+cell.Width
			size, width := measure(line[cell.Start:], cell.Column)
			cell.End, cell.Width = cell.Start+size, width
			if !yield(cell) {
				return
			}
		}
	}
}

// plainPrefix counts the leading bytes that take one column each.
func plainPrefix(text string) int {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf || text[i] == '\t' {
			return i
		}
	}
	return len(text)
}

func measure(text string, column int) (size, width int) {
	switch {
	case text[0] == '\t':
		return 1, TabWidth - column%TabWidth
	case text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf):
		return 1, 1
	}
	cluster, _, width, _ := uniseg.FirstGraphemeClusterInString(text, -1)
	return len(cluster), max(width, 1) // an invisible character needs room to be pointed out
}

// cellAt returns the cell that holds a byte, or an empty one at the line's end.
func cellAt(line string, offset int) Cell {
	column := 0
	for cell := range Cells(line, offset) {
		if cell.End > offset {
			return cell
		}
		column = cell.Column + cell.Width
	}
	return Cell{len(line), len(line), column, 0}
}

// Column is where a position is shown, counted from 0.
func (l *Lines) Column(p Position) int { return ColumnIn(l.lines[p.Line], p.Offset) }

// ColumnIn is where an offset of some text is shown, counted from 0.
func ColumnIn(text string, offset int) int { return cellAt(text, offset).Column }

// OffsetNearest returns the offset that is shown closest to a column.
func OffsetNearest(text string, column float64) int { return firstCell(text, column, 0.5) }

// OffsetUnder returns the offset of the character that covers a column, or else the text's length.
func OffsetUnder(text string, column float64) int { return firstCell(text, column, 1) }

// firstCell finds the first cell of which the given share reaches past a column.
func firstCell(text string, column, share float64) int {
	for cell := range Cells(text, int(math.Floor(column))) {
		if float64(cell.Column)+float64(cell.Width)*share > column {
			return cell.Start
		}
	}
	return len(text)
}
