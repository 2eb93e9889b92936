package editor

import (
	"regexp"
	"time"

	"grimoire/assets/source"
	"grimoire/editor/buffer"
	"grimoire/editor/language"
	"grimoire/editor/ui"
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
	wait    ui.Timer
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
	t.problems = e.checker.problemsWhere(func(r buffer.Range) bool {
		covers := r.Touches(at) && (at != r.End || r.Empty())
		if covers && help.Empty() {
			t.at = r.Start
		}
		return covers
	})
	return t
}

// showAtCaret explains the name and the problems at the caret, as resting the pointer there does.
func (t *tooltip) showAtCaret() {
	e := t.editor
	e.assistant.dismiss()
	t.dismiss()
	t.tip = e.tipAt(e.document.Caret())
	if t.tip.empty() {
		t.tip = e.tipAt(e.document.WordAt(e.document.Caret()).Start)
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
		t.wait.Restart(hoverDelay, func() {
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
	t.wait.Stop()
}

func (t *tooltip) draw() {
	e := t.editor
	if !t.shown() || e.assistant.listing() {
		t.card.clear()
		return
	}
	anchor := e.view.cellBox(e.document.Clamp(t.tip.at))
	anchor.X -= cardPadding
	width, height := t.card.compose(t.tip.problems, t.tip.help, e.Size().Width)
	e.view.beside(anchor, width, height, true).Place(t.card)
}
