package editor

import (
	"cmp"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"grimoire/editor/buffer"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

// A gutter has, from the left: breakpoints, line numbers, problems, and gas: the debugger's profile, or else what
// each line costs.
type gutter struct {
	layer
	editor *Editor
	// offered is the line, counted from 1, on which a click would set a breakpoint.
	offered int
}

const profileColumns, costColumns = 6, 3

func newGutter(e *Editor) *gutter {
	g := &gutter{editor: e}
	g.ExtendBaseWidget(g)
	return g
}

// edges returns where the breakpoints, the numbers and the problems end.
func (g *gutter) edges() (breakpoints, numbers, problems float32) {
	v := &g.editor.view
	if g.editor.isListing {
		return 0, 0, v.snap(float64(v.width) * 2)
	}
	digits := max(len(strconv.Itoa(g.editor.document.LineCount())), 2)
	switch {
	case len(g.editor.compared) > 0:
		digits = 2 * (digits + 1)
	case g.editor.isViewer:
		digits++
	default:
		breakpoints = v.height + inset
	}
	numbers = breakpoints + v.snap(float64(digits)*float64(v.width))
	return breakpoints, numbers, numbers + v.snap(float64(v.width)*2)
}

func (g *gutter) width() float32 {
	_, _, width := g.edges()
	if v := &g.editor.view; g.editor.marks.gas != nil {
		width += v.snap(float64(v.width) * (profileColumns + 1))
	} else if g.editor.notes.costs != nil {
		width += v.snap(float64(v.width) * float64(g.costColumns()+1))
	}
	return width
}

func (g *gutter) costColumns() int {
	if g.editor.isListing {
		return 2
	}
	return costColumns
}

func (g *gutter) draw() {
	e, v := g.editor, &g.editor.view
	g.begin(v.grid)
	e.notes.washLines(&g.layer, &e.view)
	e.marks.washLines(&g.layer, &e.view)
	e.compared.washLines(&g.layer, &e.view)
	first, last := e.view.visibleLines()
	breakpoints, numbers, problems := g.edges()
	inks := map[int]ui.Ink{e.document.Caret().Line: ui.Text}
	for _, p := range e.checker.problems {
		if line := p.at.Start.Line; line >= first && line <= last {
			g.drawProblem(p.Warning, ui.NewBox(numbers, v.y(line), problems-numbers, v.height))
			inks[line] = problemInk(p.Warning)
		}
	}
	for line := first; line <= last; line++ {
		if line < len(e.compared) {
			e.compared.drawNumbers(g, line, numbers)
		} else if !e.isListing {
			g.writeLeftOf(strconv.Itoa(line+1), numbers, line, cmp.Or(inks[line], ui.Faint))
		}
		if gas, ran := e.marks.gas[line]; ran {
			g.drawGas(gas, problems, line)
		} else if cost, found := e.notes.costs[line]; found && e.marks.gas == nil {
			g.drawCost(cost.Gas, problems, line)
		}
	}
	e.dimIfStale(&g.layer)
	margin := func(line int) ui.Box { return ui.NewBox(inset/2, v.y(line), breakpoints-inset/2, v.height) }
	if g.offered > 0 {
		g.Paint(margin(g.offered-1).Square(v.height/2), ui.Faded(ui.Danger, 0.35), canvas.RadiusMaximum)
	}
	for _, mark := range e.reported.marks {
		if mark.Line >= first && mark.Line <= last {
			g.drawBreakpoint(mark, margin(mark.Line))
		}
	}
	if e.marks.executing {
		g.drawArrow(ui.NewBox(numbers, v.y(e.marks.execution), problems-numbers, v.height))
	}
}

func (g *gutter) writeLeftOf(text string, right float32, line int, ink ui.Ink) {
	g.write(text, right-g.grid.width*float32(len(text)), g.editor.view.y(line), ink, monospace)
}

func (g *gutter) drawProblem(warning bool, cell ui.Box) {
	const width = 3
	g.Paint(ui.NewBox(cell.X+(cell.Width-width)/2, cell.Y+2, width, cell.Height-4),
		theme.Color(problemInk(warning)), width/2)
}

// drawBreakpoint draws a disc, or a diamond if there is a condition.
func (g *gutter) drawBreakpoint(mark buffer.Mark, cell ui.Box) {
	if mark.Note == "" {
		g.Paint(cell.Square(cell.Height/2), theme.Color(ui.Danger), canvas.RadiusMaximum)
	} else {
		g.Polygon(cell.Square(cell.Height*0.7), 4, 0, ui.Caution)
	}
}

func (g *gutter) drawArrow(cell ui.Box) {
	ink := ui.Gold
	if g.editor.marks.fault {
		ink = ui.Danger
	}
	g.Polygon(cell.Square(cell.Height*0.65), 3, 90, ink)
}

func (g *gutter) drawGas(gas int, left float32, line int) {
	const hot = 0.5
	v := &g.editor.view
	width, share := v.width*profileColumns, float32(gas)/float32(max(g.editor.marks.mostGas, 1))
	heat := ui.Gold
	if share >= hot {
		heat = ui.Danger
	}
	bar := max(width*share, 2)
	g.Paint(ui.NewBox(left+width-bar, v.y(line)+2, bar, v.height-4), ui.Faded(heat, 0.16+0.12*share), 2)
	g.writeLeftOf(abbreviate(gas), left+width-4, line, ui.Muted)
}

func (g *gutter) drawCost(gas int, left float32, line int) {
	ink, text := ui.Gold, strconv.Itoa(gas)
	if g.editor.notes.stale && !g.editor.isListing {
		ink = ui.Faint
	}
	if gas >= 1000 {
		text = fmt.Sprintf("%dk", (gas+500)/1000)
	}
	v := &g.editor.view
	row := ui.NewBox(left, v.y(line), v.width*float32(g.costColumns()), v.height)
	g.TextIn(row, text, ui.Style{Size: -2, Align: fyne.TextAlignTrailing}, ui.Faded(ink, 0.85))
}

// abbreviate writes a count in at most five characters.
func abbreviate(n int) string {
	switch {
	case n < 100_000:
		return strconv.Itoa(n)
	case n < 10_000_000:
		return fmt.Sprintf("%dk", n/1000)
	case n < 1_000_000_000:
		return fmt.Sprintf("%dM", n/1_000_000)
	default:
		return fmt.Sprintf("%dG", n/1_000_000_000)
	}
}

// lineAt returns the line under a point, counted from 1, or 0 if there is none.
func (g *gutter) lineAt(at fyne.Position) int {
	if line := g.editor.view.lineAt(at.Y); line >= 0 && line < g.editor.document.LineCount() {
		return line + 1
	}
	return 0
}

func (g *gutter) inMargin(at fyne.Position) bool {
	edge, _, _ := g.edges()
	return at.X < edge
}

// MouseDown implements desktop.Mouseable.
func (g *gutter) MouseDown(event *desktop.MouseEvent) {
	e := g.editor
	e.Focus()
	switch {
	case event.Button != desktop.MouseButtonPrimary:
	case g.inMargin(event.Position):
		g.offered = 0
		e.tooltip.dismiss()
		e.ToggleBreakpoint(g.lineAt(event.Position))
	default:
		e.code.pointer.unit = byLines
		e.code.startSelecting(event.Position, event.Modifier&shift != 0)
	}
}

// MouseUp implements desktop.Mouseable.
func (g *gutter) MouseUp(*desktop.MouseEvent) { g.editor.code.stopSelecting() }

// Dragged implements fyne.Draggable.
func (g *gutter) Dragged(event *fyne.DragEvent) {
	g.editor.code.dragTo(fyne.NewPos(g.editor.code.Size().Width/2, event.Position.Y))
}

// DragEnd implements fyne.Draggable.
func (g *gutter) DragEnd() { g.editor.code.stopSelecting() }

// TappedSecondary implements fyne.SecondaryTappable.
func (g *gutter) TappedSecondary(event *fyne.PointEvent) {
	if line := g.lineAt(event.Position); line > 0 && g.editor.OnEditBreakpoint != nil {
		g.editor.OnEditBreakpoint(line)
	}
}

// Cursor implements desktop.Cursorable.
func (g *gutter) Cursor() desktop.Cursor {
	if g.offered > 0 {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// MouseIn implements desktop.Hoverable.
func (g *gutter) MouseIn(event *desktop.MouseEvent) { g.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (g *gutter) MouseMoved(event *desktop.MouseEvent) {
	line := g.lineAt(event.Position)
	if line == 0 {
		g.MouseOut()
		return
	}
	g.editor.notes.point(line)
	t := tip{at: buffer.Position{Line: line - 1}}
	if g.inMargin(event.Position) {
		t.help = g.conditionHelp(line)
	} else {
		t.problems = g.editor.checker.problemsWhere(func(r buffer.Range) bool { return r.Start.Line == t.at.Line })
		if _, _, edge := g.edges(); event.Position.X > edge && g.editor.marks.gas == nil {
			t.help = g.editor.notes.costHelp(t.at.Line)
		}
		line = 0
	}
	g.offer(line)
	g.editor.tooltip.hover(t)
}

func (g *gutter) conditionHelp(line int) language.Help {
	for _, b := range g.editor.Breakpoints() {
		if b.Line == line {
			return language.Help{Signature: b.Condition, Note: "stops only if this holds"}
		}
	}
	return language.Help{}
}

// MouseOut implements desktop.Hoverable.
func (g *gutter) MouseOut() {
	g.editor.notes.point(0)
	g.offer(0)
	g.editor.tooltip.hover(tip{})
}

func (g *gutter) offer(line int) {
	if line != g.offered {
		g.offered = line
		g.editor.redraw()
	}
}
