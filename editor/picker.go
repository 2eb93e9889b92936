package editor

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"grimoire/editor/buffer"
	"grimoire/editor/fuzzy"
	"grimoire/editor/language"
	"grimoire/editor/ui"
)

// A picker is the popup that asks for a line or a symbol to go to.
type picker struct {
	editor *Editor
	panel  *fyne.Container
	ground *layer
	field  *ui.Field
	list   *choiceList

	forSymbol bool
	// symbols are those that the list shows, and noun is what they are.
	symbols []language.Symbol
	noun    string
}

func newPicker(e *Editor) *picker {
	p := &picker{editor: e, ground: newLayer()}
	p.field = newField(e, "", p.press)
	p.list = newChoiceList(e, p.pick)
	p.field.OnChanged = func(string) { p.filter() }
	p.field.OnFocus = func() { p.setVisible(true) }
	p.field.OnBlur = func() { p.setVisible(false) }
	p.panel = container.NewWithoutLayout(p.ground, p.field, p.list)
	p.panel.Hide()
	return p
}

// show asks for a label or function, or else for a line.
func (p *picker) show(forSymbol bool) {
	if forSymbol {
		p.editor.checker.findSymbols()
	}
	p.forSymbol = forSymbol
	p.editor.tooltip.dismiss()
	p.setVisible(true)
	p.field.SetText("")
	p.filter()
	if forSymbol {
		p.field.SetPlaceHolder("Go to " + p.noun)
	} else {
		p.field.SetPlaceHolder("Go to line")
	}
	p.field.Edit()
}

func (p *picker) setVisible(visible bool) {
	ui.SetVisible(p.panel, visible)
	p.editor.redraw()
}

func (p *picker) filter() {
	typed := strings.TrimSpace(p.field.Text)
	p.symbols, p.noun = p.editor.document.Outline()
	if !p.forSymbol {
		p.symbols = nil
	}
	p.symbols = fuzzy.Filter(p.symbols, func(s language.Symbol) fuzzy.Rank { return fuzzy.Substring(s.Name, typed) })
	choices := make([]language.Candidate, len(p.symbols))
	for i, s := range p.symbols {
		choices[i] = language.Candidate{
			Name: s.Name, Style: s.Style, Help: language.Help{Note: strconv.Itoa(s.At.Line + 1)},
		}
	}
	p.list.offer(choices, typed)
	p.editor.redraw()
}

// destination is where Enter would go: the selected symbol, or a typed "12" or "12:5".
func (p *picker) destination() (buffer.Position, bool) {
	if len(p.symbols) > 0 {
		return p.editor.document.Clamp(p.symbols[p.list.selected].At), true
	}
	lineText, columnText, _ := strings.Cut(strings.Trim(p.field.Text, ": "), ":")
	line, err := strconv.Atoi(lineText)
	column, _ := strconv.Atoi(columnText) // without one, the line's start
	return p.editor.document.Locate(line, column), err == nil
}

func (p *picker) pick() {
	if at, found := p.destination(); found {
		p.editor.Focus()
		p.editor.jump(buffer.Range{Start: at, End: at})
	}
}

func (p *picker) press(c chord) bool {
	switch c {
	case chord{0, fyne.KeyEscape}:
		p.editor.Focus()
	case chord{0, fyne.KeyReturn}, chord{0, fyne.KeyEnter}:
		p.pick()
	default:
		return p.list.press(c)
	}
	return true
}

// status is the line shown in place of an empty list.
func (p *picker) status() string {
	switch at, found := p.destination(); {
	case found:
		return fmt.Sprintf("Press Enter to go to line %d.", at.Line+1)
	case !p.forSymbol:
		return fmt.Sprintf("Type a line from 1 to %d, or line:column.", p.editor.document.LineCount())
	case p.field.Text == "":
		return fmt.Sprintf("This file has no %ss.", p.noun)
	default:
		return fmt.Sprintf("No %s matches.", p.noun)
	}
}

func (p *picker) draw() {
	const gap, widestInEms = 6, 30
	if !p.panel.Visible() {
		return
	}
	e, g := p.editor, p.editor.view.grid
	width := min(e.Size().Width-2*gap, widestInEms*g.fontSize)
	entry := ui.NewBox(gap, gap, width-2*gap, p.field.MinSize().Height)
	list := ui.NewBox(
		gap-listPadding, entry.Bottom()+2, entry.Width+2*listPadding,
		max(p.list.height(), g.height+2*listPadding),
	)
	height := list.Bottom() + gap - listPadding
	ui.NewBox((e.Size().Width-width)/2, e.code.Position().Y+gap, width, height).Place(p.panel)
	entry.Place(p.field)
	list.Place(p.list)
	p.ground.begin(g)
	p.ground.panel(width, height)
	p.list.begin(g)
	p.list.drawRows(list.Width)
	if len(p.symbols) == 0 {
		p.list.write(p.status(), cardPadding, listPadding, ui.Muted, fyne.TextStyle{})
	}
}
