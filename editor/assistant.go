package editor

import (
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/editor/buffer"
	"grimoire/editor/language"
)

// An assistant helps the typist with a list of completions, and a hint about the operands.
type assistant struct {
	editor *Editor
	list   *choiceList
	// frame lies under the list, which clips what it draws and so cannot have a shadow.
	frame         *sketch
	details, hint *card
	// completing and hinting say what is wanted; either may find nothing to show.
	completing, hinting bool
	// word is where the word being completed starts, and line is the one being hinted.
	word buffer.Position
	line int
	help language.Help
}

func newAssistant(e *Editor) *assistant {
	a := &assistant{editor: e, frame: newSketch(), details: newCard(e), hint: newCard(e)}
	a.list = newChoiceList(e, a.accept)
	return a
}

// Complete offers the words that could stand at the caret.
func (e *Editor) Complete() {
	e.edit(func() {
		e.CheckNow()
		e.assistant.start(true)
	})
}

func (a *assistant) typed(r rune) { a.start(a.editor.document.Triggers(r)) }

func (a *assistant) start(completing bool) {
	a.word = a.editor.document.Typed().Start
	a.completing = completing
	a.hinting = true
	a.line = a.word.Line
}

// follow keeps up with the caret, and gives up when it leaves the word or the line.
func (a *assistant) follow() {
	d := a.editor.document
	typed, wasTyped := d.Typed(), a.list.typed
	erasedWord := typed.Empty() && wasTyped != "" && a.word == typed.Start && !d.AfterTrigger()
	a.completing = a.completing && typed.Start == a.word && !erasedWord
	a.hinting = a.hinting && d.Caret().Line == a.line
	a.list.offer(nil, "")
	a.help = language.Help{}
	if a.completing {
		a.list.offer(d.Completions(), d.Slice(typed))
	}
	if a.hinting {
		a.help = d.Hint()
	}
}

func (a *assistant) listing() bool { return len(a.list.choices) > 0 }

func (a *assistant) closeList() {
	a.completing = false
	a.list.offer(nil, "")
}

func (a *assistant) dismiss() {
	a.closeList()
	a.hinting, a.help = false, language.Help{}
}

// press handles the keys that mean something else while a popup shows.
func (a *assistant) press(c chord) bool {
	if c == (chord{0, fyne.KeyEscape}) && (a.listing() || !a.help.Empty()) {
		if !a.listing() {
			a.dismiss()
		}
		a.closeList()
		a.editor.redraw()
		return true
	}
	if !a.listing() {
		return false
	}
	switch c {
	case chord{0, fyne.KeyTab}:
		a.accept()
		return true
	case chord{0, fyne.KeyReturn}, chord{0, fyne.KeyEnter}:
		// Whoever has typed the whole word wants a new line.
		complete := strings.EqualFold(a.list.choices[a.list.selected].Name, a.list.typed)
		a.accept()
		return !complete
	default:
		return a.list.press(c)
	}
}

func (a *assistant) accept() {
	choice := a.list.choices[a.list.selected]
	a.closeList()
	a.editor.edit(func() { a.editor.document.Accept(choice) })
}

func (a *assistant) draw() {
	e := a.editor
	a.list.begin(e.view.grid)
	a.frame.begin(e.view.grid)
	a.details.clear()
	a.hint.clear()
	taken := e.cellBox(e.document.Caret())
	if !a.help.Empty() {
		taken = a.drawHint(taken)
	}
	if !a.listing() {
		box{}.place(a.list)
		return
	}
	taken.x = e.cellBox(a.word).x - cardPadding
	b := e.beside(taken, min(a.list.naturalWidth(), e.Size().Width-2*popupGap), a.list.height(), false)
	b.place(a.frame)
	b.place(a.list)
	a.frame.panel(b.width, b.height)
	a.list.drawRows(b.width)
	a.drawDetails(b, b.y < taken.y)
}

// drawHint puts a one-line hint after the text, where it hides nothing, and any
// other above. It returns the rows that the list must keep clear of.
func (a *assistant) drawHint(row box) box {
	const firstColumn, gap = 28, 4
	e := a.editor
	width, height := a.hint.compose(nil, a.help, e.Size().Width)
	x := max(e.cellBox(e.document.LineEnd(a.line)).x+gap*e.view.width, e.code.Position().X+e.view.x(firstColumn))
	b := box{x, max(row.y+(row.height-height)/2, e.code.Position().Y), width, height}
	if height >= 2*row.height || b.right() > e.Size().Width-scrollbarWidth {
		row.x = e.cellBox(e.document.TextStart(a.line)).x - cardPadding
		b = e.beside(row, width, height, true)
	}
	b.place(a.hint)
	top := min(row.y, b.y)
	return box{row.x, top, row.width, max(row.bottom(), b.bottom()) - top}
}

// drawDetails explains the selected choice beside the list or, in a narrow editor, beyond it.
func (a *assistant) drawDetails(list box, listIsAbove bool) {
	const narrowestInEms = 20
	e, help := a.editor, a.list.choices[a.list.selected].Help
	if help.Doc == "" && !strings.Contains(help.Signature, " ") && !strings.Contains(help.Signature, "(") {
		return // the list says it all
	}
	if room := e.Size().Width - list.right(); room >= narrowestInEms*e.view.fontSize {
		width, height := a.details.compose(nil, help, room)
		y := min(list.y, e.Size().Height-height)
		if listIsAbove {
			y = list.bottom() - height
		}
		box{list.right() + popupGap, max(y, 0), width, height}.place(a.details)
		return
	}
	width, height := a.details.compose(nil, help, e.Size().Width)
	if b := e.beside(list, width, height, listIsAbove); (b.bottom() <= list.y) == listIsAbove {
		b.place(a.details)
	} else {
		a.details.clear()
	}
}
