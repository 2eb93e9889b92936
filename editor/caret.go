package editor

import (
	"time"

	"fyne.io/fyne/v2"

	"grimoire/editor/buffer"
	"grimoire/editor/ui"
)

const (
	blinkTime = 530 * time.Millisecond
	// blinks is how often the caret changes before it rests, since each change repaints the window.
	blinks = 20
)

// A caret is how the cursor blinks and moves. Where it is, the document knows.
type caret struct {
	redraw  func()
	focused bool
	// dark is set during the half of a blink in which it is not drawn.
	dark  bool
	timer ui.Timer
	// goal is the column that moving up and down aims at, while the caret is still at goalAt.
	goal   int
	goalAt buffer.Position
}

// FocusGained implements fyne.Focusable.
func (e *Editor) FocusGained() {
	e.caret.focused = true
	e.caret.wake()
	e.redraw()
}

// FocusLost implements fyne.Focusable.
func (e *Editor) FocusLost() {
	e.caret.focused = false
	e.caret.timer.Stop()
	e.assistant.dismiss()
	e.redraw()
}

// wake shows the caret and starts it blinking again.
func (c *caret) wake() {
	if c.focused {
		c.blink(blinks)
	}
}

func (c *caret) blink(left int) {
	c.dark = left%2 == 1
	if left > 0 {
		c.timer.Restart(blinkTime, func() {
			c.blink(left - 1)
			c.redraw()
		})
	}
}

// rowsAway is the position some rows below the caret, in the column where moving by rows began.
func (c *caret) rowsAway(v *viewport, from buffer.Position, rows int) buffer.Position {
	if from != c.goalAt {
		c.goal = v.columnOf(from)
	}
	c.goalAt = v.find(v.rowOf(from)+rows, float64(c.goal), row.nearest)
	return c.goalAt
}

// destination is where a key moves the caret, if it is one that does. Page Up and Page Down also scroll the view.
func (c *caret) destination(v *viewport, pressed chord, selecting bool) (to buffer.Position, isMotion bool) {
	d := v.document
	from, selected := d.Caret(), d.Selected()
	collapses := !selecting && !selected.Empty()
	switch pressed {
	case chord{0, fyne.KeyLeft}:
		to = d.Left(from)
		if collapses {
			to = selected.Start
		}
	case chord{0, fyne.KeyRight}:
		to = d.Right(from)
		if collapses {
			to = selected.End
		}
	case chord{byWord(), fyne.KeyLeft}:
		to = d.WordLeft(from)
	case chord{byWord(), fyne.KeyRight}:
		to = d.WordRight(from)
	case chord{0, fyne.KeyUp}:
		to = c.rowsAway(v, from, -1)
	case chord{0, fyne.KeyDown}:
		to = c.rowsAway(v, from, 1)
	case chord{0, fyne.KeyPageUp}:
		to = c.rowsAway(v, from, v.turnPage(-1))
	case chord{0, fyne.KeyPageDown}:
		to = c.rowsAway(v, from, v.turnPage(1))
	case chord{0, fyne.KeyHome}, chord{fyne.KeyModifierSuper, fyne.KeyLeft}:
		to = d.Home(from)
	case chord{0, fyne.KeyEnd}, chord{fyne.KeyModifierSuper, fyne.KeyRight}:
		to = d.LineEnd(from.Line)
	case chord{primary, fyne.KeyHome}, chord{fyne.KeyModifierSuper, fyne.KeyUp}:
		to = buffer.Position{}
	case chord{primary, fyne.KeyEnd}, chord{fyne.KeyModifierSuper, fyne.KeyDown}:
		to = d.End()
	default:
		return from, false
	}
	return to, true
}
