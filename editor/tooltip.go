package editor

import (
	"regexp"
	"time"

	"grimoire/assets/source"
	"grimoire/editor/buffer"
	"grimoire/editor/language"
)

const hoverDelay = 400 * time.Millisecond

// A tip is what there is to say about a place.
type tip struct {
	at       buffer.Position
	problems source.Diagnostics
	help     language.Help
}

func (t tip) empty() bool { return len(t.problems) == 0 && t.help.Empty() }

func (t tip) same(other tip) bool {
	return t.at == other.at && len(t.problems) == len(other.problems) && t.help.Signature == other.help.Signature
}

// A tooltip shows a tip once the pointer has rested on its place.
type tooltip struct {
	editor  *Editor
	card    *card
	tip     tip
	waiting bool
	wait    delay
}

func newTooltip(e *Editor) *tooltip { return &tooltip{editor: e, card: newCard(e)} }

var dottedName = regexp.MustCompile(`[A-Za-z_][\w.]*$`)

// tipAt describes the character after a position.
func (e *Editor) tipAt(at buffer.Position) tip {
	help, token := e.document.HelpAt(at)
	if name := dottedName.FindString(e.document.Line(at.Line)[:token.End.Offset]); e.ValueOf != nil && name != "" {
		if value, known := e.ValueOf(name); known {
			help = language.Help{Signature: name, Doc: value}
		}
	}
	t := tip{at: token.Start, help: help}
	t.problems = e.problemsWhere(func(r buffer.Range) bool {
		covers := r.Touches(at) && (at != r.End || r.Empty())
		if covers && help.Empty() {
			t.at = r.Start
		}
		return covers
	})
	return t
}

// ShowHelp explains the name and the problems at the caret, as resting the pointer there does.
func (e *Editor) ShowHelp() {
	e.assistant.dismiss()
	e.tooltip.dismiss()
	e.tooltip.tip = e.tipAt(e.document.Caret())
	if e.tooltip.tip.empty() {
		e.tooltip.tip = e.tipAt(e.document.WordAt(e.document.Caret()).Start)
	}
	e.redraw()
}

func (t *tooltip) shown() bool { return !t.waiting && !t.tip.empty() }

func (t *tooltip) hover(next tip) {
	if next.same(t.tip) {
		return
	}
	wasShown := t.shown()
	t.dismiss()
	if !next.empty() {
		t.tip, t.waiting = next, true
		t.editor.clock.after(&t.wait, hoverDelay, func() {
			t.waiting = false
			t.editor.redraw()
		})
	}
	if wasShown {
		t.editor.redraw()
	}
}

func (t *tooltip) dismiss() {
	t.tip, t.waiting = tip{}, false
	t.wait.cancel()
}

func (t *tooltip) draw() {
	e := t.editor
	if !t.shown() || e.assistant.listing() {
		t.card.clear()
		return
	}
	anchor := e.cellBox(e.document.Clamp(t.tip.at))
	anchor.x -= cardPadding
	width, height := t.card.compose(t.tip.problems, t.tip.help, e.Size().Width)
	e.beside(anchor, width, height, true).place(t.card)
}
