package editor

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"grimoire/editor/buffer"
	"grimoire/editor/ui"
)

// A unit is what a click selects, and what dragging then selects more of.
type unit uint8

const (
	byCharacters unit = iota
	byWords
	byLines
	units
)

// pointer is the state of the mouse over the text. It counts clicks itself,
// because Fyne holds back the single taps of a widget that takes double ones.
type pointer struct {
	pressedAt   fyne.Position
	pressedWhen time.Time
	unit        unit

	selecting bool
	origin    buffer.Range
	at        fyne.Position
	scroll    ui.Timer

	// link is the name under the pointer that a click would follow.
	link buffer.Range
}

func (p *pointer) countClick(at fyne.Position) {
	const interval, reach = 400 * time.Millisecond, 4
	moved := at.Subtract(p.pressedAt)
	if time.Since(p.pressedWhen) < interval && max(moved.X, -moved.X, moved.Y, -moved.Y) <= reach {
		p.unit = (p.unit + 1) % units
	} else {
		p.unit = byCharacters
	}
	p.pressedAt = at
	p.pressedWhen = time.Now()
}

func (c *codeView) unitAt(at fyne.Position) buffer.Range {
	d, v := c.editor.document, &c.editor.view
	switch c.pointer.unit {
	case byWords:
		return d.RunAt(v.under(at))
	case byLines:
		line := v.under(at).Line
		return d.WholeLines(line, line)
	default:
		p := v.nearest(at)
		return buffer.Range{Start: p, End: p}
	}
}

// MouseDown implements desktop.Mouseable.
func (c *codeView) MouseDown(event *desktop.MouseEvent) {
	e := c.editor
	e.Focus()
	if event.Button != desktop.MouseButtonPrimary {
		return
	}
	c.pointer.countClick(event.Position)
	c.startSelecting(event.Position, event.Modifier&shift != 0)
	if event.Modifier == primary {
		c.stopSelecting()
		c.pointer.link = buffer.Range{}
		e.goToDefinition()
	}
}

func (c *codeView) startSelecting(at fyne.Position, extends bool) {
	p := &c.pointer
	p.selecting = true
	p.origin = c.unitAt(at)
	if extends {
		origin := c.editor.document.Selection().Origin
		p.origin = buffer.Range{Start: origin, End: origin}
	}
	c.editor.assistant.dismiss()
	c.editor.tooltip.dismiss()
	c.selectTo(at)
}

func (c *codeView) selectTo(at fyne.Position) {
	d, origin, reached := c.editor.document, c.pointer.origin, c.unitAt(at)
	if reached.Start.Before(origin.Start) {
		d.Select(origin.End, reached.Start)
	} else {
		d.Select(origin.Start, reached.End)
	}
	c.editor.sync()
}

// Dragged implements fyne.Draggable.
func (c *codeView) Dragged(event *fyne.DragEvent) { c.dragTo(event.Position) }

func (c *codeView) dragTo(at fyne.Position) {
	if p := &c.pointer; p.selecting {
		wasInside := c.overshoot().IsZero()
		p.at = at
		c.selectTo(at)
		if wasInside {
			c.autoscroll()
		}
	}
}

// overshoot is how far the pointer is past the view's edges. They are drawn in
// a little, since there may be no room beyond those of a maximised window.
func (c *codeView) overshoot() fyne.Delta {
	const edge = 6
	past := func(at, length float32) float32 { return min(at-edge, 0) + max(at-length+edge, 0) }
	if c.pointer.at.IsZero() {
		return fyne.Delta{}
	}
	return fyne.NewDelta(past(c.pointer.at.X, c.Size().Width), past(c.pointer.at.Y, c.Size().Height))
}

// autoscroll goes on while the pointer is outside, the faster the farther.
func (c *codeView) autoscroll() {
	const tick, pace = 25 * time.Millisecond, 0.5
	past, v := c.overshoot(), &c.editor.view
	if past.IsZero() {
		return
	}
	c.pointer.scroll.Restart(tick, func() {
		v.columns.start += float64(past.DX * pace / v.width)
		v.lines.start += float64(past.DY * pace / v.height)
		c.editor.view.fit()
		c.selectTo(c.pointer.at)
		c.autoscroll()
	})
}

func (c *codeView) stopSelecting() {
	c.pointer.selecting, c.pointer.at = false, fyne.Position{}
	c.pointer.scroll.Stop()
}

// DragEnd implements fyne.Draggable.
func (c *codeView) DragEnd() { c.stopSelecting() }

// MouseUp implements desktop.Mouseable.
func (c *codeView) MouseUp(*desktop.MouseEvent) { c.stopSelecting() }

// Scrolled implements fyne.Scrollable, which also makes Fyne clip the view.
func (c *codeView) Scrolled(event *fyne.ScrollEvent) { c.editor.Scrolled(event) }

// Cursor implements desktop.Cursorable.
func (c *codeView) Cursor() desktop.Cursor {
	if !c.pointer.link.Empty() {
		return desktop.PointerCursor
	}
	return desktop.TextCursor
}

// MouseIn implements desktop.Hoverable.
func (c *codeView) MouseIn(event *desktop.MouseEvent) { c.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (c *codeView) MouseMoved(event *desktop.MouseEvent) {
	e := c.editor
	line, at := e.view.lineAt(event.Position.Y), e.view.under(event.Position)
	if at.Line == line {
		e.notes.point(line + 1)
	} else {
		e.notes.point(0)
	}
	if !e.view.isOnText(event.Position) {
		c.leaveText()
		return
	}
	var link buffer.Range
	if e.modifiers() == primary {
		if _, defined := e.document.Definition(at); defined {
			link = e.document.WordAt(at)
		}
	}
	c.setLink(link)
	e.tooltip.hover(e.tipAt(at))
}

// MouseOut implements desktop.Hoverable.
func (c *codeView) MouseOut() {
	c.editor.notes.point(0)
	c.leaveText()
}

func (c *codeView) leaveText() {
	c.setLink(buffer.Range{})
	c.editor.tooltip.hover(tip{})
}

func (c *codeView) setLink(link buffer.Range) {
	if link != c.pointer.link {
		c.pointer.link = link
		c.editor.redraw()
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (c *codeView) TappedSecondary(event *fyne.PointEvent) {
	e := c.editor
	at := e.view.nearest(event.Position)
	if !e.document.Selected().Touches(at) {
		e.document.MoveTo(at)
	}
	e.tooltip.dismiss()
	e.sync()
	widget.ShowPopUpMenuAtPosition(c.contextMenu(), ui.CanvasOf(e), event.AbsolutePosition)
}

func (c *codeView) contextMenu() *fyne.Menu {
	e := c.editor
	item := func(label string, action func(), enabled bool) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Action: action, Disabled: !enabled}
	}
	_, defined := e.document.Definition(e.document.Caret())
	items := []*fyne.MenuItem{
		item("Cut", e.Cut, !e.readOnly), item("Copy", e.Copy, true), item("Paste", e.Paste, !e.readOnly),
		fyne.NewMenuItemSeparator(),
		item("Go to Definition", e.goToDefinition, defined || e.OnDefinition != nil),
		item("Show Uses", e.OnUses, e.OnUses != nil),
		item("Rename…", e.OnRename, e.OnRename != nil && !e.readOnly),
		item("Toggle Comment", func() { e.command(e.document.ToggleComment) }, !e.readOnly),
	}
	if e.MenuItems != nil {
		if more := e.MenuItems(); len(more) > 0 {
			items = slices.Concat(items, []*fyne.MenuItem{fyne.NewMenuItemSeparator()}, more)
		}
	}
	return fyne.NewMenu("", items...)
}
