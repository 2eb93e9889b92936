package editor

import (
	"strings"

	"fyne.io/fyne/v2"

	"grimoire/editor/buffer"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

// An assistant helps the typist with a list of completions, and a hint about the operands.
type assistant struct {
	editor *Editor
	list   *choiceList
	// frame lies under the list, which clips what it draws and so cannot have a shadow.
	frame         *layer
	details, hint *card
	// completing and hinting say what is wanted; either may find nothing to show.
	completing, hinting bool
	// word is where the word being completed starts, and line is the one being hinted.
	word buffer.Position
	line int
	help language.Help
}

func newAssistant(e *Editor) *assistant {
	a := &assistant{editor: e, frame: newLayer(), details: newCard(e), hint: newCard(e)}
	a.list = newChoiceList(e, a.accept)
	return a
}

// complete offers the words that could stand at the caret.
func (a *assistant) complete() {
	a.editor.edit(func() {
		a.editor.checker.findSymbols()
		a.start(true)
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
		if only := a.list.choices; len(only) == 1 && only[0].Name == a.list.typed && isBare(only[0].Help) {
			a.list.offer(nil, a.list.typed) // it would only repeat the word
		}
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
	taken := e.view.cellBox(e.document.Caret())
	if !a.help.Empty() {
		taken = a.drawHint(taken)
	}
	if !a.listing() {
		ui.Box{}.Place(a.list)
		return
	}
	taken.X = e.view.cellBox(a.word).X - cardPadding
	b := e.view.beside(taken, min(a.list.naturalWidth(), e.Size().Width-2*popupGap), a.list.height(), false)
	b.Place(a.frame)
	b.Place(a.list)
	a.frame.panel(b.Width, b.Height)
	a.list.drawRows(b.Width)
	a.drawDetails(b, b.Y < taken.Y)
}

// drawHint puts a one-line hint after the text, where it hides nothing, and any
// other above. It returns the rows that the list must keep clear of.
func (a *assistant) drawHint(row ui.Box) ui.Box {
	const firstColumn, gap = 28, 4
	e := a.editor
	width, height := a.hint.compose(nil, a.help, e.Size().Width)
	x := max(e.view.cellBox(e.document.LineEnd(a.line)).X+gap*e.view.width, e.code.Position().X+e.view.x(firstColumn))
	b := ui.NewBox(x, max(row.Y+(row.Height-height)/2, e.code.Position().Y), width, height)
	if height >= 2*row.Height || e.view.cellBox(e.document.LineEnd(a.line)).Y != row.Y ||
		b.Right() > e.Size().Width-scrollbarWidth {
		row.X = e.view.cellBox(e.document.TextStart(a.line)).X - cardPadding
		b = e.view.beside(row, width, height, true)
	}
	b.Place(a.hint)
	top := min(row.Y, b.Y)
	return ui.NewBox(row.X, top, row.Width, max(row.Bottom(), b.Bottom())-top)
}

// isBare reports whether a choice's help says no more than its name.
func isBare(help language.Help) bool {
	return help.Doc == "" && !strings.ContainsAny(help.Signature, " (")
}

// drawDetails explains the selected choice beside the list or, in a narrow editor, beyond it.
func (a *assistant) drawDetails(list ui.Box, listIsAbove bool) {
	const narrowestInEms = 20
	e, help := a.editor, a.list.choices[a.list.selected].Help
	if isBare(help) {
		return
	}
	if room := e.Size().Width - list.Right(); room >= narrowestInEms*e.view.fontSize {
		width, height := a.details.compose(nil, help, room)
		y := min(list.Y, e.Size().Height-height)
		if listIsAbove {
			y = list.Bottom() - height
		}
		ui.NewBox(list.Right()+popupGap, max(y, 0), width, height).Place(a.details)
		return
	}
	width, height := a.details.compose(nil, help, e.Size().Width)
	if b := e.view.beside(list, width, height, listIsAbove); (b.Bottom() <= list.Y) == listIsAbove {
		b.Place(a.details)
	} else {
		a.details.clear()
	}
}
