package editor

import (
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"grimoire/editor/buffer"
	"grimoire/editor/ui"
)

// A grid is the size of one character at the theme's font size.
type grid struct {
	fontSize, width, height float32
	// scale is how many pixels make one unit.
	scale float32
}

func measureGrid(scale float32) grid {
	const sample, leading = 64, 1.54
	g := grid{fontSize: theme.TextSize(), scale: scale}
	g.width = g.measure(strings.Repeat("0", sample), monospace) / sample
	g.height = g.snap(float64(g.fontSize) * leading)
	return g
}

func (g grid) measure(text string, style fyne.TextStyle) float32 {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, g.fontSize, style, ui.FontFor(text, style))
	return size.Width
}

// snap rounds to whole pixels, so that neighbouring boxes neither overlap nor leave a gap.
func (g grid) snap(length float64) float32 {
	return float32(math.Round(length*float64(g.scale))) / g.scale
}

// An axis is how far the text is scrolled in one direction, in rows or columns.
type axis struct{ start, shown, total float64 }

func (a *axis) slack() float64 { return max(a.total-a.shown, 0) }

func (a *axis) clamp() { a.start = min(max(a.start, 0), a.slack()) }

// shows reports whether the whole of a row or column is in view.
func (a *axis) shows(index int) bool {
	return float64(index) >= a.start && float64(index+1) <= a.start+a.shown
}

// reveal scrolls as little as shows a row or column with a margin.
func (a *axis) reveal(index int, margin float64) {
	margin = max(min(margin, (a.shown-1)/2), 0)
	a.start = min(max(a.start, float64(index)+1+margin-a.shown), float64(index)-margin)
}

// A viewport is the part of the text that is on screen. Its coordinates are those of the code view.
type viewport struct {
	grid
	wrapping
	wraps bool
	// area is where the text shows, in the editor's own coordinates. It reaches the editor's right and lower edges.
	area           ui.Box
	lines, columns axis
	// widest is the most columns seen in a line since the last edit.
	widest int
	// wanted is scrolled to at the next drawing, which waits until the editor has a size.
	wanted *target
	// centredLine is that of the last centred target. If it is in view, it stays so when the editor shrinks.
	centredLine int
}

type target struct {
	at buffer.Position
	// centred brings the line to the middle, unless it is well in view, and shows as much of its start as can be.
	centred bool
}

// inset keeps the first line and column off the edges.
const inset = 4

func (v *viewport) x(column int) float32 {
	return inset + v.snap(float64(column)*float64(v.width)) - v.snap(v.columns.start*float64(v.width))
}

func (v *viewport) rowTop(row int) float32 {
	return inset + v.snap((float64(row)-v.lines.start)*float64(v.height))
}

// y is the top of a line's first row.
func (v *viewport) y(line int) float32 { return v.rowTop(v.firstRow(line)) }

// lineBox covers all the rows of a line, across some width.
func (v *viewport) lineBox(line int, width float32) ui.Box {
	top, bottom := max(v.y(line), -v.height), min(v.y(line+1), v.area.Height+v.height)
	return ui.NewBox(0, top, width, max(bottom-top, 0))
}

func (v *viewport) columnAt(x float32) float64 { return v.columns.start + float64((x-inset)/v.width) }

func (v *viewport) rowAt(y float32) int {
	return int(math.Floor(v.lines.start + float64((y-inset)/v.height)))
}

func (v *viewport) lineAt(y float32) int { return v.lineOf(v.rowAt(y)) }

// under is the position before the character at a point, and nearest the one closest to the point.
func (v *viewport) under(at fyne.Position) buffer.Position {
	return v.find(v.rowAt(at.Y), v.columnAt(at.X), row.under)
}

func (v *viewport) nearest(at fyne.Position) buffer.Position {
	return v.find(v.rowAt(at.Y), v.columnAt(at.X), row.nearest)
}

// isOnText reports whether a point is on a row, and not far past its end.
func (v *viewport) isOnText(at fyne.Position) bool {
	index := v.rowAt(at.Y)
	if index < 0 || index >= v.rowCount() {
		return false
	}
	r := v.row(index)
	return v.columnAt(at.X) <= float64(r.column(r.end)+1)
}

// turnPage scrolls a page up or down, and returns by how many rows.
func (v *viewport) turnPage(direction int) int {
	lines := direction * max(int(v.lines.shown)-1, 1)
	v.lines.start += float64(lines)
	return lines
}

// visibleLines returns the first and last line of which any part is on screen.
func (v *viewport) visibleLines() (first, last int) {
	return max(v.lineAt(0), 0), min(v.lineAt(v.area.Height), v.document.LineCount()-1)
}

// visibleRows is visibleLines for rows.
func (v *viewport) visibleRows() (first, last int) {
	return max(v.rowAt(0), 0), min(v.rowAt(v.area.Height), v.rowCount()-1)
}

// rewrap follows the width of the area. The line at the top stays there, and the caret in view if it was.
func (v *viewport) rewrap() {
	const narrowest = 16
	width := 0
	if v.wraps {
		width = max(int((v.area.Width-inset-scrollbarWidth)/v.width)-1, narrowest)
	}
	if width == v.limit {
		return
	}
	top, caret := v.lineOf(int(v.lines.start)), v.document.Caret()
	showsCaret := v.lines.shows(v.rowOf(caret))
	v.setLimit(width)
	v.lines.start = float64(v.firstRow(top))
	v.widest = 0
	if showsCaret {
		v.lines.reveal(v.rowOf(caret), 0)
	}
}

// fit sets the scrolling for the text and the area.
func (v *viewport) fit() {
	const marginLines, marginColumns = 2, 6
	v.rewrap()
	earlier, centred := v.lines, v.firstRow(v.centredLine)
	v.lines.shown = float64((v.area.Height - inset) / v.height)
	if v.lines.shown > 0 && earlier.shows(centred) && !v.lines.shows(centred) {
		v.lines.reveal(centred, marginLines)
	}
	v.columns.shown = float64((v.area.Width - inset) / v.width)
	v.lines.total = float64(v.rowCount())
	if v.lines.total+marginLines > v.lines.shown {
		v.lines.total += max(math.Floor(v.lines.shown/3), marginLines) // the last line need not sit at the very bottom
	}
	if v.wanted != nil && v.lines.shown > 0 && v.columns.shown > 0 {
		at, before := v.document.Clamp(v.wanted.at), v.lines.start
		v.lines.reveal(v.rowOf(at), marginLines)
		if v.wanted.centred && v.lines.start != before {
			v.lines.start = math.Round(float64(v.rowOf(at)) - v.lines.shown/2)
		}
		if v.wanted.centred {
			v.columns.start = 0
			v.centredLine = at.Line
		}
		v.columns.reveal(v.columnOf(at), marginColumns)
		v.wanted = nil
	}
	v.lines.clamp()
	if v.wraps {
		v.columns.start, v.columns.total = 0, 0
		return
	}
	first, last := v.visibleLines()
	for line := first; line <= last; line++ {
		v.widest = max(v.widest, v.document.Column(v.document.LineEnd(line)))
	}
	v.columns.total = float64(v.widest + marginColumns + 1)
	v.columns.clamp()
}

// Scrolled implements fyne.Scrollable.
func (e *Editor) Scrolled(event *fyne.ScrollEvent) {
	const speed = 2.4 // three lines a notch at the default size
	e.scrollBy(float64(-event.Scrolled.DX*speed/e.view.width), float64(-event.Scrolled.DY*speed/e.view.height))
}

func (e *Editor) scrollBy(columns, lines float64) {
	e.view.columns.start += columns
	e.view.lines.start += lines
	e.tooltip.dismiss()
	e.assistant.dismiss()
	e.redraw()
}

// cellBox is where a position is shown, in the editor's own coordinates.
func (v *viewport) cellBox(p buffer.Position) ui.Box {
	return ui.NewBox(v.area.X+v.x(v.columnOf(p)), v.area.Y+v.rowTop(v.rowOf(p)), v.width, v.height)
}

// beside finds room for a popup above or below a box, on the preferred side if it fits there.
func (v *viewport) beside(anchor ui.Box, width, height float32, prefersAbove bool) ui.Box {
	x := max(min(anchor.X, v.area.Right()-width-popupGap), popupGap)
	b := ui.NewBox(x, anchor.Bottom()+popupGap, width, height)
	roomAbove := anchor.Y - v.area.Y - popupGap
	roomBelow := v.area.Bottom() - b.Y
	if roomAbove >= height && prefersAbove || roomBelow < height && roomAbove > roomBelow {
		b.Y = max(anchor.Y-popupGap-height, 0)
	}
	return b
}
