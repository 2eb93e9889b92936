package editor

import (
	"time"

	"grimoire/editor/buffer"
)

const (
	blinkTime = 530 * time.Millisecond
	// blinks is how often the caret changes before it rests, since each change repaints the window.
	blinks = 20
)

type caret struct {
	focused, dark bool
	blink         delay
	// goal is the column that moving up and down aims at, while the caret is still at goalAt.
	goal   int
	goalAt buffer.Position
}

// FocusGained implements fyne.Focusable.
func (e *Editor) FocusGained() {
	e.caret.focused = true
	e.wakeCaret()
	e.redraw()
}

// FocusLost implements fyne.Focusable.
func (e *Editor) FocusLost() {
	e.caret.focused = false
	e.caret.blink.cancel()
	e.assistant.dismiss()
	e.redraw()
}

func (e *Editor) wakeCaret() {
	if e.caret.focused {
		e.blink(blinks)
	}
}

func (e *Editor) blink(left int) {
	e.caret.dark = left%2 == 1
	if left > 0 {
		e.clock.after(&e.caret.blink, blinkTime, func() {
			e.blink(left - 1)
			e.redraw()
		})
	}
}

// linesAway is the position some lines below the caret, in the column where moving by lines began.
func (e *Editor) linesAway(from buffer.Position, lines int) buffer.Position {
	c := &e.caret
	if from != c.goalAt {
		c.goal = e.document.Column(from)
	}
	c.goalAt = e.document.Nearest(from.Line+lines, float64(c.goal))
	return c.goalAt
}
